"""One player's list, with each answer beside its ink. MORE steps through its rows, and NO changes something."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.match import resting
from device.flow.page import Action, Choice, Page, Upload
from device.flow.phrases import count, listed, sentence
from device.flow.views import Answers, Mood, Panel, Photo, Row
from device.flow.widgets import Item, menu
from device.games.confabulation.drafts import Draft, hand_in
from device.games.confabulation.handing_in import spell_words
from device.games.confabulation.hands import card_items, read_cards
from device.games.confabulation.more import game_items
from device.games.confabulation.photographing import TablePhoto
from device.games.confabulation.pictures import ink_of, picture_named
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.settling import likeliest_changes, settle
from engine.confabulation.marks import marks
from engine.confabulation.scoring import ScoredEntry
from engine.confabulation.state import Round

LOST_WORDS_NAMED = 3

Place = tuple[int, int]
"""A player, and an entry on their list."""


def review(match: ConfabulationMatch, index: int, player: int, done: Choice, says: str) -> Page:
    round_, draft = match.game.rounds[index], Draft.of(match, index, player)
    marked = [mark.entry for mark in marks(round_, player)]
    rows = tuple(
        replace(row_of(line, marked=at in marked), ink=ink_of(match, line.entry))
        for at, line in enumerate(round_.scored[player])
    )
    panel = Answers(f"{draft.name}: {result_of(round_, player)}", rows, note=overview(match, round_, len(marked)))
    page = Page(
        "review",
        sentence(round_.category.text),
        panel,
        no=Choice("Photo and changes" if draft.pages else "Change", partial(_changes, draft, marked)),
        yes=done,
        says=says,
        rows=tuple(Choice(row.label, partial(settle, draft, at, match.resume)) for at, row in enumerate(rows)),
        upload=None if draft.dealt else Upload(f"{draft.name}'s cards", partial(read_cards, draft)),
        shows_scores=False,
    )

    def pointing_at(_: int, at: int) -> Answers:
        return replace(panel, selected=at, note=": ".join(filter(None, [rows[at].label, rows[at].detail])))

    stops = [(player, at) for at in dict.fromkeys([*marked, *range(len(rows))])]
    return with_cursor(match, index, page, stops, len(marked), pointing_at)


def with_cursor(
    match: ConfabulationMatch,
    index: int,
    page: Page,
    stops: Sequence[Place],
    marked: int,
    panel: Callable[[int, int], Panel],
) -> Page:
    """MORE visits these answers of a round, and then leaves them. The first `marked` are marks. NO settles one."""
    off = len(stops)

    def step(stop: int, *, moved: bool = True) -> Page:
        following = (stop + 1) % (off + 1)
        label = "Next mark" if following < marked or marked == off else "Next word"
        more = Choice(label, partial(step, following), repeats=True, device_only=True) if stops else None
        here = replace(resting(match, page), more=more, up=partial(step, (stop - 1) % (off + 1)) if moved else None)
        if stop == off:
            return here
        player, at = stops[stop]
        change = partial(settle, Draft.of(match, index, player), at, partial(step, stop))
        return replace(here, panel=panel(player, at), no=Choice("Change this", change, device_only=True))

    return step(off, moved=False)


def result_of(round_: Round, player: int) -> str:
    score = round_.score(player)
    return f"longest word {count(score, 'letter')}" if round_.rules.longest_word_wins else count(score, "point")


def row_of(line: ScoredEntry, *, marked: bool) -> Row:
    reading, reason = line.entry.reading, line.reason
    if marked and reading and not reading.sure and not line.entry.aside:
        doubt = f"or {reading.rivals[0].label}?" if reading.rivals else "hard to read."
        reason = f"{doubt} {sentence(reason)}".strip()
    mood = Mood.ASKING if marked else Mood.GOOD if line.points else Mood.BAD
    return Row(line.entry.label, reason, line.points, mood)


def overview(match: ConfabulationMatch, round_: Round, marked: int) -> str:
    """The note under the lists. First comes any loss from the last hand being shown (C13), which is easy to miss."""
    lost = [
        f"{name}'s {entry.label}"
        for name, entries in zip(match.game.players, round_.entries, strict=True)
        for entry in entries
        if entry.fault and entry.fault.cannot_be_spelled and not entry.aside
    ]
    if lost and round_.everyone_showed_cards and len(round_.playing) > 1:
        named = listed(lost) if len(lost) <= LOST_WORDS_NAMED else count(len(lost), "word")
        return f"All the cards are shown, and cannot spell {named}."
    if marked:
        return f"{count(marked, 'mark')} to look at, if you like."
    findings = (finding for entries in round_.entries for entry in entries for finding in entry.findings)
    unjudged = any(finding.no_opinion for finding in findings)
    return "I cannot judge this category. Strike what does not fit." if unjudged else ""


def _changes(draft: Draft, marked: list[int]) -> Page:
    """Whoever says NO most likely wants to overturn a mark, so those changes come ready made."""
    match, here = draft.match, partial(_changes, draft, marked)
    again = TablePhoto(match, draft.round, again=draft.player)
    items = [*likeliest_changes([(draft, at) for at in marked]), Item("Add a word", partial(spell_words, draft))]
    if any(picture_named(match, page) for page in draft.pages):
        items.append(Item("See the photo", partial(_photo, draft, 0, here)))
    if match.readers.has_camera:
        items.append(Item("Take the photo again" if draft.pages else "Read it from paper", again.read))
        if len(match.game.players) == 1 and draft.pages:
            items.append(Item("Read another page", TablePhoto(match, draft.round).read))
    if not draft.dealt:
        items += card_items(draft)
    if draft.pages and len(match.game.players) > 1:
        items.append(Item("It is someone else's", partial(_pass_on, draft, here), device_only=True))
    page = menu("list menu", draft.title, [*items, *game_items(match, here)], match.resume)
    return replace(page, upload=Upload(draft.title, again.read))


def _photo(draft: Draft, at: int, back: Action) -> Page:
    pictures = [picture for page in draft.pages if (picture := picture_named(draft.match, page))]
    onward = Choice("Next page", partial(_photo, draft, (at + 1) % len(pictures), back)) if pictures[1:] else None
    done = Choice("OK", draft.match.resume)
    return Page("photo", draft.title, Photo(pictures[at]), Choice("Back", back), onward, done, shows_scores=False)


def _pass_on(draft: Draft, back: Action) -> Page:
    """The two players swap their paper, and each keeps what they typed."""
    match = draft.match

    def with_paper(keeper: Draft, giver: Draft) -> Draft:
        swapped = replace(keeper.without_paper().adding(*giver.on_paper), pages=giver.pages)
        return swapped.with_hand(() if giver.dealt else giver.hand)

    def swap(player: int) -> Page:
        other = Draft.of(match, draft.round, player)
        match.scratch.opened = None
        return hand_in([with_paper(draft, other), with_paper(other, draft)])

    others = [(player, name) for player, name in enumerate(match.game.players) if player != draft.player]
    items = [Item(name, partial(swap, player), device_only=True) for player, name in others]
    return menu("other writers", draft.title, items, back, prompt="Whose list is it?")
