"""Calling the category."""

import re
from functools import partial
from random import Random

from device.flow.match import resting
from device.flow.page import Action, Choice, Page
from device.flow.phrases import sentence
from device.flow.views import Message
from device.flow.widgets import Item, menu
from device.games.confabulation import clock
from device.games.confabulation.category_names import type_category
from device.games.confabulation.dealing import how_to_get_cards
from device.games.confabulation.more import game_items
from device.games.confabulation.scratch import ConfabulationMatch, category_on_offer
from device.games.confabulation.shown_card import ShownCard
from engine.confabulation.choosing import draw, next_category, place_of
from engine.confabulation.state import Category, Source
from engine.words.categories.judge import category_cards
from engine.words.text import plain_capitals


def choose(match: ConfabulationMatch, category: Category) -> Page:
    match.scratch.category, match.scratch.at_standings = category, False
    match.scratch.correcting = match.scratch.opened = None
    return match.resume()


def offer(match: ConfabulationMatch) -> Page:
    game, category = match.game, category_on_offer(match)
    lines = how_to_get_cards(match)
    how = "and the die says" if category.source is Source.DIE else "line"
    if category.card:
        lines.insert(0, f"Your card, {how} {category.card.index(category.text) + 1}.")
        if any(round_.category == category for round_ in game.rounds):
            lines.insert(1, "You have played this one. To show me another card, choose More.")
    elif category.source in (Source.DIE, Source.IN_ORDER) and (place := place_of(category)):
        lines.insert(0, f"Card {place[0]}, {how} {place[1]}.")
    rude = any(map(match.lexicon.is_rude, re.findall("[A-Z]+", plain_capitals(category.text))))
    other = next_category(game, Random(match.scratch.seed), category)

    def another() -> Page:
        match.scratch.seed = match.chance.random()
        return choose(match, other)

    page = Page(
        "category",
        f"Round {len(game.rounds) + 1}: the category is",
        Message(sentence(category.text), tuple(lines)),
        no=Choice("Another", another),
        more=Choice("More", partial(_more, match)),
        yes=Choice("Start the clock", partial(clock.begin, match, category)),
        says=f"The category is: {'on the screen' if rude else category.text}.",
        next_lines=(f"{other.text}.",),
        upload=None if match.practising else ShownCard(match, partial(choose, match)).upload,
    )
    return resting(match, page)


def _more(match: ConfabulationMatch) -> Page:
    here, shown = partial(_more, match), ShownCard(match, partial(choose, match))
    items = [Item("Choose the category", partial(_ways, match, here))]
    if match.readers.has_camera and not match.practising:
        items.insert(0, Item("Read a category card", shown.read, "put it under the camera"))
    if card := category_on_offer(match).card:
        items.append(Item("Correct the card", partial(shown.mend, card)))
    return menu("confabulation menu", match.title, [*items, *game_items(match, here)], match.resume)


def _ways(match: ConfabulationMatch, back: Action) -> Page:
    here = partial(_ways, match, back)

    def typed(text: str) -> Page:
        return choose(match, Category(text, Source.TYPED))

    def by(source: Source) -> Action:
        return lambda: choose(match, draw(source, match.chance))

    items = [
        Item("Type our own", type_category(match, match.title, "The category", typed, here).page),
        Item("Pick a card", partial(_cards, match, here), "and play it in order"),
        Item("Draw a card and roll the die", by(Source.DIE)),
        Item("Roll the die for our own card", by(Source.OWN_CARD), "the table judges what fits"),
        Item("At random", by(Source.RANDOM)),
    ]
    return menu("category ways", "Choose the category", items, back)


def _cards(match: ConfabulationMatch, back: Action) -> Page:
    def lines(number: int, card: tuple[str, ...]) -> Page:
        items = [Item(sentence(text), partial(choose, match, Category(text, Source.IN_ORDER))) for text in card]
        return menu("category card", f"Card {number}", items, partial(_cards, match, back))

    items = [
        Item(f"Card {number}", partial(lines, number, card), f"{card[0]}, {card[1]}, ...")
        for number, card in enumerate(category_cards(), start=1)
    ]
    return menu("category cards", "Pick a card", items, back)
