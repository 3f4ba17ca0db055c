"""What a phone can do and see in Confabulation. A list is private, and unjudged, until it is handed in."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from device.flow.kit import Json
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phones.requests import TypedText
from device.flow.phones.seats import Seat
from device.flow.phrases import listed, minutes, sentence
from device.flow.views import Row
from device.games.confabulation import category, notepad
from device.games.confabulation.objections import object_to
from device.games.confabulation.rounds import list_on_show
from device.games.confabulation.scratch import ConfabulationMatch, category_on_offer
from engine.confabulation.choosing import clean_category
from engine.confabulation.scoring import Check
from engine.confabulation.state import Category, Confabulation, Round, Source, Stage


class _Objection(Struct):
    to: Literal["spelling", "category", "cards"]


class _Line(Struct, gc=False):
    """A full table's views hold a thousand of these, which as dicts would keep the garbage collector busy."""

    word: str
    points: int
    letters: int
    reason: str
    open: bool


def concerned(match: ConfabulationMatch) -> list[str]:
    """Whoever's list is on show, or is wanted next."""
    game, round_ = match.game, match.game.open_round
    if on_show := list_on_show(match):
        return [game.players[on_show[1]]]
    if round_ and round_.stage is Stage.SCORING and None in round_.sheets:
        return [game.players[round_.sheets.index(None)]]
    return []


def status(game: Confabulation) -> str:
    return f"Round {len(game.rounds)}" if game.open_round else f"Round {len(game.rounds) + 1} is next"


def history(game: Confabulation) -> list[Row]:
    closed = [(number, round_) for number, round_ in enumerate(game.rounds, 1) if round_.stage is Stage.CLOSED]
    return [Row(f"{number}. {sentence(each.category.text)}", _result(game, each)) for number, each in reversed(closed)]


def only_on_phones(match: ConfabulationMatch) -> list[str]:
    round_, phones = match.game.open_round, match.evening.phones
    sheets = zip(match.game.players, round_.sheets, strict=True) if round_ else ()
    return [name for name, sheet in sheets if not sheet and phones.seat(name).words_at(match.moment)]


def moves(match: ConfabulationMatch, page: Page) -> Iterator[Move]:
    game, round_ = match.game, match.game.open_round
    if not game.over:
        yield from notepad.moves(match, page)
    if game.over or page.poll:
        return
    if round_ is None:
        hosts = match.evening.phones.hosts
        yield Move("setcategory", "Your own category", hosts, partial(_set_category, match), takes=TypedText)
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
        seen |= notepad.view(match, seat, player)
    if round_ and round_.stage is Stage.WRITING:
        clock, left = match.scratch.clock, notepad.seconds_left(match, player)
        paused = clock.running_since is None and clock.elapsed > 0
        allowed = game.rules.seconds if player is None else game.seconds_for(player)
        seen |= {"left": left, "allowed": allowed, "clock": minutes(left), "paused": paused}
    elif game.rounds:
        on_show = list_on_show(match)
        seen["lists"] = _lists(match, own_moves)
        seen["on_show"] = on_show[1] if on_show and on_show[0] == len(game.rounds) - 1 else None
    return seen


def _lists(match: ConfabulationMatch, own_moves: Sequence[Move]) -> list[Json]:
    game, latest = match.game, match.game.rounds[-1]
    open_to_objection = {(move.about["player"], move.about["entry"]) for move in own_moves if move.verb == "object"}
    return [
        {
            "player": player,
            "name": name,
            "points": game.points(latest, player),
            "longest": game.longest(latest, player) if game.rules.longest_word_wins else None,
            "lines": [
                _Line(line.entry.label, line.points, line.entry.length, line.reason, (player, at) in open_to_objection)
                for at, line in enumerate(game.lines(latest, player))
            ],
        }
        for player, name in enumerate(game.players)
        if latest.sheets[player]
    ]


def _result(game: Confabulation, round_: Round) -> str:
    gains = list(zip(game.players, round_.gains, strict=True))
    if not game.rules.longest_word_wins:
        return ", ".join(f"{name} {gain}" for name, gain in gains)
    winners = [name for name, gain in gains if gain]
    if not winners:
        return "nobody had a word"
    return f"won by {listed(winners)}, with {game.longest(round_, game.players.index(winners[0]))} letters"


def _set_category(match: ConfabulationMatch, _: Seat, typed: TypedText) -> Page:
    return category.choose(match, Category(clean_category(typed.text), Source.TYPED))


def _object(match: ConfabulationMatch, player: int, at: int, seat: Seat, objection: _Objection) -> Page:
    return object_to(match, player, at, Check(objection.to), seat.name)
