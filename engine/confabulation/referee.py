"""Judges a written word: its spelling, its singular, the cards and the category."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.confabulation.best_words import best_words
from engine.confabulation.cards import Hand
from engine.confabulation.game import table_finding
from engine.confabulation.layouts import Search, find_layout
from engine.confabulation.scoring import Check, Entry, Finding
from engine.words.categories import Verdict, category_words, judge_category
from engine.words.lexicon import Lexicon, Spelling
from engine.words.plurals import singular_of
from engine.words.text import letters_of


@dataclass(frozen=True)
class Referee:
    """With no category or no hand, that check is left out."""

    lexicon: Lexicon
    category: str = ""
    hand: Hand = ()
    overlap: bool = True
    checks_spelling: bool = True
    rulings: Mapping[str, bool] = field(default_factory=dict)
    """The table's earlier rulings on this category, by singular."""

    def judge(self, word: str) -> Entry:
        """A phrase may come with or without its spaces. The entry has only its letters."""
        letters, singular = letters_of(word), singular_of(self.lexicon, word, self.category)
        findings = []
        if self.checks_spelling:
            findings.append(self.check_spelling(word))
        if self.hand:
            search = self.search(letters, singular.scores_as)[1]
            findings.append(Finding(Check.CARDS, search.spellable, "" if search.spellable else search.reason))
        if self.category:
            findings.append(self._check_category(word, singular.scores_as))
        length = min(len(letters), len(singular.scores_as))
        return Entry(letters, singular.scores_as, length, singular.reason, tuple(findings))

    def rejudge(self, entry: Entry) -> Entry:
        """Judge again, as when the cards come after the list. What was challenged or ruled on stays."""
        if not entry.word:
            return entry
        kept = (finding for finding in entry.findings if finding.by_table or finding.check is Check.SPELLING)
        return self.judge(entry.word).with_findings(*kept)

    def check_spelling(self, word: str) -> Finding:
        match self.lexicon.spelling(word):
            case Spelling.BANNED:
                return Finding(Check.SPELLING, False, "banned in the family word file")
            case Spelling.UNKNOWN:
                return Finding(Check.SPELLING, None, "not in the dictionary")
            case _:
                return Finding(Check.SPELLING, True)

    def search(self, word: str, singular: str) -> tuple[str, Search]:
        """The hand may spell the word as written or its singular. Returns the form that fared better."""
        written = find_layout(self.hand, word, overlap=self.overlap)
        if written.spellable or singular == word:
            return word, written
        other = find_layout(self.hand, singular, overlap=self.overlap)
        return (word, written) if written.spellable is None and not other.spellable else (singular, other)

    def likelihood(self) -> Callable[[str], float]:
        """How well a word suits the hand and the category, from 0 to 1: for ordering a reader's suggestions."""
        fitting = set(category_words(self.lexicon, self.category)) if self.category else set()
        letters = Counter("".join(self.hand))
        return lambda word: (bool(self.hand and Counter(word) <= letters) + 2 * (word in fitting)) / 3

    def best_missed(self, entries: Sequence[Entry]) -> str:
        """The longest everyday word in the category that the hand could spell and the list lacks, or ""."""
        if not (self.hand and self.category):
            return ""
        written = {entry.scores_as for entry in entries}
        fitting = category_words(self.lexicon, self.category)
        candidates = [word for word in fitting if word not in written and self.rulings.get(word, True)]
        return next((word for word, _ in best_words(self.hand, candidates, overlap=self.overlap, count=1)), "")

    def _check_category(self, word: str, singular: str) -> Finding:
        """The device only advises: it passes a word, or hands it to the table with its opinion."""
        if singular in self.rulings:
            return table_finding(Check.CATEGORY, passed=self.rulings[singular])
        fit = judge_category(self.lexicon, self.category, word)
        return Finding(Check.CATEGORY, fit.verdict is Verdict.YES or None, fit.reason)
