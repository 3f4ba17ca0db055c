"""What is shown beside the panel."""

from typing import assert_never

from pygame import Rect

from device.flow import views
from device.screens.canvas import Canvas
from device.screens.figures import board, cards, pictures


def figure_aspect(figure: views.Figure) -> float:
    """The width that the figure would like, for a height of 1."""
    if isinstance(figure, views.Picture):
        height, width = figure.image.shape[:2]
        return float(max(1, width) / max(1, height))
    return {views.Cards: 1.6, views.QrCode: 0.85}.get(type(figure), 1.0)


def draw_figure(canvas: Canvas, figure: views.Figure, box: Rect) -> None:
    match figure:
        case views.Board():
            board.draw_board(canvas, figure, box)
        case views.Picture():
            pictures.draw_picture(canvas, figure, box)
        case views.Cards():
            cards.draw_cards(canvas, figure, box)
        case views.QrCode():
            pictures.draw_qr_code(canvas, figure, box)
        case _:
            assert_never(figure)
