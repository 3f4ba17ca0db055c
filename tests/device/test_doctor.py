import json
import shutil
import sqlite3
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from device import doctor
from device.cli import main
from device.hardware.camera import FolderCamera
from device.home import Home
from device.settings import CameraSettings, Settings

PARTS = ["camera", "buttons", "buzzer", "display", "speech", "storage", "word data", "settings"]


@pytest.fixture
def home():
    home = Home.find()
    home.folder.mkdir()
    return home


def run_doctor():
    result = CliRunner().invoke(main, ["doctor", "--json"])
    return result.exit_code, {check["part"]: check for check in map(json.loads, result.stdout.splitlines())}


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_a_sound_machine_passes_every_part(home):
    home.settings.write_text('camera.source = "none"')
    status, checks = run_doctor()
    assert {part: check["ok"] for part, check in checks.items()} == dict.fromkeys(PARTS, True)
    assert status == 0
    assert list(home.folder.iterdir()) == [home.settings]


def test_each_broken_part_says_how_to_mend_it(home, monkeypatch):
    home.settings.write_text('camera.source = "/no/such/folder"\nsound.volume = 200')
    home.games.write_bytes(b"not a database" * 100)
    home.family_words.write_text("two words")
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    factory, _ = doctor.open_pin_factory()
    monkeypatch.setattr(doctor, "open_pin_factory", lambda: (factory, "Install python3-lgpio."))
    status, checks = run_doctor()
    clues = ["/no/such/folder", "lgpio", "lgpio", "SDL_VIDEODRIVER", "speaker", "damaged", "words.txt", "sound.volume"]
    assert status == 1
    for part, clue in zip(PARTS, clues, strict=True):
        assert not checks[part]["ok"]
        assert clue in checks[part]["advice"]


def test_a_missing_camera_is_a_fault_unless_it_is_switched_off():
    assert not doctor.check_camera(None, Settings()).ok
    assert doctor.check_camera(None, Settings(camera=CameraSettings(source="none"))).ok


@pytest.mark.parametrize(("brightness", "ok"), [(3, False), (120, True)])
def test_a_covered_lens_is_noticed(tmp_path, brightness, ok):
    cv2.imwrite(str(tmp_path / "1.png"), np.full((50, 50, 3), brightness, np.uint8))
    assert doctor.check_camera(FolderCamera(tmp_path), Settings()).ok == ok


def test_a_nearly_full_disk_is_a_fault(home, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3 << 20))
    assert doctor.check_storage(home).advice.startswith("Only 3 MB is free")


def test_a_home_that_cannot_be_written_is_a_fault(tmp_path):
    (tmp_path / "file").touch()
    assert "Nothing can be saved" in doctor.check_storage(Home(tmp_path / "file" / "home")).advice


def test_damaged_word_data_is_a_fault(home, monkeypatch):
    (path := home.folder / "words.sqlite").write_bytes(b"damaged" * 500)
    monkeypatch.setattr(doctor, "query", lambda _, sql: sqlite3.connect(path).execute(sql).fetchall())
    assert "install Wordwarden again" in doctor.check_words(home).advice
