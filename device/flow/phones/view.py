"""What each phone is told. It is built field by field, so that no secret can ride along inside a game object."""

from collections.abc import Sequence

from device.flow.evening import Evening
from device.flow.kit import Json
from device.flow.moves import Move
from device.flow.offers import moves_now
from device.flow.page import Page
from device.flow.phones.hosting import setup_view
from device.flow.phones.seats import Seat
from device.flow.phones.voting import tally
from device.flow.standings import scoreboard

LOBBY = ""
"""The token of a phone that has the code and no seat."""


def position(evening: Evening) -> tuple[str, int]:
    """The round or turn, and how many moves have been made."""
    return (evening.match.moment, len(evening.match.log)) if evening.match else ("game 0, 0", 0)


def phone_views(evening: Evening, page: Page, caption: str) -> dict[str, Json]:
    """By token. What is the same for every seat is worked out once."""
    match, moves = evening.match, list(moves_now(evening, page))
    moment, moves_made = position(evening)
    common: Json = {
        "moment": moment,
        "moves": moves_made,
        "title": match.kit.title if match else "Wordwarden",
        "game": match and match.kit.rulebook.key,
        "says": caption,
        "recap": bool(evening.tonight.games),
    }
    if match and not page.in_suspense:
        common["scores"] = [
            {"name": side.name, "points": side.points, "active": side.active} for side in scoreboard(match)
        ]
    views = {LOBBY: _lobby_view(evening)}
    for seat in evening.phones.joined:
        views[seat.token] = common | _seat_view(evening, seat, [move for move in moves if seat.name in move.seats])
    return views


def _lobby_view(evening: Evening) -> Json:
    taken = {seat.name for seat in evening.phones.joined}
    known = (*evening.preferences.setup.players, *evening.store.players())
    names = evening.match.game.players if evening.match else known
    return {"names": [name for name in dict.fromkeys(names) if name not in taken]}


def _seat_view(evening: Evening, seat: Seat, moves: Sequence[Move]) -> Json:
    match, by_verb = evening.match, {move.verb: move for move in moves}
    view: Json = {
        "seat": seat.name,
        "requests": seat.requests,
        "can": [{"label": move.label, "send": {"do": move.verb, **move.about}} for move in moves],
        "photo": by_verb["photo"].about["wanted"] if "photo" in by_verb else None,
    }
    if match is None:
        return view | {"setup": setup_view(evening) if "start" in by_verb else None}
    if "vote" in by_verb:
        view["poll"] = {"question": by_verb["vote"].label, "tally": tally(match), "mine": match.votes.get(seat.name)}
    return view | {match.kit.rulebook.key: match.kit.phone_view(match, seat, moves)}
