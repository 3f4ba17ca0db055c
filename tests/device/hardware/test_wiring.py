"""Holds hardware.md and its drawings to the default settings and to the real header."""

import math
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gpiozero.pins.mock import MockFactory

from device.hardware.buzzer import boot_line
from device.settings import ButtonSettings, BuzzerSettings, CameraSettings, Settings
from tools.drawings.panel import draw_panel
from tools.drawings.stand import draw_stand
from tools.drawings.wiring import draw_wiring

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "hardware.md").read_text(encoding="utf-8")
PIN_TABLE = re.findall(r"^\| `([\w.]+)` \| (\d+) \| (\d+) \| (\d+) \|$", PAGE, re.MULTILINE)
MOVED = Settings(buttons=ButtonSettings(no_pin=16, more_pin=17, yes_pin=26), buzzer=BuzzerSettings(pin=5))


@pytest.fixture(scope="module", params=["c03114", "c04170"], ids=["Pi 4", "Pi 5"])
def header(request):
    pins = MockFactory(revision=request.param).board_info.headers["J8"].pins
    return {str(number): pin.name for number, pin in pins.items()}


def wires(drawing):
    """The place on the header at which each named wire starts."""
    named = [shape for shape in ElementTree.fromstring(drawing) if shape.get("id")]
    places = {f"{pin.get('cx')},{pin.get('cy')}": pin.get("id").removeprefix("pin-") for pin in named if pin.get("cx")}
    return {wire.get("id"): places[wire.get("points").split()[0]] for wire in named if wire.get("points")}


def test_the_pin_table_is_the_default_settings():
    assert {key: int(gpio) for key, gpio, _, _ in PIN_TABLE} == Settings().pins
    assert boot_line(BuzzerSettings(active_high=False)) in PAGE


def test_the_pin_table_gives_the_right_places_on_the_header(header):
    for _, gpio, place, ground in PIN_TABLE:
        assert (header[place], header[ground]) == (f"GPIO{gpio}", "GND")


@pytest.mark.parametrize(
    ("name", "draw"), [("wiring", draw_wiring), ("stand", draw_stand), ("panel", lambda _: draw_panel())]
)
def test_the_drawings_are_those_of_the_default_settings(name, draw):
    assert (ROOT / f"docs/{name}.svg").read_text(encoding="utf-8") == draw(Settings()), "Run python -m tools.drawings."
    assert f"(docs/{name}.svg)" in PAGE


@pytest.mark.parametrize("settings", [Settings(), MOVED], ids=["default", "moved"])
def test_each_wire_is_drawn_from_its_pin(header, settings):
    parts = dict(zip(("NO", "MORE", "YES", "BUZZER"), (f"GPIO{gpio}" for gpio in settings.pins.values()), strict=True))
    power = {"buttons-ground": "GND", "buzzer-ground": "GND", "supply": "3V3"}
    assert {wire: header[place] for wire, place in wires(draw_wiring(settings)).items()} == parts | power


@pytest.mark.parametrize(("height", "view"), [(59, 44), (51, 38)])
def test_the_stand_is_drawn_to_its_height(height, view):
    drawing = draw_stand(Settings(camera=CameraSettings(height_cm=height)))
    assert {f"{height} cm", f"in view {view} cm"} <= {shape.text for shape in ElementTree.fromstring(drawing)}


def test_the_panel_prints_at_full_size_on_a4_and_on_letter():
    drawing = ElementTree.fromstring(draw_panel())
    width, (*_, across, down) = float(drawing.get("width").removesuffix("mm")), drawing.get("viewBox").split()
    mm = width / float(across)
    assert (width <= 279 - 20, float(down) * mm <= 210 - 20) == (True, True)
    holes = {shape.get("id"): 2 * float(shape.get("r")) * mm for shape in drawing if shape.get("id")}
    assert list(holes.items()) == [("NO", 30), ("MORE", 30), ("YES", 30)]


def test_the_stand_heights_follow_from_the_lenses():
    rows = re.findall(r"\| ([\d.]+)° \| (\d+) cm \|", PAGE)
    heights = [math.ceil(22 / math.tan(math.radians(float(view) / 2))) for view, _ in rows]
    assert [int(height) for _, height in rows] == heights
    assert heights[0] == Settings().camera.height_cm


def test_the_prices_add_up():
    *prices, total = map(int, re.findall(r"\$(\d+)\** \|$", PAGE, re.MULTILINE))
    assert sum(prices) == total
