"""Lists on their way to the referee. Every way of handing one in, or changing it, ends here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from device.flow.page import Action, Page, Progress
from device.flow.phrases import listed
from device.flow.widgets import working
from device.games.confabulation.notepad import notepads, unscored
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Hand
from engine.confabulation.events import HandedIn, PluralRuled, Ruled, apply
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Check, Entry, Finding, Reading, ScoredEntry, counted
from engine.confabulation.state import Round, Sheet, Stage
from engine.words.categories.judge import category_key
from engine.words.text import letters_of

RIVALS_JUDGED = 5
UNLIKELY = 0.005
"""The chance of a rival reading."""


@dataclass(frozen=True)
class Unjudged:
    """A line that was typed, spelled or read. It may hold several answers (C12)."""

    text: str
    reading: Reading | None = None
    chance: float = 1
    rivals: tuple[tuple[str, float], ...] = ()
    """Other readings of its ink, with their chances."""
    aside: str = ""
    maybe_late: bool = False
    """From a phone, which cannot show that it was typed before the buzzer."""

    def judged(self, referee: Referee) -> list[Entry]:
        if not self.text:
            entries: Sequence[Entry] = [counted(0)]
        else:
            entries = [referee.judge(self.text)] if self.aside else referee.judge_line(self.text)
        reading = self.reading
        if reading and not reading.sure:
            entries = list(map(referee.in_unclear_ink, entries))
        if reading and self.rivals and len(entries) == 1:
            judged = self._worth_judging(referee) if entries[0].fault or not reading.sure else {}
            rivals = (replace(referee.judge(text), chance=round(chance, 3)) for text, chance in judged.items())
            others = (text for text, _ in self.rivals if text not in judged)
            reading = replace(reading, rivals=tuple(rivals), others=tuple(others))
        late = [Finding(Check.TIME, None, "it may have been late")] if self.maybe_late else []
        return [
            replace(entry, reading=reading, chance=round(self.chance, 3), aside=self.aside).with_findings(*late)
            for entry in entries
        ]

    def _worth_judging(self, referee: Referee) -> dict[str, float]:
        """An unlikely rival that is no word is the slowest kind to judge, so it is offered without its points."""
        return {
            text: chance
            for place, (text, chance) in enumerate(self.rivals[:RIVALS_JUDGED])
            if place == 0 or chance > UNLIKELY or referee.lexicon.is_known(letters_of(text))
        }


@dataclass(frozen=True)
class Draft:
    match: ConfabulationMatch
    round: int
    player: int
    words: tuple[Entry | Unjudged, ...] = ()
    hand: Hand = ()
    pages: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()
    hand_changed: bool = False

    @classmethod
    def of(cls, match: ConfabulationMatch, index: int, player: int) -> "Draft":
        """The list as it was handed in or, until it is, what the player has typed."""
        if sheet := match.game.rounds[index].sheets[player]:
            return cls(match, index, player, sheet.entries, sheet.hand, sheet.pages, sheet.typed)
        return cls(match, index, player, hand=match.game.rounds[index].dealt_to(player)).with_typed_words()

    @property
    def round_(self) -> Round:
        return self.match.game.rounds[self.round]

    @property
    def name(self) -> str:
        return self.match.game.players[self.player]

    @property
    def title(self) -> str:
        return f"{self.name}'s list"

    @property
    def is_in(self) -> bool:
        return self.round_.sheets[self.player] is not None

    @property
    def dealt(self) -> Hand:
        """Empty for a player with real cards. It outranks any cards that are seen beside their list."""
        return self.round_.dealt_to(self.player)

    @property
    def is_judged(self) -> bool:
        return not self.hand_changed and all(isinstance(word, Entry) for word in self.words)

    @property
    def on_paper(self) -> tuple[Entry, ...]:
        """The words that were read from a photo."""
        return tuple(word for word in self.words if isinstance(word, Entry) and word.reading)

    def without_paper(self) -> "Draft":
        on_paper = self.on_paper
        return replace(self, words=tuple(word for word in self.words if word not in on_paper), pages=())

    def adding(self, *words: str | Entry | Unjudged) -> "Draft":
        added = (Unjudged(word) if isinstance(word, str) else word for word in words)
        return replace(self, words=(*self.words, *added))

    def swapping(self, index: int, words: Sequence[Entry | Unjudged], count: int = 1) -> "Draft":
        return replace(self, words=(*self.words[:index], *words, *self.words[index + count :]))

    def with_hand(self, hand: Hand) -> "Draft":
        return replace(self, hand=hand, hand_changed=True)

    def with_typed_words(self, *, aside: str = "", marks_late: bool = True) -> "Draft":
        words = unscored(self.match, self.round).get(self.player, [])
        late = notepads(self.match, self.round)[self.player].late if marks_late else ()
        lines = (Unjudged(word, aside=aside, maybe_late=word in late) for word in words)
        return replace(self.adding(*lines), typed=(*self.typed, *words))

    def referee(self) -> Referee:
        match, round_ = self.match, self.round_
        category, rules = round_.category.judged_as, round_.rules
        return Referee(
            match.lexicon,
            category,
            self.dealt or self.hand,
            overlap=rules.overlap,
            checks_spelling=rules.check_spelling,
            rulings=match.store.rulings(category_key(category)) if category else {},
            phrases=rules.phrases,
            kind_spelling=self.name in rules.kind_spelling,
            dealt=bool(self.dealt),
        )

    def sheet(self, referee: Referee) -> Sheet:
        """Slow, unless it `is_judged`."""
        entries: list[Entry] = []
        for word in self.words:
            if isinstance(word, Unjudged):
                entries += word.judged(referee)
            else:
                entries.append(referee.check_against_cards(word) if self.hand_changed else word)
        return Sheet(tuple(entries), referee.hand, self.pages, self.typed)

    def submit(self, *, table_only: bool = False) -> Page:
        """Hand it in. For a list that is in already, that is a correction, which may be for the table to allow."""
        if not self.is_in:
            return hand_in([self])

        def correct(sheets: dict[int, Sheet]) -> Page:
            event = confabulation.hand_in(self.match.game, self.round, self.player, sheets[self.player])
            return rule(self.match, event, self._question(event), table_only=table_only)

        return _judge([self], self.title, correct)

    def _question(self, event: HandedIn) -> str:
        def described(lines: Sequence[ScoredEntry]) -> list[str]:
            return [f"{line.entry.label} ({line.points})" for line in lines]

        game = self.match.game
        old, new = (described(each.rounds[self.round].scored[self.player]) for each in (game, apply(game, event)))
        gone = listed([each for each in old if each not in new])
        come = listed([each for each in new if each not in old])
        if gone and come:
            return f"Give {self.name} {come} in place of {gone}?"
        return f"Give {self.name} {come}?" if come else f"Take {gone or 'the cards'} off {self.title}?"


def hand_in(drafts: Sequence[Draft], then: Action | None = None) -> Page:
    """Record these lists of one round as one move."""
    match, index = drafts[0].match, drafts[0].round

    def record(sheets: dict[int, Sheet]) -> Page:
        match.record(confabulation.hand_in_all(match.game, index, sheets))
        return _show_round(match, index, then)

    return _judge(drafts, f"Round {index + 1}", record)


def _judge(drafts: Sequence[Draft], title: str, judged: Callable[[dict[int, Sheet]], Page]) -> Page:
    """Whatever is new on them is judged in a job."""
    referees = [draft.referee() for draft in drafts]

    def work(progress: Progress) -> dict[int, Sheet]:
        sheets: dict[int, Sheet] = {}
        for draft, referee in zip(drafts, referees, strict=True):
            progress(len(sheets) / len(drafts))
            sheets[draft.player] = draft.sheet(referee)
        return sheets

    if all(draft.is_judged for draft in drafts):
        return judged(work(lambda _: None))
    return working(title, "Checking the words", work, judged, drafts[0].match.resume)


def rule(match: ConfabulationMatch, event: HandedIn | Ruled | PluralRuled, question: str, *, table_only: bool) -> Page:
    return match.rule(event, question, partial(_show_round, match, event.round), table_only=table_only)


def _show_round(match: ConfabulationMatch, index: int, then: Action | None = None) -> Page:
    """A closed round that has been changed comes back on show."""
    match.scratch.correcting = index if match.game.rounds[index].stage is Stage.CLOSED else None
    return (then or match.resume)()
