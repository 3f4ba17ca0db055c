"""Opening a game, and giving it what its pages may use."""

from contextlib import suppress
from functools import partial
from typing import Any

from device.flow.kit import GameKit
from device.flow.match import Match
from device.flow.page import Page
from device.reading.readers import Readers
from device.shell.evening import Evening
from device.shell.finale import award_lines, games_of_the_night
from device.shell.menus.options import in_game_items
from device.store import Store, StoreError
from engine.rulebook import Game


def start(evening: Evening) -> Page:
    """A new game, as it has been set up."""
    evening.play(look_into(evening, evening.store.begin(evening.preferences.setup.started())))
    return evening.resume()


def carry_on(evening: Evening, game_id: int) -> Page:
    match = look_into(evening, game_id)  # A game that cannot be opened must not become the one to open at power-on.
    evening.store.set_current_game(game_id)
    evening.play(match)
    return evening.resume()


def look_into(evening: Evening, game_id: int) -> Match[Any, Any]:
    """A saved game, without making it the one in play."""
    return _match(evening, evening.store, game_id, evening.readers)


def practise(evening: Evening, kit: GameKit[Any, Any]) -> Page:
    practice, store, readers = kit.practice, Store(), evening.readers.for_practice()
    game_id = store.begin(kit.rulebook.start(practice.players, practice.rules))
    evening.play(match := _match(evening, store, game_id, readers))
    readers.practice_camera = lambda: practice.camera(match.game)
    return evening.resume()


def _match(evening: Evening, store: Store, game_id: int, readers: Readers) -> Match[Any, Any]:
    practising = store is not evening.store

    def on_move(before: Game, after: Game) -> None:
        if not practising:
            remember(before, after)
        if after.over:  # The voice gets the awards ready during the final scores.
            evening.announcer.expect(award_lines(match, games_of_the_night(evening, match)))

    def remember(before: Game, after: Game) -> None:
        evening.note_move(game_id, after)
        if after.rules != before.rules:  # A house rule that was changed between rounds holds next time too.
            with suppress(StoreError):  # The move itself is saved.
                evening.preferences.change_setup(evening.preferences.setup.with_rules(after.rules, evening.kit))

    def on_discard() -> None:
        evening.match = None
        evening.games_changed()

    match: Match[Any, Any] = Match(
        store=store,
        id=game_id,
        practising=practising,
        readers=readers,
        announcer=evening.announcer,
        lexicon=evening.lexicon,
        keyboard=evening.keyboard,
        chance=evening.chance,
        now=lambda: evening.now,
        on_phones=lambda: evening.phones.names,
        folder=None if practising else evening.folder,
        resume=evening.resume,
        device_items=partial(in_game_items, evening),
        new_scratch=lambda match: evening.kits[match.title].new_scratch(match),
        on_move=on_move,
        on_discard=on_discard,
    )
    return match
