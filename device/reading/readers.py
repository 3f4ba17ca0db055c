"""The camera and the readers together. OpenCV and the models load on first use, not before the first screen."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from device.reading.album import Album
from device.reading.camera import Camera, CameraError
from device.reading.cards import cards_in, hand_of
from engine.confabulation.referee import Referee
from engine.crossword.board import Square, Tiles
from engine.words.lexicon import Lexicon
from vision.reading import BLANK, Aim, CardsReading, Image, TurnReading, WrittenWord

if TYPE_CHECKING:
    from vision.board import BoardFollower
    from vision.handwriting import ListReader

logger = logging.getLogger(__name__)

PracticeCamera = Callable[[Any], Image]
"""Draws a photo of what is about to be read: the next play on a board's tiles, or a player's list, by their seat."""


class Readers:
    """The reading methods block, so they belong in a job. Each takes a phone's upload in place of the camera."""

    def __init__(self, camera: Camera | None, lexicon: Lexicon, album: Album | None = None) -> None:
        self.camera = camera
        self.practice_camera: PracticeCamera | None = None
        self.latest: Image | None = None
        self._lexicon = lexicon
        self._album = album
        self._follower: BoardFollower | None = None
        self._confirmed: dict[Square, str] | None = None
        self._list_reader: ListReader | None = None
        self._loading = threading.Lock()

    @property
    def has_camera(self) -> bool:
        return self.camera is not None or self.practice_camera is not None

    @property
    def is_live(self) -> bool:
        return self.camera is not None and self.camera.live

    def for_practice(self, camera: PracticeCamera) -> "Readers":
        """Readers for another table, which share these ones' handwriting model if it has loaded."""
        readers = Readers(None, self._lexicon)
        readers.practice_camera, readers._list_reader = camera, self._list_reader
        return readers

    def warm_up(self) -> None:
        """Start loading the handwriting model, while the round's clock runs."""
        if self.has_camera and self._list_reader is None and not self._loading.locked():
            threading.Thread(target=self._warm, name="warm-up").start()

    def read_turn(self, board: Tiles, upload: bytes | None = None) -> TurnReading:
        from vision.board import BoardFollower

        if self._follower is None or not board:  # A new game may be on another set.
            self._follower, self._confirmed = BoardFollower(), None
        if self._confirmed is not None:
            confirmed, self._confirmed = self._confirmed, None
            self._follower.confirm(confirmed)
        return self._follower.read(self._photo(board, upload), _as_seen(board))

    def confirm(self, board: Tiles) -> None:
        """The last photo showed exactly these tiles. Quick: the reader learns from it in the next job."""
        self._confirmed = _as_seen(board)

    def aim(self) -> tuple[Image, Aim]:
        from vision.board import aim

        frame = self._camera().preview()
        return frame, aim(frame)

    def read_cards(self, player: int, upload: bytes | None = None) -> CardsReading:
        return cards_in(self._photo(player, upload))

    def read_sheet(
        self, referee: Referee, player: int, upload: bytes | None, progress: Callable[[float], None]
    ) -> tuple[Sequence[WrittenWord], CardsReading]:
        return self.sheet_in(self._photo(player, upload), referee, progress)

    def sheet_in(
        self, photo: Image, referee: Referee, progress: Callable[[float], None] | None = None
    ) -> tuple[Sequence[WrittenWord], CardsReading]:
        """A list, and any cards beside it. The hand and the category only order the suggestions."""
        cards = cards_in(photo)
        hand = hand_of(cards) or referee.hand
        favour = replace(referee, hand=hand).likelihood()
        return self._lists().read(photo, ignore=cards.outlines, favour=favour, progress=progress).words, cards

    def _lists(self) -> "ListReader":
        from device.reading.lists import open_list_reader

        with self._loading:
            if self._list_reader is None:
                self._list_reader = open_list_reader(self._lexicon)
            return self._list_reader

    def _warm(self) -> None:
        try:
            self._lists()
        except Exception:  # Reading a list tries again, and reports it on screen.
            logger.exception("The handwriting model did not load")
        if self.is_live:
            with suppress(CameraError):
                self._camera().preview()

    def _camera(self) -> Camera:
        if self.camera is None:
            raise CameraError("There is no camera.")
        return self.camera

    def _photo(self, subject: Tiles | int, upload: bytes | None) -> Image:
        from vision.photo import decode_photo

        if upload is not None:
            photo = decode_photo(upload)
        else:
            photo = self.practice_camera(subject) if self.practice_camera else self._camera().capture()
        self.latest = photo
        if self._album and (self.is_live or upload):
            self._album.keep(photo)
        return photo


def _as_seen(board: Tiles) -> dict[Square, str]:
    return {square: BLANK if tile.blank else tile.letter for square, tile in board.items()}
