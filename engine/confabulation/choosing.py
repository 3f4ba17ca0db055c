"""The ways of choosing a category."""

from collections.abc import Collection, Sequence
from random import Random

from engine.confabulation.state import Category, Confabulation, Source
from engine.errors import WordError
from engine.words.categories.judge import category_cards

LONGEST_CATEGORY = 60
DIE = 6


def clean_category(text: str) -> str:
    category = " ".join(text.split())
    if not category or not category.isprintable():
        raise WordError('Type the category in words, such as "birds".')
    if len(category) > LONGEST_CATEGORY:
        raise WordError(f"A category can have up to {LONGEST_CATEGORY} letters.")
    return category


def draw(source: Source, chance: Random, *, after: str = "", avoid: Collection[str] = ()) -> Category:
    """A category from this source. In order, it is the one after `after`, or else the top of a fresh card."""
    cards = category_cards()
    every = [text for card in cards for text in card]
    match source:
        case Source.OWN_CARD:
            return Category(f"Number {chance.randint(1, DIE)} on your card", source)
        case Source.IN_ORDER:
            following = every[(every.index(after) + 1) % len(every)] if after in every else chance.choice(cards)[0]
            return Category(following, source)
        case Source.DIE:
            return Category(chance.choice(chance.choice(cards)), source)
        case _:
            return Category(chance.choice([text for text in every if text not in avoid] or every), Source.RANDOM)


def from_card(card: tuple[str, ...], source: Source, chance: Random, played: Sequence[str] = ()) -> Category:
    """From a card that was shown to the camera. The die is rolled again if it lands on one that has been played."""
    if source is Source.DIE:
        return Category(chance.choice([text for text in card if text not in played] or card), source, card)
    following = card.index(played[-1]) + 1 if played and played[-1] in card else 0
    return Category(card[following % len(card)], source, card)


def next_category(game: Confabulation, chance: Random, turned_down: Category | None = None) -> Category:
    """Chosen the way that the last one was."""
    earlier = [round_.category for round_ in game.rounds] + ([turned_down] if turned_down else [])
    if not earlier:
        return draw(Source.RANDOM, chance)
    if card := earlier[-1].card:
        return from_card(card, earlier[-1].source, chance, [category.text for category in earlier])
    return draw(earlier[-1].source, chance, after=earlier[-1].text, avoid={category.text for category in earlier})


def place_of(category: Category) -> tuple[int, int] | None:
    """The category's card and line, from 1, if it is one of ours."""
    cards = enumerate(category_cards(), start=1)
    return next(((number, card.index(category.text) + 1) for number, card in cards if category.text in card), None)
