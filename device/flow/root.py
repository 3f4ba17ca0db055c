"""Where the flow starts, and comes back to after every move: the page follows from the saved game."""

from dataclasses import replace
from functools import partial

from device.flow import finale
from device.flow.confabulation import rounds
from device.flow.menus import home
from device.flow.page import Action, Choice, Page
from device.flow.skrabbil import turns
from device.flow.standings import scoreboard
from device.flow.table import Table
from device.flow.views import Busy, Message, Mood, View
from engine.skrabbil.state import Skrabbil


def reopen(table: Table) -> None:
    """After power-on, take up the game that was cut short, if there was one."""
    if game_id := table.store.current_game:
        table.open(game_id)
        if table.game and table.game.over:
            table.close_game()


def resume(table: Table) -> Page:
    if table.game is None:
        return home.home(table)
    if table.game.over:
        return finale.finale(table)
    return turns.current(table) if isinstance(table.game, Skrabbil) else rounds.current(table)


def view(table: Table, page: Page, *, caption: str, notice: str, progress: float | None) -> View:
    no, more, yes = (choice.label if choice else "" for choice in (page.no, page.more, page.yes))
    panel = replace(page.panel, progress=progress) if isinstance(page.panel, Busy) else page.panel
    scores = scoreboard(table.game) if table.game and page.shows_scores else ()
    return View(page.title, panel, (no, more, yes), page.figure, scores, caption, notice)


def not_saved(table: Table, problem: str, again: Action) -> Page:
    """A move could not be saved, so it has not happened. `again` repeats it."""
    lines = (problem, "Everything before this move is safe.")
    return Page(
        "not saved",
        "Storage",
        Message("That could not be saved", lines, Mood.BAD),
        no=Choice("Back", table.resume),
        more=Choice("Play on unsaved", partial(_play_on_unsaved, table, again)),
        yes=Choice("Try again", again),
    )


def _play_on_unsaved(table: Table, again: Action) -> Page:
    table.family_store.database.stop_saving()
    return again()
