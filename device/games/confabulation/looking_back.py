"""A game's lists, on the device and in its recap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.views import Json, Message, Mood
from device.flow.widgets import Item, menu, tell
from engine.confabulation.cards import Hand, Layout, turned
from engine.confabulation.layouts import find_layout
from engine.confabulation.state import Confabulation, Round, Stage

TITLE = "Past games"
MOST_LAYOUTS = 4
MOST_SEARCHES = 12  # A word that the cards cannot spell may take a second to give up on.


def look_back(game: Confabulation, back: Action, selected: int = 0) -> Page:
    lists = [
        (number, round_, player)
        for number, round_ in enumerate(game.rounds, start=1)
        for player in range(len(game.players))
        if game.lines(round_, player)
    ]
    items = [
        Item(
            game.players[player],
            partial(_list, game, round_, player, partial(look_back, game, back, at)),
            f"{number}. {sentence(round_.category.text)}",
            game.points(round_, player),
        )
        for at, (number, round_, player) in enumerate(lists)
    ]
    if not items:
        return tell("empty", TITLE, Message("No lists were handed in"), back)
    return menu("past lists", TITLE, items, back, prompt="Whose list?", selected=selected)


def _list(game: Confabulation, round_: Round, player: int, back: Action) -> Page:
    items = [
        Item(line.entry.label, back, line.reason, line.points, Mood.GOOD if line.points else Mood.BAD, verb="Done")
        for line in game.lines(round_, player)
    ]
    return menu("past list", TITLE, items, back, prompt=f"{game.players[player]}: {round_.category.text}")


@dataclass(frozen=True)
class ShownWord:
    """A word with its cards laid out, in cells from the top left."""

    word: str
    player: str
    cards: list[tuple[int, int, str]]
    """Row, column and letters, bottom card first."""
    path: list[tuple[int, int]]
    letters: str
    """Along the path."""

    @property
    def size(self) -> tuple[int, int]:
        """Across and down."""
        return max(col for _, col, _ in self.cards) + 3, max(row for row, _, _ in self.cards) + 3


def recap(game: Confabulation) -> Json:
    return {"layouts": list(islice(_best_layouts(game), MOST_LAYOUTS)), "closed": Stage.CLOSED, "sentence": sentence}


def _best_layouts(game: Confabulation) -> Iterator[ShownWord]:
    """The longest words that scored, from those who showed their cards."""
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
                yield _shown(entry.label, name, hand, layout, letters)
                break


def _shown(word: str, player: str, hand: Hand, layout: Layout, letters: str) -> ShownWord:
    top, left = min(card.row for card in layout.cards), min(card.col for card in layout.cards)
    cards = [(card.row - top, card.col - left, turned(hand[card.card], card.turns)) for card in layout.cards]
    return ShownWord(word, player, cards, [(row - top, col - left) for row, col in layout.path], letters)
