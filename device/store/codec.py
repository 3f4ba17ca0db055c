"""Events as text. Their names in the rulebooks, and their fields, are the saved format."""

from typing import Any

import msgspec

from engine.games import RULEBOOKS
from engine.log import Event, Undone

KINDS: dict[str, type] = {"undone": Undone} | {
    name: kind for rulebook in RULEBOOKS for name, kind in rulebook.events.items()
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
