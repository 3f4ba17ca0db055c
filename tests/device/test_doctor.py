import json
import re
import shutil
import sqlite3
import threading
import time
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from device import bug_report, doctor
from device.cli import main
from device.hardware import buzzer, system
from device.hardware.camera import FolderCamera
from device.hardware.hotspot import Hotspot
from device.hardware.natural import speed
from device.hardware.pins import mock_pins
from device.home import Home
from device.settings import BuzzerSettings, CameraSettings, Settings
from tests.device.hardware.natural.made_up import needs_espeak, write_voice

PARTS = ["camera", "buttons", "buzzer", "display", "speech", "storage", "word data", "settings", "network"]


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
    assert sorted(file.name for file in home.folder.iterdir()) == ["settings.last-good.toml", "settings.toml"]


def test_each_broken_part_says_how_to_mend_it(home, networks, monkeypatch):
    networks.block_wifi()
    home.settings.write_text('camera.source = "/no/such/folder"\nsound.volume = 200')
    home.games.write_bytes(b"not a database" * 100)
    home.family_words.write_text("two words")
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    factory, _ = doctor.open_pin_factory()
    monkeypatch.setattr(doctor, "open_pin_factory", lambda: (factory, "Install python3-lgpio."))
    status, checks = run_doctor()
    clues = ["/no/such/folder", "lgpio", "lgpio", "SDL_VIDEODRIVER", "speaker", "damaged", "words.txt", "sound.volume"]
    clues += ["country"]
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
    monkeypatch.setattr(doctor, "query", lambda sql: sqlite3.connect(path).execute(sql).fetchall())
    assert "install Wordwarden again" in doctor.check_words(home).advice


def test_the_familys_words_are_counted(home):
    home.family_words.write_text("zorble\nsnorf\n-moist")
    assert doctor.check_words(home).advice.startswith("Family words: 2 words added, 1 banned")


def test_the_familys_own_list_is_counted_or_its_fault_named(home):
    (home.folder / "glossary.txt").write_text("AA\nAB\n")
    assert "glossary.txt: 2 words." in doctor.check_words(home).advice
    (home.folder / "glossary.txt").write_text("AA\nAB\tAD\n")
    check = doctor.check_words(home)
    assert (check.ok, 'line 2, "AB<tab>AD"' in check.advice, "AB" in check.anonymous_advice) == (False, True, False)


@pytest.fixture
def pins(monkeypatch):
    """Those of a Pi."""
    factory = mock_pins()
    monkeypatch.setattr(doctor, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(doctor, "open_pin_factory", lambda: (factory, ""))
    return factory


def test_buttons_and_a_buzzer_that_nobody_has_tried_are_not_called_ok(pins):
    assert [check.label for check in doctor._try_pins(Settings(), None)] == ["untested", "untested"]


@pytest.mark.parametrize(
    ("presses", "labels", "clue"),
    [
        ([5, 6, 13, 13], ["ok", "ok"], "You heard it"),
        ([5, 6, 13, 5], ["ok", "FAULT"], "wiring to GPIO 12"),
        ([6, None, 13], ["FAULT", "untested"], "on GPIO 6: move its wire to GPIO 5. No press came from MORE"),
    ],
)
def test_a_builder_presses_each_button_and_hears_the_buzzer(pins, monkeypatch, presses, labels, clue):
    waiting = list(presses)

    def press(pin):
        pin.drive_low()
        time.sleep(0.06)
        pin.drive_high()

    def obey(_instruction):
        number = waiting.pop(0)
        monkeypatch.setattr(doctor, "SECONDS_TO_PRESS", 30 if number else 0.1)
        if number:
            threading.Timer(0.1, press, [pins.pin(number)]).start()

    checks = doctor._try_pins(Settings(), obey)
    assert ([check.label for check in checks], waiting) == (labels, [])
    assert clue in " ".join(check.advice for check in checks)


def test_a_report_never_replaces_a_file(tmp_path):
    (path := tmp_path / "words.txt").write_text("zorble")
    result = CliRunner().invoke(main, ["doctor", "--report", str(path)])
    assert (result.exit_code, "exists" in result.stderr, path.read_text()) == (2, True, "zorble")


def test_the_network_is_reported_and_having_none_is_no_fault(networks):
    hotspot = Hotspot(Settings(), lambda: 0)
    check = doctor.check_network(hotspot)
    assert (check.ok, check.advice) == (True, "None, and only phones need one. It can make a hotspot.")
    networks.connect("eth0", "10.0.0.5")
    hotspot.start()
    networks.grant_hotspot()
    assert doctor.check_network(hotspot).advice == "Wi-Fi 10.42.77.1, Ethernet 10.0.0.5. The hotspot is on."


@pytest.mark.parametrize(("config", "ok"), [("gpio=12=op,dh", True), ("#gpio=12=op,dh\ngpio=16=op,dh", False)])
def test_an_active_low_buzzer_that_would_sound_from_boot_is_a_fault(tmp_path, monkeypatch, config, ok):
    monkeypatch.setattr(buzzer, "BOOT_CONFIG", tmp_path / "config.txt")
    buzzer.BOOT_CONFIG.write_text(config)
    settings = Settings(buzzer=BuzzerSettings(active_high=False))
    assert doctor.check_buzzer("", settings).ok == ok


def test_a_report_has_the_board_versions_and_checks_but_nothing_of_the_familys(tmp_path, networks, monkeypatch):
    home = Home(tmp_path / "Margaret")
    (photos := tmp_path / "Margaret's photos").mkdir()
    (photos / "Margaret at 80.jpg").write_text("damaged")
    home.folder.mkdir()
    home.settings.write_text(f'camera.source = "{photos}"\nsound.voice = "Margaret"\nmargaret = 1')
    home.family_words.write_text("margaret\n-margaret")
    networks.connect("wlan0", "192.168.1.21")
    (tmp_path / "model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    monkeypatch.setattr(system, "MODEL", tmp_path / "model")
    monkeypatch.setattr(doctor, "open_pin_factory", lambda: (mock_pins(), ""))
    monkeypatch.setattr(bug_report, "_timings", lambda _: [])
    monkeypatch.setenv("WORDWARDEN_HOME", str(home.folder))

    result = CliRunner().invoke(main, ["doctor", "--json", "--report", str(tmp_path / "report.txt")])
    assert [list(json.loads(line)) for line in result.stdout.splitlines()] == [
        ["part", "ok", "advice", "tested"]
    ] * len(PARTS)
    report = (tmp_path / "report.txt").read_text()
    rows = dict(re.findall(r"^  (.+?)  +(.*)$", report, re.MULTILINE))
    assert (rows["board"], rows["numpy"]) == ("Raspberry Pi 5 Model B Rev 1.0", np.__version__)
    assert all(rows[part].startswith(("ok", "untested", "FAULT")) for part in PARTS)
    for private in ("margaret", "192.168"):
        assert private in result.stdout.lower()
        assert private not in report.lower()


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_a_report_times_the_real_readers_and_voice(home):
    home.settings.write_text('camera.source = "none"')
    timed = re.findall(r"^  (.+?)  +\d+\.\d\d, then \d+\.\d\d$", bug_report.bug_report(home, []), re.MULTILINE)
    assert timed == ["read a board", "read a list of 8", "speak a sentence"]


def test_a_job_that_fails_is_in_the_report_and_a_report_that_cannot_be_written_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(bug_report, "_timings", lambda _: [("read a board", bug_report._timed(lambda: 1 / 0))])
    monkeypatch.setattr("device.cli.doctor.check_all", lambda *_: [])
    assert CliRunner().invoke(main, ["doctor", "--report", str(tmp_path / "report.txt")]).exit_code == 0
    assert "failed (ZeroDivisionError)" in (tmp_path / "report.txt").read_text()
    result = CliRunner().invoke(main, ["doctor", "--report", str(tmp_path / "gone" / "report.txt")])
    assert (result.exit_code, "cannot be written (No such file" in result.stderr) == (1, True)


@needs_espeak
def test_it_says_why_a_slow_machine_keeps_to_the_plain_voice(home):
    home.settings.write_text('camera.source = "none"')
    write_voice(home.voices)
    home.spoken.mkdir()
    speed._file("buzz").write_text(str(speed.SLOWEST + 1))
    speech = run_doctor()[1]["speech"]
    assert speech["ok"]
    assert "pyttsx3. This machine is too slow for buzz" in speech["advice"]
