"""What passes between the server's thread and the loop."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field

from device.flow.views import Json, Picture
from device.shell.phones.requests import Browse, Join, Request


@dataclass(frozen=True)
class Published:
    """All that the server may hand out, until the loop next publishes."""

    views: Mapping[str, bytes]
    """By token; "" is the view for a phone with no seat."""
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    recap: Callable[[], str] | None = None


@dataclass(frozen=True)
class Call:
    """A phone's request, on the loop's queue."""

    token: str
    request: Join | Request | Browse
    reply: Future[tuple[int, Json]] = field(default_factory=Future)
    """The status, and a body that holds "error" for a refusal and "token" for a seat taken."""
