"""A hand of real cards: photographing it, or spelling it on the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.match import showing_photo
from device.flow.page import Action, Choice, Page, Upload
from device.flow.phrases import count
from device.flow.spelling import TextEntry, pick_letter
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, menu, working
from device.games.confabulation.drafts import Draft
from device.games.confabulation.figure import Cards
from device.games.confabulation.scratch import ConfabulationMatch
from device.reading.cards import cards_in, hand_of
from engine.confabulation.cards import MOST_CARDS, Hand, parse_hand
from vision.reading import CardsReading, Glyph

LETTERS_OFFERED = 3
CARD_LETTERS = 9

Cell = tuple[int, int, int]


def card_items(draft: Draft) -> list[Item]:
    """The rows of a list's menu."""
    items = [Item("Read the cards", partial(read_cards, draft))] if draft.match.readers.has_camera else []
    if draft.hand:
        return [*items, Item("Correct the cards", partial(_correct_cards, draft))]
    return [*items, Item("Spell the cards", partial(_spell_cards, draft))]


def read_cards(draft: Draft, upload: bytes | None = None) -> Page:
    match, again = draft.match, partial(read_cards, draft)
    failed = partial(cannot_read, match, f"{draft.name}'s cards", again)

    def seen(cards: CardsReading) -> Page:
        if not cards.cards:
            return failed("I see no cards. Lay them flat, face up and all in view.")
        return _count_cards(draft, cards, again)

    def read(_: object) -> CardsReading:
        return cards_in(match.readers.photo(upload))

    return working(draft.title, "Reading the cards", read, showing_photo(match, seen), match.resume, failed)


def look_again(match: ConfabulationMatch, again: Action) -> Choice | None:
    return Choice("Look again", again) if match.readers.has_camera else None


def cannot_read(match: ConfabulationMatch, wanted: str, again: Callable[..., Page], problem: str) -> Page:
    """`again` takes a phone's photo, or else uses the camera."""
    return Page(
        "unread photo",
        match.title,
        Message("I cannot read that", (problem,), Mood.BAD),
        no=Choice("Back", match.resume),
        yes=look_again(match, again),
        says=f"I cannot read that. {problem}",
        upload=Upload(wanted, again),
    )


def miscount(draft: Draft, reading: CardsReading) -> str:
    seen, dealt = len(reading.cards), draft.round_.rules.cards
    return f"I see {count(seen, 'card')}, {'and part of another' if seen == dealt else f'not {dealt}'}"


def _count_cards(draft: Draft, reading: CardsReading, again: Action) -> Page:
    hand = hand_of(reading)
    use = partial(settle_letters, draft.with_hand(hand), list(reading.unsure.items()), Draft.submit)
    if len(hand) == draft.round_.rules.cards and not reading.covered:
        return use()
    advice = "Lay out the whole hand, and no others."
    if reading.covered:
        advice = "A card is partly covered: spread them out."
    return Page(
        "card count",
        draft.title,
        Message(miscount(draft, reading), (advice,), Mood.ASKING),
        no=Choice("Leave the cards out", draft.match.resume),
        more=Choice("Use these", use) if len(hand) <= MOST_CARDS else None,
        yes=look_again(draft.match, again),
        figure=Cards(hand[:MOST_CARDS]),
    )


def settle_letters(draft: Draft, doubts: Sequence[tuple[Cell, Glyph]], then: Callable[[Draft], Page]) -> Page:
    if not doubts:
        return then(draft)
    (cell, glyph), *rest = doubts
    index, place = cell[0], 3 * cell[1] + cell[2]
    figure = Cards(draft.hand, marked=cell) if glyph.crop is None else Picture(glyph.crop)

    def answered(letter: str) -> Page:
        card = draft.hand[index][:place] + letter + draft.hand[index][place + 1 :]
        return settle_letters(draft.with_hand((*draft.hand[:index], card, *draft.hand[index + 1 :])), rest, then)

    prompt, here = f"Which letter is this, on card {index + 1}?", partial(settle_letters, draft, doubts, then)
    items = [Item(letter, partial(answered, letter)) for letter in (glyph.letter, *glyph.rivals)[:LETTERS_OFFERED]]
    items += [
        Item("Another letter", partial(pick_letter, draft.title, prompt, answered, here, figure=figure)),
        Item("Leave the cards out", partial(then, draft.with_hand(()))),
    ]
    return menu("letter doubt", draft.title, items, draft.match.resume, prompt=prompt, figure=figure)


def _spell_cards(draft: Draft, hand: Hand = ()) -> Page:
    """One after another. Done with no letters leaves them all out."""
    if len(hand) == draft.round_.rules.cards:
        return draft.with_hand(hand).submit()

    def spelled(letters: str) -> Page:
        return _spell_cards(draft, (*hand, *parse_hand(letters))) if letters else draft.match.resume()

    entry = _card_entry(
        draft, len(hand), spelled, partial(_spell_cards, draft, hand[:-1]) if hand else draft.match.resume
    )
    return replace(entry, may_be_empty=True, figure=lambda _: Cards(hand) if hand else None).page()


def _correct_cards(draft: Draft) -> Page:
    def respelled(index: int, letters: str) -> Page:
        return draft.with_hand((*draft.hand[:index], *parse_hand(letters), *draft.hand[index + 1 :])).submit()

    items = []
    for index, card in enumerate(draft.hand):
        entry = _card_entry(draft, index, partial(respelled, index), partial(_correct_cards, draft))
        items.append(Item(f"{card[:3]} {card[3:6]} {card[6:]}", partial(entry.page, card)))
    items.append(Item("Leave the cards out", draft.with_hand(()).submit))
    return menu("cards", f"{draft.name}'s cards", items, draft.match.resume, figure=Cards(draft.hand))


def _card_entry(draft: Draft, index: int, done: Callable[[str], Page], back: Action) -> TextEntry:
    prompt = f"Card {index + 1}, row by row"
    return TextEntry(draft.match.keyboard, f"{draft.name}'s cards", prompt, done, back, CARD_LETTERS)
