import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import MagicMock

import cv2
import numpy as np
import pytest

from device.flow.inputs import Button
from device.hardware import camera as module
from device.hardware import webcam
from device.hardware.camera import CameraFinder, FolderCamera, LiveCamera, open_camera
from device.hardware.worker import WorkRefusedError
from device.home import Home
from device.reading.ahead import ReadAhead
from device.reading.camera import CameraError
from device.settings import CameraSettings, Settings
from tests.journeys.device import Device

QUICK = Settings(camera=CameraSettings(timeout_s=1))


def add_photo(folder, name, shade):
    cv2.imwrite(str(folder / name), np.full((600, 1280, 3), shade, np.uint8))


def shade(image):
    return image[0, 0, 0]


@pytest.fixture
def plug(tmp_path):
    (tmp_path / "plug").touch()
    return tmp_path / "plug"


@pytest.fixture
def live(plug, monkeypatch):
    monkeypatch.setattr(module, "ADJUST_TIME", 0.5)
    with closing(LiveCamera("tests.device.hardware.fake_webcam", str(plug), QUICK)) as camera:
        yield camera


def test_a_folder_gives_photos_in_natural_order_and_sees_new_ones(tmp_path):
    for name, value in {"turn-10.png": 10, "Turn-2.png": 2, "._turn-1.png": 99}.items():
        add_photo(tmp_path, name, value)
    (tmp_path / "notes.txt").write_text("not a photo")
    camera = open_camera(str(tmp_path), Settings())
    assert camera.preview().shape == (300, 640, 3)
    assert [shade(take()) for take in (camera.preview, camera.capture, camera.capture, camera.preview)] == [
        2,
        2,
        10,
        10,
    ]
    with pytest.raises(CameraError, match="no new photo"):
        camera.capture()
    add_photo(tmp_path, "a-late-one.png", 1)
    assert shade(camera.capture()) == 1


def test_a_damaged_photo_is_named_and_passed_over(tmp_path):
    (tmp_path / "1.jpg").write_bytes(b"\xff\xd8 half")
    add_photo(tmp_path, "2.png", 2)
    camera = FolderCamera(tmp_path)
    with pytest.raises(CameraError, match=r"1\.jpg"):
        camera.capture()
    assert shade(camera.capture()) == 2


def test_a_folder_gives_a_stands_photo_whole_only_when_the_detail_is_wanted(tmp_path):
    for name in "1.jpg", "2.jpg":
        cv2.imwrite(str(tmp_path / name), np.zeros((2592, 4608, 3), np.uint8))
    camera = FolderCamera(tmp_path)
    assert (camera.capture().shape[1], camera.capture(fine=False).shape[1]) == (4608, 2304)


def test_a_missing_folder_is_reported(tmp_path):
    camera = FolderCamera(tmp_path / "gone")
    assert "gone" in camera.problem
    with pytest.raises(CameraError, match="cannot be read"):
        camera.preview()


def test_auto_prefers_the_ribbon_then_usb_then_nothing(tmp_path, monkeypatch):
    def add_device(node, name):
        (tmp_path / node).mkdir()
        (tmp_path / node / "name").write_text(name)

    monkeypatch.setattr(module, "VIDEO_DEVICES", tmp_path)
    monkeypatch.setattr(module, "USB_CAMERAS", tmp_path)
    add_device("video10", "bcm2835-codec-decode")
    assert open_camera("auto", Settings()) is open_camera("none", Settings()) is None
    (tmp_path / "usb-Webcam-video-index0").touch()
    assert module.attached_camera() == str(tmp_path / "usb-Webcam-video-index0")
    add_device("video0", "rp1-cfe-csi2_ch0")
    assert module.attached_camera() == "pi"


@pytest.fixture
def usb(tmp_path, monkeypatch):
    """The folder in which webcams appear. There is no ribbon camera."""
    monkeypatch.setattr(module, "VIDEO_DEVICES", tmp_path)
    monkeypatch.setattr(module, "USB_CAMERAS", tmp_path)
    monkeypatch.setattr(module, "open_camera", lambda source, _: None if source == "none" else MagicMock(name=source))
    return tmp_path


def after_a_look(finder, now):
    finder.look(now)
    return finder.camera


def test_a_camera_plugged_in_after_the_start_is_found_once(usb):
    finder = CameraFinder(Settings())
    assert after_a_look(finder, 0) is None
    (usb / "usb-A-video-index0").touch()
    too_soon, found, later = (after_a_look(finder, now) for now in (1, 2, 4))
    assert (too_soon, "usb-A" in repr(found), later) == (None, True, found)


def test_a_webcam_is_kept_until_it_has_gone_and_another_has_come(usb):
    (usb / "usb-B-video-index0").touch()
    finder = CameraFinder(Settings())
    first = finder.camera
    (usb / "usb-B-video-index0").unlink()
    assert after_a_look(finder, 0) is first
    (usb / "usb-C-video-index0").touch()
    second = after_a_look(finder, 2)
    (usb / "usb-A-video-index0").touch()
    assert (after_a_look(finder, 4), "usb-C" in repr(second), first.close.called) == (second, True, True)


def test_a_camera_that_is_switched_off_is_not_looked_for(usb):
    finder = CameraFinder(Settings(camera=CameraSettings(source="none")))
    (usb / "usb-A-video-index0").touch()
    assert after_a_look(finder, 0) is None


@pytest.mark.parametrize("name", ["IMG_0001.HEIC", "photo.heif", "photo.avif"])
def test_a_folder_takes_the_photos_that_phones_save(tmp_path, name):
    add_photo(tmp_path, "1.png", 7)
    (tmp_path / "1.png").rename(tmp_path / name)  # The name decides what is offered, and the content how it is read.
    assert shade(FolderCamera(tmp_path).capture()) == 7


def test_webcam_pictures_are_fresh(live):
    first = live.preview()
    time.sleep(0.3)
    later = live.capture()
    assert (first.shape, later.shape) == ((360, 640, 3), (720, 1280, 3))
    assert shade(later) > shade(first) + 1


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_hung_or_killed_camera_comes_back(live, fault):
    live.preview()
    os.kill(first := live.worker.pid, fault)
    time.sleep(0.1)
    if fault == signal.SIGSTOP:
        with pytest.raises(CameraError, match="stopped answering"):
            live.capture()
    assert live.capture().shape == (720, 1280, 3)
    assert (live.problem, live.worker.pid != first) == ("", True)


def test_an_unplugged_webcam_comes_back(live, plug):
    live.preview()
    plug.unlink()
    time.sleep(0.1)
    with pytest.raises(CameraError, match="check its cable"):
        live.capture()
    assert "cable" in live.problem
    plug.touch()
    assert live.capture().shape == (720, 1280, 3)


def test_a_suspended_camera_that_reading_ahead_meets_first_is_working_again_for_yes(live, monkeypatch):
    monkeypatch.setattr(module, "open_camera", lambda *_: live)
    device = Device(Home.find())
    try:
        live.preview()
        os.kill(live.worker.pid, signal.SIGSTOP)
        device.start("Skrabbil", 3)
        device._wait_while(lambda: "stopped answering" not in device.view.notice)
        live.preview()
        device.wait(0)
        assert device.view.notice == ""
        device.press("Read the board")
        assert "stopped answering" not in device.view.panel.prompt
    finally:
        device.switch_off()


def test_a_game_goes_on_while_the_camera_is_suspended_and_the_camera_returns(live, monkeypatch):
    monkeypatch.setattr(ReadAhead, "expect", lambda *_: None)  # Or it might meet the fault before YES does.
    monkeypatch.setattr(module, "open_camera", lambda *_: live)
    device = Device(Home.find())
    try:
        device.start("Skrabbil", 3).wait(1)
        live.preview()
        os.kill(first := live.worker.pid, signal.SIGSTOP)
        device.push(Button.YES)
        assert device.screen == "working"
        device.settle()
        assert "stopped answering" in device.view.panel.prompt
        device.choose("Enter the tiles")
        device.add_tiles("H8", "Across", "KWAK")
        device.choose("That's right")
        device.press("Guessed", "Read the board")
        assert (max(device.totals), live.problem, live.worker.pid in (first, None)) == (30, "", False)
    finally:
        device.switch_off()


def test_a_game_takes_up_a_camera_that_is_plugged_in_half_way(usb, live, monkeypatch):
    monkeypatch.setattr(module, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(module, "open_camera", lambda source, _: None if source == "none" else live)
    device = Device(Home.find(), "auto")
    try:
        assert "no camera" in device.view.notice
        device.last_time("Skrabbil", 3).push(Button.YES)
        assert "Read the board" not in device.view.buttons
        (usb / "usb-Webcam-video-index0").touch()
        device.wait(module.LOOK_INTERVAL)
        assert ("found a camera" in device.view.notice, device.view.buttons[-1]) == (True, "Read the board")
    finally:
        device.switch_off()


def test_a_closed_camera_starts_no_worker(live):
    live.close()
    with pytest.raises(CameraError):
        live.capture()
    assert live.worker.pid is None


def test_a_webcam_that_does_not_open_is_named(tmp_path):
    with pytest.raises(WorkRefusedError, match="video9 does not open"):
        webcam.open_webcam((str(tmp_path / "video9"), CameraSettings()))


def test_the_drivers_load_without_numpy_or_opencv():
    drivers = ", ".join(f"device.hardware.{name}" for name in ("buttons", "buzzer", "camera", "display", "speech"))
    code = f"import sys, {drivers}; sys.exit(bool({{'numpy', 'cv2'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], timeout=60).returncode == 0
