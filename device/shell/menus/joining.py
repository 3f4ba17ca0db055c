"""The pages with the QR codes, and the box's own Wi-Fi. Nothing listens for phones until somebody opens them."""

from dataclasses import replace
from functools import partial

from device.flow.page import Action, Choice, Page, Timer
from device.flow.phrases import listed
from device.flow.views import Busy, Message, Mood, Panel, QrCode
from device.flow.widgets import Item, confirm, menu, tell
from device.shell.evening import Evening

TITLE = "Join by phone"
REFRESH_SECONDS = 0.5


def join_by_phone(evening: Evening, back: Action) -> Page:
    if problem := evening.phones.start():
        return tell("failed", TITLE, Message("Phones cannot join", (problem,), Mood.BAD), back)
    return _Joining(evening, back).page()


class _Joining:
    def __init__(self, evening: Evening, back: Action) -> None:
        self._evening, self._back = evening, back
        self._phones, self._hotspot = evening.phones, evening.phones.hotspot

    def page(self, *, on_the_wifi: bool = False) -> Page:
        """Whichever page suits the network as it is now. Each gives way to a fresh one, so it follows any change."""
        if problem := self._hotspot.problem:
            return self._hotspot_failed(problem)
        if login := self._hotspot.login:
            page = self._second_code() if on_the_wifi else self._wifi_code(*login)
        elif self._hotspot.wanted:
            page = self._starting()
        elif self._phones.server.reachable:
            page = self._game_code("Scan to join", "Phones must be on the same Wi-Fi.")
        else:
            page = self._no_network()
        return replace(page, timer=Timer(REFRESH_SECONDS, partial(self.page, on_the_wifi=on_the_wifi)))

    def _waiting(self, name: str, panel: Panel, yes: Choice | None, code: str = "") -> Page:
        return Page(
            name,
            TITLE,
            panel,
            no=Choice("Back", self._back),
            more=Choice("Seats and Wi-Fi" if self._hotspot.available else "Seats", self._seats, device_only=True),
            yes=yes,
            figure=QrCode(code) if code else None,
            shows_scores=False,
            at_rest=True,
            stays_up=True,
        )

    def _game_code(self, headline: str, advice: str, *always: str) -> Page:
        names = self._phones.names
        address = self._phones.server.address
        lines = (f"Joined: {listed(names)}." if names else advice, *always, address)
        return self._waiting("join", Message(headline, lines), Choice("Done", self._evening.resume), address)

    def _no_network(self) -> Page:
        if self._hotspot.available:
            lines = ("I can make a Wi-Fi of my own for the phones.", "Or wait: the code appears once I am connected.")
            yes = Choice("Make Wi-Fi", self._start_hotspot, device_only=True)
        else:
            lines, yes = ("Connect me to the phones' Wi-Fi, or to its router.", "The code will then appear here."), None
        return self._waiting("no network", Message("There is no network", lines, Mood.ASKING), yes)

    def _starting(self) -> Page:
        page = self._waiting("starting Wi-Fi", Busy("Starting my own Wi-Fi"), None)
        return replace(page, no=Choice("Cancel", self._stop_hotspot, device_only=True), more=None)

    def _wifi_code(self, name: str, password: str) -> Page:
        message = Message("First, scan to join my Wi-Fi", (f"Network: {name}", f"Password: {password}"))
        onward = Choice("Next code", partial(self.page, on_the_wifi=True), device_only=True)
        return self._waiting("join Wi-Fi", message, onward, f"WIFI:T:WPA;S:{name};P:{password};;")

    def _second_code(self) -> Page:
        page = self._game_code(
            "Then scan to play", "If the phone says no internet, stay connected.", "Turn mobile data off."
        )
        return replace(page, name="join on Wi-Fi", no=Choice("Wi-Fi code", self.page, device_only=True))

    def _hotspot_failed(self, problem: str) -> Page:
        page = self._waiting("Wi-Fi failed", Message("My Wi-Fi is not working", (problem,), Mood.BAD), None)
        give_up = Choice("Back", self._stop_hotspot, device_only=True)
        return replace(page, no=give_up, more=None, yes=Choice("Try again", self._start_hotspot, device_only=True))

    def _seats(self) -> Page:
        items = [
            Item(f"Free {seat.name}'s seat", partial(self._free, seat.name), "for another phone", device_only=True)
            for seat in self._phones.joined
        ]
        if self._hotspot.wanted:
            switch_off = partial(self._change_network, self._stop_hotspot)
            items.append(Item("Switch my Wi-Fi off", switch_off, "and look for the usual one", device_only=True))
        elif self._hotspot.available:
            items.append(Item("Make my own Wi-Fi", self._ask_to_switch, "if phones cannot reach me", device_only=True))
        ends = "and my Wi-Fi" if self._hotspot.wanted else "and forget the code"
        items.append(Item("Stop phones", self._stop_phones, ends, device_only=True))
        return menu("seats", TITLE, items, self.page)

    def _ask_to_switch(self) -> Page:
        warning = (
            "I leave any other Wi-Fi until you stop phones or restart me. Phones that have joined must scan again."
        )
        yes = Choice("Make Wi-Fi", partial(self._change_network, self._start_hotspot), device_only=True)
        return confirm("switch Wi-Fi", TITLE, "Make my own Wi-Fi?", warning, yes, self.page)

    def _start_hotspot(self) -> Page:
        self._hotspot.start()
        return self.page()

    def _stop_hotspot(self) -> Page:
        self._hotspot.stop()
        return self.page()

    def _change_network(self, switch: Action) -> Page:
        """A browser keeps its token under the old address, so each phone has to take its seat again."""
        self._phones.free(*self._phones.names)
        return switch()

    def _free(self, name: str) -> Page:
        self._phones.free(name)
        return self.page()

    def _stop_phones(self) -> Page:
        self._phones.stop()
        return self._back()
