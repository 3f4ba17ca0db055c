"""What a list of judged words is worth."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.confabulation.cards import Hand

SHORTEST = 3


def points_for(length: int) -> int:
    return 0 if length < SHORTEST else max(1, length - 3)


class Check(StrEnum):
    SPELLING = "spelling"
    CARDS = "cards"
    CATEGORY = "category"


@dataclass(frozen=True)
class Finding:
    check: Check
    passed: bool | None
    """None until the table has ruled."""
    reason: str = ""
    by_table: bool = False


@dataclass(frozen=True)
class Entry:
    """One word on a list. A word that was only counted has a length and no letters."""

    word: str
    scores_as: str
    length: int
    note: str = ""
    """What the plural rule made of it."""
    findings: tuple[Finding, ...] = ()

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.passed is False), None)

    @property
    def question(self) -> Finding | None:
        """What the table must still decide. A word that cannot score anyway raises none."""
        if self.fault or self.length < SHORTEST:
            return None
        return next((finding for finding in self.findings if finding.passed is None), None)

    @property
    def stands(self) -> bool:
        return self.length >= SHORTEST and all(finding.passed for finding in self.findings)

    def with_findings(self, *findings: Finding) -> "Entry":
        merged = {finding.check: finding for finding in (*self.findings, *findings)}
        return replace(self, findings=tuple(merged[check] for check in Check if check in merged))


def counted(length: int) -> Entry:
    return Entry("", "", length)


@dataclass(frozen=True)
class Sheet:
    """One player's round."""

    entries: tuple[Entry, ...] = ()
    hand: Hand = ()
    """Empty when the cards were not shown."""


@dataclass(frozen=True)
class ScoredEntry:
    entry: Entry
    points: int
    reason: str


def score_entries(entries: Sequence[Entry], cancelled: Collection[str] = ()) -> tuple[ScoredEntry, ...]:
    """Each word's points and reason. Of a word and its repeats or plurals, the longest counts."""
    best: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if entry.stands and (entry.scores_as not in best or entry.length > entries[best[entry.scores_as]].length):
            best[entry.scores_as] = index

    def line(index: int, entry: Entry) -> ScoredEntry:
        if finding := entry.fault or entry.question:
            return ScoredEntry(entry, 0, finding.reason)
        if entry.length < SHORTEST:
            return ScoredEntry(entry, 0, ", ".join(filter(None, [entry.note, "too short"])))
        if entry.word and best[entry.scores_as] != index:
            return ScoredEntry(entry, 0, f"repeats {entries[best[entry.scores_as]].word}")
        if entry.word and entry.scores_as in cancelled:
            return ScoredEntry(entry, 0, "another player has it too")
        allowed = any(finding.by_table for finding in entry.findings)
        return ScoredEntry(entry, points_for(entry.length), entry.note or ("allowed by the table" if allowed else ""))

    return tuple(line(index, entry) for index, entry in enumerate(entries))


def longest_of(lines: Sequence[ScoredEntry]) -> int:
    return max((line.entry.length for line in lines if line.points), default=0)
