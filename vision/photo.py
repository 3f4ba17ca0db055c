"""Photos as people save them, turned into upright pixels of a workable size."""

import io
import math
import struct
import warnings
from pathlib import Path
from typing import IO

import cv2
import numpy as np
import PIL.Image

from vision.reading import Image, UnreadableError

MAX_MEGAPIXELS = 120
MAX_SIDE = 2600
"""Pixels. A longer photo is reduced by a whole factor, which JPEG can do while decoding."""
MIN_SIDE = 8
FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "AVIF", "PPM")

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error, cv2.error)
_DAMAGED = "The photo is cut off or damaged. Copy it again, or take another."
_TOO_LARGE = f"The photo has more than {MAX_MEGAPIXELS} megapixels. Save a smaller copy."
_EXIF_ORIENTATION = 0x0112
_UPRIGHT = {
    2: PIL.Image.Transpose.FLIP_LEFT_RIGHT,
    3: PIL.Image.Transpose.ROTATE_180,
    4: PIL.Image.Transpose.FLIP_TOP_BOTTOM,
    5: PIL.Image.Transpose.TRANSPOSE,
    6: PIL.Image.Transpose.ROTATE_270,
    7: PIL.Image.Transpose.TRANSVERSE,
    8: PIL.Image.Transpose.ROTATE_90,
}


def load_photo(path: Path) -> Image:
    """The photo in this file, whatever its name says that it holds."""
    try:
        if path.is_dir():
            raise UnreadableError("This is a folder. Name the photos inside it.")
        if path.exists() and not path.is_file():
            raise UnreadableError("This is not an ordinary file. Save the photo, and name that file.")
        with path.open("rb") as file:
            return _decode(file)
    except FileNotFoundError:
        raise UnreadableError("There is no such file. Check the name and the folder.") from None
    except OSError as error:
        raise UnreadableError(f"The file cannot be opened ({error.strerror}). Check it, or use a copy.") from error


def decode_photo(data: bytes) -> Image:
    """The photo in these bytes, such as an upload."""
    return _decode(io.BytesIO(data))


def _decode(file: IO[bytes]) -> Image:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of odd EXIF data, and of sizes that _check rules on
        try:
            picture = _open(file)
            _check(picture, file)
            return _plain_jpeg(file) if _is_plain_jpeg(picture) else _pixels(picture)
        except PIL.Image.DecompressionBombError:
            raise UnreadableError(_TOO_LARGE) from None
        except _DAMAGE as error:
            raise UnreadableError(_DAMAGED) from error


def _open(file: IO[bytes]) -> PIL.Image.Image:
    """Reads only the header."""
    start = file.read(12)
    if not start:
        raise UnreadableError("The file is empty. Copy the photo again, or take another.")
    try:
        return PIL.Image.open(file, formats=FORMATS)
    except (PIL.UnidentifiedImageError, KeyError):  # KeyError: Pillow before 11.2 has no AVIF
        if start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS:
            raise UnreadableError(
                "HEIC photos cannot be read. Convert it with `heif-convert photo.heic photo.jpg`, "
                "or on an iPhone choose Settings > Camera > Formats > Most Compatible."
            ) from None
        if start.startswith((b"\xff\xd8", b"\x89PNG")):
            raise UnreadableError(_DAMAGED) from None
        raise UnreadableError("This is not a photo. Use a JPEG, PNG or WebP file.") from None


def _check(picture: PIL.Image.Image, file: IO[bytes]) -> None:
    if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
        raise UnreadableError(_TOO_LARGE)
    if min(picture.size) < MIN_SIDE * _reduction(picture):
        raise UnreadableError("The photo is too small or too narrow to show anything. Use the original.")
    # The file stands just past the header, so the end marker of an EXIF thumbnail is not taken for the photo's own.
    ending = {"JPEG": b"\xff\xd9", "MPO": b"\xff\xd9", "PNG": b"IEND"}.get(picture.format or "")
    if ending and not _lies_ahead(file, ending):
        raise UnreadableError(_DAMAGED)


def _lies_ahead(file: IO[bytes], marker: bytes) -> bool:
    tail = b""
    while block := file.read(1 << 20):
        if marker in block[-64:] or marker in tail + block:
            return True
        tail = block[-len(marker) :]
    return False


def _reduction(picture: PIL.Image.Image) -> int:
    return math.ceil(max(picture.size) / MAX_SIDE)


def _is_plain_jpeg(picture: PIL.Image.Image) -> bool:
    return picture.format == "JPEG" and picture.mode == "RGB" and _reduction(picture) == 1


def _plain_jpeg(file: IO[bytes]) -> Image:
    """A camera's usual photo, which OpenCV decodes and turns upright in a third of Pillow's time."""
    file.seek(0)
    pixels = cv2.imdecode(np.frombuffer(file.read(), np.uint8), cv2.IMREAD_COLOR)
    if pixels is None:
        raise UnreadableError(_DAMAGED)
    return pixels


def _pixels(picture: PIL.Image.Image) -> Image:
    factor = _reduction(picture)
    picture.draft("RGB", (picture.width // factor, picture.height // factor))
    picture.load()
    turn = _UPRIGHT.get(picture.getexif().get(_EXIF_ORIENTATION, 1))
    small = _reduced(picture)
    upright = small if turn is None else small.transpose(turn)
    return cv2.cvtColor(np.asarray(upright), cv2.COLOR_RGB2BGR)


def _reduced(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Works in strips, so that a huge photo is never in memory twice."""
    factor = _reduction(picture)
    if factor == 1:
        return _opaque(picture)
    small = PIL.Image.new("RGB", (picture.width // factor, picture.height // factor))
    for top in range(0, small.height, 64):
        strip = picture.crop((0, top * factor, picture.width, (top + 64) * factor))
        small.paste(_opaque(strip).reduce(factor), (0, top))
    return small


def _opaque(picture: PIL.Image.Image) -> PIL.Image.Image:
    """8-bit RGB, with white paper behind anything transparent."""
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
        picture = PIL.Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture if picture.mode == "RGB" else picture.convert("RGB")
