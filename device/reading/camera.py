"""What the readers need of a camera. The drivers are in device/hardware."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from vision.reading import Image


class CameraError(Exception):
    """Why there is no picture, and what to do."""


class Camera(Protocol):
    """`capture` and `preview` block, so they belong on a thread. Both raise CameraError, and may be tried again."""

    problem: str
    live: bool
    """Looking again costs nothing, where a folder of photos would move on to the next."""

    def capture(self, *, fine: bool = True) -> Image:
        """A picture, taken after the call. Only handwriting needs a `fine` one, with every pixel of a large sensor."""

    def preview(self) -> Image:
        """A small picture of the same view, for aiming and for seeing movement."""

    def close(self) -> None: ...
