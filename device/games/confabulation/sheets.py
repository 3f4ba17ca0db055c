"""A player's list on its way to the referee."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from device.flow.page import Page, Progress
from device.flow.views import Picture
from device.flow.widgets import working
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Hand
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Check, Entry, Finding, Reading, Sheet
from engine.words.categories.judge import category_key

ARRIVED_LATE = "arrived after the list was scored"


@dataclass(frozen=True)
class Unjudged:
    text: str
    reading: Reading | None = None
    maybe_late: bool = False
    """From a phone, which cannot show that it was typed before the buzzer."""

    def judged(self, referee: Referee) -> Entry:
        entry = replace(referee.judge(self.text), reading=self.reading)
        return entry.with_findings(Finding(Check.TIME, None, "it may have been late")) if self.maybe_late else entry


@dataclass(frozen=True)
class Draft:
    match: ConfabulationMatch
    round: int
    player: int
    words: tuple[Entry | Unjudged, ...] = ()
    hand: Hand = ()
    photo: str = ""
    hand_changed: bool = False

    @classmethod
    def of(cls, match: ConfabulationMatch, index: int, player: int) -> "Draft":
        sheet = match.game.rounds[index].sheets[player] or Sheet()
        return cls(match, index, player, sheet.entries, sheet.hand, sheet.photo)

    @property
    def name(self) -> str:
        return self.match.game.players[self.player]

    @property
    def title(self) -> str:
        return f"{self.name}'s list"

    def adding(self, *words: str | Entry | Unjudged) -> "Draft":
        added = (Unjudged(word) if isinstance(word, str) else word for word in words)
        return replace(self, words=(*self.words, *added))

    def swapping(self, index: int, words: Sequence[Entry | Unjudged], count: int = 1) -> "Draft":
        return replace(self, words=(*self.words[:index], *words, *self.words[index + count :]))

    def with_hand(self, hand: Hand) -> "Draft":
        return replace(self, hand=hand, hand_changed=True)

    def referee(self) -> Referee:
        match, round_ = self.match, self.match.game.rounds[self.round]
        category, rules = round_.category.judged_as, round_.rules
        rulings = match.store.rulings(category_key(category)) if category else {}
        lexicon = match.evening.lexicon
        return Referee(lexicon, category, self.hand, rules.overlap, rules.check_spelling, rulings, rules.phrases)

    def submit(self) -> Page:
        """Judge whatever is new, hand the list in, and show it."""
        entries = [word for word in self.words if isinstance(word, Entry)]
        if len(entries) == len(self.words) and not self.hand_changed:
            return self._hand_in(entries)
        referee = self.referee()

        def judge(progress: Progress) -> list[Entry]:
            judged = []
            for done, word in enumerate(self.words):
                progress(done / len(self.words))
                if isinstance(word, Unjudged):
                    judged.append(word.judged(referee))
                else:
                    judged.append(referee.check_against_cards(word) if self.hand_changed else word)
            return judged

        return working(self.title, "Checking the words", judge, self._hand_in, self.match.resume)

    def _hand_in(self, entries: Sequence[Entry]) -> Page:
        sheet = Sheet(tuple(entries), self.hand, self.photo)
        self.match.record(confabulation.hand_in(self.match.game, self.round, self.player, sheet))
        self.match.scratch.reviewing = (self.round, self.player)
        return self.match.resume()


def ink_of(match: ConfabulationMatch, entry: Entry) -> Picture | None:
    return match.pictures.get(entry.reading.ink) if entry.reading else None


def offer_late_word(match: ConfabulationMatch, index: int, player: int, text: str) -> None:
    """A word for a list that has been scored goes on it as a marked row, which counts once it is brought in (C14)."""
    sheet = match.game.rounds[index].sheets[player] or Sheet()
    entry = replace(Draft.of(match, index, player).referee().judge(text), aside=ARRIVED_LATE)
    if all(entry.word != other.word for other in sheet.entries):
        match.record(confabulation.hand_in(match.game, index, player, replace(sheet, entries=(*sheet.entries, entry))))
