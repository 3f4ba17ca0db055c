"""The web server, on a thread of its own."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from aiohttp import web

from device.web.calls import Call, Published
from device.web.guards import MOST_CONNECTIONS
from device.web.routes import Routes

SILENT_SECONDS = 10
IDLE_SECONDS = 30


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(b"HTTP/1.1 503 Too many connections\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        transport.close()


class Server:
    """Listening once it is made. Raises OSError if it cannot."""

    def __init__(self, host: str, port: int, code: str, post: Callable[[Call], None]) -> None:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        self.port: int = listener.getsockname()[1]
        self._routes = Routes(host, code, post)
        self.heard_at = self._routes.heard_at
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="web", daemon=True)
        self._thread.start()

    def publish(self, published: Published) -> None:
        self._soon(partial(self._routes.publish, published))

    def close(self) -> None:
        self._soon(self._stop.set)
        self._thread.join(timeout=2)

    def _soon(self, callback: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # If the server's thread has died, it has logged why, and the game goes on.
            self._loop.call_soon_threadsafe(callback)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        runner = web.AppRunner(
            self._routes.application(),
            access_log=None,  # Every path holds the code.
            keepalive_timeout=IDLE_SECONDS,
            lingering_time=2,
            shutdown_timeout=0.1,
            handler_cancellation=True,
            auto_decompress=False,
        )
        await runner.setup()
        factory = runner.server
        assert factory is not None

        def drop_if_silent(connection: web.RequestHandler) -> None:
            if connection.transport not in self._routes.have_asked:
                connection.force_close()

        def accept() -> asyncio.Protocol:
            if len(factory.connections) >= MOST_CONNECTIONS:
                return _TurnAway()
            connection = factory()
            self._loop.call_later(SILENT_SECONDS, drop_if_silent, connection)
            return connection

        server = await self._loop.create_server(accept, sock=listener, backlog=16)
        await self._stop.wait()
        server.close()
        await runner.cleanup()
