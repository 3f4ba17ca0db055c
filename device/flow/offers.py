"""The one list of what can be done now, and by whom."""

from collections.abc import Collection, Iterator
from functools import partial

from device.flow.evening import Evening
from device.flow.inputs import Button, Gesture, Hold, Pick, Press
from device.flow.moves import Move
from device.flow.page import Action, Page
from device.flow.phones import requests
from device.flow.phones.hosting import leave_move, set_up_moves
from device.flow.phones.photos import photo_moves
from device.flow.phones.seats import Seat
from device.flow.phones.showing import question_of
from device.flow.phones.voting import vote
from device.flow.views import heading_of


def moves_now(evening: Evening, page: Page) -> Iterator[Move]:
    """The page's own moves come first. Outside a game, only the device answers a page."""
    match, seats = evening.match, answering(evening, page)
    yield from _answers(evening, page, seats, undoers=evening.phones.hosts if match and page.at_rest else seats)
    yield from set_up_moves(evening, page)
    yield leave_move(evening, page)
    if match is None:
        return
    yield from photo_moves(match, page, seats)
    if poll := page.poll:
        cast, about = partial(vote, match, poll), {"question": poll.question}
        yield Move("vote", poll.question, match.game.players, cast, about, requests.Vote, interrupts=False)
    yield from match.kit.moves(match, page)


def answering(evening: Evening, page: Page) -> list[str]:
    """Whose phones answer the page: those of the players concerned, and the host's.

    Nobody rules alone on their own word. And during a drum roll, who is concerned would give away the verdict.
    """
    match, hosts = evening.match, evening.phones.hosts
    if match is None:
        return []
    if match.game.over or page.poll or page.in_suspense:
        return hosts
    return list(dict.fromkeys([*page.also_asks, *match.kit.concerned(match), *hosts]))


def _answers(evening: Evening, page: Page, seats: Collection[str], undoers: Collection[str]) -> Iterator[Move]:
    """Each names the question and the answer, so that it cannot land on the next question."""
    asked = {"page": question_of(page)}

    def answer(
        verb: str, label: str, action: Action, gesture: Gesture, who: Collection[str], confirm: str = "", **more: int
    ) -> Move:
        about: dict[str, str | int] = {**asked, "label": label, **more}
        return Move(verb, label, who, lambda *_: action(), about, gesture=gesture, interrupts=False, confirm=confirm)

    offered = set()  # Two buttons may do the same, and a phone needs only one of them.
    for button in (Button.YES, Button.NO, Button.MORE):
        if choice := page.choice(button):
            on_phones = not choice.device_only and choice.label not in offered
            yield answer("press", choice.label, choice.action, Press(button), seats if on_phones else ())
            offered |= {choice.label} if on_phones else set()
    for index, row in enumerate(page.rows):
        yield answer("pick", row.label, row.action, Pick(index), () if row.device_only else seats, row=index)
    if page.at_rest and page.undo:
        yield answer("undo", "Undo", page.undo, Hold(Button.NO), undoers, "This takes back the game's last move.")
    else:
        yield answer("undo", "Go back", page.undo or evening.resume, Hold(Button.NO), undoers)
    if on_square := page.on_square:

        def tap(_: Seat, square: requests.Square) -> Page:
            return on_square(square.on_board)

        yield Move("tap", "Touch a square", seats, tap, asked, requests.Square, interrupts=False)
    if on_text := page.on_text:

        def type_in(_: Seat, typed: requests.TypedText) -> Page:
            return on_text(typed.text)

        yield Move("type", heading_of(page.panel), seats, type_in, asked, requests.TypedText, interrupts=False)
