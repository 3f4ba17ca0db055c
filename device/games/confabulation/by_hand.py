"""Lists and cards entered with no camera."""

from functools import partial

from device.flow.page import Page
from device.flow.phrases import count
from device.flow.spelling import TextEntry
from device.flow.widgets import Item, menu
from device.games.confabulation.drafts import Draft
from device.games.confabulation.figure import Cards
from device.games.confabulation.notepad import answers_in
from device.games.confabulation.suggestions import suggestions
from engine.confabulation.cards import Hand, parse_hand
from engine.confabulation.scoring import SHORTEST, counted, points_for

LONGEST_COUNTED = 15
CARD_LETTERS = 9


def spell_words(draft: Draft, words: tuple[str, ...] = ()) -> Page:
    """One word after another, until an empty one. Going back keeps them. A list that is in takes one at a time."""
    match = draft.match

    def finish(words: tuple[str, ...]) -> Page:
        return draft.adding(*words).submit() if words else match.resume()

    def given(*new: str) -> Page:
        return spell_words(draft, (*words, *new)) if new and not draft.is_in else finish((*words, *new))

    def suggest(so_far: str) -> list[str]:
        """Nothing until a letter is given, so that Done stays within reach."""
        return suggestions(match.lexicon, match.game.rounds[draft.round], None, so_far) if so_far else []

    return TextEntry(
        match.keyboard,
        draft.title,
        f"After {words[-1]}: the next word, or Done" if words else "Spell a word as it is written",
        lambda word: given(word) if word else given(),
        given,
        suggest=suggest,
        spaces=True,
        from_phone=lambda text: given(*answers_in(text)) if text.strip() else given(),
    ).page()


def count_lengths(draft: Draft, lengths: tuple[int, ...] = (), selected: int = 0) -> Page:
    def tally(index: int, length: int) -> Item:
        so_far = lengths.count(length)
        add = partial(count_lengths, draft, (*lengths, length), index)
        return Item(f"{length} letters", add, count(so_far, "word") if so_far else "", verb="Add one", repeats=True)

    items = [tally(index, length) for index, length in enumerate(range(SHORTEST, LONGEST_COUNTED + 1))]
    if lengths:
        items.append(Item("Take one back", partial(count_lengths, draft, lengths[:-1], len(items))))
    prompt = f"{count(sum(map(points_for, lengths)), 'point')} so far. Count a plural as its singular."
    done = draft.adding(*map(counted, lengths)).submit if lengths else draft.match.resume
    return menu("count lengths", draft.title, items, done, prompt=prompt, selected=selected, leave="Done")


def spell_cards(draft: Draft, hand: Hand = ()) -> Page:
    match = draft.match
    if len(hand) == match.game.rules.cards:
        return draft.with_hand(hand).submit()
    return TextEntry(
        match.keyboard,
        f"{draft.name}'s cards",
        f"Card {len(hand) + 1}, row by row",
        lambda letters: spell_cards(draft, (*hand, *parse_hand(letters))) if letters else match.resume(),
        partial(spell_cards, draft, hand[:-1]) if hand else match.resume,
        longest=CARD_LETTERS,
        may_be_empty=True,
        figure=lambda _: Cards(hand) if hand else None,
    ).page()


def correct_cards(draft: Draft) -> Page:
    match = draft.match

    def respell(index: int) -> Page:
        def spelled(letters: str) -> Page:
            return draft.with_hand((*draft.hand[:index], *parse_hand(letters), *draft.hand[index + 1 :])).submit()

        back = partial(correct_cards, draft)
        entry = TextEntry(
            match.keyboard, f"{draft.name}'s cards", f"Card {index + 1}, row by row", spelled, back, CARD_LETTERS
        )
        return entry.page(draft.hand[index])

    items = [
        Item(f"{card[:3]} {card[3:6]} {card[6:]}", partial(respell, index)) for index, card in enumerate(draft.hand)
    ]
    items.append(Item("Leave the cards out", draft.with_hand(()).submit))
    return menu("cards", f"{draft.name}'s cards", items, match.resume, figure=Cards(draft.hand))
