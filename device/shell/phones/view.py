"""What each phone is told. It is built field by field, so that no secret can ride along inside a game object."""

from functools import cache
from typing import Any

from msgspec import inspect

from device.flow.inputs import Press
from device.flow.match import Match
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phrases import listed
from device.flow.standings import scoreboard
from device.flow.views import Json, Panel
from device.shell.evening import Evening
from device.shell.offers import answering, moves_now
from device.shell.phones.requests import Browse
from device.shell.seats import Seat
from device.shell.showing import page_view, rows_view, scores_view
from device.shell.voting import tally, votes_on
from engine.errors import RuleError

LOBBY = ""
"""The token of a phone that has the code and no seat."""
MOST_ROWS = 500


def position(evening: Evening) -> tuple[str, int]:
    """The round or turn, and how many moves have been made."""
    return (evening.match.moment, len(evening.match.log)) if evening.match else ("game 0, 0", 0)


def phone_views(
    evening: Evening, page: Page, caption: str, *, notice: str = "", panel: Panel | None = None, recap: str = ""
) -> dict[str, Json]:
    """By token. What is the same for every seat is worked out once.

    `panel` is what a job has put in place of the page's own, and `recap` names the game that has one.
    """
    match = evening.match
    moment, moves_made = position(evening)
    recap = "" if page.in_suspense else recap
    common: Json = {
        "moment": moment,
        "moves": moves_made,
        "title": match.title if match else "Wordwarden",
        "game": match and match.rulebook.key,
        "host": "".join(evening.phones.hosts),
        "theme": evening.preferences.sound_and_screen.theme,
        "says": caption,
        "notice": notice,
        "recap": recap,
        "books": [title for kit in evening.kits.values() for title in kit.books],
    }
    if match:
        common |= _game_view(evening, match, page, page.on_phones or panel or page.panel)
    else:
        common["line_up"] = _line_up_view(evening)
    offers = [(move, _offer_view(move, page)) for move in moves_now(evening, page) if move.seats and not move.moment]
    views = {LOBBY: _lobby_view(evening)}
    for seat in evening.phones.joined:
        can = {"can": [offer for move, offer in offers if seat.name in move.seats]}
        views[seat.token] = common | can | _seat_view(evening, page, seat)
    return views


def book_view(evening: Evening, request: Browse) -> Json:
    """One letter of a book, or its first. Browsing is private, so it leaves the device's page alone."""
    books = {title: rows for kit in evening.kits.values() for title, rows in kit.books.items()}
    if request.book not in books:
        raise RuleError("There is no such book.")
    rows = books[request.book](evening.store)
    letters = sorted({row.label[0] for row in rows})
    letter = request.letter if request.letter in letters else "".join(letters[:1])
    filed = [row for row in rows if row.label[0] == letter]
    return {"letters": letters, "letter": letter, "rows": rows_view(filed[:MOST_ROWS]), "more": len(filed[MOST_ROWS:])}


def _offer_view(move: Move, page: Page) -> Json:
    """A move as a phone is offered it: its label, the request to send, and what must be filled in first."""
    optional = {
        "key": isinstance(move.gesture, Press) and move.gesture.button.name.lower(),
        "asks": move.takes and _form(move.takes),
        "confirm": move.confirm,
        "lasts": move.lasts,
        "waits": move.interrupts and not page.is_free,
    }
    offer = {"label": move.label, "send": {"do": move.verb, **move.about}}
    return offer | {key: value for key, value in optional.items() if value}


@cache
def _form(takes: type) -> list[Json]:
    """The fields that have no default."""
    struct = inspect.type_info(takes)
    assert isinstance(struct, inspect.StructType)
    return [{"name": field.name, **_field(field.type)} for field in struct.fields if field.required]


def _field(kind: inspect.Type) -> Json:
    if isinstance(kind, inspect.LiteralType):
        return {"kind": "choice", "choices": kind.values}
    return {"kind": {inspect.BoolType: "flag", inspect.IntType: "number"}.get(type(kind), "text")}


def _lobby_view(evening: Evening) -> Json:
    known = (*evening.preferences.setup.players, *evening.store.players())
    names = evening.match.game.players if evening.match else known
    return {"names": [name for name in dict.fromkeys(names) if name not in evening.phones.names]}


def _game_view(evening: Evening, match: Match[Any, Any], page: Page, panel: Panel) -> Json:
    """All that follows from the latest move waits for the device to reveal it."""
    moves_on_by_itself = (page.timer or page.job) and not page.at_rest
    awaited = [] if moves_on_by_itself else answering(evening, page)
    view: Json = {"page": page_view(page, panel), "answering": listed(awaited, "or")}
    if page.in_suspense:
        return view
    game, kit = match.game, evening.kit
    return view | {
        "scores": scores_view(scoreboard(kit, match)),
        "scored_in": "points" if kit.rulebook.in_points(game) else "rounds won",
        "status": "Game over" if game.over else kit.status(game),
        "history": rows_view(kit.history(game)),
    }


def _seat_view(evening: Evening, page: Page, seat: Seat) -> Json:
    match, poll = evening.match, page.poll
    view: Json = {"seat": seat.name, "requests": seat.requests, "aside": _why_not_playing(evening, seat.name)}
    if match is None:
        return view | {"setup": _setup_view(evening) if seat.name in evening.phones.hosts else None}
    if poll and seat.name in match.game.players:
        view["poll"] = {"tally": tally(match, poll, evening.phones.names), "mine": votes_on(match, poll).get(seat.name)}
    return view | {match.rulebook.key: evening.kit.phone_view(match, seat.name)}


def _why_not_playing(evening: Evening, name: str) -> str:
    if evening.match:
        watching = name not in evening.match.game.players
        return "You are watching. The host can bring you in for the next game or round." if watching else ""
    setup = evening.preferences.setup
    if name in setup.players:
        return ""
    full = f"{setup.kit.title} is for up to {setup.most_players} players. " if setup.is_full else ""
    return f"{full}You are sitting this game out, and can watch it here."


def _line_up_view(evening: Evening) -> Json:
    """The next game, as every phone sees it."""
    setup = evening.preferences.setup
    kit, players = setup.kit, setup.players
    if not setup.can_start:
        fewest = kit.rulebook.players[0]
        return {"game": kit.title, "lines": [f"It is for {fewest} to {setup.most_players} players."]}
    teams = [" & ".join(side) for side in kit.rulebook.game(players, setup.rules).sides]
    sides = " against ".join(teams) if len(teams) < len(players) else listed(players)
    lines = dict.fromkeys([kit.line_up(players), sides, *([f"{players[0]} starts"] if kit.takes_turns else [])])
    return {"game": kit.title, "lines": list(lines)}


def _setup_view(evening: Evening) -> Json:
    setup = evening.preferences.setup
    return {
        "games": list(evening.kits),
        "game": setup.kit.title,
        "players": setup.players,
        "others": [name for name in evening.store.players() if name not in setup.players],
        "rules": [
            {"key": rule.key, "label": rule.label, "choices": list(rule.choices.values()), "value": rule.choices[value]}
            for rule, value in setup.house_rules()
        ],
    }
