import sys
from unittest.mock import MagicMock

import pytest
from gpiozero.pins.mock import MockFactory

from device.hardware import pins

OTHER_CHIPS = {0: "gpio-brcmstb@107d508500", 4: "gpio-brcmstb@107d517c00", 10: "raspberrypi-exp-gpio"}


@pytest.fixture
def pi_with(monkeypatch, tmp_path):
    """A Pi with these chips, under gpiozero's real lgpio factory. A label of None is a chip that will not open."""

    def pi_with(labels):
        def open_chip(chip):
            if labels[chip] is None:
                raise LookupError("can not open gpiochip")
            return chip

        lgpio = MagicMock(error=LookupError, gpiochip_open=open_chip)
        lgpio.gpio_get_chip_info = lambda chip: [0, 54, f"gpiochip{chip}", labels[chip]]
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        monkeypatch.setattr(pins, "chip_numbers", lambda: list(labels))
        return pins.open_pin_factory()

    monkeypatch.setattr(pins, "is_raspberry_pi", lambda: True)
    monkeypatch.chdir(tmp_path)
    yield pi_with
    sys.modules.pop("gpiozero.pins.lgpio", None)


@pytest.mark.parametrize("label", ["pinctrl-rp1", "pinctrl-bcm2711"])
@pytest.mark.parametrize("chip", [0, 4, 15])
def test_the_header_is_found_by_its_label(pi_with, chip, label):
    factory, problem = pi_with(OTHER_CHIPS | {chip: label})
    assert (factory.chip, problem) == (chip, "")


@pytest.mark.parametrize(("labels", "advice"), [(OTHER_CHIPS, "update"), ({}, "update"), ({0: None}, "gpio group")])
def test_with_no_header_it_says_so_and_carries_on(pi_with, labels, advice):
    factory, problem = pi_with(labels)
    assert isinstance(factory, MockFactory)
    assert problem.startswith("The buttons and buzzer are unavailable")
    assert advice in problem


@pytest.mark.usefixtures("pi_with")
def test_without_lgpio_it_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert "python3-lgpio" in pins.open_pin_factory()[1]


def test_a_read_only_working_directory_is_named(pi_with, monkeypatch):
    monkeypatch.setattr(pins.os, "access", lambda *_: False)
    assert "working directory" in pi_with({0: "pinctrl-rp1"})[1]


def test_off_a_pi_mock_pins_are_no_problem(monkeypatch):
    monkeypatch.setattr(pins, "is_raspberry_pi", lambda: False)
    factory, problem = pins.open_pin_factory()
    assert (type(factory), problem) == (MockFactory, "")
