"""Calling the category."""

import re
from functools import partial

from device.flow.confabulation import clock
from device.flow.confabulation.more import game_items
from device.flow.page import Action, Choice, Page
from device.flow.phrases import sentence
from device.flow.setup import CONFABULATION
from device.flow.spelling import TextEntry
from device.flow.table import Table
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, resting
from device.practice import script
from engine.confabulation.choosing import LONGEST_CATEGORY, clean_category, draw, next_category, place_of
from engine.confabulation.state import Category, Source
from engine.words.categories import category_cards
from engine.words.text import plain_capitals


def offer(table: Table, category: Category | None = None) -> Page:
    game = table.confabulation
    category = category or table.scratch.category
    category = category or (script.CATEGORY if table.practising else next_category(game, table.chance))
    table.scratch.category = category
    lines = [f"Deal {game.rules.cards} cards each."]
    if category.source in (Source.DIE, Source.IN_ORDER) and (place := place_of(category)):
        how = "and the die says" if category.source is Source.DIE else "line"
        lines.insert(0, f"Card {place[0]}, {how} {place[1]}.")
    rude = any(map(table.lexicon.is_rude, re.findall("[A-Z]+", plain_capitals(category.text))))
    table.say_once(f"The category is {'on the screen' if rude else category.text}.")
    page = Page(
        "category",
        f"Round {len(game.rounds) + 1}: the category is",
        Message(sentence(category.text), tuple(lines)),
        no=Choice("Another", lambda: offer(table, next_category(game, table.chance, category))),
        more=Choice("More", partial(_more, table)),
        yes=Choice("Start the clock", partial(clock.begin, table, category)),
    )
    return resting(table, page)


def _more(table: Table) -> Page:
    here = partial(_more, table)
    items = [Item("Choose the category", partial(_ways, table, here)), *game_items(table, here)]
    return menu("confabulation menu", CONFABULATION, items, table.resume)


def _ways(table: Table, back: Action) -> Page:
    here = partial(_ways, table, back)

    def by(source: Source) -> Action:
        return lambda: offer(table, draw(source, table.chance))

    items = [
        Item("Type our own", partial(_type, table, here, "")),
        Item("Pick a card", partial(_cards, table, here), "and play it in order"),
        Item("Draw a card and roll the die", by(Source.DIE)),
        Item("Roll the die for our own card", by(Source.OWN_CARD), "the table judges what fits"),
        Item("At random", by(Source.RANDOM)),
    ]
    return menu("category ways", "Choose the category", items, back)


def _cards(table: Table, back: Action) -> Page:
    def lines(number: int, card: tuple[str, ...]) -> Page:
        items = [Item(sentence(text), partial(offer, table, Category(text, Source.IN_ORDER))) for text in card]
        return menu("category card", f"Card {number}", items, partial(_cards, table, back))

    items = [
        Item(f"Card {number}", partial(lines, number, card), f"{card[0]}, {card[1]}, ...")
        for number, card in enumerate(category_cards(), start=1)
    ]
    return menu("category cards", "Pick a card", items, back)


def _type(table: Table, back: Action, so_far: str) -> Page:
    def typed(text: str) -> Page:
        if not text.strip():
            return back()
        category = Category(clean_category(text if table.typing else text.lower()), Source.TYPED)
        if table.typing:
            return offer(table, category)
        return Page(  # The buttons have no space bar.
            "category typed",
            "Choose the category",
            Message(sentence(category.text), ("Is that all of it?",), Mood.ASKING),
            no=Choice("Back", back),
            more=Choice("Add a word", partial(_type, table, back, f"{text} ")),
            yes=Choice("That is all", partial(offer, table, category)),
        )

    return TextEntry(table, CONFABULATION, "The category", typed, back, LONGEST_CATEGORY, free=True).page(so_far)
