"""The main part of a screen. Each panel fills whatever box it is given."""

from typing import assert_never

from pygame import Rect

from device.flow import views
from device.screens.canvas import Canvas
from device.screens.figures import draw_picture
from device.screens.panels import answers, lists, message, rows, speller, standings, timing, werds, winner


def draw_panel(canvas: Canvas, panel: views.Panel, box: Rect) -> None:
    match panel:
        case views.Message():
            message.draw_message(canvas, panel, box)
        case views.Menu():
            rows.draw_menu(canvas, panel, box)
        case views.Answers():
            answers.draw_answers(canvas, panel, box)
        case views.Lists():
            lists.draw_lists(canvas, panel, box)
        case views.Photo():
            draw_picture(canvas, panel.picture, box)
        case views.Table():
            rows.draw_table(canvas, panel, box)
        case views.Werds():
            werds.draw_werds(canvas, panel, box)
        case views.Speller():
            speller.draw_speller(canvas, panel, box)
        case views.Clock():
            timing.draw_clock(canvas, panel, box)
        case views.Countdown():
            timing.draw_countdown(canvas, panel, box)
        case views.Busy():
            timing.draw_busy(canvas, panel, box)
        case views.Standings():
            standings.draw_standings(canvas, panel, box)
        case views.Winner():
            winner.draw_winner(canvas, panel, box)
        case _:
            assert_never(panel)
