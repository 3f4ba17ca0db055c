"""Who may ask, and how much. The limits stand well above what a table of phones needs."""

import secrets
import time
from collections.abc import Iterable

from aiohttp import web

from device.hardware.network import local_name

LARGEST_REQUEST = 4_000  # bytes
LARGEST_PHOTO = 30_000_000  # bytes
MOST_CONNECTIONS = 128
REQUESTS_A_SECOND = 30
REQUEST_BURST = 150
MOST_CLIENTS = 1024

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data: blob:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def matching(secret: str, known: Iterable[str]) -> str | None:
    """Compared in constant time."""
    offered = secret.encode(errors="replace")
    return next((each for each in known if secrets.compare_digest(each.encode(), offered)), None)


def is_addressed_to_us(request: web.Request, configured_host: str) -> bool:
    """Another site's page may name any host that resolves to this device, so only our own names will do."""
    address, port = request.get_extra_info("sockname", ("", 0))[:2]
    names = (f"[{address}]" if ":" in address else address, configured_host.lower(), "localhost", local_name())
    host = request.headers.get("Host", "").lower()
    with_port = host if host.rpartition(":")[2].isdecimal() else f"{host}:80"
    origin = request.headers.get("Origin", f"http://{host}").lower()
    return with_port in {f"{name}:{port}" for name in names} and origin == f"http://{host}"


class RateLimit:
    """A bucket of requests for each client, which refills steadily."""

    def __init__(self) -> None:
        self._buckets: dict[object, tuple[float, float]] = {}

    def allows(self, client: object) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(client, (REQUEST_BURST, now))
        left = min(REQUEST_BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._buckets[client] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MOST_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1
