"""The pictures that lists refer to by name. They are saved with the game, so they outlast an undo and a restart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from device.flow.views import Picture
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.scoring import Entry
from vision.reading import Image

JPEG_QUALITY = 80


def as_jpeg(image: Image) -> bytes:
    import cv2

    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


def ink_of(match: ConfabulationMatch, entry: Entry) -> Picture | None:
    return picture_named(match, entry.reading.ink) if entry.reading else None


@lru_cache(maxsize=128)
def picture_named(match: ConfabulationMatch, name: str) -> Picture | None:
    """Only the latest games keep theirs."""
    if not (jpeg := match.store.picture(match.id, name, bytes)):
        return None
    import cv2
    import numpy as np

    image = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    return None if image is None else Picture(image)


def ink_name(page: str, at: int) -> str:
    return f"{page}-{at}"


def memory_name(page: str) -> str:
    return f"{page} known"


def known_sheets(match: ConfabulationMatch) -> Iterator[KnownSheet]:
    """Every sheet of paper that has been scored in this game, oldest first."""
    for index, round_ in enumerate(match.game.rounds):
        for player, sheet in enumerate(round_.sheets):
            for page in sheet.pages if sheet else ():
                if known := _memory(match, page):
                    yield replace(known, player=player, round=index)


@lru_cache(maxsize=128)
def _memory(match: ConfabulationMatch, page: str) -> KnownSheet | None:
    return match.store.picture(match.id, memory_name(page), KnownSheet)
