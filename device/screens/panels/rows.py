"""Menus and tables."""

from pygame import Rect

from device.flow.inputs import Pick
from device.flow.views import Menu, Table
from device.screens import lettering
from device.screens.canvas import FINGER, Canvas
from device.screens.marks import draw_mark, draw_mood
from device.screens.panels.heading import draw_heading
from device.screens.panels.paging import Paging, Placed, plan_pages
from device.screens.shapes import cut_bottom, cut_left, cut_right, cut_top


def draw_menu(canvas: Canvas, menu: Menu, box: Rect) -> None:
    draw_heading(canvas, menu.prompt, box)
    if not menu.rows:
        return
    paging = plan_pages(canvas, menu.rows, box, lowest=max(FINGER, canvas.px(46)), pointer=True)
    selected = min(max(menu.selected, 0), len(menu.rows) - 1)
    number = next(n for n, page in enumerate(paging.pages) if page[-1].index >= selected)
    for placed in paging.pages[number]:
        canvas.target(placed.rect, Pick(placed.index))
        _draw_row(canvas, paging, placed, chosen=placed.index == menu.selected)
    if len(paging.pages) > 1:
        _draw_footnote(canvas, paging, box, f"page {number + 1} of {len(paging.pages)}")


def draw_table(canvas: Canvas, table: Table, box: Rect) -> None:
    draw_heading(canvas, table.headline, box)
    if not table.rows:
        return
    paging = plan_pages(canvas, table.rows, box, lowest=0, pointer=False)
    for placed in paging.pages[0]:
        if placed.rect.h >= FINGER:
            canvas.target(placed.rect, Pick(placed.index))
        _draw_row(canvas, paging, placed, chosen=False)
    if left_out := len(table.rows) - len(paging.pages[0]):
        _draw_footnote(canvas, paging, box, f"and {left_out} more")


def _draw_footnote(canvas: Canvas, paging: Paging, box: Rect, text: str) -> None:
    place = cut_bottom(box, lettering.line_height(paging.footnote_size))
    canvas.text(text, place, "bold", paging.footnote_size, canvas.theme.accent, "right")


def _draw_row(canvas: Canvas, paging: Paging, placed: Placed, *, chosen: bool) -> None:
    theme, style, row = canvas.theme, paging.style, placed.row
    inside = cut_top(placed.rect.copy(), placed.rect.h - style.gap)
    if chosen:
        canvas.slab(inside, theme.tile)
        ink, quiet, strong = theme.tile_ink, theme.quiet_tile_ink, theme.tile_ink
    else:
        canvas.well(inside)
        ink, quiet, strong = theme.ink, theme.quiet_ink, theme.accent
    inside.inflate_ip(-2 * style.pad, 0)
    pointer = cut_left(inside, style.pointer)
    if chosen:
        draw_mark(canvas, "pointer", cut_left(pointer, pointer.w * 2 // 3), ink)
    draw_mood(canvas, row.mood, cut_left(cut_left(inside, style.mark), style.size), on_tile=chosen)
    points = cut_right(inside, style.points)
    if row.points is not None:
        canvas.text(str(row.points), points, "display", style.size, strong, "right")
    label, detail = style.blocks(row)
    if style.stacked:
        cut_top(inside, max(0, inside.h - label.height - detail.height) // 2)
        canvas.write(label, cut_top(inside, label.height), ink)
        canvas.write(detail, cut_top(inside, detail.height), quiet)
    else:
        canvas.write(label, cut_left(inside, style.label_width if row.detail else inside.w, style.pad), ink)
        canvas.write(detail, inside, quiet, "right" if style.pointer else "left")
