"""Carrying out a phone's request. A refusal is a RuleError, shown on that phone alone."""

import re
import secrets
from dataclasses import replace

from device.flow.moves import Move
from device.flow.names import saved_name
from device.flow.page import Page
from device.flow.phrases import listed
from device.shell.evening import Evening
from device.shell.hosting import change_setup
from device.shell.menus.opening import look_into
from device.shell.offers import make, moves_now
from device.shell.phones.requests import Join, Request
from device.shell.phones.view import position
from device.shell.seats import Seat
from device.store import StoreError
from engine.errors import RuleError
from engine.players import clean_name

MOST_SEATS = 16
MOVED_ON = "The game has moved on, so that did not count."


def join(evening: Evening, page: Page, request: Join) -> Page:
    joined = evening.phones.joined
    if any(secrets.compare_digest(seat.claim.encode(), request.claim.encode()) for seat in joined):
        return page
    wanted = clean_name(request.name).casefold()
    if taken := next((seat for seat in joined if seat.name.casefold() == wanted), None):
        raise RuleError(f"{taken.name} is on another phone. Free the seat on the device: Join by phone, then Seats.")
    if len(joined) >= MOST_SEATS:
        raise RuleError(f"The table is full: it takes {MOST_SEATS} phones.")
    name = saved_name(evening.store, request.name)
    with evening.phones.changing() as seats:
        seat = seats.named(name)
        if seat is None:
            seats.seats.append(seat := Seat(name, ""))
        seat.token, seat.claim = secrets.token_urlsafe(18), request.claim
    setup = evening.preferences.setup
    if evening.match or setup.is_full:
        return page
    return change_setup(evening, page, setup.seat(name)) or page


def act(evening: Evening, page: Page, seat: Seat, request: Request) -> Page:
    if request.stamp.number <= seat.requests:
        return page
    move = _for_a_closed_game(evening, page, seat.name, request) or _asked_for(evening, page, seat.name, request)
    if move.interrupts and not page.is_free:
        raise RuleError("The device is in the middle of something. Try again in a moment.")
    given = move.takes and request.given(move.takes)
    with evening.phones.changing() as seats:
        counted = seats.named(seat.name)
        assert counted
        counted.requests = request.stamp.number
        return make(evening, move, seat.name, given) or page


def _asked_for(evening: Evening, page: Page, name: str, request: Request) -> Move:
    """The move that was on the phone's screen, if it is still on offer to that seat."""
    meant = [move for move in moves_now(evening, page) if _is_meant(move, request, *position(evening))]
    if theirs := [move for move in meant if name in move.seats]:
        return theirs[0]
    raise RuleError(_not_yours(evening, meant[0], name) if meant else MOVED_ON)


def _for_a_closed_game(evening: Evening, page: Page, name: str, request: Request) -> Move | None:
    """A word may arrive after its game was finished or put away (C14). It is kept, and an idle device goes back."""
    named = re.fullmatch(r"game (\d{1,9}), \d+", request.stamp.moment)
    if not named or (evening.match and evening.match.name == f"game {named[1]}"):
        return None
    try:
        match = look_into(evening, int(named[1]))
    except StoreError:
        return None
    kit = evening.kits[match.title]
    quiet = (move for move in kit.moves(match) if move.lasts and not move.interrupts and name in move.seats)
    move = next((move for move in quiet if _is_meant(move, request, match.moment, len(match.log))), None)

    def make_there(name: str, given: object) -> Page | None:
        assert move
        if move.make(name, given) and match.game.over and evening.match is None and page.is_free:
            evening.match = match
            return evening.resume()
        return None

    return move and replace(move, make=make_there)


def _is_meant(move: Move, request: Request, moment: str, moves: int) -> bool:
    stamp = request.stamp
    is_timely = stamp.moment == (move.moment or moment) and (move.lasts or stamp.moves == moves)
    is_about_it = all(request.fields.get(key) == value for key, value in move.about.items())
    return move.verb == stamp.do and is_timely and is_about_it


def _not_yours(evening: Evening, move: Move, name: str) -> str:
    if evening.match and name not in evening.match.game.players:
        return "You are not playing in this game."
    if move.refusal:
        return move.refusal
    if list(move.seats) == evening.phones.hosts and evening.match is None:
        return "Only the host can do that."
    return f"Only {listed(sorted(move.seats), 'or')} can do that." if move.seats else "No phone can do that now."
