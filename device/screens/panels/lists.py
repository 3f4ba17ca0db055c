"""Everyone's list side by side. The selected mark's ink and whole reason go above them."""

import math

from pygame import Rect

from device.flow.inputs import Pick
from device.flow.views import Answers, Lists, Mood, Row
from device.screens import lettering
from device.screens.canvas import Canvas
from device.screens.panels.answers import draw_ink, draw_label, draw_plate
from device.screens.shapes import cut_left, cut_right, cut_top, rounded
from device.screens.theme import Colour

NARROWEST_COLUMN = 170
TALLEST_ROW = 42
"""Both at 800x480."""


def draw_lists(canvas: Canvas, lists: Lists, box: Rect) -> None:
    _draw_note(canvas, lists, box)
    gap = canvas.px(8)
    bands = math.ceil(len(lists.columns) / max(1, box.w // canvas.px(NARROWEST_COLUMN)))
    across = math.ceil(len(lists.columns) / bands)
    width, height = (box.w + gap) // max(2, across), box.h // bands
    longest = max(len(column.rows) for column in lists.columns)
    least = lettering.line_height(canvas.smallest) + canvas.px(3)
    pitch = max(least, min(canvas.px(TALLEST_ROW), int(height / (longest + 1.2))))
    canvas.require(height >= 3 * pitch or longest < 2)
    for at, column in enumerate(lists.columns):
        band, place = divmod(at, across)
        room = Rect(box.x + place * width, box.y + band * height, width - gap, height)
        canvas.target(room, Pick(at))
        selected = lists.selected[1] if lists.selected and lists.selected[0] == at else None
        _draw_column(canvas, column, room, pitch, selected)


def _draw_note(canvas: Canvas, lists: Lists, rest: Rect) -> None:
    """Its room is kept even when it is empty, so that the lists stay put as the cursor moves. It is never cut short."""
    for_ink = rest.w // 4 if lists.ink else 0
    least = lettering.wrap(lists.note, "bold", canvas.smallest, rest.w - for_ink - canvas.px(10)).height
    strip = cut_top(rest, max(least, 2 * lettering.line_height(canvas.size(15))), canvas.px(4))
    if lists.ink:
        draw_ink(canvas, lists.ink, cut_left(strip, for_ink, canvas.px(10)))
    canvas.text(lists.note, strip, "bold", canvas.size(20), canvas.theme.accent)


def _draw_column(canvas: Canvas, column: Answers, room: Rect, pitch: int, selected: int | None) -> None:
    theme, size = canvas.theme, max(canvas.smallest, round(pitch * 0.58))
    heading, large = cut_top(room, round(pitch * 1.2) + 1), max(canvas.smallest, round(pitch * 0.68))
    rounded(canvas.surface, Rect(heading.topleft, (heading.w, heading.h - canvas.px(3))), theme.rail, canvas.px(8))
    heading = Rect(heading.x + canvas.px(7), heading.y, heading.w - 2 * canvas.px(7), heading.h - canvas.px(3))
    _draw_number(canvas, column.note, heading, large, theme.accent)
    draw_label(canvas, column.headline, heading, large, theme.ink)
    shown = _that_fit(column.rows, room.h // pitch, selected)
    for at in shown:
        row, cell = column.rows[at], cut_top(room, pitch)
        plate = Rect(cell.topleft, (cell.w, cell.h - canvas.px(2)))
        ink, _, strong = draw_plate(canvas, row, plate, chosen=at == selected)
        inside = plate.inflate(-2 * canvas.px(7), 0)
        _draw_number(canvas, f"{'? ' if row.mood is Mood.ASKING else ''}{row.points}", inside, size, strong)
        draw_label(canvas, row.label, inside, size, ink)
    if unseen := [row for at, row in enumerate(column.rows) if at not in shown]:
        marked = sum(row.mood is Mood.ASKING for row in unseen)
        more = f"{len(unseen)} more" + (f", {marked} marked" if marked else "")
        draw_label(canvas, more, cut_top(room, pitch).inflate(-canvas.px(8), 0), size, theme.quiet_ink)
    elif not column.rows:
        nothing = "no words" if column.note else "no list yet"
        draw_label(canvas, nothing, cut_top(room, pitch).inflate(-canvas.px(8), 0), size, theme.quiet_ink)


def _draw_number(canvas: Canvas, text: str, rest: Rect, size: int, colour: Colour) -> None:
    """Takes its room from the right of `rest`."""
    if text:
        place = cut_right(rest, lettering.width_of(text, "display", size) + size // 4, canvas.px(2))
        canvas.text(text, place, "display", size, colour, "right")


def _that_fit(rows: tuple[Row, ...], most: int, selected: int | None) -> list[int]:
    """Where not all do, the selected row and the marks come first, and a line is left to count the others."""
    if len(rows) <= most:
        return list(range(len(rows)))
    by_need = sorted(range(len(rows)), key=lambda at: (at != selected, rows[at].mood is not Mood.ASKING))
    return sorted(by_need[: max(0, most - 1)])
