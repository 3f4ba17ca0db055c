"""Small drawings that say what a colour alone must not. Each is drawn on a square 100 units wide."""

import math
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from device.flow.views import Mood
from device.screens import lettering, shapes
from device.screens.canvas import Canvas
from device.screens.shapes import Point
from device.screens.theme import Colour

Mark = Literal["tick", "cross", "query", "dots", "star", "pointer", "warning", "speech", "pause", "cup", "drum"]


def star_points(centre: Point, radius: float) -> list[Point]:
    reaches = [(radius * (0.44 if step % 2 else 1), math.pi * step / 5) for step in range(10)]
    return [(centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)) for reach, angle in reaches]


class _Pen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.unit = surface.get_width() / 100

    def _scaled(self, points: tuple[Point, ...]) -> list[Point]:
        return [(x * self.unit, y * self.unit) for x, y in points]

    def fill(self, colour: Colour, *points: Point) -> None:
        pygame.draw.polygon(self.surface, colour, self._scaled(points))

    def line(self, colour: Colour, width: float, *points: Point) -> None:
        shapes.stroke(self.surface, self._scaled(points), colour, width * self.unit)

    def oval(self, colour: Colour, centre: Point, width: float, height: float) -> None:
        corner, size = self._scaled(((centre[0] - width / 2, centre[1] - height / 2), (width, height)))
        pygame.draw.ellipse(self.surface, colour, (corner, size))


def _paint(pen: _Pen, mark: Mark, colour: Colour, detail: Colour) -> None:
    match mark:
        case "tick":
            pen.oval(colour, (50, 50), 100, 100)
            pen.line(detail, 12, (27, 52), (43, 68), (73, 34))
        case "cross":
            pen.fill(colour, (29, 0), (71, 0), (100, 29), (100, 71), (71, 100), (29, 100), (0, 71), (0, 29))
            pen.line(detail, 12, (32, 32), (68, 68))
            pen.line(detail, 12, (68, 32), (32, 68))
        case "query":
            pen.oval(colour, (50, 50), 100, 100)
            image, _ = lettering.rendered("?", "display", round(84 * pen.unit), detail)
            pen.surface.blit(image, image.get_rect(center=pen.surface.get_rect().center))
        case "dots":
            pen.oval(colour, (50, 50), 100, 100)
            for x in (26, 50, 74):
                pen.oval(detail, (x, 50), 16, 16)
        case "star":
            pen.fill(colour, *star_points((50, 54), 52))
        case "pointer":
            pen.fill(colour, (18, 8), (88, 50), (18, 92))
        case "warning":
            pen.fill(colour, (50, 4), (100, 92), (0, 92))
            pen.line(detail, 11, (50, 38), (50, 60))
            pen.oval(detail, (50, 78), 13, 13)
        case "speech":
            pen.oval(colour, (50, 44), 98, 76)
            pen.fill(colour, (20, 66), (10, 98), (52, 78))
        case "pause":
            pen.line(colour, 24, (28, 18), (28, 82))
            pen.line(colour, 24, (72, 18), (72, 82))
        case "cup":
            _paint_cup(pen, colour, detail)
        case "drum":
            _paint_drum(pen, colour, detail)


def _paint_cup(pen: _Pen, colour: Colour, detail: Colour) -> None:
    pen.line(colour, 6, (26, 16), (8, 16), (9, 30), (16, 41), (30, 48))
    pen.line(colour, 6, (74, 16), (92, 16), (91, 30), (84, 41), (70, 48))
    pen.fill(colour, (23, 4), (77, 4), (77, 36), (23, 36))
    pen.oval(colour, (50, 36), 54.5, 60)
    pen.fill(colour, (45, 60), (55, 60), (55, 78), (66, 88), (34, 88), (45, 78))
    pen.line(colour, 10, (30, 92), (70, 92))
    pen.fill(detail, *star_points((50, 32), 17))


def _paint_drum(pen: _Pen, colour: Colour, detail: Colour) -> None:
    pen.oval(colour, (50, 84), 84, 28)
    pen.fill(colour, (8, 52), (92, 52), (92, 84), (8, 84))
    pen.line(detail, 3, (12, 62), (21, 88), (35, 69), (50, 93), (65, 69), (79, 88), (88, 62))
    pen.oval(detail, (50, 52), 84, 28)


@lru_cache(maxsize=48)
def _sprite(mark: Mark, side: int, colour: Colour, detail: Colour) -> Surface:
    large = side * (shapes.OVERSAMPLE if side < 100 else 2)
    image = shapes.clear_surface((large, large), colour)
    _paint(_Pen(image), mark, colour, detail)
    return pygame.transform.smoothscale(image, (side, side))


def draw_mark(canvas: Canvas, mark: Mark, box: Rect, colour: Colour, detail: Colour | None = None) -> None:
    """As large as fits, in the middle of the box."""
    side = min(box.size)
    if side > 0:
        image = _sprite(mark, side, colour, detail or canvas.theme.well)
        canvas.surface.blit(image, shapes.centred(box, side, side))


def draw_mood(canvas: Canvas, mood: Mood, box: Rect, *, on_tile: bool = False) -> None:
    theme = canvas.theme
    marks: dict[Mood, tuple[Mark, Colour]] = {
        Mood.GOOD: ("tick", theme.good),
        Mood.BAD: ("cross", theme.bad),
        Mood.ASKING: ("query", theme.accent),
        Mood.SUSPENSE: ("dots", theme.accent),
        Mood.TRIUMPH: ("star", theme.accent),
    }
    if mood in marks:
        mark, colour = marks[mood]
        if on_tile:
            draw_mark(canvas, mark, box, theme.tile_ink, colour)
        else:
            draw_mark(canvas, mark, box, colour)
