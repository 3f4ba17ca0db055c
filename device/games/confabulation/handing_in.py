"""After the buzzer: each player's list, by camera, by phone or by hand."""

from functools import partial

from device.flow.page import Choice, Page, Upload
from device.flow.phrases import count
from device.flow.views import Message
from device.flow.widgets import Item, menu, resting
from device.games.confabulation.by_hand import count_lengths, spell_words
from device.games.confabulation.late_words import score_typed
from device.games.confabulation.more import game_items
from device.games.confabulation.reading import next_list, read_list
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.sheets import Draft


def ask_for_list(match: ConfabulationMatch, player: int) -> Page:
    draft = Draft(match, len(match.game.rounds) - 1, player)
    typed = match.evening.phones.seat(draft.name).words_at(match.moment)
    spell = Choice("Spell the words", partial(spell_words, draft))
    if typed:
        message = Message(f"{draft.name}'s list", (f"{count(len(typed), 'word')}, typed on a phone.",))
        no, yes = None, Choice("Score it", partial(score_typed, draft))
    elif match.readers.has_camera:
        advice = "Put it under the camera, with your cards if you like."
        message = Message(
            f"{draft.name}, show your list", ("It is laid out for you here." if match.practising else advice,)
        )
        no, yes = spell, Choice("Read it", partial(read_list, draft))
    else:
        message = Message(f"{draft.name}, your words", ("Spell them for me to check, or just count their letters.",))
        no, yes = Choice("Count lengths", partial(count_lengths, draft)), spell
    page = Page(
        "hand in",
        f"Round {draft.round + 1}",
        message,
        no=no,
        more=Choice("More", partial(_more, draft)),
        yes=yes,
        says=f"{message.headline}.",
        reads_next=None if typed else next_list(draft),
        upload=None if typed else Upload(draft.title, partial(read_list, draft)),
    )
    return resting(match, page)


def _more(draft: Draft) -> Page:
    match = draft.match
    items = [
        Item("Spell the words", partial(spell_words, draft)),
        Item("Count word lengths", partial(count_lengths, draft), "quick, but unchecked"),
        Item("No words this round", draft.submit),
    ]
    if match.readers.has_camera:
        items.append(Item("Read it with the camera", partial(read_list, draft)))
    return menu("hand in menu", draft.title, [*items, *game_items(match, partial(_more, draft))], match.resume)
