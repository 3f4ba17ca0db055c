"""A player's list on its way to the referee."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from device.flow.page import Page, Progress
from device.flow.widgets import working
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Hand
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Entry, Sheet
from engine.words.categories import category_key


@dataclass(frozen=True)
class Draft:
    match: ConfabulationMatch
    round: int
    player: int
    words: tuple[str | Entry, ...] = ()
    """Text is judged afresh. An entry keeps what the table has ruled on it."""
    hand: Hand = ()

    @classmethod
    def of(cls, match: ConfabulationMatch, index: int, player: int) -> "Draft":
        sheet = match.game.rounds[index].sheets[player] or Sheet()
        return cls(match, index, player, sheet.entries, sheet.hand)

    @property
    def name(self) -> str:
        return self.match.game.players[self.player]

    @property
    def title(self) -> str:
        return f"{self.name}'s list"

    def adding(self, *words: str | Entry) -> "Draft":
        return replace(self, words=(*self.words, *words))

    def swapping(self, index: int, words: Sequence[str]) -> "Draft":
        return replace(self, words=(*self.words[:index], *words, *self.words[index + 1 :]))

    def referee(self) -> Referee:
        match, game = self.match, self.match.game
        category = game.rounds[self.round].category.judged_as
        rulings = match.store.rulings(category_key(category)) if category else {}
        return Referee(
            match.evening.lexicon, category, self.hand, game.rules.overlap, game.rules.check_spelling, rulings
        )

    def submit(self) -> Page:
        match, referee = self.match, self.referee()

        def judge(progress: Progress) -> Sheet:
            entries = []
            for done, word in enumerate(self.words):
                progress(done / len(self.words))
                entries.append(referee.judge(word) if isinstance(word, str) else referee.rejudge(word))
            return Sheet(tuple(entries), self.hand)

        def judged(sheet: Sheet) -> Page:
            match.record(confabulation.hand_in(match.game, self.round, self.player, sheet))
            match.scratch.reviewing = (self.round, self.player)
            return match.resume()

        return working(match.kit.title, "Checking the words", judge, judged, match.resume)
