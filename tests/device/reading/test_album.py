import numpy as np

from device.reading.album import Album

NOISE = np.random.default_rng(0).integers(0, 256, (600, 800, 3), np.uint8)


def test_the_oldest_photos_make_way_and_other_files_are_left(tmp_path):
    (tmp_path / "holiday.jpg").write_bytes(b"ours")
    for _ in range(6):
        Album(tmp_path, megabytes=1).keep(NOISE)
    kept = sorted(tmp_path.glob("0*.jpg"))
    assert kept[-1].name == "00000006.jpg"
    assert 0 < sum(path.stat().st_size for path in kept) <= 1_000_000
    assert (tmp_path / "holiday.jpg").exists()


def test_a_cap_of_nothing_keeps_nothing(tmp_path):
    Album(tmp_path / "photos", megabytes=0).keep(NOISE)
    assert not (tmp_path / "photos").exists()
