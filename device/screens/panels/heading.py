"""The line or two of large type that opens a panel."""

from pygame import Rect

from device.screens import lettering
from device.screens.canvas import Align, Canvas
from device.screens.shapes import cut_top


def fit_heading(canvas: Canvas, text: str, box: Rect, size: float) -> lettering.Block:
    """It gets a quarter of the box at most, unless it could not be read in that."""
    least = lettering.wrap(text, "display", canvas.size(16), box.w).height
    return canvas.fit(text, "display", canvas.size(size), box.w, min(box.h // 2, max(least, box.h // 4)))


def draw_heading(canvas: Canvas, text: str, rest: Rect, align: Align = "left", size: float = 32) -> None:
    """Takes its room from the top of `rest`."""
    if text:
        block = fit_heading(canvas, text, rest, size)
        canvas.write(block, cut_top(rest, block.height, canvas.px(8)), canvas.theme.ink, align)
