"""The scores, revealed from last place to first."""

import math

from pygame import Rect

from device.flow.views import Score, Standings
from device.screens import shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark
from device.screens.shapes import centred, cut_bottom, cut_left, cut_right
from device.screens.theme import mix


def draw_standings(canvas: Canvas, standings: Standings, box: Rect) -> None:
    scores = standings.scores
    canvas.heading(standings.headline, box, "centre", 34 if box.h > len(scores) * canvas.px(34) else 18)
    if not scores:
        return
    gap = min(canvas.px(5), box.h // 60)
    columns = 2 if box.h / len(scores) < canvas.px(48) and len(scores) > 4 and box.w >= canvas.px(600) else 1
    rows = math.ceil(len(scores) / columns)
    area = centred(box, min(box.w, canvas.px(640) * columns), min(box.h, rows * canvas.px(74)))
    cells = sorted(shapes.grid(area, columns, rows, gap), key=lambda cell: cell.x)
    first_shown = len(scores) - standings.shown
    best = max(1, *(score.points for score in scores))
    for index, (score, cell) in enumerate(zip(scores, cells, strict=False)):
        if index < first_shown:
            canvas.well(cell)
            tiles.draw_tile(canvas, "?", _badge(canvas, cell.copy()), mix(canvas.theme.tile, canvas.theme.well, 0.45))
        else:
            grown = canvas.eased(0, 0.5) if index == first_shown else 1
            _draw_plate(canvas, score, cell, grown * max(0, score.points) / best)
            _draw_score(canvas, score, 1 + sum(other.points > score.points for other in scores), cell)


def _badge(canvas: Canvas, rest: Rect) -> Rect:
    """Takes the place for the rank from the left of a row."""
    side = min(rest.h, max(round(rest.h * 0.72), canvas.smallest + 2))
    return centred(cut_left(rest, rest.h, canvas.px(4)), side, side)


def _draw_plate(canvas: Canvas, score: Score, cell: Rect, part: float) -> None:
    """A line along its foot shows the score as a part of the best."""
    theme = canvas.theme
    if score.active:
        shapes.rounded(canvas.surface, cell, theme.accent, canvas.px(8))
    else:
        canvas.well(cell)
    indent = cell.h + canvas.px(4)
    thickness = cell.h // 15
    bar = Rect(cell.x + indent, cell.bottom - 2 * thickness, (cell.w - indent - canvas.px(10)) * part, thickness)
    shapes.rounded(canvas.surface, bar, theme.tile_ink if score.active else theme.accent, thickness)


def _draw_score(canvas: Canvas, score: Score, rank: int, cell: Rect) -> None:
    theme = canvas.theme
    ink = theme.tile_ink if score.active else theme.ink
    rest = cell.copy()
    badge = _badge(canvas, rest)
    if score.active:
        draw_mark(canvas, "star", badge, ink)
    else:
        tiles.draw_tile(canvas, str(rank), badge)
        canvas.record(str(rank), badge, badge, tiles.letter_size(badge.h))
    gap = canvas.px(10)
    cut_right(rest, gap)
    cut_bottom(rest, 2 * (cell.h // 15))
    size = max(canvas.smallest, min(int(rest.h * 0.68), cell.w // 11))
    canvas.on_right(str(score.points), rest, "display", size, ink, gap)
    note = canvas.fit(score.note, "regular", round(size * 0.7), rest.w * 2 // 5, rest.h)
    canvas.write(note, cut_right(rest, note.width, gap), ink, "right")
    canvas.write(canvas.fit_name(score.name, round(size * 0.9), rest), rest, ink)
