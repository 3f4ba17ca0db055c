"""What surrounds every panel: the cloth, the rack of buttons, the caption and the notice."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from device.flow.inputs import Button, Press
from device.fonts import Face
from device.screens import lettering, shapes
from device.screens.canvas import FINGER, Canvas
from device.screens.marks import draw_mark
from device.screens.shapes import cut_bottom, cut_left, cut_top
from device.screens.theme import BLACK, Theme, mix


def rack_rect(canvas: Canvas) -> Rect:
    return cut_bottom(canvas.surface.get_rect(), round(max(FINGER + 10, canvas.px(74)) * canvas.magnification**0.5))


def key_rects(canvas: Canvas) -> list[Rect]:
    return shapes.grid(rack_rect(canvas).inflate(-canvas.px(24), -2 * canvas.px(6)), 3, 1, canvas.px(12))


def draw_table(canvas: Canvas) -> None:
    canvas.surface.blit(_table(canvas.surface.get_size(), rack_rect(canvas).h, canvas.theme), (0, 0))


@lru_cache(maxsize=2)
def _textures(theme: Theme) -> tuple[Surface, Surface]:
    """A pool of light on the cloth, and the rack's grain. Both are tiny, and blur as they are scaled up."""
    pool = Surface((32, 20), depth=32)
    for x in range(32):
        for y in range(20):
            distance = math.hypot((x - 15.5) / 19, (y - 7.5) / 14)
            pool.set_at((x, y), mix(theme.cloth, theme.cloth_edge, min(1.0, distance**2)))
    rng = random.Random(3)
    grain = Surface((5, 36), depth=32)
    for y in range(36):
        streak = rng.uniform(0, 0.2)
        for x in range(5):
            grain.set_at((x, y), mix(theme.rail, BLACK, streak + rng.uniform(0, 0.16)))
    return pool, grain


@lru_cache(maxsize=2)
def _table(size: tuple[int, int], rack_height: int, theme: Theme) -> Surface:
    pool, grain = _textures(theme)
    table = pygame.transform.smoothscale(pool, size)
    rack = cut_bottom(table.get_rect(), rack_height)
    table.blit(pygame.transform.smoothscale(grain, rack.size), rack)
    table.fill(mix(theme.rail, theme.ink, 0.22), cut_top(rack, max(1, rack_height // 40)))
    return table


def draw_buttons(canvas: Canvas, labels: tuple[str, str, str], *, goes_up: bool) -> None:
    """An idle button is an empty socket, but still a target: any press cuts speech short."""
    theme = canvas.theme
    reaches = shapes.grid(rack_rect(canvas), 3, 1, 0)
    for button, label, key, reach, colour in zip(Button, labels, key_rects(canvas), reaches, theme.keys, strict=True):
        canvas.target(reach, Press(button))
        if label:
            face, ink = canvas.slab(key, colour), theme.tile_ink
        else:
            shapes.rounded(canvas.surface, key, mix(theme.rail, BLACK, 0.5), canvas.px(8))
            face, ink = key, mix(theme.rail, theme.ink, 0.55)
        inside = face.inflate(-canvas.px(14), 0)
        cut_top(inside, int(canvas.scale * 6) - 2)
        title = "MORE (hold: up)" if goes_up and button is Button.MORE else button.name
        with canvas.unmagnified():  # The room goes to what the button does.
            name = cut_top(inside, lettering.line_height(canvas.smallest))
            canvas.text(title, name, "bold", canvas.smallest, ink, "centre")
        canvas.text(label, inside, "display", canvas.size(27), ink, "centre")


def draw_caption(canvas: Canvas, caption: str, rest: Rect, *, tight: bool) -> None:
    """Takes its room from the foot of `rest`. A line is kept even in silence, so that speech moves nothing."""
    with canvas.unmagnified():  # Whoever needs large text has heard it, so the room goes to the panel.
        size = canvas.smallest if tight else canvas.size(17)
        line = lettering.line_height(size)
        indent = size + canvas.px(8)
        block = _fit_band(canvas, caption, "regular", size, rest.w - indent)
        if caption or not tight:
            box = cut_bottom(rest, max(line, block.height), canvas.px(6))
            icon = cut_left(box, size, canvas.px(8))
            if caption:
                draw_mark(canvas, "speech", cut_top(icon, line).inflate(-2, -2), canvas.theme.quiet_ink)
                canvas.write(block, box, canvas.theme.quiet_ink)


def draw_notice(canvas: Canvas, notice: str, rest: Rect, *, tight: bool) -> None:
    """Takes its room from the foot of `rest`."""
    if not notice:
        return
    theme = canvas.theme
    size = canvas.smallest if tight else canvas.size(17)
    pad, icon = canvas.px(8), round(size * 1.2)
    block = _fit_band(canvas, notice, "bold", size, rest.w - icon - 3 * pad)
    band = cut_bottom(rest, block.height + pad, canvas.px(6))
    shapes.rounded(canvas.surface, band, theme.accent, canvas.px(6))
    inside = band.inflate(-2 * pad, 0)
    draw_mark(canvas, "warning", cut_left(inside, icon, pad), theme.tile_ink, theme.accent)
    canvas.write(block, inside, theme.tile_ink)


def _fit_band(canvas: Canvas, text: str, face: Face, size: int, width: int) -> lettering.Block:
    """Two lines if it can be done in good type; otherwise up to four, in smaller."""
    modest = min(size, canvas.size(15))
    block = canvas.fit(text, face, size, width, 2 * lettering.line_height(size))
    return block if block.size >= modest else canvas.fit(text, face, modest, width, 4 * lettering.line_height(modest))
