"""A game of Confabulation as it stands, and everything that follows from its rounds."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from engine.confabulation.scoring import ScoredEntry, Sheet, longest_of, score_entries

MOST_PLAYERS = 8
HAND_SIZES = range(2, 11)
ROUND_SECONDS = range(30, 601)


@dataclass(frozen=True)
class Rules:
    cards: int = 6
    seconds: int = 180
    extra_seconds: tuple[tuple[str, int], ...] = ()
    """Players who get longer, and by how much."""
    overlap: bool = True
    longest_word_wins: bool = False
    shared_words_cancel: bool = False
    check_spelling: bool = True
    """Off, a spelling is looked up only when somebody challenges it."""


class Source(StrEnum):
    """How a category was chosen."""

    RANDOM = "random"
    IN_ORDER = "in order"
    DIE = "die"
    OWN_CARD = "own card"
    TYPED = "typed"


@dataclass(frozen=True)
class Category:
    text: str
    source: Source

    @property
    def judged_as(self) -> str:
        """The text to judge words against. The device cannot see the players' own card, so that is left to them."""
        return "" if self.source is Source.OWN_CARD else self.text


class Stage(StrEnum):
    WRITING = "writing"
    SCORING = "scoring"
    CLOSED = "closed"


@dataclass(frozen=True)
class Round:
    """A round never changes, so its scores are worked out once, however long the game grows."""

    category: Category
    rules: Rules
    sheets: tuple[Sheet | None, ...]
    stage: Stage = Stage.WRITING
    missed: tuple[str, ...] = ()
    """Once closed: each player's best word that they did not write, or "" where none is known."""

    @cached_property
    def scored(self) -> tuple[tuple[ScoredEntry, ...], ...]:
        """Each player's words with their points."""
        sheets = [sheet or Sheet() for sheet in self.sheets]
        counting = [{entry.scores_as for entry in sheet.entries if entry.stands} for sheet in sheets]

        def cancelled(player: int) -> set[str]:
            others = counting[:player] + counting[player + 1 :] if self.rules.shared_words_cancel else []
            return set().union(*others)

        return tuple(score_entries(sheet.entries, cancelled(player)) for player, sheet in enumerate(sheets))

    @cached_property
    def gains(self) -> tuple[int, ...]:
        """Each player's points or, when the longest word wins, one for winning the round."""
        if not self.rules.longest_word_wins:
            return tuple(sum(line.points for line in lines) for lines in self.scored)
        lengths = [longest_of(lines) for lines in self.scored]
        return tuple(int(length == max(lengths) and length > 0) for length in lengths)


@dataclass(frozen=True)
class Confabulation:
    players: tuple[str, ...]
    rules: Rules
    rounds: tuple[Round, ...] = ()
    ended: bool = False

    @property
    def over(self) -> bool:
        return self.ended

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        return tuple((player,) for player in self.players)

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].stage is not Stage.CLOSED else None

    def seconds_for(self, player: int) -> int:
        return self.rules.seconds + dict(self.rules.extra_seconds).get(self.players[player], 0)

    def lines(self, round_: Round, player: int) -> tuple[ScoredEntry, ...]:
        return round_.scored[player]

    def points(self, round_: Round, player: int) -> int:
        return sum(line.points for line in round_.scored[player])

    def longest(self, round_: Round, player: int) -> int:
        return longest_of(round_.scored[player])

    def made_par(self, round_: Round, player: int) -> bool | None:
        """Was the player's best word as long as the best that they missed? None when the cards were not shown."""
        sheet = round_.sheets[player]
        if not (sheet and sheet.hand and round_.missed and round_.missed[player]):
            return None
        return self.longest(round_, player) >= len(round_.missed[player])

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """Each player's gain, closed round by closed round."""
        return tuple(round_.gains for round_ in self.rounds if round_.stage is Stage.CLOSED)

    @property
    def totals(self) -> tuple[int, ...]:
        steps = self.steps
        return tuple(sum(gains[player] for gains in steps) for player in range(len(self.players)))
