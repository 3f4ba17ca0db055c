"""Where the flow starts, and comes back to after every move."""

from dataclasses import replace

from device.flow.page import Page
from device.flow.standings import scoreboard
from device.flow.views import Busy, Panel, View
from device.shell import finale
from device.shell.evening import Evening
from device.shell.menus import home
from device.shell.menus.opening import look_into
from device.shell.voting import motion_page, tally


def reopen(evening: Evening) -> None:
    """After power-on, take up the game that was cut short, if there was one."""
    if game_id := evening.store.current_game:
        match = look_into(evening, game_id)
        if not match.game.over:
            evening.play(match)


def current_page(evening: Evening) -> Page:
    match = evening.match
    if match is None:
        return home.home(evening)
    if motion := match.ballots.motion:
        return motion_page(match, motion)
    return evening.kit.current_page(match) or finale.finale(evening, match)


def view(evening: Evening, page: Page, *, caption: str, notice: str, progress: float | Panel | None) -> View:
    no, more, yes = (choice.label if choice else "" for choice in (page.no, page.more, page.yes))
    panel = page.panel
    if isinstance(panel, Busy) and progress is not None:
        panel = replace(panel, progress=progress) if isinstance(progress, float | int) else progress
    scores = scoreboard(evening.kit, evening.match) if evening.match and page.shows_scores else ()
    if page.poll and evening.match and evening.phones.names:
        caption = tally(evening.match, page.poll, evening.phones.names)
    large_text, goes_up = bool(evening.preferences.poor_sight), page.up is not None
    return View(page.title, panel, (no, more, yes), page.figure, scores, caption, notice, large_text, goes_up)
