"""The games that the night's awards cover."""

from engine.rulebook import Game

BETWEEN_NIGHTS = 6 * 3600  # seconds


class FinishedGames:
    def __init__(self) -> None:
        self.games: dict[int, Game] = {}
        """Those finished since power-on, or since the last long rest, by number and in order."""
        self._last_move = 0.0

    def note_move(self, game_id: int, game: Game, now: float) -> None:
        if now - self._last_move > BETWEEN_NIGHTS:
            self.games.clear()
        self._last_move = now
        self.forget(game_id)  # Its end may have been undone.
        if game.over:
            self.games[game_id] = game

    def forget(self, game_id: int) -> None:
        self.games.pop(game_id, None)
