"""What a phone is told of Classic."""

from collections.abc import Sequence

from device.flow.views import Row
from device.games.classic.ending import ending_now
from device.games.classic.figures import settlement_rows, turn_row
from device.games.classic.scratch import ClassicMatch
from engine.classic.state import Classic


def concerned(match: ClassicMatch) -> Sequence[str]:
    """Whoever's turn it is. At the end, everyone has a rack to speak for."""
    game = match.game
    return game.players if ending_now(match) else [game.players[game.next_player]]


def status(game: Classic) -> str:
    return f"Turn {len(game.turns) + len(game.turns_being_lost) + 1}: {game.players[game.next_player]}"


def history(game: Classic) -> list[Row]:
    return [*settlement_rows(game), *(turn_row(game, turn) for turn in reversed(game.turns))]
