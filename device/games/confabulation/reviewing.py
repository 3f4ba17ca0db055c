"""A list at one look. YES accepts it all, MORE steps through its marks, and NO changes something."""

from dataclasses import replace
from functools import partial

from device.flow.page import Choice, Page, Upload
from device.flow.phrases import count, listed, sentence
from device.flow.views import Answers, Mood, Row
from device.flow.widgets import Item, menu, resting
from device.games.confabulation.by_hand import correct_cards, spell_cards, spell_words
from device.games.confabulation.closing import close_round
from device.games.confabulation.more import game_items
from device.games.confabulation.reading import read_cards, read_list
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.settling import likeliest_changes, settle
from device.games.confabulation.sheets import Draft, ink_of
from engine.confabulation.marks import marks
from engine.confabulation.scoring import ScoredEntry
from engine.confabulation.state import Round, Stage

LOST_WORDS_NAMED = 3
CHANGES_GUESSED = 3


def review(match: ConfabulationMatch, index: int, player: int) -> Page:
    round_, draft = match.game.rounds[index], Draft.of(match, index, player)
    lines = round_.scored[player]
    marked = [mark.entry for mark in marks(round_, player)]
    stops = [*marked, *(at for at in range(len(lines)) if at not in marked)]
    rows = tuple(_row(match, line, marked=at in marked) for at, line in enumerate(lines))
    result = _result(match, round_, player)
    change = "Photo and changes" if draft.photo in match.pictures else "Change"
    is_last = round_.stage is Stage.SCORING and None not in round_.sheets

    def accept() -> Page:
        match.scratch.reviewing = None
        return close_round(match) if is_last else match.resume()

    def step(stop: int, *, moved: bool = True) -> Page:
        """The cursor visits the marks, then the other rows, and then leaves the list."""
        at = stops[stop] if 0 <= stop < len(stops) else None
        following = 0 if at is None else stop + 1
        if at is None:
            no, note = Choice(change, partial(_changes, draft, marked)), _overview(match, round_, player, len(marked))
        else:
            no = Choice("Change this", partial(settle, draft, at, partial(step, stop)), device_only=True)
            note = ": ".join(filter(None, [rows[at].label, rows[at].detail]))
        onward = "Next mark" if following < len(marked) else "Next word"
        page = Page(
            "review",
            sentence(round_.category.text),
            Answers(f"{draft.name}: {result}", rows, at, note),
            no=no,
            more=Choice(onward, partial(step, following), repeats=True, device_only=True) if stops else None,
            yes=Choice("Accept" if round_.stage is Stage.SCORING else "Done", accept),
            says=f"{draft.name}, {result}.",
            rows=tuple(Choice(row.label, partial(settle, draft, at, match.resume)) for at, row in enumerate(rows)),
            upload=Upload(f"{draft.name}'s cards", partial(read_cards, draft)),
            up=partial(step, (len(stops) if at is None else stop) - 1) if moved else None,
            shows_scores=False,
        )
        return resting(match, page)

    return step(-1, moved=False)


def _result(match: ConfabulationMatch, round_: Round, player: int) -> str:
    if round_.rules.longest_word_wins:
        return f"longest word {count(match.game.longest(round_, player), 'letter')}"
    return count(match.game.points(round_, player), "point")


def _row(match: ConfabulationMatch, line: ScoredEntry, *, marked: bool) -> Row:
    reading, reason = line.entry.reading, line.reason
    if marked and reading and not reading.sure and not line.entry.aside:
        doubt = f"or {reading.rivals[0].label}?" if reading.rivals else "hard to read."
        reason = f"{doubt} {sentence(reason)}".strip()
    mood = Mood.ASKING if marked else Mood.GOOD if line.points else Mood.BAD
    return Row(line.entry.label, reason, line.points, mood, ink_of(match, line.entry))


def _overview(match: ConfabulationMatch, round_: Round, player: int, marked: int) -> str:
    """The last hand to be shown can cost the earlier lists points, and that must not pass unseen."""
    lost = [
        f"{name}'s {entry.label}"
        for other, name in enumerate(match.game.players)
        for entry in round_.entries[other]
        if other != player and entry.fault and entry.fault.cannot_be_spelled and not entry.aside
    ]
    if lost and round_.everyone_showed_cards:
        named = listed(lost) if len(lost) <= LOST_WORDS_NAMED else count(len(lost), "other word")
        return f"All the cards are shown, and cannot spell {named}."
    if marked:
        return f"{count(marked, 'mark')} to look at, if you like."
    unjudged = any(finding.no_opinion for entry in round_.entries[player] for finding in entry.findings)
    return "I cannot judge this category. Strike what does not fit." if unjudged else ""


def _changes(draft: Draft, marked: list[int]) -> Page:
    """Whoever says NO most likely wants to overturn a mark, so those changes come ready made."""
    match, here = draft.match, partial(_changes, draft, marked)
    items = [*likeliest_changes(draft, marked)[:CHANGES_GUESSED], Item("Add a word", partial(spell_words, draft))]
    if match.readers.has_camera:
        items.append(Item("Take the photo again" if draft.photo else "Read it from paper", partial(read_list, draft)))
        items.append(Item("Read the cards", partial(read_cards, draft)))
    if draft.hand:
        items.append(Item("Correct the cards", partial(correct_cards, draft)))
    else:
        items.append(Item("Spell the cards", partial(spell_cards, draft)))
    page = menu(
        "list menu",
        draft.title,
        [*items, *game_items(match, here)],
        match.resume,
        figure=match.pictures.get(draft.photo),
    )
    return replace(page, upload=Upload(draft.title, partial(read_list, draft)))
