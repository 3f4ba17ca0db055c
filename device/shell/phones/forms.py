"""A move as a phone is offered it: its label, the request to send, and what must be filled in first."""

from functools import cache

from msgspec import inspect

from device.flow.inputs import Press
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.views import Json


def offer_view(move: Move, page: Page) -> Json:
    optional = {
        "key": isinstance(move.gesture, Press) and move.gesture.button.name.lower(),
        "asks": move.takes and _fields(move.takes),
        "confirm": move.confirm,
        "lasts": move.lasts,
        "waits": move.interrupts and not page.is_free,
    }
    offer = {"label": move.label, "send": {"do": move.verb, **move.about}}
    return offer | {key: value for key, value in optional.items() if value}


@cache
def _fields(takes: type) -> list[Json]:
    """Those that have no default."""
    struct = inspect.type_info(takes)
    assert isinstance(struct, inspect.StructType)
    return [{"name": field.name, **_kind(field.type)} for field in struct.fields if field.required]


def _kind(field: inspect.Type) -> Json:
    match field:
        case inspect.LiteralType():
            return {"kind": "choice", "choices": field.values}
        case inspect.BoolType():
            return {"kind": "flag"}
        case inspect.IntType():
            return {"kind": "number"}
        case _:
            return {"kind": "text"}
