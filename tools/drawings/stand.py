"""The camera stand for a Module 3, from the side and from above, to scale. Lengths in capitals are centimetres."""

import math

from device.settings import Settings
from tools.drawings.svg import FAINT, PAPER, Drawing, Point

SHORT_VIEW_DEGREES = 41
PICTURE_SHAPE = 16 / 9
BOARD = 38
CLEARANCE = 8  # between the edge of the picture and the post
PIXELS_A_CM = 5
BLUE, LIGHT, WOOD, GREEN, STEEL = "#1565c0", "#fff3c4", "#d9b98c", "#9ccc9c", "#555"


def draw_stand(settings: Settings) -> str:
    height = settings.camera.height_cm
    view = 2 * height * math.tan(math.radians(SHORT_VIEW_DEGREES / 2))
    drawing = Drawing("The camera stand", 980, 480)
    _from_the_side(drawing, (270, 385), height, view)
    _from_above(drawing, (690, 270), view)
    return drawing.svg()


def _from_the_side(drawing: Drawing, middle_of_board: Point, height: float, view: float) -> None:
    x, table = middle_of_board
    lens, half_view, half_board = table - height * PIXELS_A_CM, view * PIXELS_A_CM / 2, BOARD * PIXELS_A_CM / 2
    post = x - half_view - CLEARANCE * PIXELS_A_CM
    drawing.text((x - 30, 22), "From the side", size=16)
    drawing.line((x - half_view, table), (x, lens), (x + half_view, table), fill=LIGHT, stroke=FAINT, width=1)
    drawing.text((x, lens + 70), f"{SHORT_VIEW_DEGREES}°")
    drawing.box((post - 10, table), x + half_view + 40 - post, 14, fill=WOOD)
    drawing.box((x - half_board, table - 5), 2 * half_board, 5, fill=GREEN)
    clamp = ((post + 16, table + 19), (post - 15, table + 19), (post - 15, table - 5), (post, table - 5))
    drawing.line(*clamp, (post, lens - 18), (x, lens - 18), stroke=STEEL, width=7)
    drawing.box((x - 14, lens - 16), 28, 10, fill=GREEN)
    drawing.box((x - 5, lens - 6), 10, 6, fill=STEEL)
    drawing.text((x + 24, lens - 14), "Camera Module 3", anchor="start")
    drawing.line((x - 10, lens), (post - 65, lens), stroke=BLUE, width=1, stroke_dasharray="2 5")
    _dimension(drawing, (post - 65, lens), (post - 65, table))
    _dimension(drawing, (post, lens - 38), (x, lens - 38))
    _dimension(drawing, (x - half_board, table + 38), (x + half_board, table + 38), "board ")
    _dimension(drawing, (x - half_view, table + 66), (x + half_view, table + 66), "in view ")


def _from_above(drawing: Drawing, centre: Point, view: float) -> None:
    x, y = centre
    short, board = view * PIXELS_A_CM, BOARD * PIXELS_A_CM
    long = short * PICTURE_SHAPE
    left, top = x - long / 2, y - short / 2
    post = top - CLEARANCE * PIXELS_A_CM
    drawing.text((x, 22), "From above", size=16)
    drawing.box((left, top), long, short, fill=LIGHT, stroke=FAINT)
    drawing.text((left + 8, top + 16), "The picture", anchor="start", fill=FAINT)
    drawing.box((x - board / 2, y - board / 2), board, board, fill=GREEN)
    drawing.text((x, y + board / 4), "Board")
    drawing.line((x, post), (x, y), stroke=STEEL, width=7)
    drawing.circle((x, post), 9, fill=STEEL)
    drawing.text((x + 18, post), "Post, out of the picture", anchor="start")
    drawing.box((x - 14, y - 12), 28, 24, fill=STEEL)
    _dimension(drawing, (left, top + short + 28), (left + long, top + short + 28))
    _dimension(drawing, (left + long + 40, top), (left + long + 40, top + short))


def _dimension(drawing: Drawing, start: Point, end: Point, name: str = "") -> None:
    """A level or upright line with its ends marked. It is labelled with its own length, so the two cannot differ."""
    across, down = (0, 6) if start[1] == end[1] else (6, 0)
    drawing.line(start, end, stroke=BLUE, width=1.5)
    for x, y in (start, end):
        drawing.line((x - across, y - down), (x + across, y + down), stroke=BLUE, width=1.5)
    label = f"{name}{math.dist(start, end) / PIXELS_A_CM:.0f} cm"
    x, y, width = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, 8 * len(label) + 6
    drawing.box((x - width / 2, y - 10), width, 20, fill=PAPER, stroke="none")
    drawing.text((x, y), label, fill=BLUE, size=15)
