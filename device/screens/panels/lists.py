"""Everyone's list side by side. The selected mark's ink and whole reason go above them."""

import math

from pygame import Rect

from device.flow.inputs import Pick
from device.flow.views import Answers, Lists, Mood, Row
from device.screens import lettering
from device.screens.canvas import Canvas
from device.screens.figures import draw_ink
from device.screens.panels.rows import count_unseen, draw_plate
from device.screens.shapes import cut_left, cut_top, rounded
from device.screens.theme import Colour

NARROWEST_COLUMN = 170
TALLEST_ROW = 42
"""Both at 800x480."""
HEADING_ROWS = 1.25
MOST_SQUEEZED = 1.45


def draw_lists(canvas: Canvas, lists: Lists, box: Rect) -> None:
    _draw_note(canvas, lists, box)
    gap = canvas.px(8)
    bands = math.ceil(len(lists.columns) / max(1, box.w // canvas.px(NARROWEST_COLUMN)))
    across = math.ceil(len(lists.columns) / bands)
    width, height = (box.w + gap) // max(2, across), box.h // bands
    longest = max(len(column.rows) for column in lists.columns)
    least = lettering.line_height(canvas.smallest) + canvas.px(3)
    pitch = max(least, min(canvas.px(TALLEST_ROW), int(height / (longest + HEADING_ROWS))))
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
    heading, large = cut_top(room, int(pitch * HEADING_ROWS)), max(canvas.smallest, round(pitch * 0.68))
    heading.h -= canvas.px(3)
    rounded(canvas.surface, heading, theme.rail, canvas.px(8))
    heading.inflate_ip(-2 * canvas.px(7), 0)
    canvas.on_right(column.note, heading, "display", large, theme.accent, large // 3)
    _draw_label(canvas, column.headline, heading, large, theme.ink)
    shown = _that_fit(column.rows, room.h // pitch, selected)
    for at in shown:
        row, plate = column.rows[at], cut_top(room, pitch - canvas.px(2), canvas.px(2))
        inks = draw_plate(canvas, row, plate, chosen=at == selected)
        plate.inflate_ip(-2 * canvas.px(7), 0)
        points = f"{'? ' if row.mood is Mood.ASKING else ''}{row.points}"
        canvas.on_right(points, plate, "display", size, inks.number, size // 3)
        _draw_label(canvas, row.label, plate, size, inks.name)
    if len(shown) < len(column.rows) or not column.rows:
        note = count_unseen(column.rows, shown) if column.rows else "no words" if column.note else "no list yet"
        _draw_label(canvas, note, cut_top(room, pitch).inflate(-canvas.px(8), 0), size, theme.quiet_ink)


def _draw_label(canvas: Canvas, label: str, box: Rect, size: int, ink: Colour) -> None:
    """On one line: made smaller, then squeezed, and only then cut short."""
    while size > canvas.smallest and lettering.width_of(label, "bold", size) > box.w:
        size -= 1
    while len(label) > 2 and lettering.width_of(label, "bold", size) > box.w * MOST_SQUEEZED:
        label = f"{label[:-2].rstrip()}…"
    canvas.write(lettering.wrap(label, "bold", size, 2 * box.w), box, ink)


def _that_fit(rows: tuple[Row, ...], most: int, selected: int | None) -> list[int]:
    """Where not all do, the selected row and the marks come first, and a line is left to count the others."""
    if len(rows) <= most:
        return list(range(len(rows)))
    by_need = sorted(range(len(rows)), key=lambda at: (at != selected, rows[at].mood is not Mood.ASKING))
    return sorted(by_need[: max(0, most - 1)])
