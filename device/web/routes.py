"""The phone page's routes. They hold no game: they hand out published views, and post requests to the loop."""

import asyncio
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakSet

import cv2
import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from device.flow.views import Picture
from device.shell.phones.requests import Browse, Join, Request, Stamp
from device.web import guards
from device.web.calls import Call, Published
from device.web.files import CONTENT_TYPES, FONTS, build, page_files

HEARTBEAT_SECONDS = 2
BODY_SECONDS = 60
REPLY_SECONDS = 10
PHOTOS_AT_ONCE = 2
LONGEST_PICTURE = 1200  # pixels
FONT_CACHING = {"Cache-Control": "private, max-age=86400"}

T = TypeVar("T")


class HttpError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Routes:
    """Everything here runs on the server's thread."""

    def __init__(self, host: str, code: str, post: Callable[[Call], None]) -> None:
        self._host, self._code, self._post = host, code, post
        self._latest = Published({"": b'{"names":[]}'})
        self._published = asyncio.Event()
        self._first_published = asyncio.Event()
        self._rate = guards.RateLimit()
        self._photos = 0
        self.have_asked: WeakSet[asyncio.BaseTransport] = WeakSet()
        """The connections on which a request has come."""
        self.heard_at: dict[str, float] = {}
        """By token: when that seat last made a request or, failing that, was first published. The loop reads it."""

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard])
        application.router.add_get("/{code}", self._file)
        for path, page in {"view": self._view, "recap": self._recap_page, "picture/{key}": self._picture}.items():
            application.router.add_get(f"/{{code}}/{path}", page)
        application.router.add_get("/{code}/{file}", self._file)
        for path, post in {"join": self._join, "act": self._act, "browse": self._browse, "photo": self._photo}.items():
            application.router.add_post(f"/{{code}}/{path}", post)
        return application

    def publish(self, published: Published) -> None:
        self._latest = published
        for token in published.views:
            self.heard_at.setdefault(token, time.monotonic())
        self._first_published.set()
        self._published.set()
        self._published = asyncio.Event()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.transport:
            self.have_asked.add(request.transport)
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
            response = _refusal(request, refusal)
            if request.can_read_body:
                response.force_close()
        for name, value in guards.HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    def _token(self, request: web.Request) -> str | None:
        return guards.matching(request.headers.get("X-Seat", ""), self._latest.views)

    def _seat(self, request: web.Request) -> str:
        if token := self._token(request):
            self.heard_at[token] = time.monotonic()
            return token
        raise HttpError(401, "Join first.")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("file", "page.html")
        content_type = CONTENT_TYPES.get(name.rpartition(".")[2])
        if name in FONTS:
            return web.Response(body=FONTS[name].read_bytes(), content_type=content_type, headers=FONT_CACHING)
        if (body := page_files().get(name)) is None:
            raise HttpError(404, "There is no such page.")
        if name == "page.html":
            body = body.replace(b"{code}", self._code.encode()).replace(b"{build}", build().encode())
        return web.Response(body=body, content_type=content_type, charset="utf-8")

    async def _picture(self, request: web.Request) -> web.Response:
        self._seat(request)
        picture = self._latest.pictures.get(request.match_info["key"])
        if picture is None:
            raise HttpError(404, "That picture is no longer on show.")
        return web.Response(body=await asyncio.to_thread(_as_jpeg, picture), content_type="image/jpeg")

    async def _view(self, request: web.Request) -> web.Response:
        """Waits until this seat's view differs from the one it has seen, so others' doings do not even wake it.

        With no news it soon answers 204, so that a phone can tell a quiet table from a dead network.
        """
        seen = request.query.get("seen")

        def current() -> tuple[bytes, str]:
            view = self._latest.views[self._seat(request) if request.headers.get("X-Seat") else ""]
            return view, f"{zlib.crc32(view):08x}"

        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                while current()[1] == seen:
                    await self._published.wait()
        view, version = current()
        if version == seen:
            return web.Response(status=204)
        headers = {"X-Version": version, "X-Build": build()}
        return web.Response(body=view, content_type="application/json", headers=headers)

    async def _recap_page(self, request: web.Request) -> web.Response:
        self._seat(request)
        if self._latest.recap is None:
            raise HttpError(409, "Finish a game first.")
        page = await asyncio.to_thread(self._latest.recap)
        return web.Response(text=page, content_type="text/html", headers={"Content-Disposition": "attachment"})

    async def _join(self, request: web.Request) -> web.Response:
        return await self._call("", _decoded(await _body(request), Join))

    async def _act(self, request: web.Request) -> web.Response:
        token = self._seat(request)
        body = await _body(request)
        return await self._call(token, Request(_decoded(body, Stamp), _decoded(body, dict[str, Any])))

    async def _browse(self, request: web.Request) -> web.Response:
        return await self._call(self._seat(request), _decoded(await _body(request), Browse))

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

    async def _call(self, token: str, request: Join | Request | Browse) -> web.Response:
        call = Call(token, request)
        self._post(call)
        try:
            status, body = await asyncio.wait_for(asyncio.wrap_future(call.reply), REPLY_SECONDS)
        except TimeoutError as error:
            raise HttpError(503, "The device is busy.") from error
        return web.json_response(body, status=status)


def _refusal(request: web.Request, refusal: HttpError) -> web.Response:
    """Someone who opens an old or mistyped link gets a page. It cannot link to a style sheet without the code."""
    if refusal.status in (403, 404) and "text/html" in request.headers.get("Accept", ""):
        policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}
        page = page_files()["old-link.html"]
        return web.Response(body=page, status=refusal.status, content_type="text/html", headers=policy)
    return web.json_response({"error": str(refusal)}, status=refusal.status)


def _as_jpeg(picture: Picture) -> bytes:
    image, scale = picture.image, LONGEST_PICTURE / max(picture.image.shape[:2])
    smaller = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) if scale < 1 else image
    return cv2.imencode(".jpg", smaller)[1].tobytes()


async def _body(request: web.Request, limit: int = guards.LARGEST_REQUEST) -> bytes:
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
