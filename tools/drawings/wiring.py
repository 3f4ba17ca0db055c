"""The header, wired to the three buttons and to the buzzer's circuit."""

from gpiozero.pins.mock import MockFactory

from device.settings import Settings
from tools.drawings.svg import FAINT, INK, PAPER, Drawing, Point

PI_4 = "c03114"  # a revision code. The Pi 5 has the same header.
BUTTON_GROUND, BUZZER_GROUND, BUZZER_SUPPLY = 39, 34, 17  # places on the header
HEADER_X, HEADER_TOP, PITCH = 420, 70, 26
BUTTONS_Y, BUTTON_RADIUS = 630, 30
LEFT, RIGHT = -1, 1
RED, AMBER, GREEN, BLUE, GOLD = "#c62828", "#b26a00", "#2e7d32", "#1565c0", "#e8cf86"


def draw_wiring(settings: Settings) -> str:
    pins = MockFactory(revision=PI_4).board_info.headers["J8"].pins
    names = {place: pin.name for place, pin in pins.items()}
    picture = WiringPicture(names)
    picture.buttons(settings)
    picture.buzzer(settings)
    picture.pins()
    return picture.drawing.svg()


def centre_of(place: int) -> Point:
    """Odd pins are on the left."""
    return HEADER_X + (LEFT if place % 2 else RIGHT) * PITCH / 2, HEADER_TOP + (place - 1) // 2 * PITCH


class WiringPicture:
    def __init__(self, names: dict[int, str]) -> None:
        self.drawing = drawing = Drawing("Wiring the buttons and the buzzer", 900, 720)
        self._names = names
        self._colours: dict[int, str] = {}
        drawing.box((HEADER_X - PITCH - 3, HEADER_TOP - 17), 2 * PITCH + 6, 19 * PITCH + 34, fill="#ddd", rx=5)
        drawing.text((HEADER_X, HEADER_TOP - 34), "The Pi's header, from above", size=16)
        drawing.text((HEADER_X + 44, HEADER_TOP), "Even pins run along the board's edge.", anchor="start", fill=FAINT)
        drawing.text((HEADER_X - 20, HEADER_TOP + 20 * PITCH + 8), "USB end", anchor="start", fill=FAINT)

    def buttons(self, settings: Settings) -> None:
        wiring, ground_y = settings.buttons, BUTTONS_Y + 60
        buttons = (("NO", wiring.no_pin, RED), ("MORE", wiring.more_pin, AMBER), ("YES", wiring.yes_pin, GREEN))
        for index, (label, gpio, colour) in enumerate(buttons):
            x = 70 + 90 * index
            self._wire(label, self._place_of(gpio), LEFT, colour, (x, BUTTONS_Y))
            self.drawing.line((x, BUTTONS_Y), (x, ground_y), width=3)
            self._joint((x, ground_y))
            self.drawing.circle((x, BUTTONS_Y), BUTTON_RADIUS, fill=colour)
            self.drawing.text((x, BUTTONS_Y), label, size=16, fill=PAPER)
        self._wire("buttons-ground", BUTTON_GROUND, LEFT, INK, (300, ground_y), (70, ground_y))

    def buzzer(self, settings: Settings) -> None:
        drawing = self.drawing
        x, diode_x, pull_down_x = 740, 820, 660
        supply_y, collector_y, base_y, ground_y = 320, 430, 490, 620
        self._wire("supply", BUZZER_SUPPLY, RIGHT, RED, (x, supply_y), (diode_x, supply_y))
        self._wire("BUZZER", self._place_of(settings.buzzer.pin), RIGHT, BLUE, (560, base_y), (x - 24, base_y))
        self._wire("buzzer-ground", BUZZER_GROUND, RIGHT, INK, (540, ground_y), (x, ground_y))
        drawing.line((x, supply_y), (x, collector_y), (diode_x, collector_y), (diode_x, supply_y))
        drawing.line((pull_down_x, base_y), (pull_down_x, ground_y))
        self._transistor((x, base_y), collector_y, ground_y)
        for joint in ((x, supply_y), (x, collector_y), (pull_down_x, base_y), (pull_down_x, ground_y)):
            self._joint(joint)

        drawing.box((580, base_y - 9), 50, 18, fill=GOLD)
        drawing.text((605, base_y - 22), "1 kΩ")
        drawing.box((pull_down_x - 9, 530), 18, 50, fill=GOLD)
        drawing.text((pull_down_x - 16, 555), "10 kΩ", anchor="end")
        middle = (supply_y + collector_y) / 2
        drawing.circle((x, middle), 28, fill=INK)
        drawing.circle((x, middle), 5, fill=PAPER)
        drawing.text((x - 36, middle), "Buzzer", anchor="end")
        drawing.text((x - 12, middle - 38), "+", size=18)
        drawing.box((diode_x - 8, middle - 22), 16, 44, fill="#e98b4a", rx=4)
        drawing.box((diode_x - 8, middle - 18), 16, 7, fill=INK)
        drawing.text((diode_x + 14, middle - 14), "band", anchor="start", fill=FAINT)
        drawing.text((diode_x + 14, middle + 6), "1N4148", anchor="start")

    def pins(self) -> None:
        """Last, so that they cover the ends of the wires."""
        for place in self._names:
            colour = self._colours.get(place)
            self.drawing.circle(centre_of(place), 10, fill=colour or PAPER, stroke=colour or FAINT, id=f"pin-{place}")
            self.drawing.text(centre_of(place), str(place), size=11, fill=PAPER if colour else FAINT)

    def _transistor(self, at: Point, collector_y: float, emitter_y: float) -> None:
        drawing, (x, y) = self.drawing, at
        drawing.circle((x - 12, y), 30, fill="none", stroke_width=2)
        drawing.line((x - 24, y - 17), (x - 24, y + 17), width=4)
        drawing.line((x - 24, y - 7), (x, y - 22), (x, collector_y))
        drawing.line((x - 24, y + 7), (x, y + 22), (x, emitter_y))
        drawing.line((x, y + 22), (x - 12, y + 20), (x - 7, y + 12), fill=INK, width=1)
        drawing.text((x + 26, y), "NPN: 2N3904", anchor="start")
        drawing.text((x + 8, y - 40), "collector", anchor="start", fill=FAINT)
        drawing.text((x + 8, y + 42), "emitter", anchor="start", fill=FAINT)
        drawing.text((x - 46, y - 12), "base", anchor="end", fill=FAINT)

    def _wire(self, name: str, place: int, side: int, colour: str, *points: Point) -> None:
        """Out of one side of the header, straight across to the first point's x, and then through the points."""
        x, y = start = centre_of(place)
        path = [start]
        if (x - HEADER_X) * side < 0:  # From the far column, it passes between two rows.
            y += PITCH / 2
            path.append((HEADER_X, y))
        self.drawing.line(*path, (points[0][0], y), *points, stroke=colour, width=3, id=name)
        anchor = "end" if side == LEFT else "start"
        self.drawing.text((HEADER_X + side * 38, y - 10), self._names[place], anchor=anchor, fill=colour)
        self._colours[place] = colour

    def _joint(self, at: Point) -> None:
        self.drawing.circle(at, 4, fill=INK)

    def _place_of(self, gpio: int) -> int:
        return next(place for place, name in self._names.items() if name == f"GPIO{gpio}")
