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
    trial = Rect(0, 0, 10_000, _plate_height(canvas, False))
    name = _boxes(canvas, score, trial)[1]
    width = trial.w - name.w + lettering.width_of(score.name, "bold", _name_size(canvas, trial))
    return max(canvas.px(120), width + canvas.px(16))


def _scoreboard_cells(canvas: Canvas, scores: Sequence[Score], rest: Rect, tight: bool) -> list[Rect]:
    """The grid with the most readable names. It takes more than its fair share only to make them readable at all."""
    gap = canvas.px(4)
    two_lines = 2 * lettering.line_height(canvas.smallest) + 2
    heights = (_plate_height(canvas, tight), _plate_height(canvas, True), two_lines)
    options = sorted((rows * (height + gap) - gap, rows) for rows in range(1, len(scores) + 1) for height in heights)
    comfortable = canvas.smallest if tight else canvas.size(16)
    fair_share = 0 if tight else rest.h * 0.28

    def cells(option: tuple[int, int]) -> list[Rect]:
        height, rows = option
        return shapes.grid(Rect(rest.topleft, (rest.w, height)), math.ceil(len(scores) / rows), rows, gap)

    def merit(option: tuple[int, int]) -> tuple[bool, float, int, bool, int]:
        cell = cells(option)[0]
        boxes = [_boxes(canvas, score, cell)[1] for score in scores]
        names = [canvas.fit_name(s.name, _name_size(canvas, cell), box) for s, box in zip(scores, boxes, strict=True)]
        size = min(comfortable, *(name.size for name in names))
        whole = not any(name.splits_a_word for name in names)
        return size >= canvas.smallest, -max(option[0], fair_share), size, whole, -option[0]

    best = max((option for option in options if option[0] <= rest.h / 2), key=merit, default=options[0])
    chosen = cells(best)
    cut_top(rest, best[0], canvas.px(4 if tight else 8))
    return chosen


def _name_size(canvas: Canvas, cell: Rect) -> int:
    return max(canvas.smallest, min(canvas.size(19), int(cell.h * 0.62)))


def _points_size(canvas: Canvas, cell: Rect) -> int:
    return max(canvas.smallest, min(canvas.size(22), int(cell.h * 0.7)))


def _note_size(canvas: Canvas, cell: Rect) -> int:
    return max(canvas.smallest, int(_name_size(canvas, cell) * 0.78))


def _boxes(canvas: Canvas, score: Score, cell: Rect) -> tuple[Rect, Rect, Rect, Rect]:
    """Where the pointer, the name, the note and the points go."""
    gap = canvas.px(5)
    inside = cell.inflate(-2 * canvas.px(7), -2)
    pointer = cut_left(inside, canvas.px(11), canvas.px(3)) if score.active else Rect(0, 0, 0, 0)
    points = cut_right(inside, lettering.width_of(str(score.points), "display", _points_size(canvas, cell)), gap)
    note_width = lettering.width_of(score.note, "regular", _note_size(canvas, cell))
    note = cut_right(inside, note_width, gap if score.note else 0)
    return pointer, inside, note, points


def _draw_plate(canvas: Canvas, score: Score, cell: Rect) -> None:
    theme = canvas.theme
    pointer, name, note, points = _boxes(canvas, score, cell)
    if score.active:
        shapes.rounded(canvas.surface, cell, theme.tile, canvas.px(8))
        draw_mark(canvas, "pointer", pointer, theme.tile_ink)
        ink, quiet, strong = theme.tile_ink, theme.quiet_tile_ink, theme.tile_ink
    else:
        canvas.well(cell)
        ink, quiet, strong = theme.ink, theme.quiet_ink, theme.accent
    canvas.write(canvas.fit_name(score.name, _name_size(canvas, cell), name), name, ink)
    canvas.text(score.note, note, "regular", _note_size(canvas, cell), quiet, "right")
    canvas.text(str(score.points), points, "display", _points_size(canvas, cell), strong, "right")
