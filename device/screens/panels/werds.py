"""The werds of a play, in tiles as large as the room allows."""

import math
from collections.abc import Sequence

from pygame import Rect

from device.flow.views import Mood, Row, Werds
from device.screens import lettering, tiles
from device.screens.canvas import Align, Canvas
from device.screens.marks import draw_mood
from device.screens.shapes import cut_bottom, cut_left, cut_right, cut_top


def draw_werds(canvas: Canvas, werds: Werds, box: Rect) -> None:
    wide = box.w >= canvas.px(560)
    prompt = canvas.fit_heading(werds.prompt, box, 34)
    head = cut_top(box, prompt.height, canvas.px(8))
    align: Align = "centre" if wide else "left"
    if not werds.rows:
        canvas.write(prompt, head, canvas.theme.ink, align)
        return
    side, places = max((_largest(canvas, werds.rows, box, columns) for columns in (1, 2, 3)), key=_merit)
    used = places[0].unionall(places[1:])
    canvas.require(used.h <= box.h and side >= canvas.px(24))
    shift = ((box.w - used.w) // 2 if wide else 0, max(0, box.h - used.h) // 2)
    canvas.write(prompt, head.move(0, shift[1] * 0.8), canvas.theme.ink, align)
    for row, place in zip(werds.rows, places, strict=True):
        _draw_werd(canvas, row, place.move(shift), side)


def _merit(option: tuple[int, list[Rect]]) -> float:
    """Columns have to earn their place with clearly larger tiles."""
    side, places = option
    return side * 0.82 ** len({place.x for place in places})


def _largest(canvas: Canvas, rows: Sequence[Row], box: Rect, columns: int) -> tuple[int, list[Rect]]:
    """The largest tile at which the werds fit, and their places. A long werd spans columns."""
    slot = box.w // columns
    for side in lettering.sizes(canvas.px(112), lettering.TINIEST):
        places: list[Rect] = []
        column, top, bottom = 0, box.y, box.y
        for row in rows:
            width, height = _extent(canvas, row, side, box.w)
            span = min(columns, math.ceil((width + side * 0.4) / max(1, slot)))
            if column + span > columns:
                column, top = 0, bottom + max(2, side // 6)
            places.append(Rect(box.x + column * slot, top, width, height))
            column, bottom = column + span, max(bottom, top + height)
        if bottom <= box.bottom:
            break
    return side, places


def _points_size(canvas: Canvas, side: int) -> int:
    return max(canvas.smallest, min(canvas.size(36), round(side * 0.66)))


def _trimmings(canvas: Canvas, row: Row, side: int) -> tuple[int, int]:
    """The widths for the mood's mark and the points."""
    size = _points_size(canvas, side)
    mark = 0 if row.mood is Mood.PLAIN else size + size // 4
    points = 0 if row.points is None else lettering.width_of(str(row.points), "display", size) + size // 4
    return mark, points


def _detail(canvas: Canvas, row: Row, side: int, width: int) -> lettering.Block:
    size = max(canvas.smallest, min(canvas.size(20), round(side * 0.45)))
    return lettering.wrap(row.detail, "regular", size, width)


def _extent(canvas: Canvas, row: Row, side: int, widest: int) -> tuple[int, int]:
    mark, points = _trimmings(canvas, row, side)
    trimmings = mark + points
    places = tiles.row_of(Rect(0, 0, widest - trimmings, side), len(row.label), side)
    pitch = min(side, (widest - trimmings) // max(1, len(row.label)))
    detail = _detail(canvas, row, side, widest - mark)
    height = max([lettering.line_height(_points_size(canvas, side)), *(place.h for place in places)])
    return max(pitch * len(row.label) + trimmings, mark + detail.width), height + detail.height


def _draw_werd(canvas: Canvas, row: Row, place: Rect, side: int) -> None:
    theme = canvas.theme
    size = _points_size(canvas, side)
    mark, points = _trimmings(canvas, row, side)
    detail = _detail(canvas, row, side, place.w - mark)
    under = cut_bottom(place, detail.height)
    canvas.write(detail, cut_right(under, under.w - mark), theme.quiet_ink)
    draw_mood(canvas, row.mood, cut_left(cut_left(place, mark), size))
    rects = tiles.row_of(Rect(place.topleft, (place.w - points, place.h)), len(row.label), side)
    if rects:
        sizes = [tiles.draw_game_tile(canvas, letter, rect) for letter, rect in zip(row.label, rects, strict=True)]
        word = rects[0].union(rects[-1])
        canvas.record(row.label, word, cut_left(place, word.w), min(sizes))
    if row.points is not None:
        canvas.text(str(row.points), cut_left(place, points), "display", size, theme.accent, "right")
