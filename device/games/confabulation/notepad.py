"""A list typed on a phone. A word for this round is kept whenever it arrives (ruling C14)."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from device.flow.kit import Json
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phones.requests import Word
from device.flow.phones.seats import Seat
from device.games.confabulation import late_words
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage
from engine.errors import RuleError
from engine.words.text import clean_answer, letters_of

MOST_WORDS = 100


class _Written(Word):
    left: float | None = None
    """The fewest seconds that can have been on the writer's clock when it was typed, for all that the phone knew."""


def moves(match: ConfabulationMatch, page: Page) -> Iterator[Move]:
    game = match.game
    if not game.rounds:
        return

    def move(verb: str, label: str, seats: Sequence[str], change: Callable[..., None], takes: type) -> Move:
        def make(seat: Seat, typed: Word) -> Page | None:
            change(match, seat, typed)
            return _caught_up(match, page)

        return Move(verb, label, seats, make, takes=takes, lasts=True, interrupts=False, refusal="Pencils are down.")

    unscored = [name for name, sheet in zip(game.players, game.rounds[-1].sheets, strict=True) if not sheet]
    yield move("write", "Add", game.players, _write, _Written)
    yield move("erase", "Rub out", unscored, _erase, Word)
    yield move("restore", "Put back", unscored, _restore, Word)
    if len(game.rounds) > 1:
        to_last_round = move("write", "Add to the last round", game.players, _write_for_last_round, Word)
        yield replace(to_last_round, moment=match.earlier_moment)


def view(match: ConfabulationMatch, seat: Seat, player: int) -> Json:
    """For a player whose list is not yet handed in."""
    words = seat.words_at(match.moment)
    return {
        "words": words,
        "late": [word for word in seat.late_at(match.moment) if word in words],
        "rubbed_out": seat.rubbed_out_at(match.moment),
        "writing": _has_time(match, player),
    }


def seconds_left(match: ConfabulationMatch, player: int | None) -> int:
    game = match.game
    allowed = game.rules.seconds if player is None else game.seconds_for(player)
    return max(0, math.ceil(allowed - match.scratch.clock.reading(match.evening.now)))


def _has_time(match: ConfabulationMatch, player: int) -> bool:
    return match.game.rounds[-1].stage is Stage.WRITING and seconds_left(match, player) > 0


def _answers(typed: str) -> list[str]:
    """Commas part answers. A space does not: POLAR BEAR is one."""
    parts = [part for part in re.split(r"[,;/\n]", typed) if part.strip()]
    return [clean_answer(part) for part in parts or [""]]


def _write(match: ConfabulationMatch, seat: Seat, written: _Written) -> None:
    player = match.game.players.index(seat.name)
    # A round that was stopped early ended with time on the clock.
    in_time = _has_time(match, player) or (written.left or 0) > seconds_left(match, player)
    seat.turn_to(match.moment)
    for answer in _answers(written.word):
        if _add(match, seat, answer) and not in_time:
            seat.late.append(answer)


def _write_for_last_round(match: ConfabulationMatch, seat: Seat, written: Word) -> None:
    stragglers = [*seat.stragglers, *((match.earlier_moment, answer) for answer in _answers(written.word))]
    seat.stragglers = list(dict.fromkeys(stragglers))[-MOST_WORDS:]


def _caught_up(match: ConfabulationMatch, page: Page) -> Page | None:
    """The device's page, if a list that changed after the buzzer has outdated it."""
    outdated = page.name == "hand in" or late_words.next_offer(match)
    return match.resume() if outdated and page.at_rest and not page.poll else None


def _add(match: ConfabulationMatch, seat: Seat, answer: str) -> bool:
    """False if it is on the list already."""
    if _find(answer, seat.words):
        return False
    if len(seat.words) >= MOST_WORDS:
        raise RuleError(f"A list holds up to {MOST_WORDS} words.")
    seat.words.append(answer)
    if match.game.rounds[-1].stage is not Stage.WRITING:
        seat.stragglers.append((match.moment, answer))
    seat.rubbed_out = [other for other in seat.rubbed_out if not _find(other, [answer])]
    return True


def _erase(match: ConfabulationMatch, seat: Seat, typed: Word) -> None:
    seat.turn_to(match.moment)
    if answer := _find(clean_answer(typed.word), seat.words):
        seat.words.remove(answer)
        seat.stragglers = [other for other in seat.stragglers if other != (match.moment, answer)]
        seat.rubbed_out = [*seat.rubbed_out, answer][-MOST_WORDS:]


def _restore(match: ConfabulationMatch, seat: Seat, typed: Word) -> None:
    seat.turn_to(match.moment)
    if answer := _find(clean_answer(typed.word), seat.rubbed_out):
        _add(match, seat, answer)


def _find(answer: str, among: list[str]) -> str | None:
    return next((other for other in among if letters_of(other) == letters_of(answer)), None)
