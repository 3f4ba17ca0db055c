"""A game of Confabulation as it stands, and everything that follows from its rounds."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from engine.confabulation.cards import Hand
from engine.confabulation.scoring import Check, Entry, Finding, ScoredEntry, longest_of, score_entries

MOST_PLAYERS = 8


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
    phrases: bool = True
    """Off, only single words count."""
    kind_spelling: tuple[str, ...] = ()
    """Players whose misspellings score as the word that was meant (C18)."""
    deals: bool | None = None
    """The device deals the hands (C19). With None, it does so where it has no camera."""
    deals_to: tuple[tuple[str, bool], ...] = ()
    """Players who have chosen for themselves, and whether they want a dealt hand."""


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
    card: tuple[str, ...] = ()
    """All the categories on the card that it is from, if that card was shown to the camera."""

    @property
    def judged_as(self) -> str:
        """The text to judge words against. A card that the device has not seen is left to the players."""
        return "" if self.source is Source.OWN_CARD else self.text


class Stage(StrEnum):
    WRITING = "writing"
    SCORING = "scoring"
    CLOSED = "closed"


@dataclass(frozen=True)
class Sheet:
    """What one player hands in."""

    entries: tuple[Entry, ...] = ()
    hand: Hand = ()
    """Empty when the cards were not shown."""
    pages: tuple[str, ...] = ()
    """The names of the pictures of any paper that it was read from."""
    typed: tuple[str, ...] = ()
    """The lines of the player's notepad that it has taken in, whatever has been made of them since."""


@dataclass(frozen=True)
class Ruling:
    """The table's word on a spelling, or on whether a singular fits the category."""

    word: str
    finding: Finding
    for_every_list: bool
    """In games saved by the first release, a ruling changed only the entry that it was made on."""


@dataclass(frozen=True)
class Round:
    """A round never changes, so its scores are worked out once, however long the game grows."""

    category: Category
    rules: Rules
    sheets: tuple[Sheet | None, ...]
    stage: Stage = Stage.WRITING
    missed: tuple[str, ...] = ()
    """Once closed: each player's best word that they did not write, or "" where none is known."""
    rulings: tuple[Ruling, ...] = ()
    natural_plurals: frozenset[str] = frozenset()
    """The words that the table counts as written."""
    away: frozenset[int] = frozenset()
    """Those who sat it out, or had not yet come. Their sheets are empty."""
    hands: tuple[Hand, ...] = ()
    """What the device dealt to each player, if it dealt at all."""

    def dealt_to(self, player: int) -> Hand:
        """Empty for someone with real cards."""
        return self.hands[player] if self.hands else ()

    @property
    def playing(self) -> list[int]:
        return [player for player in range(len(self.sheets)) if player not in self.away]

    @property
    def awaited(self) -> list[int]:
        """Those whose lists are not in yet."""
        return [player for player, sheet in enumerate(self.sheets) if sheet is None]

    @cached_property
    def everyone_showed_cards(self) -> bool:
        """A player with no words has nothing to gain by hiding theirs."""
        return all(sheet and (sheet.hand or not sheet.entries) for sheet in self.sheets)

    def as_ruled(self, entry: Entry) -> Entry:
        """The entry under what holds for the whole round, whichever list it is on and whenever that came in."""
        for ruling in self.rulings:
            about = entry.word if ruling.finding.check is Check.SPELLING else entry.scores_as
            if ruling.for_every_list and ruling.word == about:
                entry = entry.with_findings(ruling.finding)
        if entry.word in self.natural_plurals:
            entry = entry.as_written()
        return entry.held_to_the_cards() if self.everyone_showed_cards else entry

    @cached_property
    def entries(self) -> tuple[tuple[Entry, ...], ...]:
        """Each player's, as ruled."""
        return tuple(tuple(map(self.as_ruled, sheet.entries if sheet else ())) for sheet in self.sheets)

    def cancelled(self, player: int) -> set[str]:
        """The words that score nothing for this player, because another has them."""
        others = self.entries[:player] + self.entries[player + 1 :] if self.rules.shared_words_cancel else ()
        return {entry.identity for entries in others for entry in entries if entry.stands}

    @cached_property
    def scored(self) -> tuple[tuple[ScoredEntry, ...], ...]:
        """Each player's words with their points."""
        return tuple(score_entries(entries, self.cancelled(player)) for player, entries in enumerate(self.entries))

    def points(self, player: int) -> int:
        return sum(line.points for line in self.scored[player])

    def longest(self, player: int) -> int:
        return longest_of(self.scored[player])

    def score(self, player: int) -> int:
        """In points or, when the longest word wins, in letters."""
        return self.longest(player) if self.rules.longest_word_wins else self.points(player)

    def hand_of(self, player: int) -> Hand:
        """Empty unless the cards came in with the list."""
        return (self.sheets[player] or Sheet()).hand

    def made_par(self, player: int) -> bool | None:
        """Was the player's best word as long as the best that they missed? None when the cards were not shown."""
        if not (self.hand_of(player) and self.missed and self.missed[player]):
            return None
        return self.longest(player) >= len(self.missed[player])

    @cached_property
    def gains(self) -> tuple[int, ...]:
        """Each player's points or, when the longest word wins, one for winning the round."""
        scores = tuple(map(self.score, range(len(self.sheets))))
        return tuple(int(score == max(scores) > 0) for score in scores) if self.rules.longest_word_wins else scores


@dataclass(frozen=True)
class Confabulation:
    players: tuple[str, ...]
    rules: Rules
    rounds: tuple[Round, ...] = ()
    over: bool = False
    away: frozenset[int] = frozenset()
    """Those who are sitting out, or have left. They keep their points (C17)."""
    removed: tuple[int, ...] = ()
    """The `number_of` each player who was added by mistake and removed."""

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        return tuple((player,) for player in self.players)

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].stage is not Stage.CLOSED else None

    @property
    def playing(self) -> list[int]:
        return [player for player in range(len(self.players)) if player not in self.away]

    def number_of(self, player: int) -> int:
        """Counts the players in the order that they came. Unlike a place in `players`, it never changes."""
        return [number for number in range(len(self.players) + len(self.removed)) if number not in self.removed][player]

    def seconds_for(self, player: int) -> int:
        return self.rules.seconds + dict(self.rules.extra_seconds).get(self.players[player], 0)

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """Each player's gain, closed round by closed round."""
        return tuple(round_.gains for round_ in self.rounds if round_.stage is Stage.CLOSED)

    @property
    def totals(self) -> tuple[int, ...]:
        steps = self.steps
        return tuple(sum(gains[player] for gains in steps) for player in range(len(self.players)))
