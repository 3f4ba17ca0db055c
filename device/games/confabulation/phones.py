"""What a phone can do and see in Confabulation. A list is private, and unjudged, until it is handed in."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal

from msgspec import Struct

from device.flow.moves import Move, TypedText
from device.flow.page import Page
from device.flow.phrases import listed, sentence
from device.flow.views import Json, Row
from device.games.confabulation import category, notepad, phone_mats
from device.games.confabulation.objections import object_to
from device.games.confabulation.reviewing import row_of
from device.games.confabulation.scratch import ConfabulationMatch, seconds_left
from engine.confabulation.choosing import clean_category
from engine.confabulation.marks import marks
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
    mood: str


def concerned(match: ConfabulationMatch) -> list[str]:
    """Everyone who has a list on show, or one to hand in."""
    game, index = match.game, match.scratch.correcting
    round_ = game.open_round if index is None else game.rounds[index]
    return [game.players[player] for player in round_.playing] if round_ and round_.stage is not Stage.WRITING else []


def status(game: Confabulation) -> str:
    return f"Round {len(game.rounds)}" if game.open_round else f"Round {len(game.rounds) + 1} is next"


def history(game: Confabulation) -> list[Row]:
    closed = [(number, round_) for number, round_ in enumerate(game.rounds, 1) if round_.stage is Stage.CLOSED]
    return [Row(f"{number}. {sentence(each.category.text)}", _result(game, each)) for number, each in reversed(closed)]


def moves(match: ConfabulationMatch) -> Iterator[Move]:
    game, round_ = match.game, match.game.open_round
    yield from notepad.moves(match)
    yield from phone_mats.moves(match)
    if game.over:
        return
    if round_ is None:
        choose = partial(_set_category, match)
        yield Move("setcategory", "Your own category", (), choose, takes=TypedText, for_host=True)
        return
    for player, name in enumerate(game.players):
        others = {*game.players} - {name}
        for at, line in enumerate(round_.scored[player]):
            if line.points and line.entry.word:
                about: dict[str, str | int] = {"player": player, "entry": at, "word": line.entry.word}
                make = partial(_object, match, player, at)
                yield Move("object", f"Object to {line.entry.label}", others, make, about, _Objection, lasts=True)


def view(match: ConfabulationMatch, name: str) -> Json:
    game, round_ = match.game, match.game.open_round
    player = game.players.index(name) if name in game.players else None
    seen = notepad.view(match, player) if round_ and player is not None and not round_.sheets[player] else {}
    if round_ and round_.stage is Stage.WRITING:
        allowed = game.rules.seconds if player is None else game.seconds_for(player)
        mat = None if player is None else phone_mats.view(match, player)
        return seen | {"left": seconds_left(match, player), "allowed": allowed, "mat": mat}
    if game.rounds and match.scratch.correcting is None:
        opened = 0 if len(game.players) == 1 else match.scratch.opened
        seen |= {"lists": _lists(game.rounds[-1], game.players), "opened": opened}
    return seen


@lru_cache(maxsize=1)
def _lists(round_: Round, players: tuple[str, ...]) -> list[Json]:
    """Every phone is sent the same, and finding the marks is slow."""
    return [
        {
            "player": player,
            "name": players[player],
            "points": round_.points(player),
            "longest": round_.longest(player) if round_.rules.longest_word_wins else None,
            "lines": _lines(round_, player),
            "missed": round_.missed[player] if round_.missed else "",
        }
        for player in round_.playing
        if round_.sheets[player]
    ]


def _lines(round_: Round, player: int) -> list[_Line]:
    marked = {mark.entry for mark in marks(round_, player)}
    rows = ((line, row_of(line, marked=at in marked)) for at, line in enumerate(round_.scored[player]))
    return [_Line(row.label, line.points, line.entry.length, row.detail, row.mood.value) for line, row in rows]


def _result(game: Confabulation, round_: Round) -> str:
    gains = [(game.players[player], round_.gains[player]) for player in round_.playing]
    if not game.rules.longest_word_wins:
        return ", ".join(f"{name} {gain}" for name, gain in gains)
    winners = [name for name, gain in gains if gain]
    if not winners:
        return "nobody had a word"
    return f"won by {listed(winners)}, with {round_.longest(game.players.index(winners[0]))} letters"


def _set_category(match: ConfabulationMatch, _: str, typed: TypedText) -> Page:
    return category.choose(match, Category(clean_category(typed.text), Source.TYPED))


def _object(match: ConfabulationMatch, player: int, at: int, name: str, objection: _Objection) -> Page:
    return object_to(match, player, at, Check(objection.to), name)
