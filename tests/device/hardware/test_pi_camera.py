"""What the virtual camera of tools/appliance/camera.sh cannot show: sensor modes, focus and exposure."""

import itertools
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from device.hardware import pi_camera
from device.hardware.pi_camera import AF_AUTO, AF_FAILED, AF_FOCUSED, AF_MANUAL, PiCamera, open_pi_camera
from device.hardware.worker import RefusedError
from device.settings import CameraSettings

MODULE_2 = ("FrameDurationLimits", "AeFlickerMode", "AeFlickerPeriod")
MODULE_3 = (*MODULE_2, "AfMode", "AfTrigger", "LensPosition")
SCANNING = 1


class Picamera2:
    """Refuses controls that it lacks, as the real one does. Each frame takes a tenth of a second."""

    def __init__(self, controls=MODULE_3, sensor=(4608, 2592), focus=AF_FOCUSED, exposures=(100,)):
        self.camera_controls, self.sensor_resolution = dict.fromkeys(controls), sensor
        self.focus, self.exposures = focus, itertools.cycle(exposures)
        self.sent, self.configured, self.frames, self.starved, self.flushed = [], 0, 0, False, False
        pi_camera.time = SimpleNamespace(monotonic=lambda: self.frames / 10)

    def create_video_configuration(self, **configuration):
        return configuration

    def configure(self, configuration):
        self.camera_config = configuration
        self.configured += 1
        self.set_controls(configuration["controls"])

    def set_controls(self, controls):
        if not controls.keys() <= self.camera_controls.keys():
            raise RuntimeError("Control is not advertised by libcamera")
        self.sent.append(controls)

    def start(self):
        pass

    def cancel_all_and_flush(self):
        self.flushed = True

    def capture_metadata(self, wait):
        assert wait > 0
        if self.starved:
            raise TimeoutError
        self.frames += 1
        return {"ExposureTime": next(self.exposures), "AfState": self.focus, "LensPosition": 2.5}

    def capture_array(self, stream, wait):
        self.capture_metadata(wait)
        if stream == "main":
            return np.full((4, 4, 4), (10, 20, 30, 255), np.uint8)
        return np.full((540, 704), 128, np.uint8)  # with padded rows


@pytest.fixture(autouse=True)
def real_time_afterwards(monkeypatch):
    monkeypatch.setattr(pi_camera, "time", pi_camera.time)


def drive(camera, **settings):
    return PiCamera(camera, CameraSettings(**settings))


@pytest.mark.parametrize(
    ("sensor", "mode"), [((4608, 2592), (2304, 1296)), ((3280, 2464), (1640, 1232)), ((2592, 1944), (2592, 1944))]
)
def test_the_whole_sensor_is_asked_for_in_both_streams(sensor, mode):
    drive(camera := Picamera2(sensor=sensor))
    asked = camera.camera_config
    assert asked["sensor"]["output_size"] == asked["main"]["size"] == mode
    assert np.divide(*asked["lores"]["size"]) == pytest.approx(np.divide(*sensor), rel=0.01)


def test_captures_and_previews_never_configure_again():
    driver = drive(camera := Picamera2())
    for _ in range(20):
        assert tuple(driver("capture")[0, 0]) == (30, 20, 10)
        assert driver("preview").shape == (360, 640, 3)
    assert camera.configured == 1


def test_it_focuses_once_and_then_holds_the_lens():
    driver = drive(camera := Picamera2())
    driver("capture")
    driver("capture")
    assert camera.sent[1:] == [
        {"AfMode": AF_MANUAL, "LensPosition": pytest.approx(1.7, abs=0.01)},
        {"AfMode": AF_AUTO, "AfTrigger": 0},
        {"AfMode": AF_MANUAL, "LensPosition": 2.5},
    ]


@pytest.mark.parametrize("state", [AF_FAILED, SCANNING])
def test_a_failed_or_endless_focus_goes_by_the_height_and_is_tried_again(state):
    driver = drive(camera := Picamera2(focus=state), height_cm=50)
    driver("capture")
    assert camera.sent[-1] == {"AfMode": AF_MANUAL, "LensPosition": 2.0}
    assert camera.frames < 50
    camera.focus = AF_FOCUSED
    driver("capture")
    assert camera.sent[-1]["LensPosition"] == 2.5


def test_a_camera_with_no_focus_motor_is_sent_no_focus_controls():
    drive(camera := Picamera2(MODULE_2), mains_hz=60)("capture")
    assert camera.sent[1:] == [{"AeFlickerMode": 1, "AeFlickerPeriod": 8333}]


@pytest.mark.parametrize(
    ("exposures", "frames"), [((100,), 4), ((10, 30, 60, 90, 100, 101, 101), 8), ((10, 100), 16)], ids=str
)
def test_it_waits_for_steady_exposure_but_not_for_ever(exposures, frames):
    drive(camera := Picamera2(exposures=exposures), autofocus=False)("capture")
    assert camera.frames == frames


@pytest.mark.parametrize("request_", ["capture", "preview"])
def test_a_starved_camera_times_out_and_is_flushed(request_):
    driver = drive(camera := Picamera2())
    camera.starved = True
    with pytest.raises(RefusedError, match="ribbon"):
        driver(request_)
    assert camera.flushed


def test_without_picamera2_it_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(RefusedError, match="python3-picamera2"):
        open_pi_camera(("pi", CameraSettings()))
