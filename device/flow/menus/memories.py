"""What the family has played: the Dikshunary, the players' records and past games."""

from collections import defaultdict
from functools import partial

from device.flow import views
from device.flow.page import Action, Choice, Page
from device.flow.phrases import count, listed
from device.flow.setup import GAMES
from device.flow.table import Table
from device.flow.views import Message, Row, Score, Standings
from device.flow.widgets import Item, confirm, menu, tell
from device.store import SavedGame
from engine.summary import Coinage, record_of


def dikshunary(table: Table, back: Action) -> Page:
    since = table.store.players()
    by_letter: dict[str, list[Coinage]] = defaultdict(list)
    for saved in table.store.games():
        for coinage in saved.summary.coinages:
            if coinage.author in since and saved.id >= since[coinage.author]:
                by_letter[coinage.werd[0]].append(coinage)
    if not by_letter:
        return tell(
            "empty", "Dikshunary", Message("No werds yet", ("Every werd you play in Skrabbil goes here.",)), back
        )

    def letters(selected: int) -> Page:
        items = [
            Item(letter, partial(_werds, table, entries, partial(letters, index)), count(len(entries), "werd"))
            for index, (letter, entries) in enumerate(sorted(by_letter.items()))
        ]
        return menu("dikshunary letters", "Dikshunary", items, back, selected=selected)

    return letters(0)


def _werds(table: Table, entries: list[Coinage], back: Action, selected: int = 0) -> Page:
    def pronounce(index: int, entry: Coinage) -> Page:
        meaning = f" It means {table.sayable(entry.meaning, 'something rude').lower()}." if entry.meaning else ""
        table.say(f"{table.sayable(entry.werd, 'I will not say that one')}.{meaning}")
        return _werds(table, entries, back, index)

    items = [
        Item(
            entry.werd,
            partial(pronounce, index, entry),
            f"{entry.meaning.lower()}, by {entry.author}" if entry.meaning else f"by {entry.author}",
            entry.points,
            verb="Say it",
        )
        for index, entry in enumerate(sorted(entries, key=lambda entry: entry.werd))
    ]
    return menu("dikshunary", "Dikshunary", items, back, selected=selected)


def records(table: Table, back: Action) -> Page:
    here = partial(records, table, back)
    items = [Item(name, partial(_record, table, name, first, here)) for name, first in table.store.players().items()]
    if not items:
        return tell("empty", "Players", Message("No players yet", ("Add them when you set up a game.",)), back)
    return menu("records", "Players and records", items, back)


def _record(table: Table, name: str, first_game: int, back: Action) -> Page:
    summaries = [saved.summary for saved in table.store.games() if saved.id >= first_game]
    rows = []
    for game in GAMES:
        record = record_of(name, game, summaries)
        best = "" if record.best is None else f", best {record.best}"
        rows.append(Row(game, f"{count(record.won, 'win')} in {count(record.played, 'game')}{best}"))

    def delete() -> Page:
        table.change_setup(table.setup.unseat(name))
        table.store.delete_player(name)
        return back()

    detail = "Their records and Dikshunary werds go. Past games keep their scores until you delete those too."
    ask = partial(confirm, "delete player", "Players", f"Delete {name}?", detail, Choice("Delete", delete), back)
    return Page("record", "Players", views.Table(tuple(rows), name), Choice("Back", back), Choice("Delete", ask))


def past_games(table: Table, back: Action) -> Page:
    here = partial(past_games, table, back)
    items = [
        Item(f"{saved.summary.title}, {saved.started[:10]}", partial(_past_game, table, saved, here), _result(saved))
        for saved in reversed(table.store.games())
    ]
    if not items:
        return tell("empty", "Past games", Message("No games yet", ("Every game is kept here as you play.",)), back)
    return menu("past games", "Past games", items, back)


def _result(saved: SavedGame) -> str:
    winners = [side.name for side in saved.summary.sides if side.won]
    return "unfinished" if not winners else f"won by {listed(winners)}" if len(winners) < 3 else "a shared win"


def _past_game(table: Table, saved: SavedGame, back: Action) -> Page:
    def delete() -> Page:
        table.store.delete_game(saved.id)
        table.tonight.pop(saved.id, None)
        return back()

    def carry_on() -> Page:
        table.store.load(saved.id)  # A game that cannot be opened must not become the one to open at power-on.
        table.store.set_current_game(saved.id)
        table.open(saved.id)
        return table.resume()

    sides = sorted(saved.summary.sides, key=lambda side: -side.points)
    scores = tuple(Score(side.name, side.points, "winner" * side.won, side.won) for side in sides)
    detail = "Its scores and werds go too. This cannot be undone."
    ask = partial(confirm, "delete game", "Past games", "Delete this game?", detail, Choice("Delete", delete), back)
    return Page(
        "past game",
        "Past games",
        Standings(scores, len(scores), f"{saved.summary.title}, {saved.started}"),
        no=Choice("Back", back),
        more=Choice("Delete", ask),
        yes=Choice("Awards" if saved.summary.finished else "Carry on", carry_on),
    )
