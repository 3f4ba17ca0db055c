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
import PIL.JpegImagePlugin

from vision.allocator import give_back_memory
from vision.reading import Image, UnreadableError

Size = tuple[int, int]
"""Width and height, in pixels."""

MAX_MEGAPIXELS = 120
MAX_SIDE = 2600
"""Pixels. A longer photo is reduced by a whole factor, which JPEG can do while decoding."""
FINE_SIDE, _WIDE = 4656, 1.5
"""For handwriting, a JPEG from the stand is kept whole: up to so many pixels, and so many times wider than tall."""
MIN_SIDE = 8
FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "AVIF", "PPM")
"""Those that Pillow may open. HEIC has a decoder of its own."""
MAX_DECODING_MB = 330
"""With the handwriting reader loaded, this keeps a command within its 600 MB."""

_BYTES_PER_PIXEL = {"WEBP": 17, "opaque WEBP": 7, "AVIF": 9.5, "TIFF": 9.5, "HEIF": 5}
"""Peak memory while decoding, measured at 50 megapixels."""
_PILLOWS_BYTES_PER_PIXEL = 5.5
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_STRIP_ROWS = 64
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error, cv2.error)
_DAMAGED = "The photo is cut off or damaged. Copy it again, or take another."
_TOO_LARGE = f"The photo has more than {MAX_MEGAPIXELS} megapixels. Save a smaller copy."
_NO_MEMORY = "There is not enough free memory for a photo this large. Save a smaller copy."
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


def load_photo(path: Path, *, fine: bool = False) -> Image:
    """The photo in this file, whatever its name says that it holds. Only handwriting needs a `fine` one."""
    try:
        if path.is_dir():
            raise UnreadableError("This is a folder. Name the photos inside it.")
        if path.exists() and not path.is_file():
            raise UnreadableError("This is not an ordinary file. Save the photo, and name that file.")
        with path.open("rb") as file:
            return _decode(file, fine=fine)
    except FileNotFoundError:
        raise UnreadableError("There is no such file. Check the name and the folder.") from None
    except OSError as error:
        raise UnreadableError(f"The file cannot be opened ({error.strerror}). Check it, or use a copy.") from error


def decode_photo(data: bytes) -> Image:
    """The photo in these bytes, such as an upload."""
    return _decode(io.BytesIO(data))


def _decode(file: IO[bytes], *, fine: bool = False) -> Image:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of odd EXIF data, and of sizes that _make_room rules on
        try:
            return _decode_by_format(file, fine=fine)
        except PIL.Image.DecompressionBombError:
            raise UnreadableError(_TOO_LARGE) from None
        except MemoryError:
            raise UnreadableError(_NO_MEMORY) from None
        except _DAMAGE as error:
            starved = "memory" in str(error).lower()  # OpenCV and libheif say so only in words
            raise UnreadableError(_NO_MEMORY if starved else _DAMAGED) from error


def _decode_by_format(file: IO[bytes], *, fine: bool) -> Image:
    start = file.read(32)
    if not start:
        raise UnreadableError("The file is empty. Copy the photo again, or take another.")
    if _is_heic(start):
        return _heic(file)
    picture = _open(file, start)
    if picture.format == "WEBP" and picture.mode == "RGB" and _reduction(picture.size) > 1:
        return _large_webp(picture, file)
    _make_room(picture.size, _bytes_per_pixel(picture))
    _check_ending(picture, file)
    is_whole = _reduction(picture.size) == 1 or (fine and _WIDE * picture.height < picture.width <= FINE_SIDE)
    is_plain_jpeg = picture.format == "JPEG" and picture.mode == "RGB" and is_whole
    # OpenCV decodes a camera's usual photo, and turns it upright, in a third of Pillow's time.
    return _with_opencv(file, cv2.IMREAD_COLOR) if is_plain_jpeg else _with_pillow(picture)


def _open(file: IO[bytes], start: bytes) -> PIL.Image.Image:
    """Reads only the header."""
    try:
        return PIL.Image.open(file, formats=FORMATS)
    except PIL.UnidentifiedImageError:
        if start.startswith((b"\xff\xd8", b"\x89PNG")):
            raise UnreadableError(_DAMAGED) from None
        raise UnreadableError("This is not a photo. Use a JPEG, HEIC, PNG or WebP file.") from None


def _bytes_per_pixel(picture: PIL.Image.Image) -> float:
    if not isinstance(picture, PIL.JpegImagePlugin.JpegImageFile):
        return _BYTES_PER_PIXEL.get(picture.format or "", _PILLOWS_BYTES_PER_PIXEL)
    if not picture.info.get("progressive"):
        return 0  # It is reduced as it is decoded.
    # A progressive one is first held whole, at two bytes a sample. Its colours may have fewer samples than its grey.
    samples = [across * down for _, across, down, _ in picture.layer]
    return 2 * sum(samples) / max([1, *samples])


def _make_room(size: Size, bytes_per_pixel: float) -> None:
    """Or refuse the photo, before any of it is decoded."""
    megapixels = math.prod(size) / 1e6
    if megapixels > MAX_MEGAPIXELS:
        raise UnreadableError(_TOO_LARGE)
    if megapixels * bytes_per_pixel > MAX_DECODING_MB:
        raise UnreadableError(
            f"At {megapixels:.0f} megapixels, this kind of photo takes too much memory. "
            f"Save a copy of at most {MAX_DECODING_MB // bytes_per_pixel:.0f}."
        )
    if min(size) < MIN_SIDE * max(_reduction(size), 1):
        raise UnreadableError("The photo is too small or too narrow to show anything. Use the original.")
    if megapixels * bytes_per_pixel > MAX_DECODING_MB / 2:
        give_back_memory()


def _check_ending(picture: PIL.Image.Image, file: IO[bytes]) -> None:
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


def _reduction(size: Size) -> int:
    return math.ceil(max(size) / MAX_SIDE)


def _is_heic(start: bytes) -> bool:
    """AVIF shares the container, and may name the same general brand first."""
    return start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS and b"avif" not in start


def _heic(file: IO[bytes]) -> Image:
    """The decoder applies the rotation itself. Its pixels are used where they lie, without Pillow's copy."""
    import pillow_heif

    file.seek(0)
    heif = pillow_heif.open_heif(file, bgr_mode=True, remove_stride=False)
    _make_room(heif.size, _BYTES_PER_PIXEL["HEIF"])
    rows = np.frombuffer(heif.data, np.uint8).reshape(-1, heif.stride)  # each is padded, and not by whole pixels
    width, channels = heif.size[0], len(heif.mode)
    small = _shrunk(rows[:, : width * channels].reshape(len(rows), width, channels), _reduction(heif.size))
    if small.ndim == 2:
        return cv2.cvtColor(small, cv2.COLOR_GRAY2BGR)
    return np.array(_opaque(PIL.Image.fromarray(small)))


def _large_webp(picture: PIL.Image.Image, file: IO[bytes]) -> Image:
    """Pillow holds four copies of a WebP. OpenCV holds one, if it is asked to halve it."""
    _make_room(picture.size, _BYTES_PER_PIXEL["opaque WEBP"])
    halved = _with_opencv(file, cv2.IMREAD_REDUCED_COLOR_2 | cv2.IMREAD_IGNORE_ORIENTATION)
    small = _shrunk(halved, _reduction(picture.size) / 2)
    return np.array(_upright(PIL.Image.fromarray(small), like=picture))  # OpenCV 4.11 would not turn it.


def _upright(small: PIL.Image.Image, *, like: PIL.Image.Image) -> PIL.Image.Image:
    turn = _UPRIGHT.get(like.getexif().get(_EXIF_ORIENTATION, 1))
    return small if turn is None else small.transpose(turn)


def _shrunk(pixels: Image, factor: float) -> Image:
    return cv2.resize(pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)


def _with_opencv(file: IO[bytes], flags: int) -> Image:
    file.seek(0)
    pixels = cv2.imdecode(np.frombuffer(file.read(), np.uint8), flags)
    if pixels is None:
        raise UnreadableError(_DAMAGED)
    return pixels


def _with_pillow(picture: PIL.Image.Image) -> Image:
    factor = _reduction(picture.size)
    picture.draft("RGB", (picture.width // factor, picture.height // factor))
    picture.load()
    return cv2.cvtColor(np.asarray(_upright(_reduced(picture), like=picture)), cv2.COLOR_RGB2BGR)


def _reduced(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Works in strips, so that a huge photo is never in memory twice."""
    factor = _reduction(picture.size)
    if factor == 1:
        return _opaque(picture)
    small = PIL.Image.new("RGB", (picture.width // factor, picture.height // factor))
    for top in range(0, small.height, _STRIP_ROWS):
        strip = picture.crop((0, top * factor, picture.width, (top + _STRIP_ROWS) * factor))
        small.paste(_opaque(strip).reduce(factor), (0, top))
    return small


def _opaque(picture: PIL.Image.Image) -> PIL.Image.Image:
    """8-bit RGB, with white paper behind anything transparent."""
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
        picture = PIL.Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture if picture.mode == "RGB" else picture.convert("RGB")
