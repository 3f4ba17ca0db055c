"""Shares the screen between the panel, the figure and the furniture."""

import math
from dataclasses import dataclass

from pygame import Rect

from device.flow.views import Speller, View
from device.screens import furniture
from device.screens.canvas import Canvas
from device.screens.figures import draw_figure, figure_aspect
from device.screens.header import draw_header
from device.screens.panels import PAINTERS
from device.screens.panels.speller import draw_groups
from device.screens.shapes import cut_bottom, cut_right, cut_top

STRIP = 2.2
"""A figure this many times wider than it is tall goes above the panel."""


@dataclass(frozen=True)
class Arrangement:
    figure_share: float
    """The most of the width, or of the height, that the figure may take."""
    full_height: bool = False
    """The figure runs from the top to the buttons, so it stays put as captions and notices come and go."""
    tight: bool = False
    """The furniture is as small as it can be."""
    scoreboard: bool = True


ARRANGEMENTS = (
    Arrangement(0.5, full_height=True),
    Arrangement(0.5, full_height=True, tight=True),
    Arrangement(0.42),
    Arrangement(0.4, full_height=True, tight=True),
    Arrangement(0.42, tight=True),
    Arrangement(0.4, full_height=True, tight=True, scoreboard=False),
    Arrangement(0.36, tight=True, scoreboard=False),
)
"""Best first. A view gets the first in which all of it can be read; the scoreboard is the one thing ever left out."""


def arrange(canvas: Canvas, view: View, arrangement: Arrangement) -> None:
    tight = arrangement.tight
    furniture.draw_table(canvas)
    rest = canvas.surface.get_rect()
    cut_bottom(rest, furniture.rack_rect(canvas).h)
    rest.inflate_ip(-canvas.px(24), -canvas.px(16))
    if isinstance(view.panel, Speller):
        draw_groups(canvas, view.panel, rest, tight=tight)

    aspect = figure_aspect(view.figure) if view.figure else 0
    if view.figure and aspect == math.inf:
        furniture.draw_notice(canvas, view.notice, rest, tight=tight)
        furniture.draw_caption(canvas, view.caption, rest, tight=tight)
        draw_figure(canvas, view.figure, rest)
    else:
        _share(canvas, view, arrangement, aspect, rest)

    canvas.strict = False  # No other arrangement would give the buttons more room.
    furniture.draw_buttons(canvas, view.buttons, goes_up=view.goes_up)


def _share(canvas: Canvas, view: View, arrangement: Arrangement, aspect: float, rest: Rect) -> None:
    tight, share = arrangement.tight, arrangement.figure_share
    above = aspect >= STRIP or rest.h > rest.w * 0.9

    def cut_figure() -> Rect:
        if above:
            tallest = rest.h * share * (0.56 if aspect >= STRIP else 1.1)
            return cut_top(rest, round(min(rest.w / aspect, tallest)), canvas.px(8))
        return cut_right(rest, round(min(rest.h * aspect, rest.w * share)), canvas.px(14))

    figure_box = cut_figure() if view.figure and not above and arrangement.full_height else None
    draw_header(canvas, view.title, view.scores if arrangement.scoreboard else (), rest, tight=tight)
    furniture.draw_notice(canvas, view.notice, rest, tight=tight)
    furniture.draw_caption(canvas, view.caption, rest, tight=tight)
    if view.figure:
        draw_figure(canvas, view.figure, figure_box or cut_figure())
    canvas.require(rest.h >= canvas.px(90))
    PAINTERS[type(view.panel)](canvas, view.panel, rest)
