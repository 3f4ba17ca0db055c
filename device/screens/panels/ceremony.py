"""The flourishes of a message: its mark, the drum roll, and the winner's cup and confetti."""

import math
import random

from pygame import Rect, Vector2

from device.flow.views import Mood
from device.screens import shapes
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark, draw_mood

ROLL_SECONDS = 4.0
CONFETTI_SECONDS = 3.0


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
        shapes.stroke(canvas.surface, [(hand.x, hand.y), (tip.x, tip.y)], theme.accent, 5 * unit)
        shapes.disc(canvas.surface, (tip.x, tip.y), 6 * unit, theme.accent)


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
            corners = [centre + corner.rotate(angle) for angle in (0, 60, 180, 240)]
            shapes.polygon(canvas.surface, [(point.x, point.y) for point in corners], colour)
