"""The camera and the readers together. OpenCV and the models load on first use, not before the first screen."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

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


class Readers:
    """The reading methods block, so they belong in a job. Each takes a phone's upload in place of the camera."""

    def __init__(self, camera: Camera | None, lexicon: Lexicon, album: Album | None = None) -> None:
        self.camera = camera
        self.latest: Image | None = None
        self._lexicon = lexicon
        self._album = album
        self._follower: BoardFollower | None = None
        self._confirmed: dict[Square, str] | None = None
        self._list_reader: ListReader | None = None
        self._loading = threading.Lock()

    @property
    def has_camera(self) -> bool:
        return self.camera is not None

    @property
    def is_live(self) -> bool:
        return self.camera is not None and self.camera.live

    def through(self, camera: Camera) -> "Readers":
        """Readers for another table, which share these ones' handwriting model if it has loaded."""
        readers = Readers(camera, self._lexicon)
        readers._list_reader = self._list_reader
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
        return self._follower.read(self._photo(upload), _as_seen(board))

    def confirm(self, board: Tiles) -> None:
        """The last photo showed exactly these tiles. Quick: the reader learns from it in the next job."""
        self._confirmed = _as_seen(board)

    def aim(self) -> tuple[Image, Aim]:
        from vision.board import aim

        frame = self._camera().preview()
        return frame, aim(frame)

    def read_cards(self, upload: bytes | None = None) -> CardsReading:
        return cards_in(self._photo(upload))

    def read_sheet(
        self, referee: Referee, upload: bytes | None, progress: Callable[[float], None]
    ) -> tuple[Sequence[WrittenWord], CardsReading]:
        return self.sheet_in(self._photo(upload), referee, progress)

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

    def _photo(self, upload: bytes | None) -> Image:
        from vision.photo import decode_photo

        self.latest = photo = self._camera().capture() if upload is None else decode_photo(upload)
        if self._album and (self.is_live or upload):
            self._album.keep(photo)
        return photo


def _as_seen(board: Tiles) -> dict[Square, str]:
    return {square: BLANK if tile.blank else tile.letter for square, tile in board.items()}
