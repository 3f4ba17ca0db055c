"""The one list of what can be done now, and by whom."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from device.flow.inputs import Button, Gesture, Hold, Pick, Press
from device.flow.match import Match
from device.flow.moves import Move, Square, TypedText
from device.flow.page import Action, Choice, Page
from device.flow.views import heading_of
from device.shell.evening import Evening
from device.shell.hosting import seat_moves, set_up_moves
from device.shell.seats import Phones
from device.shell.showing import question_of
from device.shell.voting import Vote, vote


class _PhotoBytes(Struct):
    data: bytes


def moves_now(evening: Evening, page: Page) -> Iterator[Move]:
    """The page's own moves come first. Outside a game, only the device answers a page."""
    match, hosts, seats = evening.match, evening.phones.hosts, answering(evening, page)
    yield from _answers(evening, page, seats, undoers=hosts if match and page.is_free else seats)
    yield from set_up_moves(evening, page)
    yield from seat_moves(evening, page)
    if match is None:
        return
    yield from _photo_moves(evening.phones, match, page, seats)
    if poll := page.poll:
        cast, about = partial(vote, match, poll), {"question": poll.question}
        yield Move("vote", poll.question, match.game.players, cast, about, Vote, interrupts=False)
    for move in evening.kit.moves(match):
        if page.in_suspense and move.interrupts:
            continue  # What can be done next would give away the verdict.
        if page.on_square and move.takes and issubclass(move.takes, Square):
            continue  # A tap is about the tiles that this page shows, which may not have been played yet.
        if not (move.interrupts or page.is_free):
            move = replace(move, make=partial(_make_quietly, move))
        yield replace(move, seats=[*move.seats, *hosts]) if move.for_host else move


def _photo_moves(phones: Phones, match: Match[Any, Any], page: Page, seats: Collection[str]) -> Iterator[Move]:
    """A phone's photo, in place of the camera's. One that led to no move can be taken again."""
    position = match.moment, len(match.log)
    if upload := page.upload or (None if page.job else phones.last_upload.get(position)):

        def read(_: str, photo: _PhotoBytes) -> Page:
            phones.last_upload = {position: upload}
            return upload.read(photo.data)

        label = f"Photograph {upload.wanted}{'' if page.upload else ' again'}"
        yield Move("photo", label, seats, read, {"wanted": upload.wanted}, _PhotoBytes, interrupts=False)


def _make_quietly(move: Move, name: str, given: object) -> None:
    """The device is in use, and will catch up when it next comes to rest."""
    move.make(name, given)


def make(evening: Evening, move: Move, name: str, given: object) -> Page | None:
    """A move that leads to a page makes its maker answerable for what follows, such as the result of a job."""
    match = evening.match
    if match is None:
        return move.make(name, given)
    earlier, match.actor, page = match.actor, name, None
    try:
        page = move.make(name, given)
        return page
    finally:
        if page is None:
            match.actor = earlier


def answering(evening: Evening, page: Page) -> list[str]:
    """Whose phones answer the page: those of the players concerned, and the host's.

    A question for the table takes votes instead. During a drum roll, who is concerned would give away the verdict.
    """
    match, hosts = evening.match, evening.phones.hosts
    if match is None or page.poll:
        return []
    if match.game.over or page.in_suspense:
        return hosts
    return list(dict.fromkeys([*page.also_asks, *evening.kit.concerned(match), *hosts]))


def _answers(evening: Evening, page: Page, seats: Collection[str], undoers: Collection[str]) -> Iterator[Move]:
    """Each names the question and the answer, so that it cannot land on the next question."""
    asked = {"page": question_of(page)}

    def who_may(choice: Choice) -> Collection[str]:
        if choice.device_only:
            return ()
        return [name for name in evening.phones.hosts if name in seats] if choice.host_only else seats

    def answer(
        verb: str, label: str, action: Action, gesture: Gesture, who: Collection[str], confirm: str = "", **more: int
    ) -> Move:
        about: dict[str, str | int] = {**asked, "label": label, **more}
        return Move(verb, label, who, lambda *_: action(), about, gesture=gesture, interrupts=False, confirm=confirm)

    offered = set()  # Two buttons may do the same, and a phone needs only one of them.
    for button in (Button.YES, Button.NO, Button.MORE):
        if choice := page.choice(button):
            on_phones = not choice.device_only and choice.label not in offered
            yield answer("press", choice.label, choice.action, Press(button), who_may(choice) if on_phones else ())
            offered |= {choice.label} if on_phones else set()
    for index, row in enumerate(page.rows):
        yield answer("pick", row.label, row.action, Pick(index), who_may(row), row=index)
    if page.at_rest and page.undo:
        yield answer("undo", "Undo", page.undo, Hold(Button.NO), undoers, "This takes back the game's last move.")
    else:
        yield answer("undo", "Go back", page.undo or evening.resume, Hold(Button.NO), undoers)
    if on_square := page.on_square:
        label = "Touch a square"
        yield Move("tap", label, seats, lambda _, at: on_square((at.row, at.col)), asked, Square, interrupts=False)
    if on_text := page.on_text:
        label = heading_of(page.panel)
        yield Move("type", label, seats, lambda _, typed: on_text(typed.text), asked, TypedText, interrupts=False)
