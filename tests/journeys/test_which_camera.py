"""A laptop's own camera looks at a face, so it is asked about before it is used."""

from unittest.mock import MagicMock

import numpy as np
import pytest

from device.hardware import camera as module


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    def open_camera(source, _):
        frame = np.full((360, 640, 3), 120, np.uint8)
        return None if source == "none" else MagicMock(source=source, problem="", live=False, preview=lambda: frame)

    monkeypatch.setattr(module, "VIDEO_DEVICES", tmp_path)
    monkeypatch.setattr(module, "USB_CAMERAS", tmp_path)
    monkeypatch.setattr(module, "open_camera", open_camera)
    return lambda name: (tmp_path / f"usb-{name}-video-index0").touch()


def test_each_camera_is_asked_about_once_with_its_picture_in_view(switch_on, plug_in):
    plug_in("Face")
    device = switch_on("auto")
    face = device.app.rig.camera
    device.wait(0.2)
    device.let_it_think()
    assert (device.screen, device.view.figure.image.shape) == ("which camera", (360, 640, 3))
    device.press("No")
    assert (device.screen, device.evening.readers.has_camera, face.close.called) == ("first game", False, True)
    device.restart()
    assert (device.screen, device.view.notice) == ("first game", "")

    plug_in("Table")
    device.wait(module.LOOK_INTERVAL)
    device.press("Yes")
    device.restart()
    assert (device.screen, "Table" in device.evening.readers.camera.source) == ("main menu", True)
    device.choose("Sound, screen and camera", "Choose the camera again")
    device.press("No", "Yes")
    assert "Face" in device.evening.readers.camera.source


@pytest.mark.parametrize(("source", "on_a_pi"), [("0", False), ("auto", True)])
def test_a_camera_that_was_named_or_is_on_a_pi_is_not_asked_about(switch_on, plug_in, monkeypatch, source, on_a_pi):
    monkeypatch.setattr(module, "is_raspberry_pi", lambda: on_a_pi)
    plug_in("Webcam")
    device = switch_on(source)
    assert (device.screen, device.evening.readers.has_camera) == ("main menu", True)
