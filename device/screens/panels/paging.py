"""Chooses the type size, columns and pages for a list of rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from device.flow.views import Mood, Row
from device.screens import lettering
from device.screens.canvas import Canvas
from device.screens.lettering import Block

ANY_HEIGHT = 10_000
MOST_STRETCH = 1.35


@dataclass(frozen=True)
class RowStyle:
    """What the rows of one list share, so that their parts line up. Lengths are widths in pixels."""

    size: int
    detail_size: int
    pad: int
    gap: int
    pointer: int
    mark: int
    points: int
    text_width: int
    label_width: int
    stacked: bool
    """Details go under their labels, not beside them."""

    def blocks(self, row: Row) -> tuple[Block, Block]:
        width = self.text_width if self.stacked else self.text_width - self.label_width - self.pad
        label = lettering.fit(row.label, "bold", self.size, self.detail_size, self.text_width, ANY_HEIGHT)
        return label, lettering.wrap(row.detail, "regular", self.detail_size, width)

    def height(self, row: Row) -> int:
        label, detail = self.blocks(row)
        text = label.height + detail.height if self.stacked else max(label.height, detail.height)
        return max(text, lettering.line_height(self.size)) + round(self.size * 0.3) + self.gap


@dataclass(frozen=True)
class Placed:
    index: int
    row: Row
    rect: Rect


@dataclass(frozen=True)
class Paging:
    style: RowStyle
    pages: list[list[Placed]]
    footnote_size: int


def plan_pages(canvas: Canvas, rows: Sequence[Row], box: Rect, *, lowest: int, pointer: bool) -> Paging:
    """The largest type that shows every row at once or, failing that, the fewest pages that read well."""
    footnote = canvas.size(14)
    column_counts = (1, 2) if box.w >= canvas.px(640) and len(rows) > 3 else (1,)
    modest = max(15, canvas.size(20)) if pointer else canvas.size(17)

    def attempt(size: int, columns: int, room: Rect) -> Paging:
        width = (room.w - (columns - 1) * canvas.px(8)) // columns
        style = _style(canvas, rows, size, width, pointer)
        heights = [max(lowest, style.height(row)) for row in rows]
        pages = _pack(rows, heights, room, columns, width)
        return Paging(style, _spread(pages, room), footnote)

    def fits(paging: Paging, room: Rect) -> bool:
        return all(room.contains(placed.rect) for page in paging.pages for placed in page)

    for columns in column_counts:
        for size in lettering.sizes(canvas.size(32), modest):
            paging = attempt(size, columns, box)
            if len(paging.pages) == 1 and fits(paging, box) and (size == modest or not _wraps(paging.style, rows)):
                return paging
    room = Rect(box.topleft, (box.w, box.h - lettering.line_height(footnote)))
    for size in lettering.sizes(modest, canvas.smallest):
        paging = min((attempt(size, columns, room) for columns in column_counts), key=lambda p: -len(p.pages[0]))
        if fits(paging, room):
            break
    canvas.require(fits(paging, room) and len(paging.pages) <= math.ceil(len(rows) / 2) + 1)
    return paging


def _wraps(style: RowStyle, rows: Sequence[Row]) -> bool:
    return any(len(block.lines) > 1 for row in rows for block in style.blocks(row))


def _style(canvas: Canvas, rows: Sequence[Row], size: int, width: int, pointer: bool) -> RowStyle:
    pad = canvas.px(10)
    indent = round(size * 0.85) if pointer else 0
    mark = round(size * 1.4) if any(row.mood is not Mood.PLAIN for row in rows) else 0
    numbers = [lettering.width_of(str(row.points), "display", size) + pad for row in rows if row.points is not None]
    text_width = width - 2 * pad - indent - mark - max(numbers, default=0)
    label_width = max(
        (lettering.width_of(row.label, "bold", size) + size // 3 for row in rows if row.detail), default=0
    )
    style = RowStyle(
        size=size,
        detail_size=max(canvas.smallest, round(size * 0.8)),
        pad=pad,
        gap=canvas.px(5 if pointer else 3),
        pointer=indent,
        mark=mark,
        points=max(numbers, default=0),
        text_width=text_width,
        label_width=label_width,
        stacked=True,
    )
    if text_width - label_width - pad < 2 * size:
        return style
    inline = replace(style, stacked=False)
    details = [inline.blocks(row)[1] for row in rows]
    most_lines = 1 if size > canvas.size(20) else 2
    return style if any(len(detail.lines) > most_lines or detail.splits_a_word for detail in details) else inline


def _pack(rows: Sequence[Row], heights: list[int], room: Rect, columns: int, width: int) -> list[list[Placed]]:
    """Fills each column in turn. Two columns that hold everything are made about equally long."""
    depth = room.h
    if columns == 2:
        depth = min(depth, *(max(sum(heights[:n]), sum(heights[n:])) for n in range(len(heights))))
    pages: list[list[Placed]] = [[]]
    column = y = 0
    for index, (row, height) in enumerate(zip(rows, heights, strict=True)):
        if y and y + height > depth:
            column, y = (column + 1) % columns, 0
            if not column:
                pages.append([])
        left = room.right - width if column else room.left
        pages[-1].append(Placed(index, row, Rect(left, room.y + y, width, height)))
        y += height
    return pages


def _spread(pages: list[list[Placed]], room: Rect) -> list[list[Placed]]:
    """Gives spare height to the rows, which makes them easier to touch."""
    used = max(placed.rect.bottom for page in pages for placed in page) - room.y
    stretch = max(1.0, min(MOST_STRETCH, room.h / used))

    def stretched(rect: Rect) -> Rect:
        top, bottom = (room.y + int((y - room.y) * stretch) for y in (rect.top, rect.bottom))
        return Rect(rect.x, top, rect.w, bottom - top)

    return [[replace(placed, rect=stretched(placed.rect)) for placed in page] for page in pages]
