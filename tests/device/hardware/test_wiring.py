"""Holds hardware.md to the default settings and to the real header."""

import math
import re
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

from device.settings import Settings

PAGE = (Path(__file__).parents[3] / "hardware.md").read_text(encoding="utf-8")
PIN_TABLE = re.findall(r"^\| (\w+) \w+ \| `([\w.]+)` \| (\d+) \| (\d+) \| ground, pin (\d+) \|$", PAGE, re.MULTILINE)
DIAGRAMS = "".join(re.findall(r"^```\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


@pytest.fixture(scope="module", params=["c03114", "c04170"], ids=["Pi 4", "Pi 5"])
def header(request):
    pins = MockFactory(revision=request.param).board_info.headers["J8"].pins
    return {str(number): pin.name for number, pin in pins.items()}


def test_the_pin_table_is_the_default_settings():
    assert {key: int(gpio) for _, key, gpio, _, _ in PIN_TABLE} == Settings().pins


def test_the_pin_table_gives_the_right_places_on_the_header(header):
    for _, _, gpio, place, ground in PIN_TABLE:
        assert (header[place], header[ground]) == (f"GPIO{gpio}", "GND")


def test_the_diagram_joins_each_part_to_its_pin():
    joined = dict(re.findall(r"\[ ([A-Z]+) \]-+ GPIO(\d+)", DIAGRAMS))
    joined |= {part: gpio for gpio, part in re.findall(r"GPIO(\d+) -+\[ ([A-Z]+) \]", DIAGRAMS)}
    assert joined == {part: gpio for part, _, gpio, _, _ in PIN_TABLE}
    assert re.search(rf"GPIO{Settings().buzzer.pin} \(\d+\) --\[ 1k \]", DIAGRAMS)


def test_every_pin_in_the_diagrams_has_its_real_name(header):
    name = r"(GPIO\d+|GND|3V3)"
    labels = re.findall(rf"{name} +\((\d+)\)", DIAGRAMS)
    labels += [(label, place) for place, label in re.findall(rf"\((\d+)\) {name}", DIAGRAMS)]
    assert len(labels) == 15
    assert labels == [(header[place], place) for _, place in labels]


def test_the_stand_heights_follow_from_the_lenses():
    rows = re.findall(r"\| ([\d.]+)° \| (\d+) cm \|", PAGE)
    assert [int(height) for _, height in rows] == [
        math.ceil(22 / math.tan(math.radians(float(v) / 2))) for v, _ in rows
    ]
    assert int(rows[0][1]) == Settings().camera.height_cm


def test_the_prices_add_up():
    *prices, total = map(int, re.findall(r"\$(\d+)\** \|$", PAGE, re.MULTILINE))
    assert sum(prices) == total
