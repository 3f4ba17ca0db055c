"""How a game of Skrabbil is pictured and listed: on the device, on phones and in its recap."""

from collections.abc import Callable
from functools import partial

from device.flow.page import Action, Page
from device.flow.views import Json, Message, Mood, Row
from device.flow.widgets import Item, menu, tell
from device.games.crossword.figure import PREMIUMS, Board, board_with
from engine.skrabbil.state import Outcome, Skrabbil, Turn


def board_of(game: Skrabbil, turn: int = -1) -> Board:
    """The whole board, with one turn's tiles picked out."""
    return board_with(game.board, dict(game.turns[turn].tiles) if game.turns else {})


def turn_items(game: Skrabbil, chosen: Callable[[int], Page]) -> list[Item]:
    """Each play, with what it scored."""
    return [
        Item(
            f"{index + 1}. {turn.werds[0].text}",
            partial(chosen, index),
            f"by {game.players[turn.placer]}, {_account(game, turn)}",
            turn.scored,
            figure=board_of(game, index),
        )
        for index, turn in enumerate(game.turns)
        if turn.tiles
    ]


def look_back(game: Skrabbil, back: Action, selected: int = 0) -> Page:
    def werds(index: int) -> Page:
        turn = game.turns[index]
        lines = [f"{werd.text} means {werd.meaning.lower()}." for werd in turn.werds if werd.meaning]
        lines.append(f"Played by {game.players[turn.placer]}, and {_account(game, turn)}.")
        here = partial(look_back, game, back, sum(bool(earlier.tiles) for earlier in game.turns[:index]))
        message = Message(", ".join(werd.text for werd in turn.werds), tuple(lines))
        return tell("past turn", "Past games", message, here, figure=board_of(game, index))

    if not game.board:
        return tell("empty", "Past games", Message("No tiles were played"), back)
    return menu("past board", "Past games", turn_items(game, werds), back, selected=selected)


def recap(game: Skrabbil) -> Json:
    return {"board": game.board, "premiums": PREMIUMS, "account": partial(_account, game)}


def status(game: Skrabbil) -> str:
    return f"Turn {len(game.turns) + (0 if game.open_turn else 1)}: {game.players[game.placer]}"


def history(game: Skrabbil) -> list[Row]:
    return [_turn_row(game, turn) for turn in reversed(game.turns) if turn.settled]


def _turn_row(game: Skrabbil, turn: Turn) -> Row:
    placer = game.players[turn.placer]
    if not turn.werds:
        return Row(turn.outcome.capitalize(), placer)
    werds = ", ".join(f"{werd.text} ({werd.meaning.lower()})" if werd.meaning else werd.text for werd in turn.werds)
    mood = Mood.BAD if not turn.scored else Mood.TRIUMPH if turn.outcome is Outcome.STOLEN else Mood.GOOD
    return Row(werds, f"{placer}: {_account(game, turn)}", turn.scored, mood)


def _account(game: Skrabbil, turn: Turn) -> str:
    """Such as "stolen by Cara; Bob challenged in vain". It tells only what the table knows."""
    challenger = turn.challenger
    if turn.void:
        return "spelled correctly" + ("" if challenger is None else f", caught by {game.players[challenger]}")
    outcome = _outcome(game, turn)
    return outcome if challenger is None else f"{outcome}; {game.players[challenger]} challenged in vain"


def _outcome(game: Skrabbil, turn: Turn) -> str:
    if turn.outcome is Outcome.STOLEN:
        part = ", ".join(werd.text for werd in turn.unguessed) + " " if turn.got else ""
        return f"{part}stolen by {game.players[game.thief(turn)]}"
    if turn.outcome is Outcome.SWAPPED:
        return "swapped tiles"
    return str(turn.outcome) if turn.settled else "not yet guessed"
