"""Photographing a list or a hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from device.flow.page import Action, Choice, Page, Progress, Upload
from device.flow.phrases import count
from device.flow.spelling import pick_letter
from device.flow.views import Cards, Message, Mood, Picture
from device.flow.widgets import Item, menu, showing_photo, working
from device.games.confabulation.by_hand import spell_words
from device.games.confabulation.sheets import Draft
from device.reading.ahead import NextReading
from device.reading.cards import hand_of
from engine.confabulation.cards import MOST_CARDS
from engine.confabulation.referee import Referee
from vision.reading import CardsReading, Glyph, Image

if TYPE_CHECKING:
    from device.games.confabulation.proposing import Proposal
    from device.games.confabulation.reader.sheets import SheetReader

LETTERS_OFFERED = 3
MOST_PICTURES = 400
"""Two rounds of eight long lists. Older ones make way."""

Cell = tuple[int, int, int]
Facts = tuple[Referee, str, int]
"""All that the reading of a list depends on: the referee, the player's name, and the cards in a hand."""


def next_list(draft: Draft) -> NextReading | None:
    """What `read_list` would read, for a page on which YES calls it."""
    if not draft.match.readers.is_live:
        return None
    facts = _facts(draft)
    return draft.match.readers.next_sheet(facts, partial(_propose, facts))


def _facts(draft: Draft) -> Facts:
    return draft.referee(), draft.name, draft.match.game.rules.cards


def _propose(facts: Facts, progress: Progress, reader: "SheetReader", photo: Image) -> "Proposal":
    from device.games.confabulation.proposing import propose  # It brings OpenCV, so not before the first screen.

    return propose(*facts, progress, reader, photo)


def read_list(draft: Draft, upload: bytes | None = None) -> Page:
    """The list, and the cards if they are beside it."""
    match, facts, wanted = draft.match, _facts(draft), next_list(draft)

    def read(progress: Progress) -> "Proposal":
        ready: Proposal | None = match.readers.read_ahead(wanted, upload, progress)
        return ready or match.readers.read_sheet(partial(_propose, facts, progress), draft.player, upload)

    failed = partial(_failed, draft, draft.title, partial(read_list, draft))
    seen = showing_photo(match, partial(_list_seen, draft))
    return working(draft.title, "Reading the list", read, seen, match.resume, failed)


def _list_seen(draft: Draft, proposal: "Proposal") -> Page:
    match, cards = draft.match, proposal.cards
    only_cards = cards.cards and all(entry.aside for entry in proposal.entries)
    if only_cards or not proposal.entries:
        return _count_cards(draft, cards, _no_words, partial(read_list, draft)) if cards.cards else _no_words(draft)
    match.pictures = dict(list((match.pictures | proposal.pictures).items())[-MOST_PICTURES:])
    draft = replace(draft, words=proposal.entries, photo=proposal.photo, hand_changed=False)
    if not proposal.is_whole_hand:
        if cards.cards:
            match.say(f"{_miscount(draft, cards)}, so I left the cards out.")
        return draft.submit()
    draft = replace(draft, hand=hand_of(cards))
    a_letter_matters = any(entry.held_to_the_cards() != entry for entry in proposal.entries)
    return _settle_letters(draft, list(cards.unsure.items()) if a_letter_matters else [], Draft.submit)


def read_cards(draft: Draft, upload: bytes | None = None) -> Page:
    match, again = draft.match, partial(read_cards, draft)
    failed = partial(_failed, draft, f"{draft.name}'s cards", again)

    def seen(cards: CardsReading) -> Page:
        if not cards.cards:
            return failed("I see no cards. Lay them flat, face up and all in view.")
        return _count_cards(draft, cards, Draft.submit, again)

    return working(
        draft.title,
        "Reading the cards",
        lambda _: match.readers.read_cards(draft.player, upload),
        showing_photo(match, seen),
        match.resume,
        failed,
    )


def _look_again(draft: Draft, again: Action) -> Choice | None:
    return Choice("Look again", again) if draft.match.readers.has_camera else None


def _failed(draft: Draft, wanted: str, again: Callable[..., Page], problem: str) -> Page:
    """`again` takes a phone's photo, or else uses the camera."""
    return Page(
        "unread list",
        draft.title,
        Message("I cannot read that", (problem,), Mood.BAD),
        no=Choice("Back", draft.match.resume),
        yes=_look_again(draft, again),
        upload=Upload(wanted, again),
    )


def _no_words(draft: Draft) -> Page:
    headline = "I have the cards. Now the list" if draft.hand_changed and draft.hand else "I see no words"
    return Page(
        "no words",
        draft.title,
        Message(headline, ("Put the list under the camera, flat and well lit.",), Mood.ASKING),
        no=Choice("Back", draft.match.resume),
        more=Choice("Spell the words", partial(spell_words, draft)),
        yes=_look_again(draft, partial(read_list, draft)),
        upload=Upload(draft.title, partial(read_list, draft)),
    )


def _miscount(draft: Draft, reading: CardsReading) -> str:
    seen, dealt = len(reading.cards), draft.match.game.rules.cards
    return f"I see {count(seen, 'card')}, {'and part of another' if seen == dealt else f'not {dealt}'}"


def _count_cards(draft: Draft, reading: CardsReading, then: Callable[[Draft], Page], again: Action) -> Page:
    hand = hand_of(reading)
    use = partial(_settle_letters, draft.with_hand(hand), list(reading.unsure.items()), then)
    if len(hand) == draft.match.game.rules.cards and not reading.covered:
        return use()
    advice = (
        "A card is partly covered: spread them out." if reading.covered else "Lay out the whole hand, and no others."
    )
    return Page(
        "card count",
        draft.title,
        Message(_miscount(draft, reading), (advice,), Mood.ASKING),
        no=Choice("Leave the cards out", partial(then, draft)),
        more=Choice("Use these", use) if len(hand) <= MOST_CARDS else None,
        yes=_look_again(draft, again),
        figure=Cards(hand[:MOST_CARDS]),
    )


def _settle_letters(draft: Draft, doubts: Sequence[tuple[Cell, Glyph]], then: Callable[[Draft], Page]) -> Page:
    if not doubts:
        return then(draft)
    (cell, glyph), *rest = doubts
    index, place = cell[0], 3 * cell[1] + cell[2]
    figure = Cards(draft.hand, marked=cell) if glyph.crop is None else Picture(glyph.crop)

    def answered(letter: str) -> Page:
        card = draft.hand[index][:place] + letter + draft.hand[index][place + 1 :]
        return _settle_letters(draft.with_hand((*draft.hand[:index], card, *draft.hand[index + 1 :])), rest, then)

    prompt, here = f"Which letter is this, on card {index + 1}?", partial(_settle_letters, draft, doubts, then)
    items = [Item(letter, partial(answered, letter)) for letter in (glyph.letter, *glyph.rivals)[:LETTERS_OFFERED]]
    items += [
        Item("Another letter", partial(pick_letter, draft.title, prompt, answered, here, figure=figure)),
        Item("Leave the cards out", partial(then, draft.with_hand(()))),
    ]
    return menu("letter doubt", draft.title, items, draft.match.resume, prompt=prompt, figure=figure)
