"""Events as text. The names here, and the events' fields, are the saved format."""

from typing import Any

import msgspec

from engine.confabulation import events as confabulation
from engine.log import Event, Undone
from engine.skrabbil import events as skrabbil

KINDS: dict[str, type[Event]] = {
    "undone": Undone,
    "confabulation started": confabulation.Started,
    "round began": confabulation.RoundBegan,
    "time called": confabulation.TimeCalled,
    "handed in": confabulation.HandedIn,
    "ruled": confabulation.Ruled,
    "round closed": confabulation.RoundClosed,
    "confabulation ended": confabulation.Ended,
    "skrabbil started": skrabbil.Started,
    "turn taken": skrabbil.TurnTaken,
    "judged": skrabbil.Judged,
    "challenged": skrabbil.Challenged,
    "corrected": skrabbil.Corrected,
    "skrabbil ended": skrabbil.Ended,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


def to_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def encode_event(event: Event) -> tuple[str, str]:
    return _NAMES[type(event)], to_text(event)


def decode_event(kind: str, data: str) -> Event:
    if kind not in KINDS:
        raise msgspec.DecodeError(f"unknown event {kind!r}")
    return msgspec.json.decode(data, type=KINDS[kind])
