"""The first page, and the main menu."""

from functools import partial

from device.flow.menus import memories, options, players
from device.flow.menus.help import how_to_play
from device.flow.menus.joining import join_by_phone
from device.flow.page import Choice, Page
from device.flow.phrases import listed
from device.flow.setup import GAMES, Setup
from device.flow.table import Table
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu
from device.practice import script
from device.store import Store

TITLE = "Wordwarden"


def home(table: Table) -> Page:
    setup = table.setup
    if 0 < len(setup.players) <= setup.most_players:
        return Page(
            "home",
            TITLE,
            Message("Same as last time?", (setup.game, listed(setup.players)), Mood.ASKING),
            no=Choice("Change", partial(_choose_game, table)),
            more=Choice("Menu", partial(main_menu, table)),
            yes=Choice("Play", partial(players.start, table)),
            at_rest=True,
        )
    if table.readers.has_camera:
        return main_menu(table)
    lines = ("There is no camera, but you can watch me read photos of a make-believe game.", "Or play on the buttons.")
    return Page(
        "practice offer",
        TITLE,
        Message("Try the practice table?", lines, Mood.ASKING),
        no=Choice("Menu", partial(main_menu, table)),
        yes=Choice("Practise", partial(_choose_practice, table)),
        at_rest=True,
    )


def main_menu(table: Table) -> Page:
    here = partial(main_menu, table)
    items = [
        *(Item(f"Play {game}", partial(players.set_up, table, game)) for game in GAMES),
        Item("How to play", partial(_choose_help, table)),
        Item("Join by phone", partial(join_by_phone, table, here)),
        Item("Dikshunary", partial(memories.dikshunary, table, here)),
        Item("Players and records", partial(memories.records, table, here)),
        Item("Past games", partial(memories.past_games, table, here)),
        Item("Practice table", partial(_choose_practice, table)),
        Item("Sound, screen and camera", partial(options.options, table, here)),
        options.leave_item(table, here),
    ]
    return menu("main menu", TITLE, items, table.resume, at_rest=True)


def _choose_game(table: Table) -> Page:
    items = [Item(game, partial(players.set_up, table, game)) for game in GAMES]
    return menu("choose game", TITLE, items, table.resume, prompt="Which game?", selected=GAMES.index(table.setup.game))


def _choose_help(table: Table) -> Page:
    back = partial(_choose_help, table)
    items = [Item(game, partial(how_to_play, game, back)) for game in GAMES]
    return menu("choose help", "How to play", items, partial(main_menu, table))


def _choose_practice(table: Table) -> Page:
    items = [Item(game, partial(_practise, table, game)) for game in GAMES]
    prompt = "Which game? Nothing here is saved."
    return menu("choose practice", "Practice table", items, table.resume, prompt=prompt)


def _practise(table: Table, game: str) -> Page:
    from device.practice.camera import PracticeCamera

    setup = Setup(game, script.PLAYERS, script.CONFABULATION_RULES)
    table.store, table.readers = Store(), table.readers.through(PracticeCamera(table))
    table.begin(setup.started())
    return table.resume()
