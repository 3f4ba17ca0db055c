"""The page with the QR code. Nothing listens for phones until somebody opens it."""

from functools import partial

from device.flow.evening import Evening
from device.flow.page import Action, Choice, Page, Timer
from device.flow.phrases import listed
from device.flow.views import Message, Mood, QrCode
from device.flow.widgets import Item, menu, tell

TITLE = "Join by phone"
REFRESH_SECONDS = 0.5


def join_by_phone(evening: Evening, back: Action) -> Page:
    if problem := evening.phones.start():
        return tell("failed", TITLE, Message("Phones cannot join", (problem,), Mood.BAD), back)
    return _code(evening, back)


def _code(evening: Evening, back: Action) -> Page:
    names = [seat.name for seat in evening.phones.joined]
    address = evening.phones.server.address
    lines = (f"Joined: {listed(names)}." if names else "Phones must be on the same Wi-Fi.", address)
    return Page(
        "join",
        TITLE,
        Message("Scan to join", lines),
        no=Choice("Back", back),
        more=Choice("Seats", partial(_seats, evening, back)),
        yes=Choice("Done", evening.resume),
        figure=QrCode(address),
        timer=Timer(REFRESH_SECONDS, partial(_code, evening, back)),
        shows_scores=False,
        at_rest=True,
        stays_up=True,
    )


def _seats(evening: Evening, back: Action) -> Page:
    def free(name: str) -> Page:
        with evening.phones.changing() as seats:
            if seat := seats.named(name):
                seat.token = ""
        return _code(evening, back)

    def stop() -> Page:
        evening.phones.stop()
        return back()

    items = [
        Item(f"Free {seat.name}'s seat", partial(free, seat.name), "for another phone", device_only=True)
        for seat in evening.phones.joined
    ]
    items.append(Item("Stop phones", stop, "and forget the code", device_only=True))
    return menu("seats", TITLE, items, partial(_code, evening, back))
