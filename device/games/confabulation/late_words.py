"""Words that reach the device after the buzzer (ruling C14)."""

from functools import partial

from device.flow.page import Page, Timer
from device.flow.phrases import listed
from device.flow.views import Busy
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.sheets import Draft, Unjudged, offer_late_word
from engine.confabulation.state import Stage


def score_typed(draft: Draft) -> Page:
    """Hand in all that the player's phone has sent by now, marking what may have been late."""
    match = draft.match
    seat = match.evening.phones.seat(draft.name)
    words, late = seat.words_at(match.moment), seat.late_at(match.moment)
    _forget_stragglers(match, draft.name, match.moment)
    return draft.adding(*(Unjudged(word, maybe_late=word in late) for word in words)).submit()


def next_offer(match: ConfabulationMatch) -> Page | None:
    """Words that missed their list are put before the table as soon as that interrupts nothing."""
    game, phones = match.game, match.evening.phones
    last = len(game.rounds) - 1
    if last < 0 or game.rounds[last].stage is Stage.WRITING:
        return None
    rounds = {match.earlier_moment: last - 1, match.moment: last}
    more_lists_to_come = None in game.rounds[last].sheets
    for player, name in enumerate(game.players):
        for moment, _ in phones.seat(name).stragglers:
            index = rounds.get(moment, -1)
            another_is_on_show = match.scratch.reviewing not in (None, (index, player))
            if index >= 0 and game.rounds[index].sheets[player] and not (another_is_on_show and more_lists_to_come):
                timer = Timer(0, partial(_offer, match, index, player, moment))
                return Page("late word", f"{name}'s list", Busy("A word has come late"), timer=timer)
    return None


def _offer(match: ConfabulationMatch, index: int, player: int, moment: str) -> Page:
    name, moves_before = match.game.players[player], len(match.log)
    words = [word for typed_for, word in match.evening.phones.seat(name).stragglers if typed_for == moment]
    for word in words:
        offer_late_word(match, index, player, word)
    _forget_stragglers(match, name, moment)
    if len(match.log) > moves_before:
        match.say(
            f"{name}'s phone has just sent {listed([match.evening.announcer.sayable(w).lower() for w in words])}."
        )
        match.scratch.reviewing = (index, player)
    return match.resume()


def _forget_stragglers(match: ConfabulationMatch, name: str, moment: str) -> None:
    if not match.evening.phones.seat(name).stragglers:
        return
    with match.evening.phones.changing() as seats:
        if seat := seats.named(name):
            seat.stragglers = [(typed_for, word) for typed_for, word in seat.stragglers if typed_for != moment]
