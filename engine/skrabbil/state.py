"""A game of Skrabbil as it stands, and everything that follows from its turns."""

from dataclasses import dataclass
from enum import StrEnum

from engine.crossword.bag import count_tiles
from engine.crossword.board import Square, Tile, Tiles
from engine.crossword.scoring import Werd

MOST_PLAYERS = 4
WRONG_CHALLENGE = 20


class Mode(StrEnum):
    KLASSIC = "KLASSIC"
    AYNHARKKY = "AYNHARKKY"
    DEVICE_GUESSES = "Wordwarden guesses"


def mode_for(players: int) -> Mode:
    return {4: Mode.KLASSIC, 3: Mode.AYNHARKKY}.get(players, Mode.DEVICE_GUESSES)


@dataclass(frozen=True)
class Rules:
    seven_tile_bonus: bool = False
    challenge_two_letter_werds: bool = True
    call_real_words: bool = False
    device_tries: int = 3
    """How many guesses the device gets at each werd: three on the easy level, one on the hard."""
    swap_tiles: bool = False


class Outcome(StrEnum):
    GUESSING = "guessing"
    STEALING = "stealing"
    GUESSED = "guessed"
    STOLEN = "stolen"
    MISSED = "missed"
    SKIPPED = "skipped"
    SWAPPED = "swapped"


@dataclass(frozen=True)
class Challenge:
    challenger: int | None
    """None when the device called the word itself."""
    upheld: bool


@dataclass(frozen=True)
class Turn:
    placer: int
    outcome: Outcome
    tiles: tuple[tuple[Square, Tile], ...] = ()
    werds: tuple[Werd, ...] = ()
    real_words: tuple[str, ...] = ()
    """The werds that a challenge would catch. Secret until one does, or the game is over."""
    got: tuple[int, ...] = ()
    """The werds that the first guesser got before missing one."""
    challenge: Challenge | None = None

    @property
    def points(self) -> int:
        return sum(werd.points for werd in self.werds)

    @property
    def unguessed(self) -> tuple[Werd, ...]:
        return tuple(werd for index, werd in enumerate(self.werds) if index not in self.got)

    @property
    def steal_points(self) -> int:
        return sum(werd.points for werd in self.unguessed)

    @property
    def scored(self) -> int:
        """What the play won, for whoever it went to."""
        won = {Outcome.GUESSED: self.points, Outcome.STOLEN: self.steal_points}
        return 0 if self.void else won.get(self.outcome, 0)

    @property
    def void(self) -> bool:
        return self.challenge is not None and self.challenge.upheld

    @property
    def challenger(self) -> int | None:
        return self.challenge.challenger if self.challenge else None

    @property
    def settled(self) -> bool:
        return self.void or self.outcome not in (Outcome.GUESSING, Outcome.STEALING)


@dataclass(frozen=True)
class Skrabbil:
    players: tuple[str, ...]
    """Clockwise, from whoever starts."""
    rules: Rules
    turns: tuple[Turn, ...] = ()
    ended: bool = False

    @property
    def mode(self) -> Mode:
        return mode_for(len(self.players))

    @property
    def calls_real_words(self) -> bool:
        """A player alone has only the device for an opponent (ruling K10)."""
        return self.rules.call_real_words or len(self.players) == 1

    @property
    def board(self) -> Tiles:
        return self.board_before(len(self.turns))

    def board_before(self, turn: int) -> Tiles:
        return {square: tile for earlier in self.turns[:turn] for square, tile in earlier.tiles}

    @property
    def open_turn(self) -> Turn | None:
        """The turn that is still being guessed or stolen."""
        return self.turns[-1] if self.turns and not self.turns[-1].settled else None

    @property
    def next_placer(self) -> int:
        return len(self.turns) % len(self.players)

    @property
    def placer(self) -> int:
        """Whose turn it is. A turn lasts until its guessing is over."""
        return self.open_turn.placer if self.open_turn else self.next_placer

    @property
    def over(self) -> bool:
        """It was ended, or everyone has skipped in a row."""
        latest = [turn.outcome for turn in self.turns[-len(self.players) :]]
        return self.ended or latest == [Outcome.SKIPPED] * len(self.players)

    def guesser(self, turn: Turn) -> int | None:
        """The partner opposite or the player to the left; None when the device guesses."""
        seats = {Mode.KLASSIC: 2, Mode.AYNHARKKY: 1}.get(self.mode)
        return None if seats is None else (turn.placer + seats) % len(self.players)

    def thief(self, turn: Turn) -> int:
        return (turn.placer + 2) % len(self.players)

    def side_of(self, player: int) -> int:
        return player % 2 if self.mode is Mode.KLASSIC else player

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        """Who shares a score: two teams in KLASSIC, and otherwise each player alone."""
        if self.mode is Mode.KLASSIC:
            return self.players[::2], self.players[1::2]
        return tuple((player,) for player in self.players)

    @property
    def challengers(self) -> tuple[int, ...]:
        """Who may challenge the latest turn now."""
        if self.over or not self.turns or self.turns[-1].challenge or not self.challengeable(self.turns[-1].werds):
            return ()
        placing_side = self.side_of(self.turns[-1].placer)
        return tuple(player for player in range(len(self.players)) if self.side_of(player) != placing_side)

    def challengeable(self, werds: tuple[Werd, ...]) -> tuple[str, ...]:
        return tuple(werd.text for werd in werds if len(werd.text) > 2 or self.rules.challenge_two_letter_werds)

    def ledger(self, turn: Turn) -> list[tuple[int, int]]:
        """Each side that won or lost points on a turn, and how many. A wrong challenge has an entry of its own."""
        scorers = [self.thief(turn)] if turn.outcome is Outcome.STOLEN else [turn.placer, self.guesser(turn)]
        sides = {self.side_of(player) for player in scorers if player is not None}
        entries = [(side, turn.scored) for side in sorted(sides) if turn.scored]
        if turn.challenger is not None and not turn.void:
            entries.append((self.side_of(turn.challenger), -WRONG_CHALLENGE))
        return entries

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """Each side's gain, turn by turn."""
        sides, ledgers = range(len(self.sides)), map(self.ledger, self.turns)
        return tuple(tuple(sum(points for to, points in each if to == side) for side in sides) for each in ledgers)

    @property
    def totals(self) -> tuple[int, ...]:
        steps = self.steps
        return tuple(sum(gains[side] for gains in steps) for side in range(len(self.sides)))

    @property
    def just_ran_out(self) -> bool:
        """By our count the last placer has no tiles and none to draw. Sets differ, so this is only a prompt."""
        return count_tiles(len(self.players), ((turn.placer, len(turn.tiles)) for turn in self.turns)).just_ran_out
