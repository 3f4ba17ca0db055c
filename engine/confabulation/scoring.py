"""What a list of judged words is worth."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

SHORTEST = 3


def points_for(length: int) -> int:
    return 0 if length < SHORTEST else max(1, length - 3)


class Check(StrEnum):
    SPELLING = "spelling"
    CARDS = "cards"
    CATEGORY = "category"
    TIME = "time"


@dataclass(frozen=True)
class Finding:
    """The device's proposal, until the table rules."""

    check: Check
    passed: bool | None
    """None is a doubt: the word counts, marked."""
    reason: str = ""
    by_table: bool = False
    objector: str = ""
    """Who has put it to the table, which must now decide."""
    cannot_be_spelled: bool = False
    """A doubt about the cards that becomes a fault on a challenge, or once everyone has shown theirs (C13)."""
    no_opinion: bool = False
    """The device knows nothing of the category. Every word would have this doubt, so none is marked for it."""


@dataclass(frozen=True)
class Reading:
    """How an entry was read from its ink."""

    ink: str
    """The name of its picture, which the device may no longer have."""
    sure: bool = True
    rivals: tuple["Entry", ...] = ()
    """For a reading that is not sure, or that scores nothing: the likeliest others, judged."""
    others: tuple[str, ...] = ()
    """Less likely ones, not judged."""


@dataclass(frozen=True)
class Entry:
    """One answer on a list. One that was only counted, or whose letters are not known, has just a length."""

    word: str
    scores_as: str
    length: int
    note: str = ""
    """Why it does not score just as it was written: "counts as MOUSE"."""
    findings: tuple[Finding, ...] = ()
    shown_as: str = ""
    """Where that is not `word`: a phrase with its spaces, say."""
    reading: Reading | None = None
    chance: float = 1
    """That the ink says this."""
    aside: str = ""
    """Why it is not taken for an answer, such as "heading". It scores nothing until it is brought in."""
    part: str = ""
    """The written letters that count, where they are not all of `word`: DOGS in BIG BROWN DOGS, or CAT in THE CAT."""
    whole: "Entry | None" = None
    """For a phrase that was trimmed to one part: the verdict on all of it, which the table may prefer (C12)."""
    same_as: str = ""
    """The spelling by which its repeats are found, where that is not `scores_as`: GRAYWOLF for GREY WOLVES."""

    @property
    def counted_letters(self) -> str:
        """As they were written."""
        return self.part or self.word

    @property
    def identity(self) -> str:
        """Equal for one word in any spelling or number (C5)."""
        return self.same_as or self.scores_as

    @property
    def label(self) -> str:
        return self.shown_as or self.word or (f"{self.length} letters" if self.length else "?")

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.passed is False), None)

    @property
    def doubt(self) -> Finding | None:
        """The gravest: what is known against the word comes before what is merely not known."""
        doubts = [finding for finding in self.findings if finding.passed is None and not finding.no_opinion]
        return max(doubts, key=lambda finding: finding.cannot_be_spelled, default=None)

    @property
    def objection(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.objector), None) if self.stands else None

    @property
    def stands(self) -> bool:
        return self.length >= SHORTEST and not self.aside and not self.fault

    def finding(self, check: Check) -> Finding | None:
        return next((finding for finding in self.findings if finding.check is check), None)

    def with_findings(self, *findings: Finding) -> "Entry":
        merged = {finding.check: finding for finding in (*self.findings, *findings)}
        return replace(self, findings=tuple(merged[check] for check in Check if check in merged))

    def with_sure_reading(self) -> "Entry":
        """Someone has looked at the ink, and it says this."""
        return replace(self, reading=self.reading and replace(self.reading, sure=True))

    def held_to_the_cards(self) -> "Entry":
        """A fault, if its cards cannot spell it."""
        cards = self.finding(Check.CARDS)
        return self.with_findings(replace(cards, passed=False)) if cards and cards.cannot_be_spelled else self

    def as_written(self) -> "Entry":
        """A plural that the table calls natural (C3)."""
        letters = self.counted_letters
        return replace(self, scores_as=letters, same_as="", length=len(letters), note="counts as written")

    def counted_whole(self) -> "Entry":
        """The table counts all of a trimmed phrase (C12). That settles its fit, but not its spelling or its cards."""
        if self.whole is None:
            return self
        whole = replace(self.whole, reading=self.reading, chance=self.chance, aside=self.aside)
        lateness = (finding for finding in self.findings if finding.check is Check.TIME)
        return whole.with_findings(*lateness, Finding(Check.CATEGORY, True, by_table=True)).with_sure_reading()


def counted(length: int) -> Entry:
    return Entry("", "", length)


@dataclass(frozen=True)
class ScoredEntry:
    entry: Entry
    points: int
    reason: str


def score_entries(entries: Sequence[Entry], cancelled: Collection[str] = ()) -> tuple[ScoredEntry, ...]:
    """Each word's points and reason. Of a word and its repeats or plurals, the longest counts."""
    best: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if entry.stands and (entry.identity not in best or entry.length > entries[best[entry.identity]].length):
            best[entry.identity] = index

    def line(index: int, entry: Entry) -> ScoredEntry:
        if entry.aside:
            return ScoredEntry(entry, 0, entry.aside)
        if entry.fault:
            return ScoredEntry(entry, 0, entry.fault.reason)
        if entry.length < SHORTEST:
            return ScoredEntry(entry, 0, ", ".join(filter(None, [entry.note, "too short"])))
        if entry.word and best[entry.identity] != index:
            return ScoredEntry(entry, 0, f"repeats {entries[best[entry.identity]].label}")
        if entry.word and entry.identity in cancelled:
            return ScoredEntry(entry, 0, "another player has it too")
        return ScoredEntry(entry, points_for(entry.length), _remark(entry))

    return tuple(line(index, entry) for index, entry in enumerate(entries))


def longest_of(lines: Sequence[ScoredEntry]) -> int:
    return max((line.entry.length for line in lines if line.points), default=0)


def _remark(entry: Entry) -> str:
    """On a word that scores."""
    if remarks := [text for text in (entry.note, entry.doubt and entry.doubt.reason) if text]:
        return "; ".join(remarks)
    return "allowed by the table" if any(finding.by_table for finding in entry.findings) else ""
