"""What a phone sends, as it arrives in JSON."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.errors import EngineError


class MalformedError(EngineError):
    """No page of ours would send this."""


class Join(Struct):
    name: str
    claim: Annotated[str, Meta(min_length=16, max_length=64)]


class Browse(Struct):
    book: str
    letter: str = ""


class Stamp(Struct):
    do: str
    """The move's verb."""
    number: Annotated[int, Meta(ge=1, le=1_000_000_000)]
    """Each seat counts its requests, so that one sent twice is carried out once."""
    moment: str
    moves: int
    """With `moment`, where the game stood on the phone's screen, so that a late request is refused."""


@dataclass(frozen=True)
class Request:
    stamp: Stamp
    fields: dict[str, Any]
    """What the move is about, and what was typed for it."""

    def given(self, kind: type) -> Any:
        try:
            return msgspec.convert(self.fields, kind)
        except msgspec.ValidationError as error:
            raise MalformedError(f"That request makes no sense: {error}.") from error
