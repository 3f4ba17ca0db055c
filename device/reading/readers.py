"""The camera and the readers together. OpenCV and the models load on first use, not before the first screen."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from device.reading.ahead import NextReading, NotWantedError, Progress, ReadAhead
from device.reading.album import Album
from device.reading.boards import FollowedBoard, is_within
from device.reading.camera import Camera, CameraError
from device.reading.cards import cards_in
from engine.crossword.board import Tiles
from engine.words.lexicon import Lexicon
from vision.reading import Aim, CardsReading, Image, TurnReading

if TYPE_CHECKING:
    from device.games.confabulation.reader.sheets import SheetReader

logger = logging.getLogger(__name__)

T = TypeVar("T")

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
        self.ahead = ReadAhead(self._camera)
        self._board = FollowedBoard()
        self._list_reader: SheetReader | None = None
        self._loading = threading.Lock()

    @property
    def has_camera(self) -> bool:
        return self.camera is not None or self.practice_camera is not None

    @property
    def is_live(self) -> bool:
        return self.camera is not None and self.camera.live

    @property
    def _can_read_ahead(self) -> bool:
        return self.is_live and not self.practice_camera

    def for_practice(self, camera: PracticeCamera) -> "Readers":
        """Readers for another table, which share these ones' handwriting model if it has loaded."""
        readers = Readers(None, self._lexicon)
        readers.practice_camera, readers._list_reader = camera, self._list_reader
        return readers

    def warm_up(self) -> None:
        """Start loading the handwriting model, while the round's clock runs."""
        if self.has_camera and self._list_reader is None and not self._loading.locked():
            threading.Thread(target=self._warm, name="warm-up").start()

    def next_turn(self, board: Tiles) -> NextReading | None:
        """For a page on which YES calls `read_turn`."""
        return self._turn_on(board) if self._can_read_ahead else None

    def read_turn(self, board: Tiles, upload: bytes | None = None) -> TurnReading:
        found = self.read_ahead(self.next_turn(board), upload)
        reading: TurnReading
        reading, self._board = found or self._board.read(self._photo(board, upload), board)
        self.ahead.forget()
        return reading

    def confirm(self, board: Tiles) -> None:
        """The last photo showed exactly these tiles."""
        self._board = self._board.confirming(board)
        self.ahead.forget()

    def _turn_on(self, board: Tiles) -> NextReading:
        watched = self._board.area if board else None

        def read(photo: Image, _: Progress) -> tuple[TurnReading, FollowedBoard]:
            reading, followed = self._board.read(photo, board)
            if watched and not is_within(reading, photo, watched):
                raise NotWantedError  # The board has been moved, and a change on part of it would go unseen.
            return reading, followed

        return NextReading(("turn", dict(board)), read, watched)

    def aim(self) -> tuple[Image, Aim]:
        from vision.board import aim

        frame = self._camera().preview()
        return frame, aim(frame)

    def read_cards(self, player: int, upload: bytes | None = None) -> CardsReading:
        return cards_in(self._photo(player, upload))

    def read_sheet(self, read: "Callable[[SheetReader, Image], T]", player: int, upload: bytes | None = None) -> T:
        """`read` is given the reader and the photo, and supplies what the game knows."""
        photo = self._photo(player, upload)
        return read(self._lists(), photo)

    def next_sheet(self, subject: object, read: "Callable[[Progress, SheetReader, Image], Any]") -> NextReading | None:
        """For a page on which YES reads a list. `subject` is all that `read` depends on."""
        if not self._can_read_ahead:
            return None
        return NextReading(("sheet", subject), lambda photo, progress: read(progress, self._lists(), photo))

    def read_ahead(self, wanted: NextReading | None, upload: bytes | None, progress: Progress | None = None) -> Any:
        """What was read ahead, if it still holds, and otherwise None. An upload is always read afresh."""
        taken = wanted and self.ahead.take(wanted if upload is None else None, progress)
        if not taken:
            return None
        self.latest, found = taken
        if self._album:  # Encoding the photo would take most of the time that was saved.
            threading.Thread(target=self._album.keep, args=[self.latest], name="album").start()
        return found

    def _lists(self) -> "SheetReader":
        from device.games.confabulation.reader.sheets import SheetReader

        with self._loading:
            if self._list_reader is None:
                self._list_reader = SheetReader(self._lexicon)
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
