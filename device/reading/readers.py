"""The camera, and whichever readers the games have loaded. OpenCV and the models load on first use."""

import gc
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from device.reading.ahead import NextReading, Progress, ReadAhead
from device.reading.album import Album
from device.reading.camera import Camera, CameraError
from engine.words.categories.judge import unload_judge
from engine.words.lexicon import Lexicon
from vision.allocator import give_back_memory
from vision.reading import Image

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Readers:
    """All but the properties and `warm_up` may block, so they belong in a job."""

    def __init__(self, camera: Camera | None, lexicon: Lexicon, album: Album | None = None) -> None:
        self.camera = camera
        self.practice_camera: Callable[[], Image] | None = None
        """Draws its photos, in place of the camera."""
        self.shows_photos = False
        """There is no real table to look at, so each photo is shown before what was read from it."""
        self.latest: Image | None = None
        """The practice table's last photo, which is shown."""
        self.ahead = ReadAhead(self._camera)
        self._lexicon, self._album = lexicon, album
        self._loaded: dict[Callable[[Lexicon], Any], Any] = {}
        self._loading = threading.Lock()

    @property
    def has_camera(self) -> bool:
        return self.camera is not None or self.practice_camera is not None

    @property
    def is_live(self) -> bool:
        """Looking again costs nothing, so the table can be read ahead."""
        return self.camera is not None and self.camera.live and not self.practice_camera

    def for_practice(self) -> "Readers":
        """For another table, with no camera. Its readers are these ones, since memory is tight."""
        readers = Readers(None, self._lexicon)
        readers._loaded, readers._loading = self._loaded, self._loading
        readers.shows_photos = True
        return readers

    def reader(self, load: Callable[[Lexicon], T]) -> T:
        """A game's reader, which is loaded once."""
        if (reader := self._loaded.get(load)) is None:
            with self._loading:
                reader = self._loaded[load] = self._loaded.get(load) or load(self._lexicon)
        return cast(T, reader)

    def unload(self) -> None:
        """For a change of game, since memory is tight."""
        if self._loaded:
            self._loaded.clear()
            unload_judge()
            gc.collect()  # A reader and its readings refer to themselves, so 60 MB would stay.
            give_back_memory()

    def warm_up(self, load: Callable[[Lexicon], object]) -> None:
        """Start loading a slow reader, and wake the camera, ahead of their use."""
        if self.has_camera and load not in self._loaded and not self._loading.locked():
            threading.Thread(target=self._warm, args=[load], name="warm-up").start()

    def photo(self, upload: bytes | None = None, *, fine: bool = True) -> Image:
        """A phone's upload takes the place of the camera."""
        from vision.photo import decode_photo

        if upload is not None:
            photo = decode_photo(upload)
        else:
            photo = self.practice_camera() if self.practice_camera else self._camera().capture(fine=fine)
        self.latest = photo if self.practice_camera else None
        if self.is_live or upload:
            self._keep(photo)
        return photo

    def preview(self) -> Image:
        return self._camera().preview()

    def read_ahead(self, wanted: NextReading | None, upload: bytes | None, progress: Progress | None = None) -> Any:
        """What was read ahead, if it still holds, and otherwise None. An upload is always read afresh."""
        taken = wanted and self.ahead.take(wanted if upload is None else None, progress)
        if not taken:
            return None
        photo, found = taken
        self._keep(photo)
        return found

    def _keep(self, photo: Image) -> None:
        if self._album:  # Nobody should wait while it is encoded.
            threading.Thread(target=self._album.keep, args=[photo], name="album").start()

    def _warm(self, load: Callable[[Lexicon], object]) -> None:
        try:
            self.reader(load)
        except Exception:  # Reading tries again, and reports it on screen.
            logger.exception("A reader did not load")
        if self.is_live:
            with suppress(CameraError):
                self.preview()

    def _camera(self) -> Camera:
        if self.camera is None:
            raise CameraError("There is no camera.")
        return self.camera
