"""The loop's end of the phones: it opens the server, answers calls and publishes each seat's view."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from device.conductor import Conductor
from device.flow.views import Json, Panel
from device.hardware import network
from device.settings import PhoneSettings
from device.shell.phones import actions
from device.shell.phones.requests import Browse, Join, MalformedError
from device.shell.phones.view import book_view, phone_views
from device.shell.showing import pictures_on
from device.store import StoreError
from device.web.calls import Call, Published
from device.web.recaps import Recaps
from engine.errors import EngineError, RuleError

if TYPE_CHECKING:
    from device.web.server import Server


SILENT_AFTER = 30  # seconds; a phone that is awake asks for its view every two


class PhoneBridge:
    def __init__(self, settings: PhoneSettings, post: Callable[[Call], None]) -> None:
        self.problem = self._code = ""
        self._settings, self._post = settings, post
        self._server: Server | None = None
        self._stale = True
        self._recaps = Recaps()
        self._silent: list[str] = []

    @property
    def reachable(self) -> bool:
        return bool(network.address_for_phones(self._settings.host))

    @property
    def address(self) -> str:
        """Worked out afresh each time, since networks come and go."""
        if self._server is None:
            return ""
        host = network.address_for_phones(self._settings.host) or network.local_name()
        return f"http://{host}:{self._server.port}/{self._code}"

    def is_silent(self, token: str) -> bool:
        heard_at = self._server.heard_at.get(token) if self._server else None
        return heard_at is not None and time.monotonic() - heard_at > SILENT_AFTER

    def open(self, code: str) -> str:
        from device.web.server import Server  # aiohttp is slow to import, and many evenings have no phones.

        if self._server is None:
            try:
                self._server = Server(self._settings.host, self._settings.port, code, self._post)
            except (OSError, UnicodeError) as error:
                cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
                where = f"{self._settings.host}:{self._settings.port}"
                self.problem = f"Cannot listen on {where} ({cause}). Try another address or port."
                return self.problem
        self._code, self._stale = code, True
        return ""

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    def answer(self, call: Call, conductor: Conductor) -> None:
        if not call.reply.set_running_or_notify_cancel():
            return  # The phone has been told that it timed out, so it must not count now.
        match = conductor.evening.match
        before = match and match.game
        try:
            reply = 200, self._carry_out(call, conductor)
        except (EngineError, StoreError) as error:
            reply = 400 if isinstance(error, MalformedError) else 409, {"error": str(error)}
            if match is not conductor.evening.match or (match and match.game is not before):
                conductor.run(conductor.evening.resume)  # The move was saved, though the seat's count was not.
        except Exception as error:
            reply = 500, {"error": "Something went wrong on the device. Look at its screen."}
            conductor.recover(error)
        self.publish(conductor, changed=True)  # First, so that a new seat's token is known by the time it is used.
        call.reply.set_result(reply)

    def publish(self, conductor: Conductor, *, changed: bool, progress: float | Panel | None = None) -> None:
        evening = conductor.evening
        silent = evening.phones.silent
        if not (self._server and evening.phones.seats and (changed or self._stale or silent != self._silent)):
            return
        self._stale, self._silent = False, silent
        try:
            page, shown = conductor.page, conductor.view(progress)
            recap = self._recaps.latest(evening, page)
            name = recap.name if recap else ""
            views = phone_views(evening, page, conductor.caption, notice=shown.notice, panel=shown.panel, recap=name)
            encoded = {token: msgspec.json.encode(view) for token, view in views.items()}
        except Exception as error:
            conductor.recover(error)
            return
        pictures = pictures_on(page, shown.panel) if evening.match else {}
        self._server.publish(Published(encoded, pictures, recap.render if recap else None))

    def _carry_out(self, call: Call, conductor: Conductor) -> Json:
        evening, request = conductor.evening, call.request
        if evening.phones.seats is None:
            raise RuleError("Phones have been switched off on the device.")
        if isinstance(request, Join):
            conductor.attempt(partial(actions.join, evening, conductor.page, request))
            return {"token": next(seat.token for seat in evening.phones.joined if seat.claim == request.claim)}
        seat = next((seat for seat in evening.phones.joined if seat.token == call.token), None)
        if seat is None:
            raise RuleError("Your seat has been freed. Join again.")
        if isinstance(request, Browse):
            return book_view(evening, request)
        page = conductor.page
        conductor.attempt(partial(actions.act, evening, page, seat, request))
        if conductor.page is not page:
            conductor.dismiss_notice()  # As a press would, since nobody may be near the buttons.
        return {}
