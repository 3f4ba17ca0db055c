import io
import os
import struct
import zlib
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageFile
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from vision.formats import PHOTO_SUFFIXES
from vision.photo import MAX_SIDE, decode_photo, load_photo
from vision.reading import UnreadableError

HEICS = Path(__file__).parent / "photos"
"""`flag()`, saved by pillow-heif."""


def flag(size=(120, 80)):
    """White, with a red top left quarter."""
    picture = PIL.Image.new("RGB", size, "white")
    picture.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return picture


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def assert_shows(photo, picture):
    wanted = np.asarray(picture)[..., ::-1]
    assert photo.shape == wanted.shape
    assert photo.dtype == np.uint8
    assert np.abs(photo.astype(int) - wanted).mean() < 5


@pytest.fixture
def no_decoding(monkeypatch):
    monkeypatch.setattr(PIL.ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    monkeypatch.setattr("cv2.imdecode", lambda *_: pytest.fail("decoded"))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "RGBA"),
        ("PNG", "P"),
        ("WEBP", "RGB"),
        ("BMP", "RGB"),
        ("TIFF", "RGB"),
    ],
)
def test_common_formats_keep_their_colours(kind, mode):
    assert_shows(decode_photo(saved(flag().convert(mode), kind)), flag())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_rotation_is_applied(kind, orientation):
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    data = saved(flag(), kind, exif=exif)
    assert_shows(decode_photo(data), ImageOps.exif_transpose(PIL.Image.open(io.BytesIO(data))))


@pytest.mark.parametrize(("name", "degrees"), [("flag.heic", 0), ("flag-turned.heic", -90)])
def test_heic_is_read_upright(name, degrees):
    assert_shows(load_photo(HEICS / name), flag().rotate(degrees, expand=True))


def test_a_cut_off_heic_is_refused():
    with pytest.raises(UnreadableError, match="cut off"):
        decode_photo((HEICS / "flag.heic").read_bytes()[:-40])


@pytest.mark.parametrize("suffix", sorted(set(PHOTO_SUFFIXES) - {".heic", ".heif"}))
def test_every_listed_suffix_is_read(tmp_path, suffix):
    flag().save(tmp_path / f"flag{suffix}")
    assert_shows(load_photo(tmp_path / f"flag{suffix}"), flag())


@pytest.mark.parametrize("options", [{"lossless": True}, {}])
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_large_webp_is_turned_upright_without_pillows_copies(request, orientation, options):
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    data = saved(flag((3000, 200)), "WEBP", exif=exif if orientation > 1 else b"", **options)
    wanted = flag((1500, 100)).rotate(-90 if orientation > 1 else 0, expand=True)
    request.getfixturevalue("monkeypatch").setattr(PIL.ImageFile.ImageFile, "load", lambda _: pytest.fail("loaded"))
    assert_shows(decode_photo(data), wanted)


def test_a_large_webp_keeps_its_transparency():
    assert decode_photo(saved(PIL.Image.new("RGBA", (3000, 40), (0, 0, 0, 0)), "WEBP")).min() == 255


def claiming(size, kind, **options):
    """A small file whose header claims that size."""
    data = saved(flag(), kind, **options)
    if kind == "PNG":
        header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    return data.replace(struct.pack(">BHH", 8, 80, 120), struct.pack(">BHH", 8, *size[::-1]))


@pytest.mark.parametrize(
    ("kind", "options", "most"),
    [("PNG", {}, 60), *(("JPEG", {"progressive": True, "subsampling": way}, most) for way, most in ((0, 55), (1, 82)))],
)
def test_a_photo_that_would_take_too_much_memory_is_refused_before_decoding(request, kind, options, most):
    data = claiming((12_000, 9000), kind, **options)
    request.getfixturevalue("no_decoding")
    with pytest.raises(UnreadableError, match=rf"108 megapixels.*too much memory.*at most {most}"):
        decode_photo(data)


@pytest.mark.parametrize("options", [{"subsampling": 0}, {"progressive": True}], ids=["plain", "progressive"])
def test_a_phones_108_megapixel_jpeg_goes_on_to_be_decoded(monkeypatch, options):
    monkeypatch.setattr("vision.photo._with_pillow", lambda picture: picture.size)
    assert decode_photo(claiming((12_000, 9000), "JPEG", **options)) == (12_000, 9000)


def test_a_large_transparent_webp_is_refused_before_decoding(request, monkeypatch):
    data = saved(PIL.Image.new("RGBA", (3000, 400), (0, 0, 0, 9)), "WEBP")
    request.getfixturevalue("no_decoding")
    monkeypatch.setattr("vision.photo.MAX_DECODING_MB", 17)
    with pytest.raises(UnreadableError, match="too much memory"):
        decode_photo(data)


def test_running_out_of_memory_is_explained(monkeypatch):
    def starve(_):
        raise MemoryError

    data = saved(flag(), "PNG")
    monkeypatch.setattr(PIL.ImageFile.ImageFile, "load", starve)
    with pytest.raises(UnreadableError, match="not enough free memory"):
        decode_photo(data)


def test_transparency_becomes_white_paper():
    assert decode_photo(saved(PIL.Image.new("RGBA", (20, 20), (0, 0, 0, 0)), "PNG")).min() == 255


def test_sixteen_bit_grey_is_scaled_not_clipped():
    grey = PIL.Image.fromarray(np.full((20, 20), 100 * 256, np.uint16))
    assert (decode_photo(saved(grey, "PNG")) == 100).all()


@pytest.mark.parametrize(("kind", "size"), [("JPEG", (8160, 900)), ("PNG", (5300, 300)), ("WEBP", (5400, 300))])
def test_a_huge_photo_is_reduced(kind, size):
    photo = decode_photo(saved(flag(size), kind))
    assert MAX_SIDE / 2 < photo.shape[1] <= MAX_SIDE
    assert_shows(photo, flag(photo.shape[1::-1]))


@pytest.mark.parametrize("name", ["plateau n°1 ♟.png", "-no ending", os.fsdecode(b"caf\xe9.jpg")])
def test_any_file_name_will_do(tmp_path, name):
    (tmp_path / name).write_bytes(saved(flag(), "JPEG"))
    assert_shows(load_photo(tmp_path / name), flag())


def test_a_motion_photo_has_a_video_after_its_end():
    assert_shows(decode_photo(saved(flag(), "JPEG") + b"\0\0\0\x18ftypmp42" + bytes(5000)), flag())


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "empty"),
        (b"milk, eggs", "not a photo"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "cut off"),
        (saved(flag(), "JPEG")[:-60], "cut off"),
        (saved(flag(), "JPEG")[:40], "cut off"),
        (saved(flag(), "PNG")[:-40], "cut off"),
        (saved(flag(), "WEBP")[:-40], "cut off"),
        (saved(flag((4000, 3)), "PNG"), "too small"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_before_decoding(no_decoding, data, advice):
    with pytest.raises(UnreadableError, match=advice):
        decode_photo(data)


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_over_120_megapixels_is_refused_before_decoding(request, side):
    data = claiming((side, side), "PNG")
    request.getfixturevalue("no_decoding")
    with pytest.raises(UnreadableError, match="120 megapixels"):
        decode_photo(data)


def test_what_is_not_a_file_is_named(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, advice in {
        "": "folder",
        "pipe": "ordinary file",
        "lost.jpg": "no such file",
        "x" * 999: "opened",
    }.items():
        with pytest.raises(UnreadableError, match=advice):
            load_photo(tmp_path / name)


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF"]), st.integers(10, 400), st.binary(min_size=1, max_size=3))
def test_damage_gives_a_photo_or_advice(kind, place, junk):
    data = bytearray(saved(flag(), kind))
    data[place : place + len(junk)] = junk
    try:
        assert decode_photo(bytes(data)).shape[2] == 3
    except UnreadableError as refusal:
        assert str(refusal).endswith(".")


@pytest.mark.parametrize(
    ("size", "fine", "width"), [((4608, 2592), True, 4608), ((4608, 2592), False, 2304), ((4032, 3024), True, 2016)]
)
def test_handwriting_gets_every_pixel_of_a_photo_from_the_stand(tmp_path, size, fine, width):
    PIL.Image.new("RGB", size).save(tmp_path / "table.jpg")
    assert load_photo(tmp_path / "table.jpg", fine=fine).shape[1] == width
