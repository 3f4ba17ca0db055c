"""What is shown beside the panel: a photo, a QR code, or a figure that its game draws."""

from functools import lru_cache
from io import BytesIO

import pygame
import segno
from pygame import Rect, Surface

from device.flow.views import Figure, Picture, QrCode
from device.screens import shapes
from device.screens.canvas import Canvas
from device.screens.theme import BLACK, WHITE

MOST_ZOOM = 5
"""Beyond this a small crop is only a blur."""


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
    canvas.surface.blit(_scaled_photo(picture, place.size), place)
    if picture.outline:
        corners = [(x * zoom, y * zoom) for x, y in (*picture.outline, picture.outline[0])]
        photo = canvas.surface.subsurface(place)
        shapes.stroke(photo, corners, BLACK, canvas.px(7))
        shapes.stroke(photo, corners, canvas.theme.accent, canvas.px(4))


def draw_ink(canvas: Canvas, picture: Picture | None, box: Rect) -> None:
    """A crop of handwriting. The colour of its paper fills the rest of the box."""
    if picture is None or not picture.image.size or min(box.size) <= 0:
        return
    place = Rect((0, 0), picture.image.shape[1::-1]).fit(box)
    image = _scaled_ink(picture, (max(1, place.w), max(1, place.h)))
    across = (image.get_at((x, image.get_height() // 4)) for x in range(0, image.get_width(), 8))
    by_brightness = sorted(((pixel.r, pixel.g, pixel.b) for pixel in across), key=sum)
    shapes.rounded(canvas.surface, box, by_brightness[len(by_brightness) * 2 // 3], canvas.px(4))
    canvas.surface.blit(image, place)


def _scaled(picture: Picture, size: tuple[int, int]) -> Surface:
    step = max(1, picture.image.shape[1] // (2 * size[0]))  # A full camera frame is slow to scale smoothly.
    pixels = picture.image[::step, ::step]
    if pixels.ndim == 2:
        pixels = pixels[..., None].repeat(3, axis=2)
    image = pygame.image.frombuffer(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "BGR")
    return pygame.transform.smoothscale(image, size)


# The caches keep their pictures alive, and a photo is far larger than a crop.
_scaled_photo = lru_cache(maxsize=2)(_scaled)
_scaled_ink = lru_cache(maxsize=64)(_scaled)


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
    png = BytesIO()
    segno.make_qr(text).save(png, kind="png")  # With the white margin that the standard asks for.
    return pygame.image.load(BytesIO(png.getvalue()))
