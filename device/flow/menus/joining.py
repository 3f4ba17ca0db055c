"""The page with the QR code. Nothing listens for phones until somebody opens it."""

from copy import deepcopy
from functools import partial

from device.flow.page import Action, Choice, Page, Timer
from device.flow.phones.seats import Seats
from device.flow.phrases import listed
from device.flow.table import Table
from device.flow.views import Message, Mood, QrCode
from device.flow.widgets import Item, menu, tell

TITLE = "Join by phone"
REFRESH_SECONDS = 0.5


def open_line(table: Table) -> str:
    """Start listening, with the same code and seats as before a restart. Returns the problem, if any."""
    seats = table.seats or Seats()
    problem = table.appliance.phones.open(seats.code)
    if not problem:
        table.seats = seats  # Saved when the first phone joins.
    return problem


def join_by_phone(table: Table, back: Action) -> Page:
    if problem := open_line(table):
        return tell("failed", TITLE, Message("Phones cannot join", (problem,), Mood.BAD), back)
    return _code(table, back)


def _code(table: Table, back: Action) -> Page:
    names = [seat.name for seat in table.seats.joined] if table.seats else []
    address = table.appliance.phones.address
    lines = (f"Joined: {listed(names)}." if names else "Phones must be on the same Wi-Fi.", address)
    return Page(
        "join",
        TITLE,
        Message("Scan to join", lines),
        no=Choice("Back", back),
        more=Choice("Seats", partial(_seats, table, back)),
        yes=Choice("Done", table.resume),
        figure=QrCode(address),
        timer=Timer(table.now + REFRESH_SECONDS, partial(_code, table, back)),
        shows_scores=False,
        at_rest=True,
    )


def _seats(table: Table, back: Action) -> Page:
    def free(name: str) -> Page:
        seats = deepcopy(table.seats)
        if seats and (seat := seats.named(name)):
            seat.token = ""
        table.change_seats(seats)
        return _code(table, back)

    def stop() -> Page:
        table.change_seats(None)
        table.appliance.phones.close()
        return back()

    joined = table.seats.joined if table.seats else []
    items = [Item(f"Free {seat.name}'s seat", partial(free, seat.name), "for another phone") for seat in joined]
    items.append(Item("Stop phones", stop, "and forget the code"))
    return menu("seats", TITLE, items, partial(_code, table, back))
