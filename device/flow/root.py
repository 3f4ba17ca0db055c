"""Where the flow starts, and comes back to after every move."""

from dataclasses import replace

from device.flow import finale
from device.flow.evening import Evening
from device.flow.menus import home
from device.flow.page import Page
from device.flow.phones.voting import tally
from device.flow.standings import scoreboard
from device.flow.views import Busy, Panel, View


def reopen(evening: Evening) -> None:
    """After power-on, take up the game that was cut short, if there was one."""
    if game_id := evening.store.current_game:
        evening.open(game_id)
        if evening.match and evening.match.game.over:
            evening.match = None


def current_page(evening: Evening) -> Page:
    match = evening.match
    if match is None:
        return home.home(evening)
    return finale.finale(match) if match.game.over else match.kit.current_page(match)


def view(evening: Evening, page: Page, *, caption: str, notice: str, progress: float | Panel | None) -> View:
    no, more, yes = (choice.label if choice else "" for choice in (page.no, page.more, page.yes))
    panel = page.panel
    if isinstance(panel, Busy) and progress is not None:
        panel = replace(panel, progress=progress) if isinstance(progress, float | int) else progress
    scores = scoreboard(evening.match) if evening.match and page.shows_scores else ()
    if page.poll and evening.match and evening.match.votes:
        caption = tally(evening.match)
    return View(page.title, panel, (no, more, yes), page.figure, scores, caption, notice, goes_up=page.up is not None)
