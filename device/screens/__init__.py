"""Draws views with pygame. A picture depends only on the view, its age, the theme and the surface's size."""

import math
from contextlib import suppress
from itertools import product

import pygame
from pygame import Rect, Surface

from device.flow.views import View
from device.screens.arrangement import ARRANGEMENTS, arrange
from device.screens.canvas import Canvas, CrampedError, Drawn, Text
from device.screens.theme import THEMES

__all__ = ["THEMES", "Drawn", "Text", "draw"]

SMALLEST_SCREEN = (480, 320)
MAGNIFICATIONS = (1.7, 1.35, 1.0)
"""For large text. A view gets the first at which all of it fits."""


def draw(surface: Surface, view: View, *, age: float = math.inf, theme: str = "table") -> Drawn:
    """Paints the whole surface. `age` is the seconds since this panel and figure appeared; inf is at rest."""
    if surface.get_width() < SMALLEST_SCREEN[0] or surface.get_height() < SMALLEST_SCREEN[1]:
        return _draw_miniature(surface, view, age, theme)
    tries = list(product(MAGNIFICATIONS if view.large_text else [1.0], ARRANGEMENTS))
    for magnification, arrangement in tries:
        with suppress(CrampedError):
            canvas = Canvas(surface, THEMES[theme], age, strict=(magnification, arrangement) != tries[-1])
            canvas.magnification = magnification
            arrange(canvas, view, arrangement)
            break
    return canvas.drawn


def _draw_miniature(surface: Surface, view: View, age: float, theme: str) -> Drawn:
    """A window too small to lay out shows a larger screen, scaled down."""
    width, height = surface.get_size()
    if not width or not height:
        return Drawn()
    zoom = max(SMALLEST_SCREEN[0] / width, SMALLEST_SCREEN[1] / height)
    large = Surface((min(1920, math.ceil(width * zoom)), min(1920, math.ceil(height * zoom))), depth=32)
    drawn = draw(large, view, age=age, theme=theme)
    surface.blit(pygame.transform.smoothscale(large, (width, height)), (0, 0))
    across, down = width / large.get_width(), height / large.get_height()

    def shrunk(rect: Rect) -> Rect:
        left, top = int(rect.left * across), int(rect.top * down)
        return Rect(left, top, int(rect.right * across) - left, int(rect.bottom * down) - top)

    return Drawn([(shrunk(rect), gesture) for rect, gesture in drawn.targets], moving=drawn.moving)
