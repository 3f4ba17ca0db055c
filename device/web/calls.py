"""What passes between the server's thread and the loop."""

from concurrent.futures import Future
from dataclasses import dataclass, field

from device.flow.phones.requests import Join, Request


@dataclass(frozen=True)
class Reply:
    status: int
    body: dict[str, str]
    """Holds "error" for a refusal, and "token" for a seat taken."""


@dataclass(frozen=True)
class Call:
    """A phone's request, on the loop's queue."""

    token: str
    request: Join | Request
    reply: Future[Reply] = field(default_factory=Future)
