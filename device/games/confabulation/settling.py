"""One answer, and every way of settling it: its reading, its spelling and its fit, on one screen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from device.flow.page import Action, Page
from device.flow.phrases import count, sentence
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, menu, tell, working
from device.games.confabulation.drafts import Draft, Unjudged, rule
from device.games.confabulation.figure import Cards
from device.games.confabulation.objections import object_to
from device.games.confabulation.pictures import ink_of
from device.games.confabulation.suggestions import likeness, splits, suggestions
from engine.confabulation import game as confabulation
from engine.confabulation.events import PluralRuled, Ruled
from engine.confabulation.layouts import Search
from engine.confabulation.scoring import SHORTEST, Check, Entry, Reading, counted, points_for, score_entries
from engine.confabulation.state import Round, Stage

OTHER_READINGS_OFFERED = 2
CHANGES_GUESSED = 4
TAKEN_OFF = "taken off"

# Guesses at how often the table overturns each kind of proposal on a rightly read word. They only order the choices.
DOUBT_UPHELD = 0.4
REFUSAL_OVERTURNED = 0.2
MISSPELLING_ALLOWED = 0.002
PHRASE_ALLOWED = 0.3
DOUBTFUL_RIVAL = 0.05
"""Nobody changes a reading to one that is no more a word, or no more in the category."""


@dataclass(frozen=True)
class _Way:
    """A change that the table may want."""

    chance: float
    item: Item
    rereads: bool = False
    """The item is another reading of the ink, and not a verdict on this one."""
    on_every_list: bool = False
    """It is a verdict on the word itself, whoever wrote it."""


def settle(draft: Draft, at: int, back: Action) -> Page:
    """Each choice is a whole outcome, with its points. Whoever comes here wants a change, so the likeliest is first."""
    answer = _Answer(draft, at, partial(settle, draft, at, back))
    line = answer.round.scored[draft.player][at]
    prompt = ", ".join(filter(None, [f"{line.entry.label}: {count(line.points, 'point')}", line.reason]))
    return menu("word", draft.title, answer.choices(), back, prompt=prompt, figure=answer.ink)


def likeliest_changes(marked: Sequence[tuple[Draft, int]], *, named: bool = False) -> list[Item]:
    """The changes to these answers that are most likely wanted, each beside its ink. `named` says whose each is."""
    changes: dict[object, _Way] = {}
    for draft, at in marked:
        answer = _Answer(draft, at, draft.match.resume)
        for way in answer.ways_to_other_scores()[:1]:
            label, detail = _named_in_full(way, answer.entry), draft.name if named else ""
            change = replace(way, item=replace(way.item, label=label, detail=detail, figure=answer.ink))
            changes.setdefault(label if way.on_every_list else (draft.player, at), change)
    return [way.item for way in _likeliest_first(changes.values())[:CHANGES_GUESSED]]


def _named_in_full(way: _Way, entry: Entry) -> str:
    label = way.item.label
    if way.rereads:
        return f"{entry.label}: it says {label}"
    return label if entry.aside else f"{entry.label}: {label[0].lower()}{label[1:]}"


def _likeliest_first(ways: Iterable[_Way]) -> list[_Way]:
    return sorted(ways, key=lambda way: -way.chance)


@dataclass(frozen=True)
class _Answer:
    draft: Draft
    at: int
    here: Action

    @property
    def round(self) -> Round:
        return self.draft.match.game.rounds[self.draft.round]

    @property
    def entry(self) -> Entry:
        """As the round's rulings leave it."""
        return self.round.entries[self.draft.player][self.at]

    @property
    def saved(self) -> Entry:
        """As it was handed in, which is what a change starts from."""
        entry = self.draft.words[self.at]
        assert isinstance(entry, Entry)
        return entry

    @property
    def ink(self) -> Picture | None:
        return ink_of(self.draft.match, self.entry)

    def choices(self) -> list[Item]:
        """One way to each other score comes first, since the score is what people come here to mend."""
        first = [way.item for way in self.ways_to_other_scores()]
        return list({item.label: item for item in (*first, *self._other_choices())}.values())

    def ways_to_other_scores(self) -> list[_Way]:
        """The likeliest way to each, with the chance of them all."""
        now = self.round.scored[self.draft.player][self.at].points
        by_points: dict[int | None, list[_Way]] = defaultdict(list)
        for way in _likeliest_first([*self._rivals(), *self._from_other_lists(), *self._opposite_of_the_proposal()]):
            if way.item.points != now:
                by_points[way.item.points].append(way)
        return _likeliest_first(replace(ways[0], chance=sum(way.chance for way in ways)) for ways in by_points.values())

    def _rivals(self) -> list[_Way]:
        rivals = self.entry.reading.rivals if self.entry.reading else ()
        return _likeliest_first(
            _Way(rival.chance * (DOUBTFUL_RIVAL if rival.doubt else 1), self._rival(rival), rereads=True)
            for rival in rivals
        )

    def _from_other_lists(self) -> list[_Way]:
        """Players often think of the same word, so a scrawl may well be one that someone else wrote clearly."""
        entry, reading, lines = self.entry, self.entry.reading, self.round.scored
        if reading is None or reading.sure:
            return []
        own = {each.word for each in (*self.round.entries[self.draft.player], *reading.rivals)}
        others = {line.entry.word: line for each in lines for line in each if line.points and line.entry.word}
        ways = [
            _Way(
                (1 - entry.chance) * likeness(entry, word) ** 2,
                Item(line.entry.label, self._swap(self._reread(line.entry.label)), "on another list", line.points),
                rereads=True,
            )
            for word, line in others.items()
            if word not in own
        ]
        return _likeliest_first(ways)[:OTHER_READINGS_OFFERED]

    def _opposite_of_the_proposal(self) -> Iterator[_Way]:
        entry = self.entry
        if entry.aside and entry.length:
            brought_in = replace(self.saved, aside="").with_sure_reading()
            item = Item(f"Bring in {entry.label}", self._swap(brought_in), points=self._points(brought_in))
            yield _Way(REFUSAL_OVERTURNED * entry.chance, item)
        elif entry.fault and entry.length >= SHORTEST:
            overturned = MISSPELLING_ALLOWED if entry.fault.check is Check.SPELLING else REFUSAL_OVERTURNED
            yield _Way(overturned * entry.chance, self._allow(), on_every_list=entry.fault.check is Check.CATEGORY)
        elif entry.whole is not None and entry.stands:
            whole = self.saved.counted_whole()
            yield _Way(
                PHRASE_ALLOWED * entry.chance, Item("Count it whole", self._swap(whole), points=self._points(whole))
            )
        elif entry.doubt and entry.stands:
            yield _Way(
                DOUBT_UPHELD * entry.chance,
                self._strike(entry.doubt.check),
                on_every_list=entry.doubt.check is Check.CATEGORY,
            )
        elif entry.stands and entry.reading and not entry.reading.sure:
            yield _Way(0, self._strike(Check.CATEGORY))

    def _other_choices(self) -> Iterator[Item]:
        draft, entry, reading = self.draft, self.entry, self.entry.reading
        if entry.word and draft.hand:
            yield Item("Show me", partial(_show_me, draft, entry, self.here), "on the cards")
        yield from self._plural()
        yield from self._joins_and_splits(likely=True)
        if entry.aside or (reading and not reading.sure) or not entry.stands:
            yield from chain(self._other_readings(), self._verdicts())
        else:
            yield from chain(self._verdicts(), self._other_readings())
        yield from self._joins_and_splits(likely=False)
        if not entry.aside:
            taken_off = [replace(self.saved, aside=TAKEN_OFF).with_sure_reading()] if reading else []
            yield Item("Take it off the list", self._swap(*taken_off))

    def _other_readings(self) -> Iterator[Item]:
        reading = self.entry.reading
        items = [way.item for way in _likeliest_first([*self._rivals(), *self._from_other_lists()])]
        unjudged = reading.others[:OTHER_READINGS_OFFERED] if reading else ()
        items += [Item(text, self._swap(self._reread(text))) for text in unjudged]
        items.insert(1 if reading and reading.sure else 0, Item("Spell it", self._spell))
        yield from items

    def _verdicts(self) -> Iterator[Item]:
        entry = self.entry
        if entry.aside or entry.length < SHORTEST:
            return
        if entry.word and entry.stands and not entry.finding(Check.SPELLING) and self.round.stage is Stage.SCORING:
            yield Item("Look up its spelling", self._look_up)
        for check in (Check.CATEGORY, Check.SPELLING, Check.CARDS):
            finding = entry.finding(check)
            if not (finding and finding.by_table and not finding.passed):
                yield self._strike(check)
        if entry.doubt:
            yield self._allow()
        elif entry.reading and not entry.reading.sure:
            yield Item(f"It says {entry.label}", self._swap(self.saved.with_sure_reading()))

    def _plural(self) -> Iterator[Item]:
        saved, draft = self.saved, self.draft
        if (saved.stands and saved.length < len(saved.counted_letters)) or saved.word in self.round.natural_plurals:
            natural = saved.word not in self.round.natural_plurals
            label, length = (
                ("Count it as written", len(saved.word)) if natural else ("Count its singular", saved.length)
            )
            event = confabulation.rule_on_plural(draft.match.game, draft.round, draft.player, self.at, natural=natural)
            yield Item(label, self._rule(event, label), points=points_for(length))

    def _joins_and_splits(self, *, likely: bool) -> Iterator[Item]:
        """Those that make known words are the likely ones."""
        draft, entry, lexicon = self.draft, self.entry, self.draft.match.lexicon
        following = self.round.entries[draft.player][self.at + 1 : self.at + 2]
        if entry.word and following and following[0].word:
            joined = f"{entry.label} {following[0].label}"
            if lexicon.is_known(entry.word + following[0].word) == likely:
                yield Item(f"Join: {joined}", partial(self._join, following[0]))
        for parts in splits(lexicon, entry.label) if likely and entry.word else ():
            yield Item(f"Split: {', '.join(parts)}", self._swap(*map(self._reread, parts)))

    def _rival(self, rival: Entry) -> Item:
        chosen = replace(rival, reading=self._reread(rival.label).reading)
        line = score_entries([self.round.as_ruled(rival)])[0]
        return Item(rival.label, self._swap(chosen), line.reason, line.points)

    def _allow(self) -> Item:
        draft = self.draft
        event = confabulation.allow(draft.match.game, draft.round, draft.player, self.at)
        return Item("Let it count", self._rule(event, "Let it count"), points=points_for(self.entry.length))

    def _strike(self, check: Check) -> Item:
        draft, entry = self.draft, self.entry
        label, spelling = sentence(confabulation.REFUSALS[check]), entry.finding(Check.SPELLING)
        if check is Check.SPELLING and entry.reading and (spelling is None or spelling.passed):
            return Item(label, self._swap(self._misspelled_ink()), points=0)
        event = confabulation.rule(draft.match.game, draft.round, draft.player, self.at, check, passed=False)
        return Item(label, self._rule(event, label), points=0)

    def _misspelled_ink(self) -> Entry:
        """It was read as a real word, so those are not its letters, and other lists keep that word."""
        entry, refusal = self.saved, confabulation.table_finding(Check.SPELLING, passed=False)
        shown_as = entry.label if entry.reading and entry.reading.sure else ""
        unread = replace(counted(entry.length), shown_as=shown_as, reading=self._reread("").reading)
        return unread.with_findings(refusal)

    def _look_up(self) -> Page:
        return object_to(
            self.draft.match, self.draft.player, self.at, Check.SPELLING, self.draft.match.actor or "Someone"
        )

    def _spell(self) -> Page:
        draft = self.draft

        def spelled(text: str) -> Page:
            return self._swap(self._reread(text))() if text else self.here()

        suggest = partial(suggestions, draft.match.lexicon, self.round, self.entry)
        return TextEntry(
            draft.match.keyboard,
            draft.title,
            "Spell it as it is written",
            spelled,
            self.here,
            figure=lambda _: self.ink,
            suggest=suggest,
        ).page()

    def _reread(self, text: str) -> Unjudged:
        """The same ink, now surely this. Its other readings stay on offer, in case that was a slip."""
        entry, reading = self.saved, self.saved.reading
        if reading is None:
            return Unjudged(text)
        readings = [entry.label if entry.word else "", *(rival.label for rival in reading.rivals), *reading.others]
        return Unjudged(
            text, Reading(reading.ink, others=tuple(other for other in readings if other not in ("", text)))
        )

    def _join(self, following: Entry) -> Page:
        joined = self.draft.referee().join(self.entry, following)
        return self._swap(replace(joined, reading=self._reread(joined.label).reading), count=2)()

    def _swap(self, *words: Entry | Unjudged, count: int = 1) -> Action:
        """A word that the table has ruled on is the table's to change."""
        ruled = any(finding.by_table for finding in self.entry.findings)
        return partial(self.draft.swapping(self.at, words, count).submit, table_only=ruled)

    def _rule(self, event: Ruled | PluralRuled, label: str) -> Action:
        question = f"{self.draft.name}'s {self.entry.label}: {label.lower()}?"
        return partial(rule, self.draft.match, event, question, table_only=True)

    def _points(self, entry: Entry) -> int:
        return score_entries([self.round.as_ruled(entry)])[0].points


def _show_me(draft: Draft, entry: Entry, back: Action) -> Page:
    referee = draft.referee()

    def show(found: tuple[str, Search]) -> Page:
        word, search = found
        lines = (f"{sentence(search.reason)}.",) if search.reason else ()
        message = Message(word, lines, Mood.GOOD if search.spellable else Mood.BAD)
        return tell("show me", draft.title, message, draft.match.resume, figure=Cards(draft.hand, search.layout))

    return working(
        draft.title,
        "Laying out the cards",
        lambda _: referee.search(entry.counted_letters, entry.scores_as),
        show,
        back,
    )
