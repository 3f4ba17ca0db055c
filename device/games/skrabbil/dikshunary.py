"""Every werd that the family has played."""

from collections import defaultdict
from functools import partial

from device.flow.announcer import Announcer
from device.flow.page import Action, Page
from device.flow.phrases import count
from device.flow.views import Message, Row
from device.flow.widgets import Item, menu, tell
from device.store import Store
from engine.highlights import Coinage
from engine.skrabbil.decorum import sounds_rude


def menu_items(store: Store, announcer: Announcer, back: Action) -> list[Item]:
    return [Item("Dikshunary", partial(_dikshunary, store, announcer, back))]


def rows(store: Store) -> list[Row]:
    return [Row(entry.werd, _about(entry), entry.points) for entry in _entries(store)]


def _entries(store: Store) -> list[Coinage]:
    """In alphabetical order, and without those of players who have been deleted."""
    since = store.players()
    played = ((saved.id, entry) for saved in store.games() for entry in saved.summary.coinages)
    kept = (entry for game_id, entry in played if entry.author in since and game_id >= since[entry.author])
    return sorted(kept, key=lambda entry: entry.werd)


def _about(entry: Coinage) -> str:
    return f"{entry.meaning.lower()}, by {entry.author}" if entry.meaning else f"by {entry.author}"


def _dikshunary(store: Store, announcer: Announcer, back: Action) -> Page:
    by_letter: dict[str, list[Coinage]] = defaultdict(list)
    for entry in _entries(store):
        by_letter[entry.werd[0]].append(entry)
    if not by_letter:
        empty = Message("No werds yet", ("Every werd you play in Skrabbil goes here.",))
        return tell("empty", "Dikshunary", empty, back)

    def letters(selected: int) -> Page:
        items = [
            Item(letter, partial(_werds, announcer, entries, partial(letters, index)), count(len(entries), "werd"))
            for index, (letter, entries) in enumerate(by_letter.items())
        ]
        return menu("dikshunary letters", "Dikshunary", items, back, selected=selected)

    return letters(0)


def _werds(announcer: Announcer, entries: list[Coinage], back: Action, selected: int = 0) -> Page:
    def pronounce(index: int, entry: Coinage) -> Page:
        sayable = announcer.sayable
        meaning = f" It means {sayable(entry.meaning, 'something rude').lower()}." if entry.meaning else ""
        werd = "I had better not say that one" if sounds_rude(entry.werd) else entry.werd.capitalize()
        announcer.say(f"{werd}.{meaning}", asked_for=True)
        return _werds(announcer, entries, back, index)

    items = [
        Item(entry.werd, partial(pronounce, index, entry), _about(entry), entry.points, verb="Say it")
        for index, entry in enumerate(entries)
    ]
    return menu("dikshunary", "Dikshunary", items, back, selected=selected)
