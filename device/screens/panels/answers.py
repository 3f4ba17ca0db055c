"""A list at one look: a grid of answers, each with its ink, its reading, any mark and its points."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from device.flow.inputs import Pick
from device.flow.views import Answers, Mood, Picture, Row
from device.fonts import Face
from device.screens import lettering
from device.screens.canvas import Canvas
from device.screens.figures.pictures import scaled
from device.screens.marks import draw_mood
from device.screens.shapes import centred, cut_bottom, cut_left, cut_right, cut_top, rounded
from device.screens.theme import Colour

NARROWEST_COLUMN = 240
TALLEST_ROW = 70
"""Both at 800x480."""
INK_SHARE = 0.36
"""Of a row's width."""
ROW_SHAPE = 9.5
"""The width of a row, to its height, beyond which another column reads better."""


@dataclass(frozen=True)
class _Grid:
    columns: int
    rows: int

    @property
    def cells(self) -> int:
        return self.columns * self.rows


def draw_answers(canvas: Canvas, answers: Answers, box: Rect) -> None:
    _draw_heading(canvas, answers, box)
    if not answers.rows:
        return
    grid = _grid_for(canvas, len(answers.rows), box)
    first = 0
    if grid.cells < len(answers.rows):
        footnote = cut_bottom(box, lettering.line_height(canvas.size(14)))
        grid = _grid_for(canvas, len(answers.rows), box)
        first = (answers.selected or 0) // grid.cells * grid.cells
        unseen = [*answers.rows[:first], *answers.rows[first + grid.cells :]]
        canvas.text(_count_unseen(unseen), footnote, "bold", canvas.size(14), canvas.theme.accent, "right")
    gap = canvas.px(8)
    width, height = (box.w + gap) // grid.columns, min(canvas.px(TALLEST_ROW), box.h // grid.rows)
    has_ink = any(row.ink for row in answers.rows)
    for place, row in enumerate(answers.rows[first : first + grid.cells]):
        column, line = divmod(place, grid.rows)
        cell = Rect(box.x + column * width, box.y + line * height, width - gap, height)
        canvas.target(cell, Pick(first + place))
        cut_bottom(cell, canvas.px(3))
        _draw_row(canvas, row, cell, has_ink=has_ink, chosen=first + place == answers.selected)


def _draw_heading(canvas: Canvas, answers: Answers, rest: Rect) -> None:
    """The note's room is kept even when it is empty, so that the rows stay put as the cursor moves."""
    strip = cut_top(rest, 2 * lettering.line_height(canvas.size(15)), canvas.px(6))
    headline = canvas.fit(answers.headline, "display", canvas.size(30), strip.w // 2, strip.h)
    canvas.write(headline, cut_left(strip, headline.width + canvas.px(4), canvas.px(12)), canvas.theme.ink)
    canvas.text(answers.note, strip, "bold", canvas.size(19), canvas.theme.accent, "right")


def _grid_for(canvas: Canvas, count: int, box: Rect) -> _Grid:
    """As few columns as leave the rows a good shape. A very long list takes more than one page."""
    most_columns = max(1, box.w // max(canvas.px(NARROWEST_COLUMN), 200))
    most_rows = max(1, box.h // (lettering.line_height(canvas.size(15)) + canvas.px(6)))
    for columns in range(1, most_columns + 1):
        rows = math.ceil(count / columns)
        if rows <= most_rows and (box.w / columns <= ROW_SHAPE * box.h / rows):
            break
    return _Grid(columns, min(rows, most_rows))


def _count_unseen(rows: list[Row]) -> str:
    marked = sum(row.mood is Mood.ASKING for row in rows)
    return f"and {len(rows)} more" + (f", {marked} marked" if marked else "")


def _draw_row(canvas: Canvas, row: Row, cell: Rect, *, has_ink: bool, chosen: bool) -> None:
    theme, pad = canvas.theme, canvas.px(6)
    if chosen:
        canvas.slab(cell, theme.tile)
        ink, quiet, strong = theme.tile_ink, theme.quiet_tile_ink, theme.tile_ink
    else:
        if row.mood is Mood.ASKING:
            rounded(canvas.surface, cell, theme.accent, canvas.px(8))
            rounded(canvas.surface, cell.inflate(-2 * canvas.px(2), -2 * canvas.px(2)), theme.well, canvas.px(6))
        else:
            canvas.well(cell)
        ink, quiet = (theme.quiet_ink if row.points == 0 else theme.ink), theme.quiet_ink
        strong = theme.bad if row.points == 0 else theme.accent
    size = max(canvas.smallest, min(canvas.size(26), round(cell.h * 0.6)))
    inside = cell.inflate(-2 * canvas.px(4), 0)
    if has_ink:
        _draw_ink(canvas, row.ink, cut_left(inside, round(cell.w * INK_SHARE)).inflate(0, -2 * canvas.px(3)))
    cut_left(inside, pad)
    cut_right(inside, canvas.px(4))
    if row.points is not None:
        points = str(row.points)
        place = cut_right(inside, lettering.width_of(points, "display", size) + size // 4, canvas.px(2))
        canvas.text(points, place, "display", size, strong, "right")
    if row.mood in (Mood.ASKING, Mood.BAD):
        draw_mood(canvas, row.mood, cut_right(inside, round(size * 0.85), canvas.px(2)), on_tile=chosen)
    _draw_words(canvas, row, inside, size, ink, quiet)


def _draw_words(canvas: Canvas, row: Row, box: Rect, size: int, ink: Colour, quiet: Colour) -> None:
    """The reason goes under the word, as much of it as there is room for. The cursor shows all of it."""
    small = max(canvas.smallest, min(canvas.size(15), box.h // 3))
    if row.detail and box.h >= lettering.line_height(small) + lettering.line_height(canvas.smallest + 2):
        below = cut_bottom(box, lettering.line_height(small) + box.h // 12)
        reason = _shortened(row.detail, small, box.w)
        canvas.write(lettering.wrap(reason, "regular", small, 2 * box.w), cut_top(below, below.h - box.h // 12), quiet)
    size = min(size, max(canvas.smallest, round(box.h / 1.25)))
    while size > canvas.smallest and lettering.width_of(row.label, "bold", size) > box.w:
        size -= 1
    label = _shortened(row.label, size, round(box.w * 1.35), "bold")
    canvas.write(lettering.wrap(label, "bold", size, 2 * box.w), box, ink)


def _shortened(text: str, size: int, width: int, face: Face = "regular") -> str:
    if lettering.width_of(text, face, size) <= width:
        return text
    while len(text) > 1 and lettering.width_of(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text.rstrip(' ,;')}…"


def _draw_ink(canvas: Canvas, picture: Picture | None, box: Rect) -> None:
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
