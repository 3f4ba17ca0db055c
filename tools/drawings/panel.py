"""The front panel for a 7 inch screen and three buttons, at full size. Lengths are millimetres from its top left."""

from tools.drawings.svg import FAINT, INK, Drawing, Point

WIDTH, HEIGHT, MARGIN = 220, 176, 4
WINDOW = 158, 90  # The lit area of a 7 inch screen is 155 by 87.
GLASS = 194, 122  # Room for the border round it.
SCREEN_CENTRE = WIDTH / 2, 73
BUTTONS_Y, BUTTON_HOLE = 154, 30
LEG_INSET, LEG_HOLE = 7, 4
BUZZER_AT, BUZZER_HOLE = (196, BUTTONS_Y), 5
RULER = 100
PIXELS_A_MM = 4


def draw_panel() -> str:
    size = (PIXELS_A_MM * (side + 2 * MARGIN) for side in (WIDTH, HEIGHT))
    drawing = Drawing("The front panel, at full size", *size, pixels_a_mm=PIXELS_A_MM)
    _rectangle(drawing, (WIDTH / 2, HEIGHT / 2), (WIDTH, HEIGHT), stroke_width=2, rx=12)
    _screen(drawing)
    for place, name in enumerate(("NO", "MORE", "YES"), start=-1):
        x = WIDTH / 2 + round(place * WINDOW[0] / 3)  # The screen gives each button a third of its width.
        _hole(drawing, (x, BUTTONS_Y), BUTTON_HOLE, id=name)
        drawing.text(_at(x, BUTTONS_Y - 7), name, size=18)
        drawing.text(_at(x, BUTTONS_Y + 7), f"{BUTTON_HOLE} mm", fill=FAINT)
    _hole(drawing, BUZZER_AT, BUZZER_HOLE)
    drawing.text(_at(BUZZER_AT[0], BUZZER_AT[1] - 7), f"Buzzer, {BUZZER_HOLE} mm", fill=FAINT)
    for across in (LEG_INSET, WIDTH - LEG_INSET):
        for down in (LEG_INSET, HEIGHT - LEG_INSET):
            _hole(drawing, (across, down), LEG_HOLE)
    drawing.text(_at(LEG_INSET + 6, LEG_INSET), f"Four legs, {LEG_HOLE} mm", anchor="start", fill=FAINT)
    drawing.text(_at(WIDTH / 2, LEG_INSET), f"Panel, {WIDTH} x {HEIGHT} mm, seen from the front")
    return drawing.svg()


def _screen(drawing: Drawing) -> None:
    x, y = SCREEN_CENTRE
    _rectangle(drawing, SCREEN_CENTRE, GLASS, stroke=FAINT, stroke_dasharray="6 6")
    drawing.text(_at(x, y - (GLASS[1] + WINDOW[1]) / 4), "The screen's border is taped behind here", fill=FAINT)
    _rectangle(drawing, SCREEN_CENTRE, WINDOW, stroke_width=2)
    drawing.text(_at(x, y - 15), f"Cut out this window, {WINDOW[0]} x {WINDOW[1]} mm", size=20)
    left = x - RULER / 2
    drawing.line(_at(left, y + 10), _at(left + RULER, y + 10), width=1)
    for mark in range(0, RULER + 1, 10):
        drawing.line(_at(left + mark, y + 10), _at(left + mark, y + (7 if mark % 50 else 5)), width=1)
    drawing.text(_at(x, y + 16), f"Print at 100%: this ruler must measure {RULER} mm")


def _rectangle(drawing: Drawing, centre: Point, size: Point, stroke: str = INK, **style: object) -> None:
    corner = _at(centre[0] - size[0] / 2, centre[1] - size[1] / 2)
    drawing.box(corner, size[0] * PIXELS_A_MM, size[1] * PIXELS_A_MM, fill="none", stroke=stroke, **style)


def _hole(drawing: Drawing, centre: Point, diameter: float, **style: str) -> None:
    x, y = centre
    drawing.circle(_at(x, y), diameter * PIXELS_A_MM / 2, fill="none", stroke_width=2, **style)
    drawing.line(_at(x - 3, y), _at(x + 3, y), width=1)
    drawing.line(_at(x, y - 3), _at(x, y + 3), width=1)


def _at(x: float, y: float) -> Point:
    return (MARGIN + x) * PIXELS_A_MM, (MARGIN + y) * PIXELS_A_MM
