"""What a phone can do and see in Confabulation. A list is private, and unjudged, until it is handed in."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from device.flow.kit import Json
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phones.requests import Text, Word
from device.flow.phones.seats import Seat
from device.flow.phrases import minutes, sentence
from device.games.confabulation import category
from device.games.confabulation.objections import object_to
from device.games.confabulation.scratch import ConfabulationMatch, category_on_offer
from engine.confabulation.choosing import clean_category
from engine.confabulation.scoring import Check
from engine.confabulation.state import Category, Source, Stage
from engine.errors import RuleError
from engine.words.text import clean_word

MOST_WORDS = 100


class _Objection(Struct):
    to: Literal["spelling", "category", "cards"]


def concerned(match: ConfabulationMatch) -> list[str]:
    """Whoever's list is on show, or is wanted next."""
    game, round_ = match.game, match.game.open_round
    if match.scratch.reviewing:
        return [game.players[match.scratch.reviewing[1]]]
    if round_ and round_.stage is Stage.SCORING and None in round_.sheets:
        return [game.players[round_.sheets.index(None)]]
    return []


def moves(match: ConfabulationMatch, page: Page) -> Iterator[Move]:
    game, round_ = match.game, match.game.open_round
    if game.over or page.poll:
        return
    if round_ is None:
        hosts = match.evening.phones.hosts
        yield Move("setcategory", "Your own category", hosts, partial(_set_category, match), takes=Text)
    elif round_.stage is Stage.WRITING:
        writers = [name for player, name in enumerate(game.players) if _in_time(match, player)]
        for verb, label, change in (("write", "Add", _write), ("erase", "Rub out", _erase)):
            yield Move(verb, label, writers, partial(change, match), takes=Word, lasts=True, interrupts=False)
    else:
        for player, name in enumerate(game.players):
            others = {*game.players} - {name}
            for at, line in enumerate(game.lines(round_, player)):
                if line.points and line.entry.word:
                    about: dict[str, str | int] = {"player": player, "entry": at, "word": line.entry.word}
                    make = partial(_object, match, player, at)
                    yield Move("object", f"Object to {line.entry.label}", others, make, about, _Objection, lasts=True)


def view(match: ConfabulationMatch, seat: Seat, own_moves: Sequence[Move]) -> Json:
    game, round_, verbs = match.game, match.game.open_round, {move.verb for move in own_moves}
    player = game.players.index(seat.name) if seat.name in game.players else None
    called = round_.category if round_ else category_on_offer(match)
    seen: Json = {"category": "" if game.over else sentence(called.text), "chooses_category": "setcategory" in verbs}
    if round_ and player is not None and not round_.sheets[player]:
        seen |= {"words": seat.words_at(match.moment), "writing": "write" in verbs}
    if round_ and round_.stage is Stage.WRITING:
        clock = match.scratch.clock
        allowed = game.rules.seconds if player is None else game.seconds_for(player)
        seen["clock"] = minutes(max(0, math.ceil(allowed - clock.reading(match.evening.now))))
        seen["paused"] = clock.running_since is None and clock.elapsed > 0
    elif game.rounds:
        seen["lists"] = _lists(match, own_moves)
    return seen


def _lists(match: ConfabulationMatch, own_moves: Sequence[Move]) -> list[Json]:
    game, latest = match.game, match.game.rounds[-1]
    open_to_objection = {(move.about["player"], move.about["entry"]) for move in own_moves if move.verb == "object"}
    return [
        {
            "player": player,
            "name": name,
            "points": game.points(latest, player),
            "lines": [
                {
                    "word": line.entry.label,
                    "points": line.points,
                    "reason": line.reason,
                    "open": (player, at) in open_to_objection,
                }
                for at, line in enumerate(game.lines(latest, player))
            ],
        }
        for player, name in enumerate(game.players)
        if latest.sheets[player]
    ]


def _in_time(match: ConfabulationMatch, player: int) -> bool:
    clock = match.scratch.clock
    return clock.running_since is not None and clock.reading(match.evening.now) < match.game.seconds_for(player)


def _write(match: ConfabulationMatch, seat: Seat, typed: Word) -> None:
    word, words = clean_word(typed.word), seat.words_at(match.moment)
    if word in words:
        return
    if len(words) >= MOST_WORDS:
        raise RuleError(f"A list holds up to {MOST_WORDS} words.")
    seat.words, seat.words_for = [*words, word], match.moment


def _erase(match: ConfabulationMatch, seat: Seat, typed: Word) -> None:
    word = clean_word(typed.word)
    seat.words, seat.words_for = [other for other in seat.words_at(match.moment) if other != word], match.moment


def _set_category(match: ConfabulationMatch, _: Seat, typed: Text) -> Page:
    return category.choose(match, Category(clean_category(typed.text), Source.TYPED))


def _object(match: ConfabulationMatch, player: int, at: int, seat: Seat, objection: _Objection) -> Page:
    return object_to(match, player, at, Check(objection.to), seat.name)
