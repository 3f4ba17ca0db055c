"""From a photo to a list and a hand. Clear words pass; a doubtful one is shown as ink, with its readings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.page import Action, Choice, Page, Upload
from device.flow.phrases import count
from device.flow.spelling import TextEntry, pick_letter
from device.flow.views import Cards, Message, Mood, Picture
from device.flow.widgets import Item, menu, showing_photo, working
from device.games.confabulation.by_hand import spell_words
from device.games.confabulation.sheets import Draft
from device.reading.cards import hand_of
from device.reading.headings import without_headings
from engine.confabulation.cards import MOST_CARDS
from engine.confabulation.game import table_finding
from engine.confabulation.scoring import SHORTEST, Check, Entry
from vision.reading import CardsReading, Glyph, WrittenWord

READINGS_OFFERED = 3

Cell = tuple[int, int, int]


def read_list(draft: Draft, upload: bytes | None = None) -> Page:
    """The list, and the cards if they are beside it."""
    match, eyes, referee = draft.match, draft.match.readers, draft.referee()
    again = partial(read_list, draft)

    def seen(found: tuple[Sequence[WrittenWord], CardsReading]) -> Page:
        words = without_headings(found[0], draft.name, referee.category)
        then = partial(_settle_words, words) if words else _no_words
        fresh = replace(draft, words=())
        return _count_cards(fresh, found[1], then, again) if found[1].cards else then(fresh)

    return working(
        draft.title,
        "Reading the list",
        lambda progress: eyes.read_sheet(referee, draft.player, upload, progress),
        showing_photo(match, seen),
        match.resume,
        partial(_failed, draft, again),
    )


def read_cards(draft: Draft, upload: bytes | None = None) -> Page:
    match, eyes = draft.match, draft.match.readers
    again = partial(read_cards, draft)

    def seen(cards: CardsReading) -> Page:
        if not cards.cards:
            return _failed(draft, again, "I see no cards. Lay them flat, face up and all in view.")
        return _count_cards(draft, cards, Draft.submit, again)

    return working(
        draft.title,
        "Reading the cards",
        lambda _: eyes.read_cards(draft.player, upload),
        showing_photo(match, seen),
        match.resume,
        partial(_failed, draft, again),
    )


def _look_again(draft: Draft, again: Action) -> Choice | None:
    return Choice("Look again", again) if draft.match.readers.has_camera else None


def _failed(draft: Draft, again: Action, problem: str) -> Page:
    message = Message("I cannot read that", (problem,), Mood.BAD)
    return Page("unread list", draft.title, message, Choice("Back", draft.match.resume), yes=_look_again(draft, again))


def _no_words(draft: Draft) -> Page:
    headline = "I have the cards. Now the list" if draft.hand else "I see no words"
    return Page(
        "no words",
        draft.title,
        Message(headline, ("Put the list under the camera, flat and well lit.",), Mood.ASKING),
        no=Choice("Back", draft.match.resume),
        more=Choice("Spell the words", partial(spell_words, draft)),
        yes=_look_again(draft, partial(read_list, draft)),
        upload=Upload(draft.title, partial(read_list, draft)),
    )


def _count_cards(draft: Draft, reading: CardsReading, then: Callable[[Draft], Page], again: Action) -> Page:
    hand = hand_of(reading)
    use = partial(_settle_letters, replace(draft, hand=hand), list(reading.unsure.items()), then)
    dealt = draft.match.game.rules.cards
    if len(hand) == dealt and not reading.covered:
        return use()
    headline = f"I see {count(len(hand), 'card')}, {'and part of another' if len(hand) == dealt else f'not {dealt}'}"
    advice = (
        "A card is partly covered: spread them out." if reading.covered else "Lay out the whole hand, and no others."
    )
    return Page(
        "card count",
        draft.title,
        Message(headline, (advice,), Mood.ASKING),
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
        return _settle_letters(replace(draft, hand=(*draft.hand[:index], card, *draft.hand[index + 1 :])), rest, then)

    prompt, here = "Which letter is this?", partial(_settle_letters, draft, doubts, then)
    items = [Item(letter, partial(answered, letter)) for letter in (glyph.letter, *glyph.rivals)[:READINGS_OFFERED]]
    items += [
        Item("Another letter", partial(pick_letter, draft.title, prompt, answered, here, figure=figure)),
        Item("Leave the cards out", partial(then, replace(draft, hand=()))),
    ]
    return menu("letter doubt", draft.title, items, draft.match.resume, prompt=prompt, figure=figure)


def _settle_words(words: Sequence[WrittenWord], draft: Draft, back: Action | None = None) -> Page:
    """`draft` holds the words settled so far, and `back` returns to the doubt before. A scrap is not asked about."""
    doubt = next(
        (index for index, word in enumerate(words) if not word.sure and len(word.text) >= SHORTEST), len(words)
    )
    settled = draft.adding(*(word.text for word in words[:doubt]))
    if doubt == len(words):
        return settled.submit()
    word, here = words[doubt], partial(_settle_words, words, draft, back)
    figure = None if word.ink is None else Picture(word.ink)

    def answered(*meant: str | Entry) -> Page:
        return _settle_words(words[doubt + 1 :], settled.adding(*filter(None, meant)), here)

    misspelled = Entry(word.text, word.text, len(word.text), findings=(table_finding(Check.SPELLING, passed=False),))
    readings = list(dict.fromkeys([word.text, *word.alternatives]))[:READINGS_OFFERED]
    spell = TextEntry(
        draft.match.evening, draft.title, "Spell it as it is written", answered, here, figure=lambda _: figure
    )
    items = [
        *(Item(text, partial(answered, text)) for text in readings),
        Item("It is misspelled", partial(answered, misspelled)),
        Item("It is not a word", answered, "a smudge, or crossed out"),
        Item("Spell it", spell.page),
    ]
    return menu(
        "word doubt", draft.title, items, back or draft.match.resume, prompt="What does this say?", figure=figure
    )
