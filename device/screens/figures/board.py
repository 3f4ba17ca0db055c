"""The Skrabbil board at a glance."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from device.flow.inputs import TapSquare
from device.flow.views import Board
from device.screens import lettering, shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import star_points
from device.screens.theme import BLACK, WHITE, Colour, Theme, mix
from engine.skrabbil.board import premium_at

COLUMNS = "ABCDEFGHIJKLMNO"
SQUARES = len(COLUMNS)
PREMIUMS = ((2, 1), (3, 1), (1, 2), (1, 3))
"""Letter and word multipliers, in the order of a theme's colours."""


def draw_board(canvas: Canvas, board: Board, box: Rect) -> None:
    side, pad = min(box.size), canvas.px(3)
    margin = round(canvas.smallest * 1.4)
    pitch = max(2, (side - margin - pad) // SQUARES)
    canvas.require(pitch > canvas.smallest)
    frame = shapes.centred(box, *[margin + SQUARES * pitch + pad] * 2)
    left, top = frame.x + margin, frame.y + margin
    canvas.well(frame)
    canvas.surface.blit(_squares(pitch, canvas.theme, lettered=pitch * 0.46 >= canvas.smallest_letter), (left, top))

    def square(row: int, col: int) -> Rect:
        return Rect(left + col * pitch, top + row * pitch, pitch, pitch)

    marked_rows, marked_cols = {row for row, _ in board.marked}, {col for _, col in board.marked}
    for n in range(SQUARES):
        _draw_label(canvas, COLUMNS[n], Rect(square(0, n).x, frame.y + 1, pitch, margin - 1), n in marked_cols)
        _draw_label(canvas, str(n + 1), Rect(frame.x + 1, square(n, 0).y, margin - 1, pitch), n in marked_rows)
    for row, col in product(range(SQUARES), repeat=2):
        place = square(row, col)
        canvas.target(place, TapSquare(row, col))
        if (letter := board.rows[row][col]) != ".":
            tile = Rect(place.topleft, (pitch - 1, pitch - 1))
            size = tiles.draw_game_tile(canvas, letter, tile, fresh=(row, col) in board.fresh)
            canvas.record(letter, tile, place, size)
    _outline(canvas, board.marked, square(0, 0))


def _draw_label(canvas: Canvas, label: str, box: Rect, marked: bool) -> None:
    theme = canvas.theme
    if marked:
        shapes.rounded(canvas.surface, box, theme.marker, canvas.px(3))
    ink = canvas.symbol(label, box, "bold", canvas.smallest, theme.tile_ink if marked else theme.quiet_ink)
    canvas.record(label, ink, box, canvas.smallest)


def _outline(canvas: Canvas, squares: frozenset[tuple[int, int]], first: Rect) -> None:
    """One heavy line around each run of marked squares, so that a marked werd can still be read."""
    pitch = first.w
    edges = []
    for row, col in squares:
        x, y = first.x + col * pitch - 1, first.y + row * pitch - 1
        sides = {
            (row - 1, col): Rect(x, y, pitch, 0),
            (row + 1, col): Rect(x, y + pitch, pitch, 0),
            (row, col - 1): Rect(x, y, 0, pitch),
            (row, col + 1): Rect(x + pitch, y, 0, pitch),
        }
        edges += [edge for neighbour, edge in sides.items() if neighbour not in squares]
    width = max(2, pitch // 7)
    for colour, thickness in ((BLACK, width + 2 * max(1, pitch // 24)), (canvas.theme.marker, width)):
        for edge in edges:
            line = Rect(edge.x - thickness // 2, edge.y - thickness // 2, edge.w + thickness, edge.h + thickness)
            canvas.surface.fill(colour, line.move(1, 1))


@lru_cache(maxsize=4)
def _squares(pitch: int, theme: Theme, *, lettered: bool) -> Surface:
    image = Surface((SQUARES * pitch, SQUARES * pitch), depth=32)
    image.fill(theme.well)
    for row, col in product(range(SQUARES), repeat=2):
        premium = premium_at((row, col))
        kind = (premium.letter, premium.word)
        colour = theme.premiums[PREMIUMS.index(kind)] if kind in PREMIUMS else theme.square
        rect = Rect(col * pitch, row * pitch, pitch - 1, pitch - 1)
        shapes.rounded(image, rect, colour, pitch // 10)
        ink = mix(colour, WHITE, 0.62)
        if row == col == SQUARES // 2:
            shapes.polygon(image, star_points(rect.center, pitch * 0.36), ink)
        elif kind in PREMIUMS:
            label = f"{premium.word}W" if premium.word > 1 else f"{premium.letter}L"
            sign = (
                lettering.rendered(label, "bold", round(pitch * 0.46), ink)[0] if lettered else _sign(kind, pitch, ink)
            )
            image.blit(sign, sign.get_rect(center=rect.center))
    return image


def _sign(kind: tuple[int, int], pitch: int, ink: Colour) -> Surface:
    """For squares too small to letter: round for a letter and diamond for a word, hollow to double, solid to triple."""
    image = shapes.clear_surface((64, 64), ink)
    line = 0 if 3 in kind else 10
    if kind[1] > 1:
        pygame.draw.polygon(image, ink, [(32, 2), (62, 32), (32, 62), (2, 32)], line)
    else:
        pygame.draw.circle(image, ink, (32, 32), 23, line)
    return pygame.transform.smoothscale(image, (pitch * 3 // 5, pitch * 3 // 5))
