"""How a game of Classic is pictured and listed."""

from device.flow.phrases import count
from device.flow.views import Mood, Row
from device.games.crossword.figure import Board
from device.games.crossword.proposal import board_with
from engine.classic.state import Classic, Kind, Settlement, Turn


def board_of(game: Classic, index: int = -1) -> Board:
    """The whole board, with one turn's tiles picked out."""
    return board_with(game.board, game.turns[index].standing_tiles if game.turns else {})


def board_as_played(game: Classic, index: int = -1) -> Board:
    """The board just after a turn. Tiles that were withdrawn are marked."""
    turn = game.turns[index]
    return board_with(game.board_before(index), dict(turn.tiles), dict(turn.tiles) if turn.withdrawn else ())


def what_was_done(turn: Turn) -> str:
    if turn.kind is Kind.PLAY:
        return ", ".join(word.text for word in turn.words)
    return {Kind.SWAP: f"Swapped {count(turn.swapped, 'tile')}", Kind.PASS: "Passed", Kind.LOST: "Lost a turn"}[
        turn.kind
    ]


def remark_on(turn: Turn) -> str:
    """Only what the whole table knows."""
    if turn.challenge:
        return "withdrawn" if turn.withdrawn else "challenged in vain"
    return "all seven tiles" if turn.uses_whole_rack else ""


def turn_row(game: Classic, turn: Turn) -> Row:
    detail = ", ".join(filter(None, [game.players[turn.player], remark_on(turn)]))
    return Row(what_was_done(turn), detail, turn.gain, Mood.BAD if turn.withdrawn else Mood.PLAIN)


def settlement_row(name: str, settlement: Settlement, *, went_out: bool) -> Row:
    rack = "went out" if went_out else settlement.rack or "no tiles"
    overtime = f", and {-settlement.time_points} for time" if settlement.time_points else ""
    return Row(name, rack + overtime, settlement.gain)


def settlement_rows(game: Classic) -> list[Row]:
    return [
        settlement_row(game.players[player], settlement, went_out=player == game.went_out)
        for player, settlement in enumerate(game.settlements)
    ]
