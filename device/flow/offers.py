"""The one list of what can be done now, and by whom."""

from collections.abc import Collection, Iterator
from functools import partial

from device.flow.evening import Evening
from device.flow.inputs import Button, Gesture, Hold, Pick, Press
from device.flow.moves import Move
from device.flow.page import Action, Page, Poll
from device.flow.phones import requests
from device.flow.phones.hosting import set_up_moves
from device.flow.phones.seats import Seat
from device.flow.phones.voting import vote
from device.flow.views import heading_of


def moves_now(evening: Evening, page: Page) -> Iterator[Move]:
    """The page's own moves come first. Outside a game, only the device answers a page."""
    match, host = evening.match, evening.phones.hosts
    if match is None:
        yield from _answers(evening, page, seats=(), undoers=())
        yield from set_up_moves(evening, page)
        return
    seats = {*host, *(() if match.game.over else match.kit.concerned(match))}
    yield from _answers(evening, page, seats, undoers=host if page.at_rest else seats)
    if upload := page.upload:
        yield Move(
            "photo",
            f"Photograph {upload.wanted}",
            seats,
            lambda _, photo: upload.read(photo.data),
            {"wanted": upload.wanted},
            requests.Photo,
            interrupts=False,
        )
    if poll := page.poll:
        yield _vote(evening, poll, match.game.players)
    yield from match.kit.moves(match, page)


def _answers(evening: Evening, page: Page, seats: Collection[str], undoers: Collection[str]) -> Iterator[Move]:
    """Each names the page, what it asks and the answer, so that it cannot land on the next question."""
    asked = {"page": f"{page.name}: {page.title}: {heading_of(page.panel)}"}

    def answer(verb: str, label: str, action: Action, gesture: Gesture, who: Collection[str], **more: int) -> Move:
        about: dict[str, str | int] = {**asked, "label": label, **more}
        return Move(verb, label, who, lambda _seat, _given: action(), about, gesture=gesture, interrupts=False)

    offered = set()  # Two buttons may do the same, and a phone needs only one of them.
    for button in Button:
        if choice := page.choice(button):
            on_phones = not choice.device_only and choice.label not in offered
            yield answer("press", choice.label, choice.action, Press(button), seats if on_phones else ())
            offered.add(choice.label)
    for index, row in enumerate(page.rows):
        yield answer("pick", row.label, row.action, Pick(index), () if row.device_only else seats, row=index)
    back = "Undo" if page.at_rest and page.undo else "Go back"
    yield answer("undo", back, page.undo or evening.resume, Hold(Button.NO), undoers)
    if on_square := page.on_square:

        def tap(_: Seat, square: requests.Square) -> Page:
            return on_square((square.row, square.col))

        yield Move("tap", "Touch a square", seats, tap, asked, requests.Square, interrupts=False)
    if on_text := page.on_text:

        def type_in(_: Seat, typed: requests.Text) -> Page:
            return on_text(typed.text)

        yield Move("type", heading_of(page.panel), seats, type_in, asked, requests.Text, interrupts=False)


def _vote(evening: Evening, poll: Poll, players: Collection[str]) -> Move:
    assert evening.match
    cast = partial(vote, evening.match, poll)
    return Move("vote", poll.question, players, cast, {"question": poll.question}, requests.Vote, interrupts=False)
