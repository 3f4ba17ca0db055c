"""How a game of Classic is pictured and listed: on the device, on phones and in its recap."""

from collections.abc import Callable, Iterator
from functools import partial

from device.flow.page import Action, Page
from device.flow.phrases import count
from device.flow.views import Json, Mood, Row
from device.flow.widgets import Item, menu
from device.games.crossword.figure import PREMIUMS, Board, board_with
from engine.classic.state import Classic, Kind, Turn


def board_of(game: Classic, index: int = -1) -> Board:
    """The whole board, with one turn's tiles picked out."""
    return board_with(game.board, game.turns[index].standing_tiles if game.turns else {})


def board_as_played(game: Classic, index: int = -1) -> Board:
    """The board just after a turn. Tiles that were withdrawn are marked."""
    turn = game.turns[index]
    return board_with(game.board_before(index), dict(turn.tiles), dict(turn.tiles) if turn.withdrawn else ())


def _what_was_done(turn: Turn) -> str:
    if turn.kind is Kind.PLAY:
        return ", ".join(word.text for word in turn.words)
    if turn.kind is Kind.SWAP:
        return f"Swapped {count(turn.swapped, 'tile')}"
    return "Passed" if turn.kind is Kind.PASS else "Lost a turn"


def _remark_on(turn: Turn) -> str:
    """Only what the whole table knows."""
    if turn.challenge:
        return "withdrawn" if turn.withdrawn else "challenged in vain"
    return "all seven tiles" if turn.uses_whole_rack else ""


def _turn_row(game: Classic, turn: Turn) -> Row:
    detail = ", ".join(filter(None, [game.players[turn.player], _remark_on(turn)]))
    return Row(_what_was_done(turn), detail, turn.gain, Mood.BAD if turn.withdrawn else Mood.PLAIN)


def settlement_rows(game: Classic) -> Iterator[Row]:
    for player, settlement in enumerate(game.settlements):
        rack = "went out" if player == game.went_out else settlement.rack or "no tiles"
        overtime = f", and {-settlement.time_points} for time" if settlement.time_points else ""
        yield Row(game.players[player], rack + overtime, settlement.gain)


def turn_items(game: Classic, chosen: Callable[[int], Page], verb: str = "Choose") -> list[Item]:
    """The latest first, each beside the board as it then was."""
    items = []
    for index, turn in enumerate(game.turns):
        row, board = _turn_row(game, turn), board_as_played(game, index)
        items.append(
            Item(f"{index + 1}. {row.label}", partial(chosen, index), row.detail, row.points, verb=verb, figure=board)
        )
    return items[::-1]


def look_back(game: Classic, back: Action) -> Page:
    items = turn_items(game, lambda _: back(), "Done") or [Item("No turn was taken", back, verb="Done")]
    return menu("past turns", "Past games", items, back)


def status(game: Classic) -> str:
    return f"Turn {len(game.turns) + len(game.turns_being_lost) + 1}: {game.players[game.next_player]}"


def history(game: Classic) -> list[Row]:
    return [*settlement_rows(game), *(_turn_row(game, turn) for turn in reversed(game.turns))]


def recap(game: Classic) -> Json:
    entries = [(turn.player, _what_was_done(turn), _remark_on(turn), turn.gain) for turn in game.turns]
    entries += [(player, "The end", row.detail, row.points or 0) for player, row in enumerate(settlement_rows(game))]
    return {"board": game.board, "premiums": PREMIUMS, "entries": entries}
