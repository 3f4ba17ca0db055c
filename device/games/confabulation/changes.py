"""Each change that can be made to one answer, as a row for a menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, tell, working
from device.games.confabulation.drafts import Draft, Unjudged, rule
from device.games.confabulation.figure import Cards
from device.games.confabulation.objections import object_to
from device.games.confabulation.pictures import ink_of
from device.games.confabulation.suggestions import suggestions
from engine.confabulation import game as confabulation
from engine.confabulation.events import PluralRuled, Ruled
from engine.confabulation.layouts import Search
from engine.confabulation.scoring import Check, Entry, Reading, ScoredEntry, counted, points_for, score_entries
from engine.confabulation.state import Confabulation

TAKEN_OFF = "taken off"


@dataclass(frozen=True)
class Changes:
    """To the answer `at` this place on a list that is in."""

    draft: Draft
    at: int

    @property
    def entry(self) -> Entry:
        """As the round's rulings leave it."""
        return self.line.entry

    @property
    def line(self) -> ScoredEntry:
        return self.draft.round_.scored[self.draft.player][self.at]

    @property
    def saved(self) -> Entry:
        """As it was handed in, which is what a change starts from."""
        return cast(Entry, self.draft.words[self.at])

    @property
    def ink(self) -> Picture | None:
        return ink_of(self.draft.match, self.entry)

    @property
    def _place(self) -> tuple[Confabulation, int, int, int]:
        return self.draft.match.game, self.draft.round, self.draft.player, self.at

    def read_as(self, text: str, detail: str = "", points: int | None = None) -> Item:
        return Item(text, self._swap(self._reread(text)), detail, points)

    def read_as_rival(self, rival: Entry) -> Item:
        """It has been judged already."""
        line, chosen = self._scored(rival), replace(rival, reading=self._reread(rival.label).reading)
        return Item(rival.label, self._swap(chosen), line.reason, line.points)

    def confirm_reading(self) -> Item:
        return Item(f"It says {self.entry.label}", self._swap(self.saved.with_sure_reading()))

    def spell(self, back: Action) -> Item:
        match, title, prompt = self.draft.match, self.draft.title, "Spell it as it is written"
        suggest = partial(suggestions, match.lexicon, self.draft.round_, self.entry)
        entry = TextEntry(
            match.keyboard, title, prompt, lambda text: self.read_as(text).action(), back, suggest=suggest
        )
        return Item("Spell it", replace(entry, figure=lambda _: self.ink).page)

    def bring_in(self) -> Item:
        entry = replace(self.saved, aside="").with_sure_reading()
        return Item(f"Bring in {self.entry.label}", self._swap(entry), points=self._scored(entry).points)

    def take_off(self) -> Item:
        """Ink stays as a row, so that it can be brought in again."""
        left = [replace(self.saved, aside=TAKEN_OFF).with_sure_reading()] if self.entry.reading else []
        return Item("Take it off the list", self._swap(*left))

    def count_whole(self) -> Item:
        whole = self.saved.counted_whole()
        return Item("Count it whole", self._swap(whole), points=self._scored(whole).points)

    def join(self, following: Entry) -> Item:
        def join() -> Page:
            joined = self.draft.referee().join(self.entry, following)
            return self._swap(replace(joined, reading=self._reread(joined.label).reading), count=2)()

        return Item(f"Join: {self.entry.label} {following.label}", join)

    def split(self, parts: Sequence[str]) -> Item:
        return Item(f"Split: {', '.join(parts)}", self._swap(*map(self._reread, parts)))

    def allow(self) -> Item:
        return self._ruling("Let it count", confabulation.allow(*self._place), points_for(self.entry.length))

    def strike(self, check: Check) -> Item:
        entry, label = self.saved, sentence(confabulation.REFUSALS[check])
        spelling = self.entry.finding(Check.SPELLING)
        if check is not Check.SPELLING or not entry.reading or (spelling and not spelling.passed):
            return self._ruling(label, confabulation.rule(*self._place, check, passed=False), 0)
        # The ink was read as a real word, so those are not its letters, and other lists keep that word.
        shown_as = entry.label if entry.reading.sure else ""
        unread = replace(counted(entry.length), shown_as=shown_as, reading=self._reread("").reading)
        return Item(label, self._swap(unread.with_findings(confabulation.table_finding(check, passed=False))), points=0)

    def rule_on_plural(self, *, natural: bool) -> Item:
        event = confabulation.rule_on_plural(*self._place, natural=natural)
        if natural:
            return self._ruling("Count it as written", event, points_for(len(self.saved.word)))
        return self._ruling("Count its singular", event, points_for(self.saved.length))

    def look_up(self) -> Item:
        match, player = self.draft.match, self.draft.player
        return Item(
            "Look up its spelling", lambda: object_to(match, player, self.at, Check.SPELLING, match.actor or "Someone")
        )

    def show_me(self, back: Action) -> Item:
        draft, entry = self.draft, self.entry

        def lay_out() -> Page:
            search = partial(draft.referee().search, entry.counted_letters, entry.scores_as)
            return working(draft.title, "Laying out the cards", lambda _: search(), show, back)

        def show(found: tuple[str, Search]) -> Page:
            word, search = found
            lines = (f"{sentence(search.reason)}.",) if search.reason else ()
            message = Message(word, lines, Mood.GOOD if search.spellable else Mood.BAD)
            return tell("show me", draft.title, message, draft.match.resume, figure=Cards(draft.hand, search.layout))

        return Item("Show me", lay_out, "on the cards")

    def _reread(self, text: str) -> Unjudged:
        """The same ink, now surely this. Its other readings stay on offer, in case that was a slip."""
        entry, reading = self.saved, self.saved.reading
        if reading is None:
            return Unjudged(text)
        readings = [entry.label if entry.word else "", *(rival.label for rival in reading.rivals), *reading.others]
        others = tuple(other for other in readings if other not in ("", text))
        return Unjudged(text, Reading(reading.ink, others=others))

    def _swap(self, *words: Entry | Unjudged, count: int = 1) -> Action:
        """A word that the table has ruled on is the table's to change."""
        ruled = any(finding.by_table for finding in self.entry.findings)
        return partial(self.draft.swapping(self.at, words, count).submit, table_only=ruled)

    def _ruling(self, label: str, event: Ruled | PluralRuled, points: int) -> Item:
        question = f"{self.draft.name}'s {self.entry.label}: {label.lower()}?"
        return Item(label, partial(rule, self.draft.match, event, question, table_only=True), points=points)

    def _scored(self, entry: Entry) -> ScoredEntry:
        """In place of this answer, where it may repeat another on the list."""
        round_ = self.draft.round_
        rest = [line.entry for at, line in enumerate(round_.scored[self.draft.player]) if at != self.at]
        return score_entries([*rest, round_.as_ruled(entry)])[-1]
