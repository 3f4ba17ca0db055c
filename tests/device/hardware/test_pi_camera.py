"""What the virtual camera of tools/appliance/camera.sh cannot show: sensor modes, focus and exposure."""

import itertools
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from device.hardware import pi_camera
from device.hardware.camera import LiveCamera
from device.hardware.pi_camera import AF_AUTO, AF_FAILED, AF_FOCUSED, AF_MANUAL, PiCamera, open_pi_camera
from device.hardware.worker import WorkRefusedError
from device.settings import CameraSettings, Settings

MODULE_2 = ("FrameDurationLimits", "AeFlickerMode", "AeFlickerPeriod")
MODULE_3 = (*MODULE_2, "AfMode", "AfTrigger", "LensPosition")
IDLE, SCANNING = 0, 1
TABLE = 2.0  # dioptres: the stand is at 50 cm, where the default setting says 59
CONTROL_DELAY = 7  # frames: three buffers, and four more in the pipeline
LENS_STEP = 1.5  # dioptres a frame
PHASE_DETECTION = [TABLE] * 5
# The fallback: out to the nearest focus and back, in 54 frames.
SWEEP = [*np.linspace(0, 12, 40), *np.linspace(12, TABLE, 14)]


class Picamera2:
    """Refuses controls that it lacks, and applies the others late, as the real one does. A frame takes 0.1 s.

    Autofocus takes the lens along `path`, and then reports `outcome`.
    """

    def __init__(
        self, controls=MODULE_3, sensor=(4608, 2592), path=PHASE_DETECTION, outcome=AF_FOCUSED, exposures=(100,)
    ):
        self.camera_controls, self.sensor_resolution = dict.fromkeys(controls), sensor
        self.path, self.outcome, self.exposures = path, outcome, itertools.cycle(exposures)
        self.sent, self.configured, self.frames, self.starved, self.flushed = [], 0, 0, False, False
        self.due, self.ahead, self.state, self.lens, self.lens_goal, self.photo_lenses = [], [], IDLE, 1.0, 1.0, []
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
        self.due.append((self.frames + CONTROL_DELAY, controls))

    def start(self):
        pass

    def cancel_all_and_flush(self):
        self.flushed = True

    def capture_metadata(self, wait):
        assert wait > 0
        if self.starved:
            raise TimeoutError
        self.frames += 1
        while self.due and self.due[0][0] <= self.frames:
            self.apply(self.due.pop(0)[1])
        if self.ahead:
            self.lens = self.lens_goal = self.ahead.pop(0)
            self.state = SCANNING if self.ahead else self.outcome
        self.lens += np.clip(self.lens_goal - self.lens, -LENS_STEP, LENS_STEP)
        return {"ExposureTime": next(self.exposures), "AfState": self.state, "LensPosition": self.lens}

    def apply(self, controls):
        if "AfTrigger" in controls:
            self.ahead = list(self.path)
        elif "LensPosition" in controls:
            self.ahead, self.state, self.lens_goal = [], IDLE, controls["LensPosition"]

    def capture_array(self, stream, wait):
        self.capture_metadata(wait)
        if stream == "main":
            self.photo_lenses.append(self.lens)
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
    drive(camera := Picamera2(sensor=sensor), full_resolution=False)
    asked = camera.camera_config
    assert asked["sensor"]["output_size"] == asked["main"]["size"] == mode
    assert np.divide(*asked["lores"]["size"]) == pytest.approx(np.divide(*sensor), rel=0.01)


def test_full_resolution_is_one_configuration_too():
    driver = drive(camera := Picamera2(), full_resolution=True)
    driver("capture")
    asked = camera.camera_config
    assert asked["sensor"]["output_size"] == asked["main"]["size"] == (4608, 2592)
    assert (driver("preview").shape, camera.configured) == ((360, 640, 3), 1)


def test_a_coarse_capture_is_halved_only_at_full_resolution():
    class LifeSize(Picamera2):
        def capture_array(self, stream, wait):
            return np.full((*self.camera_config[stream]["size"][::-1], 4), (10, 20, 30, 255), np.uint8)

    for full in (True, False):
        picture = drive(LifeSize(), full_resolution=full)("coarse")
        assert (picture.shape, tuple(picture[0, 0])) == ((1296, 2304, 3), (30, 20, 10))


def test_too_little_memory_for_full_frames_gives_binned_ones():
    class Cramped(Picamera2):
        def configure(self, configuration):
            if configuration["main"]["size"] == self.sensor_resolution:
                raise OSError("Cannot allocate memory")
            super().configure(configuration)

    drive(camera := Cramped(), full_resolution=True)
    assert camera.camera_config["sensor"]["output_size"] == (2304, 1296)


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
        {"AfMode": AF_MANUAL, "LensPosition": TABLE},
    ]


@pytest.mark.parametrize(
    ("path", "outcome", "lens"),
    [
        pytest.param(SWEEP, AF_FOCUSED, TABLE, id="phase detection fails, and the sweep finds the table"),
        pytest.param(SWEEP[:40], AF_FAILED, 100 / 59, id="the sweep fails, far from the table"),
        pytest.param(SWEEP[:40] * 9, AF_FAILED, 100 / 59, id="the sweep never ends"),
    ],
)
def test_the_first_photo_waits_for_the_lens_and_later_ones_do_not_focus_again(path, outcome, lens):
    driver = drive(camera := Picamera2(path=path, outcome=outcome))
    driver("capture")
    frames, controls = camera.frames, len(camera.sent)
    driver("capture")
    assert camera.photo_lenses == pytest.approx([lens, lens])
    assert (camera.frames - frames, len(camera.sent)) == (4, controls)


def test_without_autofocus_the_first_photo_still_waits_for_the_lens():
    drive(camera := Picamera2(), autofocus=False, height_cm=20)("capture")
    assert camera.photo_lenses == [5.0]


def test_the_slowest_focus_is_not_taken_for_a_hung_camera():
    camera = Picamera2(path=SWEEP * 9, exposures=(10, 100))
    driver, allowed = drive(camera, timeout_s=1), []
    live = LiveCamera("unused", "pi", Settings(camera=CameraSettings(timeout_s=1)))
    live.worker = SimpleNamespace(pid=1, ask=lambda request, timeout: allowed.append(timeout) or driver(request))
    live.capture()
    assert camera.frames / 10 < allowed[0]
    live.capture()
    assert allowed[1] == 3


def test_a_camera_with_no_focus_motor_is_sent_no_focus_controls():
    drive(camera := Picamera2(MODULE_2), mains_hz=60)("capture")
    assert camera.sent[1:] == [{"AeFlickerMode": 1, "AeFlickerPeriod": 8333}]


@pytest.mark.parametrize(
    ("exposures", "frames"), [((100,), 4), ((10, 30, 60, 90, 100, 101, 101), 8), ((10, 100), 16)], ids=str
)
def test_it_waits_for_steady_exposure_but_not_for_ever(exposures, frames):
    drive(camera := Picamera2(MODULE_2, exposures=exposures))("capture")
    assert camera.frames == frames


@pytest.mark.parametrize("request_", ["capture", "preview"])
def test_a_starved_camera_times_out_and_is_flushed(request_):
    driver = drive(camera := Picamera2())
    camera.starved = True
    with pytest.raises(WorkRefusedError, match="ribbon"):
        driver(request_)
    assert camera.flushed


def test_without_picamera2_it_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(WorkRefusedError, match="python3-picamera2"):
        open_pi_camera(("pi", CameraSettings()))
