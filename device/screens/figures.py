"""What is shown beside the panel: a photo, a QR code, or a figure that its game draws."""

from functools import lru_cache

import pygame
import segno
from pygame import Rect, Surface

from device.flow.views import Figure, Picture, QrCode
from device.screens import shapes
from device.screens.canvas import Canvas
from device.screens.theme import BLACK, WHITE

MOST_ZOOM = 5
"""Beyond this a small crop is only a blur."""
QUIET_ZONE = 4
"""The white margin that the QR standard asks for, in modules."""


def figure_aspect(figure: Figure) -> float:
    """The width that the figure would like, for a height of 1."""
    match figure:
        case Picture():
            height, width = figure.image.shape[:2]
            return float(max(1, width) / max(1, height))
        case QrCode():
            return 0.85
        case _:
            return figure.aspect


def draw_figure(canvas: Canvas, figure: Figure, box: Rect) -> None:
    match figure:
        case Picture():
            draw_picture(canvas, figure, box)
        case QrCode():
            draw_qr_code(canvas, figure, box)
        case _:
            with canvas.unmagnified():  # A board's or a card's letters are already as large as its room allows.
                figure.draw(canvas, box)


def draw_picture(canvas: Canvas, picture: Picture, box: Rect) -> None:
    """A print with a narrow ivory border."""
    height, width = picture.image.shape[:2]
    border = canvas.px(4)
    if not width or not height or min(box.size) <= 2 * border:
        return
    zoom = min((box.w - 2 * border) / width, (box.h - 2 * border) / height, canvas.scale * MOST_ZOOM)
    place = shapes.centred(box, max(1, int(width * zoom)), max(1, int(height * zoom)))
    shapes.rounded(canvas.surface, place.inflate(2 * border, 2 * border), canvas.theme.tile, border + 1)
    canvas.surface.blit(_scaled(picture, place.size), place)
    if picture.outline:
        corners = [(x * zoom, y * zoom) for x, y in (*picture.outline, picture.outline[0])]
        photo = canvas.surface.subsurface(place)
        shapes.stroke(photo, corners, BLACK, canvas.px(7))
        shapes.stroke(photo, corners, canvas.theme.accent, canvas.px(4))


def scaled(picture: Picture, size: tuple[int, int]) -> Surface:
    step = max(1, picture.image.shape[1] // (2 * size[0]))  # A full camera frame is slow to scale smoothly.
    pixels = picture.image[::step, ::step]
    if pixels.ndim == 2:
        pixels = pixels[..., None].repeat(3, axis=2)
    image = pygame.image.frombuffer(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "BGR")
    return pygame.transform.smoothscale(image, size)


_scaled = lru_cache(maxsize=2)(scaled)


def draw_qr_code(canvas: Canvas, code: QrCode, box: Rect) -> None:
    """Black on white in every theme, with a whole number of pixels to a module."""
    modules = _modules(code.text)
    zoom = max(1, min(box.size) // modules.get_width())
    canvas.require(zoom >= 3)
    side = zoom * modules.get_width()
    place = shapes.centred(box, side, side)
    shapes.rounded(canvas.surface, place, WHITE, 2 * zoom)
    image = pygame.transform.scale(modules, place.size)
    inside = image.get_rect().inflate(-2 * zoom, -2 * zoom)
    canvas.surface.blit(image, inside.move(place.topleft), inside)


@lru_cache(maxsize=2)
def _modules(text: str) -> Surface:
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=QUIET_ZONE)]
    image = Surface((len(rows), len(rows)), depth=32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            image.set_at((x, y), BLACK if dark else WHITE)
    return image
