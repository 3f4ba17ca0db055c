"""After the buzzer: collecting the lists, by camera, by phone or by hand."""

from functools import partial

from device.flow.match import resting
from device.flow.page import Action, Choice, Page
from device.flow.phrases import count, listed
from device.flow.spelling import TextEntry
from device.flow.views import Message
from device.flow.widgets import Item, menu
from device.games.confabulation.drafts import Draft, hand_in
from device.games.confabulation.more import game_items
from device.games.confabulation.notepad import answers_in
from device.games.confabulation.photographing import TablePhoto, typed_lists
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.suggestions import suggestions
from engine.confabulation.scoring import SHORTEST, counted, points_for

WORDS_ARE_IN = "The words are in"
LONGEST_COUNTED = 15


def ask_for_lists(match: ConfabulationMatch) -> Page:
    index = len(match.game.rounds) - 1
    photo, typed = TablePhoto(match, index), typed_lists(match, index)
    awaited = match.game.rounds[index].awaited
    score_typed = Choice("Score it" if len(typed) == 1 else "Score them", partial(hand_in, typed)) if typed else None
    on_phones = [f"{each.name} {'has' if each.dealt else 'typed'} {count(len(each.words), 'word')}." for each in typed]
    if len(typed) > 3:
        on_phones = [f"{len(typed)} lists were typed on phones."]
    reads = match.readers.has_camera and len(typed) < len(awaited)
    if reads:
        advice = "Push them all under the camera, side by side. A name at the top saves me asking."
        advice = "They are laid out for you here." if match.practising else advice
        message = Message("Lists, please", (advice, *on_phones))
        no, yes = score_typed, Choice("Read the lists", photo.read)
    elif score_typed:
        headline = WORDS_ARE_IN if any(each.dealt for each in typed) else "The typed lists are in"
        message = Message(headline, (" ".join(on_phones),))
        no, yes = Choice("Read paper too", photo.read) if match.readers.has_camera else None, score_typed
    else:
        draft = Draft.of(match, index, awaited[0])
        if draft.dealt:
            advice, no = "If you wrote any on paper, spell them for me.", Choice("No words", draft.submit)
        else:
            advice = "Spell them for me to check, or just count their letters."
            no = Choice("Count lengths", partial(_count_lengths, draft))
        message = Message(f"{draft.name}, your words", (advice,))
        yes = Choice("Spell the words", partial(spell_words, draft))
    page = Page(
        "hand in",
        f"Round {index + 1}",
        message,
        no=no,
        more=Choice("More", partial(_more, match)),
        yes=yes,
        says=f"{message.headline}.",
        reads_next=photo.next_reading() if reads else None,
        needs_room=reads,
        upload=photo.upload,
    )
    return resting(match, page)


def awaited_items(match: ConfabulationMatch, back: Action) -> list[Item]:
    """The ways to get the lists that are not in yet, other than a photo."""
    index = len(match.game.rounds) - 1
    drafts = [Draft.of(match, index, player) for player in match.game.rounds[index].awaited]
    items = [Item(f"{draft.name}'s words, by hand", partial(_by_hand, draft, back)) for draft in drafts]
    if without := listed([draft.name for draft in drafts if not draft.words]):
        items.insert(0, Item("Go on without", partial(hand_in, drafts), without, host_only=True))
    return items


def _by_hand(draft: Draft, back: Action) -> Page:
    by_length = Item("Count word lengths", partial(_count_lengths, draft), "quick, but unchecked")
    items = [
        Item("Spell the words", partial(spell_words, draft)),
        *([] if draft.dealt else [by_length]),
        Item("Only what was typed" if draft.words else "No words this round", draft.submit),
    ]
    return menu("by hand", draft.title, items, back)


def _more(match: ConfabulationMatch) -> Page:
    here = partial(_more, match)
    items = awaited_items(match, here)
    items.sort(key=lambda item: item.host_only)  # Going on without a list is the last thing to think of here.
    return menu("hand in menu", match.title, [*items, *game_items(match, here)], match.resume)


def spell_words(draft: Draft, words: tuple[str, ...] = ()) -> Page:
    """One word after another, until an empty one. Going back keeps them. A list that is in takes one at a time."""
    match = draft.match

    def given(*new: str) -> Page:
        if new and not draft.is_in:
            return spell_words(draft, (*words, *new))
        return draft.adding(*words, *new).submit() if words or new else match.resume()

    def suggest(so_far: str) -> list[str]:
        """Nothing until a letter is given, so that Done stays within reach."""
        return suggestions(match.lexicon, draft.round_, None, so_far) if so_far else []

    return TextEntry(
        match.keyboard,
        draft.title,
        f"After {words[-1]}: the next word, or Done" if words else "Spell a word as it is written",
        given,
        given,
        suggest=suggest,
        spaces=True,
        from_phone=lambda text: given(*answers_in(text)) if text.strip() else given(),
    ).page()


def _count_lengths(draft: Draft, lengths: tuple[int, ...] = (), selected: int = 0) -> Page:
    def tally(index: int, length: int) -> Item:
        so_far = lengths.count(length)
        add = partial(_count_lengths, draft, (*lengths, length), index)
        return Item(f"{length} letters", add, count(so_far, "word") if so_far else "", verb="Add one", repeats=True)

    items = [tally(index, length) for index, length in enumerate(range(SHORTEST, LONGEST_COUNTED + 1))]
    if lengths:
        items.append(Item("Take one back", partial(_count_lengths, draft, lengths[:-1], len(items))))
    prompt = f"{count(sum(map(points_for, lengths)), 'point')} so far. Count a plural as its singular."
    done = draft.adding(*map(counted, lengths)).submit if lengths else draft.match.resume
    return menu("count lengths", draft.title, items, done, prompt=prompt, selected=selected, leave="Done")
