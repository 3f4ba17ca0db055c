"""Menus, tables, and a list of answers beside their ink. All three are rows, which go onto pages if they must."""

from collections.abc import Collection, Sequence

from pygame import Rect

from device.flow.inputs import Pick
from device.flow.views import Answers, Menu, Mood, Row, Table
from device.screens import lettering
from device.screens.canvas import Canvas, Inks
from device.screens.figures import draw_ink
from device.screens.marks import draw_mark, draw_mood
from device.screens.panels.paging import FOOTNOTE_SIZE, RowStyle, plan_pages
from device.screens.shapes import cut_bottom, cut_left, cut_right, cut_top


def draw_menu(canvas: Canvas, menu: Menu, box: Rect) -> None:
    canvas.heading(menu.prompt, box)
    _draw_rows(canvas, menu.rows, box, menu.selected, is_menu=True)


def draw_table(canvas: Canvas, table: Table, box: Rect) -> None:
    canvas.heading(table.headline, box)
    _draw_rows(canvas, table.rows, box, None, is_menu=False)


def draw_answers(canvas: Canvas, answers: Answers, box: Rect) -> None:
    """The note's room is kept even when it is empty, so that the rows stay put as the cursor moves."""
    strip = cut_top(box, 2 * lettering.line_height(canvas.size(15)), canvas.px(6))
    headline = canvas.fit(answers.headline, "display", canvas.size(30), strip.w // 2, strip.h)
    canvas.write(headline, cut_left(strip, headline.width + canvas.px(4), canvas.px(12)), canvas.theme.ink)
    canvas.text(answers.note, strip, "bold", canvas.size(19), canvas.theme.accent, "right")
    _draw_rows(canvas, answers.rows, box, answers.selected, is_menu=False)


def draw_plate(canvas: Canvas, row: Row, cell: Rect, *, chosen: bool) -> Inks:
    """A marked row is outlined, and one that scores nothing is dimmed."""
    inks = canvas.plate(cell, chosen=chosen, edge=canvas.theme.accent if row.mood is Mood.ASKING else None)
    return Inks(inks.detail, inks.detail, canvas.theme.bad) if row.points == 0 and not chosen else inks


def count_unseen(rows: Sequence[Row], shown: Collection[int]) -> str:
    unseen = [row for at, row in enumerate(rows) if at not in shown]
    marked = sum(row.mood is Mood.ASKING for row in unseen)
    return f"{len(unseen)} more" + (f", {marked} marked" if marked else "")


def _draw_rows(canvas: Canvas, rows: Sequence[Row], box: Rect, selected: int | None, *, is_menu: bool) -> None:
    """The page that holds the selected row, or the first."""
    if not rows:
        return
    style, pages = plan_pages(canvas, rows, box, is_menu=is_menu)
    page = next((page for page in pages if selected in page), pages[0])
    for at, place in page.items():
        canvas.target(place, Pick(at))
        _draw_row(canvas, rows[at], place, style, chosen=at == selected)
    if len(pages) > 1:
        note = f"page {pages.index(page) + 1} of {len(pages)}" if is_menu else f"and {count_unseen(rows, page)}"
        size = canvas.size(FOOTNOTE_SIZE)
        canvas.text(note, cut_bottom(box, lettering.line_height(size)), "bold", size, canvas.theme.accent, "right")


def _draw_row(canvas: Canvas, row: Row, place: Rect, style: RowStyle, *, chosen: bool) -> None:
    inside = cut_top(place.copy(), place.h - style.gap)
    inks = draw_plate(canvas, row, inside, chosen=chosen)
    inside.inflate_ip(-2 * style.pad, 0)
    pointer, ink = cut_left(inside, style.pointer), cut_left(inside, style.ink)
    if chosen:
        draw_mark(canvas, "pointer", cut_left(pointer, pointer.w * 2 // 3), inks.name)
    draw_ink(canvas, row.ink, cut_left(ink, ink.w - style.pad).inflate(0, -2 * style.gap))
    draw_mood(canvas, row.mood, cut_left(cut_left(inside, style.mark), style.size), on_tile=chosen)
    points = cut_right(inside, style.points)
    if row.points is not None:
        canvas.text(str(row.points), points, "display", style.size, inks.number, "right")
    label, detail = style.blocks(row)
    if style.stacked:
        cut_top(inside, max(0, inside.h - label.height - detail.height) // 2)
        canvas.write(label, cut_top(inside, label.height), inks.name)
        canvas.write(detail, cut_top(inside, detail.height), inks.detail)
    else:
        canvas.write(label, cut_left(inside, style.label_width if row.detail else inside.w, style.pad), inks.name)
        canvas.write(detail, inside, inks.detail, "right" if style.pointer else "left")
