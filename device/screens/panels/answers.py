"""A list at one look: each answer with its ink, its reading, its whole reason, any mark and its points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from device.flow.inputs import Pick
from device.flow.views import Answers, Mood, Picture, Row
from device.screens import lettering
from device.screens.canvas import Canvas
from device.screens.figures import scaled
from device.screens.lettering import Block
from device.screens.marks import draw_mood
from device.screens.shapes import centred, cut_bottom, cut_left, cut_right, cut_top, rounded
from device.screens.theme import Colour

NARROWEST_COLUMN = 240
"""At 800x480."""
WIDTH_FOR_TYPE = 14
"""The narrowest row, in ems."""
INK_SHARE = 0.32
"""Of a row's width."""


@dataclass(frozen=True)
class _Cell:
    at: int
    rect: Rect
    reason: Block


def draw_answers(canvas: Canvas, answers: Answers, box: Rect) -> None:
    _draw_heading(canvas, answers, box)
    if not answers.rows:
        return
    size, pages = _plan(canvas, answers.rows, box)
    page = next(page for page in pages if page[-1].at >= (answers.selected or 0))
    if pages[1:]:
        unseen = [*answers.rows[: page[0].at], *answers.rows[page[-1].at + 1 :]]
        footnote = cut_bottom(box, lettering.line_height(canvas.size(14)))
        canvas.text(_count_unseen(unseen), footnote, "bold", canvas.size(14), canvas.theme.accent, "right")
    has_ink = any(row.ink for row in answers.rows)
    for cell in page:
        canvas.target(cell.rect, Pick(cell.at))
        _draw_row(canvas, answers.rows[cell.at], cell, size, has_ink=has_ink, chosen=cell.at == answers.selected)


def _plan(canvas: Canvas, rows: Sequence[Row], box: Rect) -> tuple[int, list[list[_Cell]]]:
    """The largest type that shows every row at once or, failing that, pages in the smallest."""
    most_columns = max(1, box.w // max(canvas.px(NARROWEST_COLUMN), 200))
    least = max(canvas.smallest + 2, canvas.size(15))
    for size in lettering.sizes(canvas.size(26), least):
        for columns in range(1, most_columns + 1):
            if box.w / columns >= WIDTH_FOR_TYPE * size and len(pages := _pack(canvas, rows, box, size, columns)) == 1:
                return size, pages
    room = Rect(box.topleft, (box.w, box.h - lettering.line_height(canvas.size(14))))
    return least, min((_pack(canvas, rows, room, least, columns) for columns in range(1, most_columns + 1)), key=len)


def _pack(canvas: Canvas, rows: Sequence[Row], box: Rect, size: int, columns: int) -> list[list[_Cell]]:
    gap, small = canvas.px(8), max(canvas.smallest, round(size * 0.62))
    width = (box.w + gap) // columns - gap
    for_words = _for_words(canvas, Rect(0, 0, width, 0), size, has_ink=any(row.ink for row in rows)).w
    pages: list[list[_Cell]] = [[]]
    column = y = 0
    for at, row in enumerate(rows):
        reason = lettering.wrap(row.detail, "regular", small, for_words)
        height = min(box.h, max(lettering.line_height(size) + reason.height + canvas.px(8), round(size * 1.7)))
        if y + height > box.h:
            column, y = (column + 1) % columns, 0
            pages += [] if column else [[]]
        pages[-1].append(_Cell(at, Rect(box.x + column * (width + gap), box.y + y, width, height), reason))
        y += height
    return pages


def _for_words(canvas: Canvas, cell: Rect, size: int, *, has_ink: bool) -> Rect:
    """What is left between the ink on the left, and the mark and the points on the right."""
    inside = cell.copy()
    cut_left(inside, canvas.px(10) + (round(cell.w * INK_SHARE) if has_ink else 0))
    cut_right(inside, canvas.px(10) + round(size * 2.2))
    return inside


def _draw_heading(canvas: Canvas, answers: Answers, rest: Rect) -> None:
    """The note's room is kept even when it is empty, so that the rows stay put as the cursor moves."""
    strip = cut_top(rest, 2 * lettering.line_height(canvas.size(15)), canvas.px(6))
    headline = canvas.fit(answers.headline, "display", canvas.size(30), strip.w // 2, strip.h)
    canvas.write(headline, cut_left(strip, headline.width + canvas.px(4), canvas.px(12)), canvas.theme.ink)
    canvas.text(answers.note, strip, "bold", canvas.size(19), canvas.theme.accent, "right")


def _count_unseen(rows: list[Row]) -> str:
    marked = sum(row.mood is Mood.ASKING for row in rows)
    return f"and {len(rows)} more" + (f", {marked} marked" if marked else "")


def _draw_row(canvas: Canvas, row: Row, place: _Cell, size: int, *, has_ink: bool, chosen: bool) -> None:
    cell = place.rect.copy()
    cut_bottom(cell, canvas.px(3))
    ink, quiet, strong = draw_plate(canvas, row, cell, chosen=chosen)
    inside = cell.inflate(-2 * canvas.px(4), 0)
    if has_ink:
        draw_ink(canvas, row.ink, cut_left(inside, round(cell.w * INK_SHARE)).inflate(0, -2 * canvas.px(3)))
    cut_right(inside, canvas.px(4))
    points = cut_right(inside, round(size * 1.3))
    if row.points is not None:
        canvas.text(str(row.points), points, "display", size, strong, "right")
    if row.mood in (Mood.ASKING, Mood.BAD):
        draw_mood(canvas, row.mood, cut_right(inside, round(size * 0.85)), on_tile=chosen)
    words = _for_words(canvas, cell, size, has_ink=has_ink)
    if place.reason.lines:
        cut_bottom(words, canvas.px(3))
        canvas.write(place.reason, cut_bottom(words, place.reason.height), quiet)
    draw_label(canvas, row.label, words, size, ink)


def draw_plate(canvas: Canvas, row: Row, cell: Rect, *, chosen: bool) -> tuple[Colour, Colour, Colour]:
    """What a row lies on. Returns the colours for its word, its reason and its points."""
    theme = canvas.theme
    if chosen:
        canvas.slab(cell, theme.tile)
        return theme.tile_ink, theme.quiet_tile_ink, theme.tile_ink
    if row.mood is Mood.ASKING:
        rounded(canvas.surface, cell, theme.accent, canvas.px(8))
        rounded(canvas.surface, cell.inflate(-2 * canvas.px(2), -2 * canvas.px(2)), theme.well, canvas.px(6))
    else:
        canvas.well(cell)
    if row.points == 0:
        return theme.quiet_ink, theme.quiet_ink, theme.bad
    return theme.ink, theme.quiet_ink, theme.accent


def draw_label(canvas: Canvas, label: str, box: Rect, size: int, ink: Colour) -> None:
    """On one line: made smaller, then squeezed, and only then cut short."""
    while size > canvas.smallest and lettering.width_of(label, "bold", size) > box.w:
        size -= 1
    canvas.write(lettering.wrap(_shortened(label, size, round(box.w * 1.45)), "bold", size, 2 * box.w), box, ink)


def _shortened(text: str, size: int, width: int) -> str:
    if lettering.width_of(text, "bold", size) <= width:
        return text
    while len(text) > 1 and lettering.width_of(f"{text}…", "bold", size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def draw_ink(canvas: Canvas, picture: Picture | None, box: Rect) -> None:
    if picture is None or not picture.image.size or min(box.size) <= 0:
        return
    height, width = picture.image.shape[:2]
    zoom = min(box.w / width, box.h / height)
    place = centred(box, max(1, round(width * zoom)), max(1, round(height * zoom)))
    image, paper = _scaled(picture, place.size)
    rounded(canvas.surface, box, paper, canvas.px(4))
    canvas.surface.blit(image, place)


@lru_cache(maxsize=64)
def _scaled(picture: Picture, size: tuple[int, int]) -> tuple[Surface, Colour]:
    """With the colour of its paper, to fill the rest of its slot."""
    image = scaled(picture, size)
    across = (image.get_at((x, size[1] // 4)) for x in range(0, size[0], 2))
    by_brightness = sorted(((pixel.r, pixel.g, pixel.b) for pixel in across), key=sum)
    return image, by_brightness[len(by_brightness) * 2 // 3]
