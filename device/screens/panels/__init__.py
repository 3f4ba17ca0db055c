"""The main part of a screen. Each panel fills whatever box it is given."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from device.flow import views
from device.screens.canvas import Canvas
from device.screens.figures import draw_picture
from device.screens.panels import ceremony, lists, message, rows, speller, standings, timing, werds

PAINTERS: dict[type, Callable[[Canvas, Any, Rect], None]] = {
    views.Message: message.draw_message,
    views.Menu: rows.draw_menu,
    views.Table: rows.draw_table,
    views.Answers: rows.draw_answers,
    views.Lists: lists.draw_lists,
    views.Photo: lambda canvas, photo, box: draw_picture(canvas, photo.picture, box),
    views.Werds: werds.draw_werds,
    views.Speller: speller.draw_speller,
    views.Clock: timing.draw_clock,
    views.Countdown: timing.draw_countdown,
    views.Busy: timing.draw_busy,
    views.Standings: standings.draw_standings,
    views.Winner: ceremony.draw_winner,
}
