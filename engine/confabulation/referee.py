"""Proposes a verdict on a written word: its spelling, its singular, the cards and the category."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.confabulation.best_words import best_words
from engine.confabulation.cards import Hand
from engine.confabulation.game import table_finding
from engine.confabulation.layouts import Search, find_layout
from engine.confabulation.scoring import Check, Entry, Finding
from engine.confabulation.splitting import LineSplitter
from engine.words.categories.judge import Verdict, category_words, is_understood, judge_category
from engine.words.categories.plurals import singular_of
from engine.words.lexicon import Lexicon, Spelling
from engine.words.misspellings import intended
from engine.words.spelling.letter_patterns import could_be_a_word
from engine.words.spelling.word_list import usual_spelling
from engine.words.text import letters_of

FAMILIAR = 2.5
"""On the Zipf scale. Nobody regrets missing a word that they have never met."""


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
    phrases: bool = True
    kind_spelling: bool = False
    """A clear misspelling scores as the word meant, for no more letters than were written (C18)."""
    dealt: bool = False
    """The device dealt the hand, so a word that it cannot spell is a fault at once (C19)."""

    def judge_line(self, line: str) -> tuple[Entry, ...]:
        """The one or more answers on a typed or written line, which is text as `clean_answer` gives it."""
        return tuple(map(self.judge, self.answers_on(line)))

    def answers_on(self, line: str) -> list[str]:
        """LION POLAR BEAR is LION and POLAR BEAR, and BIG BROWN DOG is one answer."""
        return self._lines.answers_on(line)

    def judge(self, text: str) -> Entry:
        """Text that is taken as one answer. A known phrase may come with or without its spaces."""
        if " " not in text:
            return self._judge_all_of(text)
        answer, part = self._lines.without_article(text), self._lines.part_that_counts(text)

        def judged(words: str) -> Entry:
            entry = self._judge_all_of(words)
            if words == text:
                return entry
            note = entry.note if entry.scores_as != entry.word else f"counts as {entry.label}"
            return replace(entry, word=letters_of(text), shown_as=text, part=entry.word, note=note)

        if part == answer:
            return judged(part)
        return replace(judged(part), whole=judged(answer) if self.phrases else None)

    def in_unclear_ink(self, entry: Entry) -> Entry:
        """An unknown word counts only if it was typed or clearly written (C6)."""
        if not entry.word or entry.fault or self.lexicon.is_known(entry.scores_as):
            return entry
        return entry.with_findings(Finding(Check.SPELLING, False, "could not be read"))

    def join(self, first: Entry, second: Entry) -> Entry:
        """The table makes one answer of two, and it counts whole."""
        return self.judge(f"{first.label} {second.label}").counted_whole()

    def check_against_cards(self, entry: Entry) -> Entry:
        """For when the cards come after the list, or change. What the table has ruled stays."""
        earlier = entry.finding(Check.CARDS)
        if not entry.word or (earlier and earlier.by_table):
            return entry
        entry = replace(entry, findings=tuple(finding for finding in entry.findings if finding is not earlier))
        if entry.reading:
            rivals = tuple(map(self.check_against_cards, entry.reading.rivals))
            entry = replace(entry, reading=replace(entry.reading, rivals=rivals))
        if entry.whole:
            entry = replace(entry, whole=self.check_against_cards(entry.whole))
        return entry.with_findings(self._check_cards(entry.counted_letters, entry.scores_as)) if self.hand else entry

    def check_spelling(self, word: str) -> Finding:
        match self.lexicon.spelling(word):
            case Spelling.BANNED:
                return Finding(Check.SPELLING, False, "banned in the family word file")
            case Spelling.UNKNOWN if right := intended(self.lexicon, word, self.category):
                return Finding(Check.SPELLING, self.kind_spelling, "" if self.kind_spelling else f"should be {right}")
            case Spelling.UNKNOWN if not all(
                self.lexicon.is_known(each) or could_be_a_word(each) for each in word.split()
            ):
                return Finding(Check.SPELLING, False, "not a word")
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

    def best_missed(self, entries: Sequence[Entry]) -> str:
        """The longest everyday word in the category that the hand could spell and the list lacks, or ""."""
        if not (self.hand and self.category):
            return ""
        written = {entry.identity for entry in entries if not entry.aside}
        fitting = category_words(self.lexicon, self.category)
        fitting = [word for word in fitting if self.lexicon.frequency(word) >= FAMILIAR] or fitting
        candidates = [word for word in fitting if usual_spelling(word) not in written and self.rulings.get(word, True)]
        return next((word for word, _ in best_words(self.hand, candidates, overlap=self.overlap, count=1)), "")

    @property
    def _lines(self) -> LineSplitter:
        return LineSplitter(self.lexicon, self.category, self.rulings)

    def _judge_all_of(self, text: str) -> Entry:
        letters, spaced = letters_of(text), self.lexicon.spaced(text)
        meant = (self.kind_spelling and intended(self.lexicon, text, self.category)) or text
        singular = singular_of(self.lexicon, meant, self.category)
        findings = []
        if " " in spaced and not self.phrases:
            findings.append(Finding(Check.SPELLING, False, "single words only"))
        elif self.checks_spelling:
            findings.append(self.check_spelling(text))
        if self.hand:
            findings.append(self._check_cards(letters, singular.scores_as))
        if self.category:
            findings.append(self._check_category(meant, singular.scores_as))
        length = min(len(letters), len(singular.scores_as))
        note = singular.reason if meant == text else f"good try: it is spelled {meant}"
        shown_as = "" if spaced == letters else spaced
        same_as = "".join(map(usual_spelling, singular.spaced.split()))
        same_as = "" if same_as == singular.scores_as else same_as
        return Entry(letters, singular.scores_as, length, note, tuple(findings), shown_as, same_as=same_as)

    def _check_cards(self, word: str, singular: str) -> Finding:
        search = self.search(word, singular)[1]
        if search.spellable:
            return Finding(Check.CARDS, True)
        impossible = search.spellable is False
        passed = False if impossible and self.dealt else None
        return Finding(Check.CARDS, passed, search.reason, cannot_be_spelled=impossible)

    def _check_category(self, word: str, singular: str) -> Finding:
        if singular in self.rulings:
            return table_finding(Check.CATEGORY, passed=self.rulings[singular])
        fit = judge_category(self.lexicon, self.category, word)
        passed = {Verdict.YES: True, Verdict.NO: False, Verdict.ASK: None}[fit.verdict]
        no_opinion = passed is None and not is_understood(self.category)
        return Finding(Check.CATEGORY, passed, fit.reason, no_opinion=no_opinion)
