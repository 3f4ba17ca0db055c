"""The flourishes: a message's mark, the drum roll, the confetti, and the winner's screen."""

import math
import random

from pygame import Rect, Vector2, draw

from device.flow.views import Mood, Winner
from device.screens import shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark, draw_mood
from device.screens.shapes import centred, cut_bottom, cut_top
from device.screens.theme import mix

ROLL_SECONDS = 4.0
CONFETTI_SECONDS = 3.0
RAYS = 20
TURNING_SECONDS = 4.0
TILE_SECONDS = 0.07  # between one tile's landing and the next's
MOST_TILES = 18


def draw_emblem(canvas: Canvas, mood: Mood, box: Rect) -> None:
    side = min(box.size)
    square = shapes.centred(box, side, side)
    if mood is Mood.SUSPENSE:
        _draw_drum_roll(canvas, square)
    elif mood is Mood.TRIUMPH:
        _draw_cup(canvas, square, starry=box.w > 3 * side)
    else:
        draw_mood(canvas, mood, square)


def _draw_drum_roll(canvas: Canvas, square: Rect) -> None:
    theme = canvas.theme
    draw_mark(canvas, "drum", square, theme.bad, theme.tile)
    rolled = canvas.progress(0, ROLL_SECONDS)
    beat = math.sin(2 * math.pi * (14 * rolled + 8 * rolled**2))  # It quickens, and ends with both sticks level.
    unit = square.w / 100
    for side in (-1, 1):
        hand = Vector2(square.centerx + side * 47 * unit, square.y + 10 * unit)
        tip = hand + Vector2(-side * 46 * unit, 0).rotate(-side * (34 + 20 * side * beat))
        shapes.stroke(canvas.surface, [hand, tip], theme.accent, 5 * unit)
        shapes.disc(canvas.surface, tip, 6 * unit, theme.accent)


def _draw_cup(canvas: Canvas, square: Rect, *, starry: bool) -> None:
    draw_mark(canvas, "cup", square, canvas.theme.accent)
    if not starry:
        return
    spread = canvas.eased(0, 0.5)
    for reach, drop, size in ((0.8, -0.16, 0.3), (1.14, 0.1, 0.21), (1.4, -0.12, 0.14)):
        star = shapes.centred(square, round(square.w * size), round(square.w * size))
        for side in (-1, 1):
            place = star.move(side * square.w * (0.6 + (reach - 0.6) * spread), square.h * drop)
            draw_mark(canvas, "star", place, canvas.theme.tile)


def draw_confetti(canvas: Canvas, box: Rect) -> None:
    """Scraps that tumble down the box and are gone."""
    fallen = canvas.progress(0, CONFETTI_SECONDS)
    theme = canvas.theme
    rng = random.Random(7)
    inside = box.inflate(-canvas.px(40), -canvas.px(20))
    for _ in range(70):
        across, delay, spin = rng.random(), rng.uniform(0, 0.5), rng.uniform(-900, 900)
        colour = rng.choice((theme.accent, theme.tile, theme.good, theme.bad))
        down = (fallen - delay) / rng.uniform(0.35, 0.5)
        if 0 < down < 1:
            sway = canvas.px(10) * math.sin(9 * down + spin)
            centre = Vector2(inside.x + across * inside.w + sway, inside.y + down * inside.h)
            corner = Vector2(canvas.px(8) * min(1.0, 5 * (1 - down)), 0).rotate(spin * down)
            shapes.polygon(canvas.surface, [centre + corner.rotate(angle) for angle in (0, 60, 180, 240)], colour)


def draw_winner(canvas: Canvas, winner: Winner, box: Rect) -> None:
    """The cup in a sunburst, the names in tiles, and all the confetti."""
    theme, rest = canvas.theme, box.copy()
    for line in reversed(winner.lines):
        canvas.footer(line, rest, "bold", 22, theme.ink, box.h // 7)
    _draw_rays(canvas, rest)
    draw_confetti(canvas, box)
    cut_top(rest, canvas.px(10))
    height = rest.h
    cup = cut_top(rest, round(height * 0.44), canvas.px(4))
    side = round(cup.h * (0.5 + 0.5 * canvas.eased(0, 0.5)))
    draw_mark(canvas, "cup", centred(cup, side, side), theme.accent)
    feat = cut_bottom(rest, round(height * 0.23))
    canvas.text(winner.feat, feat.inflate(-canvas.px(16), 0), "display", canvas.size(56), theme.accent, "centre")
    _draw_names(canvas, " & ".join(winner.names), rest.inflate(-canvas.px(24), 0))


def _draw_rays(canvas: Canvas, box: Rect) -> None:
    theme, surface = canvas.theme, canvas.surface
    canvas.well(box)
    centre, width = Vector2(box.centerx, box.y + box.h * 0.25), 180 / RAYS
    turned = 4 * width * canvas.eased(0, TURNING_SECONDS)
    surface.set_clip(box.inflate(-canvas.px(8), -canvas.px(8)))
    for ray in range(RAYS):
        ends = [centre + Vector2(box.w + box.h, 0).rotate(turned + (2 * ray + edge) * width) for edge in (0, 1)]
        draw.polygon(surface, mix(theme.well, theme.accent, 0.16), [centre, *ends])
    surface.set_clip(None)


def _draw_names(canvas: Canvas, names: str, box: Rect) -> None:
    if len(names) > MOST_TILES or not names.isascii():
        canvas.text(names, box, "display", canvas.size(64), canvas.theme.ink, "centre")
        return
    places = tiles.row_of(box, len(names), box.h)
    shift = box.centerx - places[0].unionall(places).centerx
    for at, (letter, place) in enumerate(zip(names.upper(), places, strict=True)):
        landed = canvas.eased(at * TILE_SECONDS, 0.25)
        if letter != " " and landed:
            tiles.draw_tile(canvas, letter, place.move(shift, (landed - 1) * place.h / 2))
    canvas.record(names, places[0].unionall(places).move(shift, 0), box, tiles.letter_size(places[0].h))
