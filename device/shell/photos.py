"""A phone's photo, in place of the camera's."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct

from device.flow.match import Match
from device.flow.moves import Move
from device.flow.page import Page, Upload
from device.shell.seats import Phones


class _Upload(Struct):
    data: bytes


def photo_moves(phones: Phones, match: Match[Any, Any], page: Page, seats: Collection[str]) -> Iterator[Move]:
    """A photo that led to no move can be taken again, whatever the device made of it."""
    position = match.moment, len(match.log)

    def move(label: str, upload: Upload) -> Move:
        def read(_: str, photo: _Upload) -> Page:
            phones.last_photo = position, upload
            return upload.read(photo.data)

        return Move("photo", label, seats, read, {"wanted": upload.wanted}, _Upload, interrupts=False)

    if page.upload:
        yield move(f"Photograph {page.upload.wanted}", page.upload)
    elif phones.last_photo and phones.last_photo[0] == position and not page.job:
        upload = phones.last_photo[1]
        yield move(f"Photograph {upload.wanted} again", upload)
