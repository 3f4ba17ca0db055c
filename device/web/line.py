"""The loop's end of the phones: it opens the server, answers calls and publishes each seat's view."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from device.conductor import Conductor
from device.flow.phones import actions
from device.flow.phones.requests import Join
from device.flow.phones.view import lobby_view, seat_view
from device.recap import recap_page
from device.settings import PhoneSettings
from device.store import StoreError
from device.web.calls import Call
from engine.errors import EngineError, RuleError

if TYPE_CHECKING:
    from device.web.server import Server


class Line:
    def __init__(self, settings: PhoneSettings, post: Callable[[Call], None]) -> None:
        self.address = self.problem = ""
        self._settings, self._post = settings, post
        self._server: Server | None = None
        self._stale = True

    def open(self, code: str) -> str:
        from device.web.server import Server, home_address

        if self._server is None:
            try:
                self._server = Server(self._settings.host, self._settings.port, code, self._post)
            except (OSError, UnicodeError) as error:
                cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
                where = f"{self._settings.host}:{self._settings.port}"
                self.problem = f"Cannot listen on {where} ({cause}). Try another address or port."
                return self.problem
        self.address, self._stale = f"http://{home_address(self._settings.host)}:{self._server.port}/{code}", True
        return ""

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server, self.address = None, ""

    def answer(self, call: Call, conductor: Conductor) -> None:
        if not call.reply.set_running_or_notify_cancel():
            return  # The phone has been told that it timed out, so it must not count now.
        before = conductor.table.game
        try:
            reply = self._carry_out(call, conductor)
        except (EngineError, StoreError) as error:
            reply = {"error": str(error)}
            if conductor.table.game is not before:  # The move was saved, though the seat's count of requests was not.
                conductor.run(conductor.table.resume)
        self.publish(conductor, changed=True)  # First, so that a new seat's token is known by the time it is used.
        call.reply.set_result(reply)

    def publish(self, conductor: Conductor, *, changed: bool) -> None:
        table = conductor.table
        if self._server is None or table.seats is None or not (changed or self._stale):
            return
        views = {seat.token: seat_view(table, conductor.page, seat, conductor.caption) for seat in table.seats.joined}
        encoded = {token: msgspec.json.encode(view) for token, view in {"": lobby_view(table), **views}.items()}
        latest = next(reversed(table.tonight.values()), None)
        self._server.publish(encoded, partial(recap_page, latest, "", table.lexicon) if latest else None)
        self._stale = False

    def _carry_out(self, call: Call, conductor: Conductor) -> dict[str, str]:
        table, request = conductor.table, call.request
        if table.seats is None:
            raise RuleError("Phones have been switched off on the device.")
        if isinstance(request, Join):
            conductor.attempt(partial(actions.join, table, conductor.page, request))
            return {"token": next(seat.token for seat in table.seats.joined if seat.claim == request.claim)}
        seat = next((seat for seat in table.seats.joined if seat.token == call.token), None)
        if seat is None:
            raise RuleError("Your seat has been freed. Join again.")
        conductor.attempt(partial(actions.act, table, conductor.page, seat, request))
        return {}
