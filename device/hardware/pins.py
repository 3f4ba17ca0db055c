"""The GPIO header: real on a Raspberry Pi, and gpiozero's mock pins anywhere else."""

import os
from contextlib import suppress
from pathlib import Path

from gpiozero import Factory
from gpiozero.pins.mock import MockFactory, MockPWMPin

from device.hardware.system import is_raspberry_pi

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # Pi 5, Pi 4, earlier models


class PinError(Exception):
    """Why the header cannot be used, and how to mend it."""


def open_pin_factory() -> tuple[Factory, str]:
    """The pins, and the problem if a Pi has had to make do with mock ones."""
    if not is_raspberry_pi():
        return mock_pins(), ""
    try:
        return _open_header(), ""
    except PinError as error:
        return mock_pins(), f"The buttons and buzzer are unavailable: {error}."


def mock_pins() -> Factory:
    return MockFactory(pin_class=MockPWMPin)


def chip_numbers() -> list[int]:
    return [int(path.name.removeprefix("gpiochip")) for path in Path("/dev").glob("gpiochip[0-9]*")]


def _open_header() -> Factory:
    # Importing lgpio makes a pipe in the working directory, and fails where it cannot.
    if not os.access(".", os.W_OK):
        raise PinError("lgpio cannot write in the working directory, so start from a folder of your own")
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError, OSError) as error:
        raise PinError(f"lgpio does not load ({error}), so install python3-lgpio with apt") from error
    chip = _find_header()
    try:
        return LGPIOFactory(chip=chip)
    except Exception as error:  # lgpio's and gpiozero's errors share no narrower base.
        raise PinError(f"gpiochip{chip} does not open ({error})") from error


def _find_header() -> int:
    """The number of the header's chip, which moves from one kernel to the next."""
    import lgpio

    chips, any_opened = sorted(chip_numbers()), False
    for chip in chips:
        with suppress(lgpio.error):
            handle, any_opened = lgpio.gpiochip_open(chip), True
            _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
            lgpio.gpiochip_close(handle)
            if label in HEADER_LABELS:
                return chip
    if chips and not any_opened:
        raise PinError("no GPIO chip opens, so add this user to the gpio group")
    raise PinError("no GPIO chip belongs to the header, so update the system and restart")
