"""What each phone is told. It is built field by field, so that no secret can ride along inside a game object."""

from collections.abc import Sequence
from typing import Any

from device.flow.evening import Evening
from device.flow.kit import Json
from device.flow.match import Match
from device.flow.moves import Move
from device.flow.offers import answering, moves_now
from device.flow.page import Page
from device.flow.phones.forms import offer_view
from device.flow.phones.hosting import line_up_view, setup_view
from device.flow.phones.seats import Seat
from device.flow.phones.showing import page_view, rows_view, scores_view
from device.flow.phones.voting import tally
from device.flow.phrases import listed
from device.flow.standings import scoreboard
from device.flow.views import Panel

LOBBY = ""
"""The token of a phone that has the code and no seat."""


def position(evening: Evening) -> tuple[str, int]:
    """The round or turn, and how many moves have been made."""
    return (evening.match.moment, len(evening.match.log)) if evening.match else ("game 0, 0", 0)


def phone_views(
    evening: Evening, page: Page, caption: str, *, notice: str = "", panel: Panel | None = None, recap: str = ""
) -> dict[str, Json]:
    """By token. What is the same for every seat is worked out once.

    `panel` is what a job has put in place of the page's own, and `recap` names the game that has one.
    """
    match = evening.match
    moment, moves_made = position(evening)
    recap = "" if page.in_suspense else recap
    common: Json = {
        "moment": moment,
        "moves": moves_made,
        "title": match.kit.title if match else "Wordwarden",
        "game": match and match.kit.rulebook.key,
        "host": "".join(evening.phones.hosts),
        "theme": evening.preferences.sound_and_screen.theme,
        "says": caption,
        "notice": notice,
        "recap": bool(recap),
        "recap_of": recap,
    }
    common |= _game_view(match, page, panel or page.panel) if match else {"line_up": line_up_view(evening)}
    offers = [(move, offer_view(move, page)) for move in moves_now(evening, page) if move.seats and not move.moment]
    views = {LOBBY: _lobby_view(evening)}
    for seat in evening.phones.joined:
        own = [(move, offer) for move, offer in offers if seat.name in move.seats]
        can = {"can": [offer for _, offer in own]}
        views[seat.token] = common | can | _seat_view(evening, seat, [move for move, _ in own])
    return views


def _lobby_view(evening: Evening) -> Json:
    taken = {seat.name for seat in evening.phones.joined}
    known = (*evening.preferences.setup.players, *evening.store.players())
    names = evening.match.game.players if evening.match else known
    return {"names": [name for name in dict.fromkeys(names) if name not in taken]}


def _game_view(match: Match[Any, Any], page: Page, panel: Panel) -> Json:
    """All that follows from the latest move waits for the device to reveal it."""
    moves_on_by_itself = (page.timer or page.job) and not page.at_rest
    awaited = [] if moves_on_by_itself else answering(match.evening, page)
    view: Json = {"page": page_view(page, panel), "answering": listed(awaited, "or")}
    if page.in_suspense:
        return view
    game, kit = match.game, match.kit
    return view | {
        "scores": scores_view(scoreboard(match)),
        "scored_in": "points" if kit.rulebook.in_points(game) else "rounds won",
        "status": "Game over" if game.over else kit.status(game),
        "history": rows_view(kit.history(game)),
    }


def _seat_view(evening: Evening, seat: Seat, moves: Sequence[Move]) -> Json:
    match, by_verb = evening.match, {move.verb: move for move in moves}
    view: Json = {
        "seat": seat.name,
        "requests": seat.requests,
        "aside": _why_not_playing(evening, seat.name),
        "photo": by_verb["photo"].about["wanted"] if "photo" in by_verb else None,
    }
    if match is None:
        return view | {"setup": setup_view(evening) if "start" in by_verb else None}
    if "vote" in by_verb:
        view["poll"] = {"question": by_verb["vote"].label, "tally": tally(match), "mine": match.votes.get(seat.name)}
    return view | {match.kit.rulebook.key: match.kit.phone_view(match, seat, moves)}


def _why_not_playing(evening: Evening, name: str) -> str:
    if evening.match:
        return "" if name in evening.match.game.players else "You are watching: this game began without you."
    setup = evening.preferences.setup
    if name in setup.players:
        return ""
    full = f"{setup.kit.title} is for up to {setup.most_players} players. " if setup.is_full else ""
    return f"{full}You are sitting this game out, and can watch it here."
