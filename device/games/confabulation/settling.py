"""Settling an answer: which changes to offer, and in what order. Each is a whole outcome, with its points."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import nlargest

from device.flow.page import Action, Page
from device.flow.phrases import count
from device.flow.widgets import Item, menu
from device.games.confabulation.changes import Changes
from device.games.confabulation.drafts import Draft
from device.games.confabulation.suggestions import likeness, splits
from engine.confabulation.scoring import SHORTEST, Check, Entry
from engine.confabulation.state import Stage

OTHER_READINGS_OFFERED = 2
CHANGES_GUESSED = 4

# Guesses at how often the table overturns each kind of proposal on a rightly read word. They only order the choices.
DOUBT_UPHELD = 0.4
REFUSAL_OVERTURNED = 0.2
MISSPELLING_ALLOWED = 0.002
PHRASE_ALLOWED = 0.3
DOUBTFUL_RIVAL = 0.05
"""Scales the chance of a rival reading that is itself in doubt, since the table seldom wants one."""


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
    """One way to each other score comes first, since the score is what people come here to mend."""
    changes, here = Changes(draft, at), partial(settle, draft, at, back)
    first = (way.item for way in _ways_to_other_scores(changes))
    items = {item.label: item for item in (*first, *_other_choices(changes, here))}
    prompt = ", ".join(
        filter(None, [f"{changes.entry.label}: {count(changes.line.points, 'point')}", changes.line.reason])
    )
    return menu("word", draft.title, list(items.values()), back, prompt=prompt, figure=changes.ink)


def likeliest_changes(marked: Sequence[tuple[Draft, int]], *, named: bool = False) -> list[Item]:
    """The changes to these answers that are most likely wanted, each beside its ink. `named` says whose each is."""
    best: dict[object, _Way] = {}
    for draft, at in marked:
        changes = Changes(draft, at)
        for way in _ways_to_other_scores(changes)[:1]:
            label, detail = _named_in_full(way, changes.entry), draft.name if named else ""
            change = replace(way, item=replace(way.item, label=label, detail=detail, figure=changes.ink))
            best.setdefault(label if way.on_every_list else (draft.player, at), change)
    return [way.item for way in _likeliest_first(best.values())[:CHANGES_GUESSED]]


def _named_in_full(way: _Way, entry: Entry) -> str:
    label = way.item.label
    if way.rereads:
        return f"{entry.label}: it says {label}"
    return label if entry.aside else f"{entry.label}: {label[0].lower()}{label[1:]}"


def _likeliest_first(ways: Iterable[_Way]) -> list[_Way]:
    return sorted(ways, key=lambda way: -way.chance)


def _ways_to_other_scores(changes: Changes) -> list[_Way]:
    """The likeliest way to each, with the chance of them all."""
    by_points: dict[int | None, list[_Way]] = defaultdict(list)
    for way in _likeliest_first([*_other_readings(changes), *_opposite_of_the_proposal(changes)]):
        if way.item.points != changes.line.points:
            by_points[way.item.points].append(way)
    return _likeliest_first(replace(ways[0], chance=sum(way.chance for way in ways)) for ways in by_points.values())


def _other_readings(changes: Changes) -> Iterator[_Way]:
    """The reader's rivals and, for a scrawl, other lists' words, since players often think of the same one."""
    entry, reading, round_ = changes.entry, changes.entry.reading, changes.draft.round_
    for rival in reading.rivals if reading else ():
        yield _Way(rival.chance * (DOUBTFUL_RIVAL if rival.doubt else 1), changes.read_as_rival(rival), rereads=True)
    if reading and not reading.sure:
        own = {"", *(each.word for each in (*round_.entries[changes.draft.player], *reading.rivals))}
        others = {line.entry.word: line for lines in round_.scored for line in lines if line.points}
        chances = {word: (1 - entry.chance) * likeness(entry, word) ** 2 for word in others if word not in own}
        for word in nlargest(OTHER_READINGS_OFFERED, chances, key=chances.__getitem__):
            item = changes.read_as(others[word].entry.label, "on another list", others[word].points)
            yield _Way(chances[word], item, rereads=True)


def _opposite_of_the_proposal(changes: Changes) -> Iterator[_Way]:
    entry, fault, doubt = changes.entry, changes.entry.fault, changes.entry.doubt
    if entry.aside and entry.length:
        yield _Way(REFUSAL_OVERTURNED * entry.chance, changes.bring_in())
    elif fault and entry.length >= SHORTEST:
        overturned = MISSPELLING_ALLOWED if fault.check is Check.SPELLING else REFUSAL_OVERTURNED
        yield _Way(overturned * entry.chance, changes.allow(), on_every_list=fault.check is Check.CATEGORY)
    elif entry.whole is not None and entry.stands:
        yield _Way(PHRASE_ALLOWED * entry.chance, changes.count_whole())
    elif doubt and entry.stands:
        yield _Way(
            DOUBT_UPHELD * entry.chance, changes.strike(doubt.check), on_every_list=doubt.check is Check.CATEGORY
        )
    elif entry.stands and entry.reading and not entry.reading.sure:
        yield _Way(0, changes.strike(Check.CATEGORY))


def _other_choices(changes: Changes, here: Action) -> Iterator[Item]:
    draft, entry, saved, reading = changes.draft, changes.entry, changes.saved, changes.entry.reading
    if entry.word and draft.hand:
        yield changes.show_me(here)
    is_natural = saved.word in draft.round_.natural_plurals
    if is_natural or (saved.stands and saved.length < len(saved.counted_letters)):
        yield changes.rule_on_plural(natural=not is_natural)
    lexicon, following = draft.match.lexicon, draft.round_.entries[draft.player][changes.at + 1 : changes.at + 2]
    joins = [changes.join(each) for each in following if entry.word and each.word]
    if joins and lexicon.is_known(entry.word + following[0].word):  # Any other join is unlikely, and comes last.
        yield joins.pop()
    yield from map(changes.split, splits(lexicon, entry.label) if entry.word else ())
    readings = [way.item for way in _likeliest_first(_other_readings(changes))]
    readings += map(changes.read_as, reading.others[:OTHER_READINGS_OFFERED] if reading else ())
    readings.insert(1 if reading and reading.sure else 0, changes.spell(here))
    may_be_misread = not changes.line.points or (reading and not reading.sure)
    yield from (*readings, *_verdicts(changes)) if may_be_misread else (*_verdicts(changes), *readings)
    yield from joins
    if not entry.aside:
        yield changes.take_off()


def _verdicts(changes: Changes) -> Iterator[Item]:
    entry = changes.entry
    if entry.aside or entry.length < SHORTEST:
        return
    if (
        entry.word
        and entry.stands
        and not entry.finding(Check.SPELLING)
        and changes.draft.round_.stage is Stage.SCORING
    ):
        yield changes.look_up()
    for check in (Check.CATEGORY, Check.SPELLING, Check.CARDS):
        finding = entry.finding(check)
        if not (finding and finding.by_table and not finding.passed):
            yield changes.strike(check)
    if entry.doubt:
        yield changes.allow()
    elif entry.reading and not entry.reading.sure:
        yield changes.confirm_reading()
