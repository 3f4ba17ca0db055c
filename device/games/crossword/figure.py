"""The board, as a page shows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from device.flow.inputs import TapSquare
from device.flow.views import Json, Row, Werds
from device.screens import lettering, shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import star_points
from device.screens.theme import BLACK, WHITE, Colour, Theme, mix
from engine.crossword.board import COLUMNS, SIZE, Square, Tiles, as_rows, premium_at
from engine.crossword.scoring import Werd

PREMIUMS = [[premium_at((row, col)).label for col in range(SIZE)] for row in range(SIZE)]
_THEME_ORDER = ("2L", "3L", "2W", "3W")
_LABEL = 0.46
"""The type size on a premium square, as a part of its side."""


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    """15 strings: "." is empty, a small letter is a named blank, and "?" a blank not yet named."""
    fresh: frozenset[Square] = frozenset()
    marked: frozenset[Square] = frozenset()
    """The squares being asked about or pointed at."""

    aspect = 1.0

    def draw(self, canvas: Canvas, box: Rect) -> None:
        _draw(canvas, box, self)

    def for_phone(self) -> Json:
        squares = {"fresh": sorted(self.fresh), "marked": sorted(self.marked)}
        return {"kind": "board", "rows": self.rows, "premiums": PREMIUMS, **squares}


def board_with(old: Tiles, fresh: Tiles, marked: Iterable[Square] = ()) -> Board:
    return Board(as_rows({**old, **fresh}), frozenset(fresh), frozenset(marked))


def words_panel(words: Iterable[Werd], board: Tiles, prompt: str) -> Werds:
    """A blank is a small letter, as on a `Board`."""
    rows = as_rows(board)
    return Werds(tuple(Row("".join(rows[r][c] for r, c in word.squares), points=word.points) for word in words), prompt)


def _draw(canvas: Canvas, box: Rect, board: Board) -> None:
    rows, fresh, marked = board.rows, board.fresh, board.marked
    side, pad = min(box.size), canvas.px(3)
    margin = max(round(canvas.smallest * 1.4), side // 19)
    pitch = max(2, (side - margin - pad) // SIZE)
    canvas.require(pitch > canvas.smallest)
    frame = shapes.centred(box, *[margin + SIZE * pitch + pad] * 2)
    left, top = frame.x + margin, frame.y + margin
    canvas.well(frame)
    squares = _squares(pitch, canvas.theme, lettered=pitch * _LABEL >= canvas.smallest_letter)
    canvas.surface.blit(squares, (left, top))

    def square(row: int, col: int) -> Rect:
        return Rect(left + col * pitch, top + row * pitch, pitch, pitch)

    marked_rows, marked_cols = {row for row, _ in marked}, {col for _, col in marked}
    depth = round(canvas.smallest * 1.4) - 1
    inset = max(1, (margin - depth) // 3)
    for n in range(SIZE):
        _draw_label(canvas, COLUMNS[n], Rect(square(0, n).x, frame.y + inset, pitch, depth), n in marked_cols)
        _draw_label(canvas, str(n + 1), Rect(frame.x + inset, square(n, 0).y, depth, pitch), n in marked_rows)
    for row, col in product(range(SIZE), repeat=2):
        canvas.target(square(row, col), TapSquare(row, col))
        if (row, col) not in marked:
            _draw_tile(canvas, rows[row][col], square(row, col), fresh=(row, col) in fresh)
    # Marked squares are drawn again over one halo, so that a marked werd has a single line around it.
    line = max(2, pitch // 7)
    for colour, reach in ((BLACK, line + canvas.px(1)), (canvas.theme.marker, line), (BLACK, 1)):
        for at in marked:
            halo = Rect(square(*at).topleft, (pitch - 1, pitch - 1)).inflate(2 * reach, 2 * reach)
            shapes.rounded(canvas.surface, halo, colour, reach)
    for at in sorted(marked):
        canvas.surface.blit(squares, square(*at), square(*at).move(-left, -top))
        _draw_tile(canvas, rows[at[0]][at[1]], square(*at), fresh=at in fresh)


def _draw_tile(canvas: Canvas, letter: str, place: Rect, *, fresh: bool) -> None:
    if letter != ".":
        tile = Rect(place.topleft, (place.w - 1, place.h - 1))
        canvas.record(letter, tile, place, tiles.draw_game_tile(canvas, letter, tile, fresh=fresh))


def _draw_label(canvas: Canvas, label: str, box: Rect, marked: bool) -> None:
    theme = canvas.theme
    if marked:
        shapes.rounded(canvas.surface, box, theme.marker, canvas.px(3))
    ink = canvas.symbol(label, box, "bold", canvas.smallest, theme.tile_ink if marked else theme.quiet_ink)
    canvas.record(label, ink, box, canvas.smallest)


@lru_cache(maxsize=4)
def _squares(pitch: int, theme: Theme, *, lettered: bool) -> Surface:
    image = Surface((SIZE * pitch, SIZE * pitch), depth=32)
    image.fill(theme.well)
    for row, col in product(range(SIZE), repeat=2):
        label = PREMIUMS[row][col]
        colour = theme.premiums[_THEME_ORDER.index(label)] if label else theme.square
        rect = Rect(col * pitch, row * pitch, pitch - 1, pitch - 1)
        shapes.rounded(image, rect, colour, pitch // 10)
        ink = mix(colour, WHITE, 0.74)
        if row == col == SIZE // 2:
            shapes.polygon(image, star_points(rect.center, pitch * 0.36), ink)
        elif label:
            size = round(pitch * _LABEL)
            sign = lettering.rendered(label, "bold", size, ink)[0] if lettered else _sign(label, pitch, ink)
            image.blit(sign, sign.get_rect(center=rect.center))
    return image


def _sign(label: str, pitch: int, ink: Colour) -> Surface:
    """For squares too small to letter: round for a letter and diamond for a word, hollow to double, solid to triple."""
    image = shapes.clear_surface((64, 64), ink)
    line = 0 if "3" in label else 10
    if "W" in label:
        pygame.draw.polygon(image, ink, [(32, 2), (62, 32), (32, 62), (2, 32)], line)
    else:
        pygame.draw.circle(image, ink, (32, 32), 23, line)
    return pygame.transform.smoothscale(image, (pitch * 3 // 5, pitch * 3 // 5))
