"""Carrying out a phone's request. A refusal is a RuleError, shown on that phone alone."""

import secrets

from device.flow.evening import Evening
from device.flow.menus.players import saved_name
from device.flow.moves import Move
from device.flow.offers import moves_now
from device.flow.page import Page
from device.flow.phones.hosting import change_setup
from device.flow.phones.requests import Join, Request
from device.flow.phones.seats import Seat
from device.flow.phones.view import position
from device.flow.phrases import listed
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
    name = saved_name(evening, request.name)
    with evening.phones.changing() as seats:
        seat = seats.named(name)
        if seat is None:
            seats.seats.append(seat := Seat(name, ""))
        seat.token, seat.claim = secrets.token_urlsafe(18), request.claim
    setup = evening.preferences.setup
    if evening.match or setup.is_full:
        return page
    return change_setup(evening, page, setup.seat(name)) or page


def act(evening: Evening, page: Page, name: str, request: Request) -> Page:
    if request.stamp.number <= evening.phones.seat(name).requests:
        return page
    move = _asked_for(evening, page, name, request)
    if move.interrupts and not page.at_rest:
        raise RuleError("The device is in the middle of something. Try again in a moment.")
    given = move.takes and request.given(move.takes)
    with evening.phones.changing() as seats:
        seat = seats.named(name)
        assert seat
        seat.requests = request.stamp.number
        return move.make(seat, given) or page


def _asked_for(evening: Evening, page: Page, name: str, request: Request) -> Move:
    """The move that was on the phone's screen, if it is still on offer to that seat.

    A request may leave out part of what a move is about, as the first release's page did. It then stands only if
    nothing at all has happened since, and it can mean only one thing.
    """
    stamp, fields = request.stamp, request.fields
    moment, moves = position(evening)

    def is_meant(move: Move) -> bool:
        if move.verb != stamp.do or stamp.moment != (move.moment or moment):
            return False
        if any(fields.get(key, value) != value for key, value in move.about.items()):
            return False
        return stamp.moves == moves or (move.lasts and move.about.keys() <= fields.keys())

    meant = list(filter(is_meant, moves_now(evening, page)))
    theirs = [move for move in meant if name in move.seats]
    if len(theirs) == 1:
        return theirs[0]
    raise RuleError(_not_yours(evening, meant[0], name) if meant and not theirs else MOVED_ON)


def _not_yours(evening: Evening, move: Move, name: str) -> str:
    if evening.match and name not in evening.match.game.players:
        return "You are not playing in this game."
    if move.refusal:
        return move.refusal
    if list(move.seats) == evening.phones.hosts and evening.match is None:
        return "Only the host can do that."
    return f"Only {listed(sorted(move.seats), 'or')} can do that." if move.seats else "No phone can do that now."
