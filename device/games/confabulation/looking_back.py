"""A game's lists, on the device and in its recap."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.views import Json, Message, Mood
from device.flow.widgets import Item, menu, tell
from device.games.confabulation.figure import Cards
from engine.confabulation.layouts import find_layout
from engine.confabulation.state import Confabulation, Round, Stage

TITLE = "Past games"
MOST_LAYOUTS = 4
MOST_SEARCHES = 12  # A word that the cards cannot spell may take a second to give up on.


def look_back(game: Confabulation, back: Action, selected: int = 0) -> Page:
    items: list[Item] = []
    for number, round_ in enumerate(game.rounds, start=1):
        for player, name in enumerate(game.players):
            if round_.scored[player]:
                show = partial(_list, game, round_, player, partial(look_back, game, back, len(items)))
                items.append(Item(name, show, f"{number}. {sentence(round_.category.text)}", round_.points(player)))
    if not items:
        return tell("empty", TITLE, Message("No lists were handed in"), back)
    return menu("past lists", TITLE, items, back, prompt="Whose list?", selected=selected)


def _list(game: Confabulation, round_: Round, player: int, back: Action) -> Page:
    items = [
        Item(line.entry.label, back, line.reason, line.points, Mood.GOOD if line.points else Mood.BAD, verb="Done")
        for line in round_.scored[player]
    ]
    return menu("past list", TITLE, items, back, prompt=f"{game.players[player]}: {round_.category.text}")


def recap(game: Confabulation) -> Json:
    return {"layouts": list(islice(_best_layouts(game), MOST_LAYOUTS)), "closed": Stage.CLOSED, "sentence": sentence}


def _best_layouts(game: Confabulation) -> Iterator[tuple[str, str, Json]]:
    """The longest words that scored, from those who showed their cards: each with its player and its picture."""
    scored = {
        line.entry.word: (line.entry, name, sheet.hand)
        for round_ in game.rounds
        for name, sheet, lines in zip(game.players, round_.sheets, round_.scored, strict=True)
        if sheet and sheet.hand
        for line in lines
        if line.points and line.entry.word
    }
    for entry, name, hand in sorted(scored.values(), key=lambda each: -each[0].length)[:MOST_SEARCHES]:
        for letters in dict.fromkeys([entry.word, entry.scores_as]):
            if layout := find_layout(hand, letters, overlap=game.rules.overlap).layout:
                yield entry.label, name, Cards(hand, layout).for_phone()
                break
