"""What the family has played: the players' records and past games."""

from functools import partial

from device.flow.page import Action, Choice, Page
from device.flow.phrases import count, listed, long_date
from device.flow.views import Message, Row, Score, Standings, Table
from device.flow.widgets import Item, confirm, menu, tell
from device.shell.evening import Evening
from device.shell.menus.names import ask_new_name
from device.shell.menus.opening import carry_on
from device.store import SavedGame
from engine.summary import record_of


def records(evening: Evening, back: Action) -> Page:
    here = partial(records, evening, back)
    items = [Item(name, partial(_record, evening, name, here)) for name in evening.store.players()]
    if not items:
        return tell("empty", "Players", Message("No players yet", ("Add them when you set up a game.",)), back)
    return menu("records", "Players and records", items, back)


def _record(evening: Evening, name: str, back: Action) -> Page:
    first_game = evening.store.players()[name]
    summaries = [saved.summary for saved in evening.store.games() if saved.id >= first_game]
    rows = []
    for game in evening.kits:
        record = record_of(name, game, summaries)
        best = "" if record.best is None else f", best {record.best}"
        rows.append(Row(game, f"{count(record.won, 'win')} in {count(record.played, 'game')}{best}"))

    def delete() -> Page:
        evening.preferences.change_setup(evening.preferences.setup.unseat(name))
        evening.store.delete_player(name)
        return back()

    detail = "Their records and made-up words go. Past games keep their scores until you delete those too."
    ask = partial(confirm, "delete player", "Players", f"Delete {name}?", detail, Choice("Delete", delete), back)
    rename = Choice("Rename", partial(ask_new_name, evening, name, back))
    return Page("record", "Players", Table(tuple(rows), name), Choice("Back", back), Choice("Delete", ask), rename)


def past_games(evening: Evening, back: Action) -> Page:
    here = partial(past_games, evening, back)
    items = [
        Item(f"{saved.summary.title}, {saved.started[:10]}", partial(_past_game, evening, saved, here), _result(saved))
        for saved in reversed(evening.store.games())
    ]
    if not items:
        return tell("empty", "Past games", Message("No games yet", ("Every game is kept here as you play.",)), back)
    return menu("past games", "Past games", items, back)


def _result(saved: SavedGame) -> str:
    winners = [side.name for side in saved.summary.sides if side.won]
    if not winners:
        return "unfinished"
    return f"won by {listed(winners)}" if len(winners) < 3 else "a shared win"


def _past_game(evening: Evening, saved: SavedGame, back: Action) -> Page:
    def delete() -> Page:
        evening.store.delete_game(saved.id)
        evening.finished.pop(saved.id, None)
        evening.games_changed()
        return back()

    sides = sorted(saved.summary.sides, key=lambda side: -side.points)
    scores = tuple(Score(side.name, side.points, "winner" if side.won else "", side.won) for side in sides)
    detail = "Its scores and words go too. This cannot be undone."
    here, kit = partial(_past_game, evening, saved, back), evening.kits[saved.summary.title]
    ask = partial(confirm, "delete game", "Past games", "Delete this game?", detail, Choice("Delete", delete), here)
    reopen = Choice("Awards" if saved.summary.finished else "Carry on", partial(carry_on, evening, saved.id))
    choices = [reopen, Choice("Delete", ask)]
    if look_back := kit.look_back:
        look = Choice("Look back", lambda: look_back(evening.store.load(saved.id)[1], here))
        choices.insert(0 if saved.summary.finished else 1, look)
    likeliest, *others = choices
    more = partial(menu, "past game menu", "Past games", [Item(each.label, each.action) for each in others], here)
    return Page(
        "past game",
        "Past games",
        Standings(scores, len(scores), f"{saved.summary.title}, {long_date(saved.started)}"),
        no=Choice("Back", back),
        more=Choice("More", more),
        yes=likeliest,
    )
