"""What one phone is told. It is built field by field, so that no secret can ride along inside a game object."""

import math
from typing import Any

from device.flow.confabulation.clock import round_clock
from device.flow.confabulation.reviewing import label_of
from device.flow.page import Page
from device.flow.phones.seats import Seat
from device.flow.phrases import minutes, sentence
from device.flow.setup import GAMES
from device.flow.standings import scoreboard
from device.flow.table import Table
from engine.confabulation.state import Confabulation, Stage
from engine.crossword.board import SIZE, Premium, as_rows, premium_at
from engine.log import title_of
from engine.skrabbil.state import Outcome, Skrabbil

Json = dict[str, Any]

_PREMIUM_NAMES = {
    Premium(): "",
    Premium(letter=2): "2L",
    Premium(letter=3): "3L",
    Premium(word=2): "2W",
    Premium(word=3): "3W",
}
_PREMIUMS = [[_PREMIUM_NAMES[premium_at((row, col))] for col in range(SIZE)] for row in range(SIZE)]


def lobby_view(table: Table) -> Json:
    """For a phone with the code and no seat."""
    taken = {seat.name for seat in table.seats.joined} if table.seats else set()
    names = table.game.players if table.game else (*table.setup.players, *table.family_store.players())
    return {"names": [name for name in dict.fromkeys(names) if name not in taken]}


def seat_view(table: Table, page: Page, seat: Seat, caption: str) -> Json:
    game, host = table.game, is_host(table, seat)
    view: Json = {
        "seat": seat.name,
        "requests": seat.requests,
        "moment": table.moment,
        "moves": len(table.log),
        "title": title_of(game) if game else "Wordwarden",
        "says": caption,
        "photo": page.upload.wanted if page.upload else None,
        "recap": bool(table.tonight),
    }
    if game is None:
        return view | {"setup": _setup(table) if host else None}
    if page.name != "drum roll":
        view["scores"] = [
            {"name": each.name, "points": each.points, "active": each.active} for each in scoreboard(game)
        ]
    if page.poll and player_of(table, seat) is not None:
        votes = list(table.scratch.votes.values())
        tally = f"{votes.count(True)} yes, {votes.count(False)} no. {votes_needed(table)} votes decide."
        view["poll"] = {"question": page.poll.question, "tally": tally, "mine": table.scratch.votes.get(seat.name)}
    if isinstance(game, Skrabbil):
        return view | {"skrabbil": _skrabbil(table, game, seat)}
    return view | {"confabulation": _confabulation(table, game, seat, host=host)}


def is_host(table: Table, seat: Seat) -> bool:
    return table.seats is not None and table.seats.joined[0].name == seat.name


def player_of(table: Table, seat: Seat) -> int | None:
    return table.game.players.index(seat.name) if table.game and seat.name in table.game.players else None


def votes_needed(table: Table) -> int:
    """A majority of everyone playing, so that phones cannot outvote the people who have none."""
    return len(table.confabulation.players) // 2 + 1


def may_write(table: Table, seat: Seat) -> bool:
    game, player = table.game, player_of(table, seat)
    if player is None or not isinstance(game, Confabulation) or not game.open_round:
        return False
    clock = round_clock(table)
    in_time = clock.running_since is not None and clock.reading(table.now) < game.seconds_for(player)
    return game.open_round.stage is Stage.WRITING and in_time


def werds_to_seal(table: Table, seat: Seat) -> dict[str, bool]:
    """The placer's werds while the first guess is awaited, and whether each is sealed, but never as what."""
    turn = table.game.open_turn if isinstance(table.game, Skrabbil) else None
    if not (table.seats and turn and turn.outcome is Outcome.GUESSING and turn.placer == player_of(table, seat)):
        return {}
    return {werd.text: werd.text in table.seats.sealed(seat.name, table.moment) for werd in turn.werds}


def _setup(table: Table) -> Json:
    setup = table.setup
    return {
        "games": GAMES,
        "game": setup.game,
        "players": setup.players,
        "others": [name for name in table.family_store.players() if name not in setup.players],
        "rules": [
            {"key": rule.key, "label": rule.label, "choices": list(rule.choices.values()), "value": rule.choices[value]}
            for rule, value in setup.house_rules()
        ],
    }


def _confabulation(table: Table, game: Confabulation, seat: Seat, *, host: bool) -> Json:
    round_, player = game.open_round, player_of(table, seat)
    category = round_.category if round_ else table.scratch.category
    view: Json = {
        "category": sentence(category.text) if category else "",
        "chooses_category": host and not round_ and not game.over,
    }
    if round_ and player is not None and not round_.sheets[player]:
        view["words"] = table.seats.words(seat.name, table.moment) if table.seats else []
        view["writing"] = may_write(table, seat)
    if round_ and round_.stage is Stage.WRITING:
        clock = round_clock(table)
        allowed = game.rules.seconds if player is None else game.seconds_for(player)
        view["clock"] = minutes(max(0, math.ceil(allowed - clock.reading(table.now))))
        view["paused"] = clock.running_since is None and clock.elapsed > 0
    elif game.rounds:
        latest = game.rounds[-1]
        view["lists"] = [
            {
                "player": at,
                "name": name,
                "points": game.points(latest, at),
                "lines": [
                    {
                        "word": label_of(line.entry),
                        "points": line.points,
                        "reason": line.reason,
                        "open": bool(round_ and line.points and line.entry.word) and player not in (None, at),
                    }
                    for line in game.lines(latest, at)
                ],
            }
            for at, name in enumerate(game.players)
            if latest.sheets[at]
        ]
    return view


def _skrabbil(table: Table, game: Skrabbil, seat: Seat) -> Json:
    turn, player = game.turns[-1] if game.turns else None, player_of(table, seat)
    return {
        "rows": as_rows(game.board),
        "premiums": _PREMIUMS,
        "fresh": [square for square, _ in turn.tiles] if turn else [],
        "werds": [{"text": werd.text, "points": werd.points, "meaning": werd.meaning} for werd in turn.werds]
        if turn
        else [],
        "seals": werds_to_seal(table, seat),
        "challenge": player in game.challengers,
        "corrects": player is not None and bool(game.board) and not game.over,
    }
