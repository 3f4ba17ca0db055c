"""The title and the running scoreboard."""

import math
from collections.abc import Sequence

from pygame import Rect

from device.flow.views import Score
from device.screens import lettering, shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark
from device.screens.shapes import cut_left, cut_right, cut_top


def draw_header(canvas: Canvas, title: str, scores: Sequence[Score], rest: Rect, *, tight: bool) -> None:
    """Takes its room from the top of `rest`. The scores share the title's line when they can."""
    gap = canvas.px(4 if tight else 8)
    plate = _plate_height(canvas, tight)
    line = cut_top(rest, lettering.line_height(canvas.smallest) + 2 if tight else plate, gap)
    logo = shapes.centred(cut_left(line, line.h * 5 // 6, canvas.px(8)), line.h * 5 // 6, line.h * 5 // 6)
    tiles.draw_tile(canvas, "W", logo, canvas.theme.accent)
    size = canvas.size(19)
    spare = line.w - lettering.width_of(title, "display", size) - canvas.px(20)
    needed = len(scores) * max((_natural_width(canvas, score) for score in scores), default=0)
    if scores and not tight and needed <= spare:
        cells = shapes.grid(cut_right(line, needed), len(scores), 1, canvas.px(4))
    else:
        cells = _scoreboard_cells(canvas, scores, rest, tight) if scores else []
    canvas.text(title, line, "display", size, canvas.theme.quiet_ink)
    for score, cell in zip(scores, cells, strict=False):
        _draw_plate(canvas, score, cell)


def _plate_height(canvas: Canvas, tight: bool) -> int:
    return max(canvas.px(22 if tight else 32), lettering.line_height(canvas.smallest) + 4)


def _natural_width(canvas: Canvas, score: Score) -> int:
    height = _plate_height(canvas, tight=False)
    width = _beside_name(canvas, score, height) + lettering.width_of(score.name, "bold", _sizes(canvas, height)[0])
    return max(canvas.px(120), width + canvas.px(16))


def _scoreboard_cells(canvas: Canvas, scores: Sequence[Score], rest: Rect, tight: bool) -> list[Rect]:
    """The grid with the most readable names. It takes more than its fair share only to make them readable at all."""
    gap = canvas.px(4)
    two_lines = 2 * lettering.line_height(canvas.smallest) + 2
    heights = (_plate_height(canvas, tight), _plate_height(canvas, tight=True), two_lines)
    options = sorted((rows * (height + gap) - gap, rows) for rows in range(1, len(scores) + 1) for height in heights)
    comfortable = canvas.smallest if tight else canvas.size(16)
    fair_share = 0 if tight else rest.h * 0.28

    def cells(option: tuple[int, int]) -> list[Rect]:
        height, rows = option
        return shapes.grid(Rect(rest.topleft, (rest.w, height)), math.ceil(len(scores) / rows), rows, gap)

    def merit(option: tuple[int, int]) -> tuple[bool, float, int, bool, int]:
        names = [_fit_name(canvas, score, cell) for score, cell in zip(scores, cells(option), strict=False)]
        size = min(comfortable, *(name.size for name in names))
        whole = not any(name.splits_a_word for name in names)
        return size >= canvas.smallest, -max(option[0], fair_share), size, whole, -option[0]

    best = max((option for option in options if option[0] <= rest.h / 2), key=merit, default=options[0])
    chosen = cells(best)
    cut_top(rest, best[0], canvas.px(4 if tight else 8))
    return chosen


def _sizes(canvas: Canvas, height: int) -> tuple[int, int, int]:
    """Of the name, the note and the points, on a plate this high."""
    name = max(canvas.smallest, min(canvas.size(19), int(height * 0.62)))
    return name, max(canvas.smallest, int(name * 0.78)), max(canvas.smallest, min(canvas.size(22), int(height * 0.7)))


def _beside_name(canvas: Canvas, score: Score, height: int) -> int:
    """The width of all else on the plate: its margins, the pointer, the note and the points."""
    _, note_size, points_size = _sizes(canvas, height)
    points = lettering.width_of(str(score.points), "display", points_size) + canvas.px(5)
    note = lettering.width_of(score.note, "regular", note_size) + canvas.px(5) if score.note else 0
    return 2 * canvas.px(7) + (canvas.px(11) + canvas.px(3)) * score.active + note + points


def _fit_name(canvas: Canvas, score: Score, cell: Rect) -> lettering.Block:
    room = Rect(0, 0, max(0, cell.w - _beside_name(canvas, score, cell.h)), cell.h - 2)
    return canvas.fit_name(score.name, _sizes(canvas, cell.h)[0], room)


def _draw_plate(canvas: Canvas, score: Score, cell: Rect) -> None:
    _, note_size, points_size = _sizes(canvas, cell.h)
    inks, rest = canvas.plate(cell, chosen=score.active), cell.inflate(-2 * canvas.px(7), -2)
    if score.active:
        draw_mark(canvas, "pointer", cut_left(rest, canvas.px(11), canvas.px(3)), inks.name)
    canvas.on_right(str(score.points), rest, "display", points_size, inks.number, canvas.px(5))
    canvas.on_right(score.note, rest, "regular", note_size, inks.detail, canvas.px(5))
    canvas.write(_fit_name(canvas, score, cell), rest, inks.name)
