"""Chooses the type size, columns and pages for the rows of a menu or a list."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from pygame import Rect

from device.flow.views import Mood, Row
from device.screens import lettering
from device.screens.canvas import FINGER, Canvas
from device.screens.lettering import Block

ANY_HEIGHT = 10_000
MOST_STRETCH = 1.35
INK_SHARE = 0.3
"""Of a row's width."""
NARROWEST_ROW, NARROWEST_WITH_INK = 9, 14
"""In ems."""
FOOTNOTE_SIZE = 14

Places = dict[int, Rect]
"""Where the rows of one page lie, by their numbers."""


@dataclass(frozen=True)
class RowStyle:
    """What the rows of one list share, so that their parts line up. Lengths are widths in pixels."""

    size: int
    detail_size: int
    pad: int
    gap: int
    pointer: int
    ink: int
    mark: int
    points: int
    text_width: int
    label_width: int
    stacked: bool = True
    """Details go under their labels, not beside them."""

    def blocks(self, row: Row) -> tuple[Block, Block]:
        width = self.text_width if self.stacked else self.text_width - self.label_width - self.pad
        label = lettering.fit(row.label, "bold", self.size, self.detail_size, self.text_width, ANY_HEIGHT)
        return label, lettering.wrap(row.detail, "regular", self.detail_size, width)

    def height(self, row: Row) -> int:
        label, detail = self.blocks(row)
        text = label.height + detail.height if self.stacked else max(label.height, detail.height)
        return max(text, lettering.line_height(self.size)) + round(self.size * 0.3) + self.gap


def plan_pages(canvas: Canvas, rows: Sequence[Row], box: Rect, *, is_menu: bool) -> tuple[RowStyle, list[Places]]:
    """The largest type that shows every row at once or, failing that, the fewest pages that read well.

    A menu's rows are tall enough for a finger, and keep to one column for as long as they can.
    """
    most_columns = min(2, box.w // canvas.px(320)) if is_menu else box.w // max(canvas.px(240), 200)
    column_counts = range(1, max(1, most_columns if len(rows) > 3 else 1) + 1)
    lowest = max(FINGER, canvas.px(46)) if is_menu else 0
    modest = max(15, canvas.size(20)) if is_menu else max(canvas.smallest + 2, canvas.size(15))

    def attempt(size: int, columns: int, room: Rect) -> tuple[RowStyle, list[Places]]:
        width = (room.w - (columns - 1) * canvas.px(8)) // columns
        style = _style(canvas, rows, size, width, is_menu=is_menu)
        return style, _pack([max(lowest, style.height(row)) for row in rows], room, columns, width)

    def fits(pages: list[Places], room: Rect) -> bool:
        return all(room.contains(rect) for page in pages for rect in page.values())

    ems = NARROWEST_WITH_INK if any(row.ink for row in rows) else NARROWEST_ROW
    tries = list(product(column_counts, lettering.sizes(canvas.size(32), modest)))
    for columns, size in tries if is_menu else sorted(tries, key=lambda each: -each[1]):
        has_room = len(rows) * max(lowest, 1.5 * size) <= columns * box.h and box.w >= columns * ems * size
        if has_room:  # Measuring the text is slow.
            style, pages = attempt(size, columns, box)
            wraps = any(label.lines[1:] or (is_menu and detail.lines[1:]) for label, detail in map(style.blocks, rows))
            if len(pages) == 1 and fits(pages, box) and (size == modest or not wraps):
                return style, pages
    room = Rect(box.topleft, (box.w, box.h - lettering.line_height(canvas.size(FOOTNOTE_SIZE))))
    for size in lettering.sizes(modest, canvas.smallest):
        style, pages = max((attempt(size, columns, room) for columns in column_counts), key=lambda way: len(way[1][0]))
        if fits(pages, room):
            break
    canvas.require(fits(pages, room) and len(pages) <= math.ceil(len(rows) / 2) + 1)
    return style, pages


def _style(canvas: Canvas, rows: Sequence[Row], size: int, width: int, *, is_menu: bool) -> RowStyle:
    pad, gap = (canvas.px(10), canvas.px(5)) if is_menu else (canvas.px(6), canvas.px(3))
    detail_size = max(canvas.smallest, round(size * 0.8))
    pointer = round(size * 0.85) if is_menu else 0
    ink = round(width * INK_SHARE) if any(row.ink for row in rows) else 0
    mark = round(size * 1.3) if any(row.mood is not Mood.PLAIN for row in rows) else 0
    numbers = [lettering.width_of(str(row.points), "display", size) + pad for row in rows if row.points is not None]
    labels = [lettering.width_of(row.label, "bold", size) + size // 3 for row in rows if row.detail]
    points, label_width = max(numbers, default=0), max(labels, default=0)
    text_width = width - 2 * pad - pointer - ink - mark - points
    stacked = RowStyle(size, detail_size, pad, gap, pointer, ink, mark, points, text_width, label_width)
    if text_width - label_width - pad < 2 * size:
        return stacked
    inline = replace(stacked, stacked=False)
    details = [inline.blocks(row)[1] for row in rows]
    most_lines = 1 if size > canvas.size(20) else 2
    return stacked if any(len(detail.lines) > most_lines or detail.splits_a_word for detail in details) else inline


def _pack(heights: list[int], room: Rect, columns: int, width: int) -> list[Places]:
    """Fills each column in turn. Spare height then goes to the rows, which makes them easier to touch."""
    depth = room.h
    if columns == 2:  # If they hold everything, they are made about equally long.
        depth = min(depth, *(max(sum(heights[:n]), sum(heights[n:])) for n in range(len(heights))))
    slots, column, y = [], 0, 0
    for height in heights:
        if y and y + height > depth:
            column, y = column + 1, 0
        slots.append((column, y, y + height))
        y += height
    stretch = max(1.0, min(MOST_STRETCH, room.h / max(bottom for _, _, bottom in slots)))
    pitch = (room.w - width) // max(1, columns - 1)
    pages: list[Places] = [{} for _ in range(column // columns + 1)]
    for at, (column, top, bottom) in enumerate(slots):
        top, bottom = int(top * stretch), int(bottom * stretch)
        pages[column // columns][at] = Rect(room.x + column % columns * pitch, room.y + top, width, bottom - top)
    return pages
