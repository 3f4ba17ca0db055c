"""The phone page's routes. They hold no game: they hand out published views, and post requests to the loop."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from device.flow.phones.requests import Join, Request, Stamp
from device.web import guards
from device.web.calls import Call
from engine.games import RULEBOOKS

POLL_SECONDS = 20
BODY_SECONDS = 60
REPLY_SECONDS = 10
PHOTOS_AT_ONCE = 2
FILES = {
    "": "web/static/page.html",
    **{name: f"web/static/{name}" for name in ("page.js", "sections.js", "elements.js", "page.css")},
    **{f"{key}.js": f"games/{key}/phone.js" for key in ("crossword", *(rulebook.key for rulebook in RULEBOOKS))},
}
CONTENT_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css"}

T = TypeVar("T")


class HttpError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Routes:
    """Everything here runs on the server's thread."""

    def __init__(self, host: str, code: str, post: Callable[[Call], None]) -> None:
        self._host, self._code, self._post = host, code, post
        self._views = {"": b'{"names":[]}'}
        """By token; "" is the view for a phone with no seat."""
        self._recap: Callable[[], str] | None = None
        self._published = asyncio.Event()
        self._first_published = asyncio.Event()
        self._rate = guards.RateLimit()
        self._photos = 0

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard])
        application.add_routes(
            [
                web.get("/{code}", self._file),
                web.get("/{code}/view", self._view),
                web.get("/{code}/recap", self._recap_page),
                web.get("/{code}/{file}", self._file),
                web.post("/{code}/join", self._join),
                web.post("/{code}/act", self._act),
                web.post("/{code}/photo", self._photo),
            ]
        )
        return application

    def publish(self, views: dict[str, bytes], recap: Callable[[], str] | None) -> None:
        self._views, self._recap = views, recap
        self._first_published.set()
        self._published.set()
        self._published = asyncio.Event()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        response: web.StreamResponse
        try:
            if not self._rate.allows((request.remote, self._token(request))):
                raise HttpError(429, "Too many requests. Wait a moment.")
            if not guards.is_addressed_to_us(request, self._host):
                raise HttpError(403, "Open the address that the device shows.")
            if guards.matching(request.match_info.get("code", ""), [self._code]) is None:
                raise HttpError(404, "Scan the code on the device to join.")
            await self._first_published.wait()  # After a restart, a good token must not be taken for a bad one.
            response = await handler(request)
        except HttpError as refusal:
            response = web.json_response({"error": str(refusal)}, status=refusal.status)
            if request.can_read_body:
                response.force_close()
        response.headers.update(guards.HEADERS)
        return response

    def _token(self, request: web.Request) -> str | None:
        return guards.matching(request.headers.get("X-Seat", ""), self._views)

    def _seat(self, request: web.Request) -> str:
        if token := self._token(request):
            return token
        raise HttpError(401, "Join first.")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("file", "")
        if name not in FILES:
            raise HttpError(404, "There is no such page.")
        text = (files("device") / FILES[name]).read_text("utf-8")
        content_type = CONTENT_TYPES[FILES[name].rpartition(".")[2]]
        return web.Response(text=text if name else text.replace("{code}", self._code), content_type=content_type)

    async def _view(self, request: web.Request) -> web.Response:
        """Waits until this seat's view differs from the one it has seen, so others' doings do not even wake it."""

        def current() -> tuple[bytes, str]:
            view = self._views[self._seat(request) if request.headers.get("X-Seat") else ""]
            return view, f"{zlib.crc32(view):08x}"

        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                while current()[1] == request.query.get("seen"):
                    await self._published.wait()
        view, version = current()
        return web.Response(body=view, content_type="application/json", headers={"X-Version": version})

    async def _recap_page(self, request: web.Request) -> web.Response:
        self._seat(request)
        if self._recap is None:
            raise HttpError(409, "Finish a game first.")
        page = await asyncio.to_thread(self._recap)
        return web.Response(text=page, content_type="text/html", headers={"Content-Disposition": "attachment"})

    async def _join(self, request: web.Request) -> web.Response:
        return await self._call("", _decoded(await _body(request, guards.LARGEST_REQUEST), Join))

    async def _act(self, request: web.Request) -> web.Response:
        token = self._seat(request)
        body = await _body(request, guards.LARGEST_REQUEST)
        return await self._call(token, Request(_decoded(body, Stamp), _decoded(body, dict[str, Any])))

    async def _photo(self, request: web.Request) -> web.Response:
        token = self._seat(request)
        try:
            stamp = msgspec.convert({**request.query, "do": "photo"}, Stamp, strict=False)
        except msgspec.ValidationError as error:
            raise HttpError(400, f"That request makes no sense: {error}.") from error
        if self._photos >= PHOTOS_AT_ONCE:
            raise HttpError(409, "Another photo is on its way. Try again in a moment.")
        self._photos += 1
        try:
            photo = await _body(request, guards.LARGEST_PHOTO)
            return await self._call(token, Request(stamp, {**request.query, "data": photo}))
        finally:
            self._photos -= 1

    async def _call(self, token: str, request: Join | Request) -> web.Response:
        call = Call(token, request)
        self._post(call)
        try:
            reply = await asyncio.wait_for(asyncio.wrap_future(call.reply), REPLY_SECONDS)
        except TimeoutError as error:
            raise HttpError(503, "The device is busy.") from error
        return web.json_response(reply.body, status=reply.status)


async def _body(request: web.Request, limit: int) -> bytes:
    """Refused on its declared length, before any of it is read."""
    if request.content_length is None or "Content-Encoding" in request.headers:
        raise HttpError(411, "Send the request plain, with its length.")
    if request.content_length > limit:
        size = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit} bytes"
        raise HttpError(413, f"That is too large: the limit is {size}.")
    try:
        return await asyncio.wait_for(request.content.read(), BODY_SECONDS)
    except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
        raise HttpError(408, "That did not arrive whole. Try again.") from error


def _decoded(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HttpError(400, f"That request makes no sense: {error}.") from error
