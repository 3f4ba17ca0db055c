"""A game of Classic as it stands, and everything that follows from its turns."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from engine.crossword.bag import TileCount, count_tiles
from engine.crossword.board import Square, Tile, Tiles
from engine.crossword.scoring import RACK, Werd

SCORELESS_ROUNDS = 2  # These end the game.


class WrongChallenge(StrEnum):
    LOSES_TURN = "loses turn"
    FREE = "free"
    GIVES_BONUS = "gives bonus"


@dataclass(frozen=True)
class Rules:
    wrong_challenge: WrongChallenge = WrongChallenge.LOSES_TURN
    call_phonies: bool = False
    """The device challenges for the table, at once."""
    minutes: int = 0
    """On each player's clock; 0 for no clocks."""


class Kind(StrEnum):
    PLAY = "play"
    SWAP = "swap"
    PASS = "pass"
    LOST = "lost"
    """The price of a wrong challenge."""


@dataclass(frozen=True)
class Challenge:
    challenger: int | None
    """None when the device called the word itself."""
    upheld: bool
    bonus: int = 0
    """What the player gains, unless it is upheld."""


@dataclass(frozen=True)
class Turn:
    player: int
    kind: Kind
    tiles: tuple[tuple[Square, Tile], ...] = ()
    words: tuple[Werd, ...] = ()
    phonies: tuple[str, ...] = ()
    """The words that are not in the glossary. Secret until a challenge, or the end of the game."""
    challenge: Challenge | None = None
    swapped: int = 0
    """How many tiles."""

    @property
    def points(self) -> int:
        """What the play is worth, whether or not it stands."""
        return sum(word.points for word in self.words)

    @property
    def withdrawn(self) -> bool:
        return self.challenge is not None and self.challenge.upheld

    @property
    def standing_tiles(self) -> Tiles:
        return {} if self.withdrawn else dict(self.tiles)

    @property
    def gain(self) -> int:
        return 0 if self.withdrawn else self.points + (self.challenge.bonus if self.challenge else 0)

    @property
    def uses_whole_rack(self) -> bool:
        return len(self.tiles) == RACK


@dataclass(frozen=True)
class Settlement:
    """One player's part in the end of the game."""

    rack: str
    rack_points: int
    """Lost for the rack or, for whoever went out, gained from the others'."""
    time_points: int = 0

    @property
    def gain(self) -> int:
        return self.rack_points + self.time_points


@dataclass(frozen=True)
class Classic:
    players: tuple[str, ...]
    """Clockwise, from whoever starts."""
    rules: Rules
    turns: tuple[Turn, ...] = ()
    went_out: int | None = None
    settlements: tuple[Settlement, ...] = ()
    """One for each player, once the game is over."""

    @property
    def over(self) -> bool:
        return bool(self.settlements)

    @property
    def board(self) -> Tiles:
        return self.board_before(len(self.turns))

    def board_before(self, turn: int) -> Tiles:
        return {square: tile for earlier in self.turns[:turn] for square, tile in earlier.standing_tiles.items()}

    @property
    def turns_being_lost(self) -> tuple[Turn, ...]:
        """Those that wrong challenges forfeit before the next player's.

        They are recorded only with that player's turn, so that until then the challenge can simply be overruled.
        """
        owed: Counter[int] = Counter()
        for turn in self.turns:
            owed[turn.player] = max(0, owed[turn.player] - 1) if turn.kind is Kind.LOST else 0
            if (loser := self.who_loses_a_turn(turn)) is not None:
                owed[loser] += 1
        lost, player = [], self._after(self.turns)
        while owed[player]:
            owed[player] -= 1
            lost.append(Turn(player, Kind.LOST))
            player = (player + 1) % len(self.players)
        return tuple(lost)

    def who_loses_a_turn(self, turn: Turn) -> int | None:
        """For challenging this one."""
        if turn.challenge and not turn.withdrawn and self.rules.wrong_challenge is WrongChallenge.LOSES_TURN:
            return turn.challenge.challenger
        return None

    @property
    def next_player(self) -> int:
        return self._after(self.turns_being_lost or self.turns)

    def _after(self, turns: tuple[Turn, ...]) -> int:
        return (turns[-1].player + 1) % len(self.players) if turns else 0

    @property
    def challengers(self) -> tuple[int, ...]:
        """Who may challenge the latest turn now."""
        if self.over or not self.turns or self.turns[-1].kind is not Kind.PLAY or self.turns[-1].challenge:
            return ()
        return tuple(player for player in range(len(self.players)) if player != self.turns[-1].player)

    @property
    def tile_count(self) -> TileCount:
        return count_tiles(len(self.players), ((turn.player, len(turn.standing_tiles)) for turn in self.turns))

    @property
    def stalled(self) -> bool:
        """Everyone has had two scoreless turns in a row."""
        enough = SCORELESS_ROUNDS * len(self.players)
        latest = (*self.turns, *self.turns_being_lost)[-enough:]
        return len(latest) == enough and not any(turn.gain for turn in latest)

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        return tuple((player,) for player in self.players)

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """Each player's gain, turn by turn, and then at the end."""
        seats = range(len(self.players))
        steps = tuple(tuple(turn.gain if seat == turn.player else 0 for seat in seats) for turn in self.turns)
        return (*steps, tuple(each.gain for each in self.settlements)) if self.over else steps

    @property
    def totals(self) -> tuple[int, ...]:
        steps = self.steps
        return tuple(sum(gains[player] for gains in steps) for player in range(len(self.players)))
