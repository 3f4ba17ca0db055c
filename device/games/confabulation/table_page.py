"""Everyone's list at one look. YES accepts them all, MORE steps through the marks, and NO changes something."""

from collections.abc import Sequence
from functools import partial

from device.flow.page import Choice, Page
from device.flow.phrases import listed, sentence
from device.flow.views import Answers, Lists
from device.flow.widgets import Item, menu
from device.games.confabulation import lines
from device.games.confabulation.closing import close_round
from device.games.confabulation.drafts import Draft
from device.games.confabulation.handing_in import ask_for_lists, awaited_items
from device.games.confabulation.more import game_items
from device.games.confabulation.photographing import TablePhoto, typed_lists
from device.games.confabulation.pictures import ink_of
from device.games.confabulation.reviewing import Place, overview, result_of, review, row_of, with_cursor
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.settling import likeliest_changes
from engine.confabulation.marks import marks
from engine.confabulation.state import Round, Stage

READ_MORE = "Read more lists"


def lists_on_show(match: ConfabulationMatch, index: int) -> Page:
    """The whole table or, if one has been opened or there is only one, a list beside its ink."""
    round_, opened = match.game.rounds[index], match.scratch.opened
    marked = marked_on(round_)
    says = lines.on_the_lists(match, index, marked)
    if len(match.game.players) == 1:
        return review(match, index, 0, _onward(match, index), says)
    if opened is not None and round_.sheets[opened]:
        news = f"{match.game.players[opened]}, {result_of(round_, opened)}."
        says = f"{news} {says}" if round_.stage is Stage.CLOSED else news
        return review(match, index, opened, Choice("Done", partial(_open, match, None)), says)
    return _table(match, index, marked, says)


def marked_on(round_: Round) -> list[Place]:
    """Of all the lists, biggest stake first."""
    found = [(mark, player) for player in round_.playing for mark in marks(round_, player)]
    found.sort(key=lambda each: (-each[0].stake, round_.entries[each[1]][each[0].entry].chance))
    return [(player, mark.entry) for mark, player in found]


def _table(match: ConfabulationMatch, index: int, marked: Sequence[Place], says: str) -> Page:
    game, round_ = match.game, match.game.rounds[index]
    photo, onward = TablePhoto(match, index), _onward(match, index)
    shown = {
        player: [at for at, entry in enumerate(round_.entries[player]) if not entry.aside or (player, at) in marked]
        for player in round_.playing
    }

    def column_of(player: int) -> Answers:
        rows = tuple(row_of(round_.scored[player][at], marked=(player, at) in marked) for at in shown[player])
        return Answers(game.players[player], rows, note=str(round_.score(player)) if round_.sheets[player] else "")

    def touched(player: int) -> Page:
        return _open(match, player) if round_.sheets[player] else ask_for_lists(match)

    columns = tuple(map(column_of, shown))
    note = overview(match, round_, len(marked))
    if round_.awaited:
        note = f"Waiting for {listed([game.players[player] for player in round_.awaited])}."
    page = Page(
        "lists",
        sentence(round_.category.text),
        Lists(columns, note=note),
        no=Choice("Change", partial(_changes, match, index, marked)),
        yes=onward,
        says=says,
        next_lines=lines.after_accepting(match) if round_ is game.open_round else (),
        rows=tuple(Choice(f"{game.players[player]}'s list", partial(touched, player)) for player in shown),
        reads_next=photo.next_reading() if onward.label == READ_MORE else None,
        needs_room=onward.label == READ_MORE,
        upload=photo.upload,
        shows_scores=round_.stage is Stage.CLOSED,
    )

    def pointing_at(player: int, at: int) -> Lists:
        column, line = round_.playing.index(player), shown[player].index(at)
        row = columns[column].rows[line]
        about = ": ".join(filter(None, [f"{game.players[player]}'s {row.label}", row.detail]))
        return Lists(columns, (column, line), about, ink_of(match, round_.entries[player][at]))

    return with_cursor(match, index, page, marked, len(marked), pointing_at)


def _onward(match: ConfabulationMatch, index: int) -> Choice:
    """What YES does."""
    round_ = match.game.rounds[index]

    def done() -> Page:
        match.scratch.correcting = match.scratch.opened = None
        match.scratch.at_standings = match.game.open_round is None
        return match.resume()

    if round_.stage is Stage.CLOSED:
        return Choice("Done", done)
    if not round_.awaited:
        return Choice("Accept", partial(close_round, match), host_only=True)
    if match.readers.has_camera and len(typed_lists(match, index)) < len(round_.awaited):
        return Choice(READ_MORE, TablePhoto(match, index).read)
    return Choice("Next list", partial(ask_for_lists, match))


def _open(match: ConfabulationMatch, player: int | None) -> Page:
    match.scratch.opened = player
    return match.resume()


def _changes(match: ConfabulationMatch, index: int, marked: Sequence[Place]) -> Page:
    """Whoever says NO most likely wants to overturn a mark, so those changes come ready made."""
    game, round_, here = match.game, match.game.rounds[index], partial(_changes, match, index, marked)
    items = awaited_items(match, here) if round_ is game.open_round else []
    items += likeliest_changes([(Draft.of(match, index, player), at) for player, at in marked], named=True)
    items += [
        Item(f"{game.players[player]}'s list", partial(_open, match, player), "", round_.points(player), verb="Open")
        for player in round_.playing
        if round_.sheets[player]
    ]
    if match.readers.has_camera:
        items.append(Item(READ_MORE, TablePhoto(match, index).read, "or more pages"))
    return menu("lists menu", f"Round {index + 1}", [*items, *game_items(match, here)], match.resume)
