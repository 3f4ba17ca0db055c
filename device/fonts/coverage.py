"""Which characters the screen's fonts can draw."""

from functools import cache

from PIL import ImageFont

from device.fonts import Face, font_path

_SCREEN_FACES: tuple[Face, ...] = ("bold", "display")
_NO_CHARACTER = "\uffff"
_SIZE = 24


def undrawable(text: str) -> str:
    """The first character that would be drawn as an empty box, if any."""
    return next((each for each in text if not each.isascii() and any(_lacks(face, each) for face in _SCREEN_FACES)), "")


def _lacks(face: Face, character: str) -> bool:
    """A font has one shape for all that it lacks."""
    font = _font(face)
    return bytes(font.getmask(character)) == bytes(font.getmask(_NO_CHARACTER))


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(face), _SIZE, layout_engine=ImageFont.Layout.BASIC)
