"""Presses from the buzzer to the scores, for a whole table, through the real loop and reader.

usage: python -m tools.benchmarks.presses [FOLDER]

The folder holds photos of tables and a truth.jsonl; the default is the labelled one in ../shared. The players know
what is on the paper, and take the shortest way to mend any list whose points are wrong. A word's right points are
those that the referee gives it when it is rightly read, and any choice that gives those points will do.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Any

from device.demo.pilot import HandClock, Pilot
from device.flow.views import Lists, Menu, Message, Mood
from device.games.confabulation.drafts import Draft
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.settling import likeliest_changes
from device.games.confabulation.table_page import marked_on
from engine.confabulation.scoring import ScoredEntry, score_entries
from engine.words.text import clean_answer
from tools.benchmarks.bench import device
from vision.photo import load_photo
from vision.reading import Aside

TABLES = Path(__file__).parents[3] / "shared" / "photos" / "tables"
MOST_MENDS = 40

Truth = dict[str, Any]


@dataclass(frozen=True)
class Played:
    lists: int
    to_accept: int
    to_get_right: int
    marks: int


class Player:
    def __init__(self, pilot: Pilot, match: ConfabulationMatch, player: int, words: list[str]) -> None:
        self.pilot, self.match, self.player, self.name = pilot, match, player, match.game.players[player]
        referee = Draft(match, len(match.game.rounds) - 1, player).referee()
        self.wanted = score_entries([referee.judge(clean_answer(word)) for word in words])

    @property
    def lines(self) -> tuple[ScoredEntry, ...]:
        return self.match.game.rounds[-1].scored[self.player]

    def next_fault(self) -> tuple[int | None, ScoredEntry | None] | None:
        """A row and what it should be, where either may be missing. Rows are paired by how alike their letters are."""
        lines, wanted = self.lines, self.wanted
        if _scoring(lines) == _scoring(wanted):
            return None
        for at, true in _paired(lines, wanted):
            line = None if at is None else lines[at]
            repeat = line and true and line.entry.word == true.entry.word and "repeats" in line.reason + true.reason
            if (line.points if line else 0) != (true.points if true else 0) and not repeat:
                return at, true
        return None

    def mend(self, at: int | None, true: ScoredEntry | None) -> None:
        """From the page of all the lists, and back to it."""
        pilot, points = self.pilot, true.points if true else 0
        marked = marked_on(self.match.game.rounds[-1])
        if at is not None and (self.player, at) in marked:
            drafts = [(Draft.of(self.match, len(self.match.game.rounds) - 1, each), entry) for each, entry in marked]
            for item in likeliest_changes(drafts, named=True):
                if (item.detail, item.points) == (self.name, points) and self.lines[at].entry.label in item.label:
                    pilot.press("Change")
                    self._choose(
                        next(
                            place
                            for place, row in enumerate(_menu(pilot).rows)
                            if (row.label, row.detail) == (item.label, item.detail)
                        )
                    )
                    return
            pilot.wait(pilot.pace)
            pilot.step(marked.index((self.player, at)) + 1, len(marked) + 1)
            self._settle(true)
            return
        pilot.press("Change")
        pilot.choose(f"{self.name}'s list")
        if at is None:
            assert true
            pilot.press(pilot.view.buttons[0])
            pilot.choose("Add a word")
            pilot.spell(true.entry.word)
        else:
            own = [entry for player, entry in marked if player == self.player]
            stops = [None, *own, *(row for row in range(len(self.lines)) if row not in own)]
            pilot.wait(pilot.pace)
            pilot.step(stops.index(at), len(stops))
            self._settle(true)
        pilot.press("Done")

    def _choose(self, row: int) -> None:
        self.pilot.wait(self.pilot.pace)
        self.pilot.step(row, len(_menu(self.pilot).rows))
        self.pilot.press(self.pilot.view.buttons[-1])

    def _settle(self, true: ScoredEntry | None) -> None:
        pilot, points = self.pilot, true.points if true else 0
        pilot.press("Change this")
        for row in _menu(pilot).rows:
            if row.points == points or (true and row.points is None and row.label.replace(" ", "") == true.entry.word):
                pilot.choose(row.label)
                return
        if true is None or not points:
            pilot.choose("Take it off the list")
        else:
            pilot.choose("Spell it")
            pilot.spell(true.entry.word)


def _menu(pilot: Pilot) -> Menu:
    panel = pilot.view.panel
    assert isinstance(panel, Menu)
    return panel


def _scoring(lines: tuple[ScoredEntry, ...]) -> list[int]:
    return sorted(line.points for line in lines if line.points)


def _paired(
    lines: tuple[ScoredEntry, ...], wanted: tuple[ScoredEntry, ...]
) -> Iterator[tuple[int | None, ScoredEntry | None]]:
    def likeness(pair: tuple[int, int]) -> float:
        entry = lines[pair[0]].entry
        return SequenceMatcher(a=entry.word, b=wanted[pair[1]].entry.word).ratio() - (entry.aside == Aside.HEADING)

    # A heading is never taken for a word that it does not resemble.
    rows, words = set(range(len(lines))), set(range(len(wanted)))
    for at, word in sorted(((at, word) for at in rows for word in words), key=likeness, reverse=True):
        if at in rows and word in words and likeness((at, word)) > -0.5:
            rows.remove(at)
            words.remove(word)
            yield at, wanted[word]
    yield from ((at, None) for at in sorted(rows))
    yield from ((None, wanted[word]) for word in sorted(words))


def _claim(pilot: Pilot, lists: dict[str, list[str]]) -> None:
    """The writer of the list on show says so."""
    panel = pilot.view.panel
    assert isinstance(panel, Message)
    seen = panel.lines[0].lower()
    writer = max(lists, key=lambda name: SequenceMatcher(a=", ".join(lists[name][:3]).lower(), b=seen).ratio())
    if writer in pilot.view.buttons:
        pilot.press(writer)
    else:
        pilot.press("Someone else's")
        pilot.choose(writer)


def play_round(pilot: Pilot, match: ConfabulationMatch, photo: Path, truth: Truth) -> Played:
    match.readers.practice_camera = lambda: load_photo(photo)
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(truth["category"])
    pilot.press("Start the clock", "Skip", "Time is up", "Stop")
    pilot.wait_for("hand in")
    start = pilot.presses
    pilot.press("Read the lists")
    while pilot.screen != "lists":
        if pilot.screen == "whose list":
            _claim(pilot, truth["lists"])
        else:
            pilot.press("Use it as it is")
    if match.game.rounds[-1].awaited:
        pilot.press("Change", "Choose")
    panel = pilot.view.panel
    assert isinstance(panel, Lists)
    to_accept = pilot.presses - start + 1
    for at, name in enumerate(match.game.players):
        player = Player(pilot, match, at, truth["lists"][name])
        for _ in range(MOST_MENDS):
            if not (fault := player.next_fault()):
                break
            was, before = "(lost)" if fault[0] is None else player.lines[fault[0]].entry.label, pilot.presses
            player.mend(*fault)
            right = fault[1].entry.word if fault[1] else "nothing"
            print(f"  {photo.name}, {name}: {was} for {right}, {pilot.presses - before} presses")
        assert not player.next_fault(), f"{photo} cannot be got right"
    pilot.press("Accept")
    marked = sum(row.mood is Mood.ASKING for column in panel.columns for row in column.rows)
    played = Played(len(panel.columns), to_accept, pilot.presses - start, marked)
    pilot.press("Skip", "Next round")
    return played


def play_game(folder: Path, rounds: list[Truth]) -> list[Played]:
    """On a device of its own, so that no ruling helps the next game."""
    with device("Confabulation", HandClock(), players=tuple(sorted(rounds[0]["lists"])), volume=0) as pilot:
        pilot.press("Play")
        match = pilot.app.evening.match
        assert match
        return [play_round(pilot, match, folder / truth["file"], truth) for truth in rounds]


def main(folder: Path) -> None:
    truths = map(json.loads, (folder / "truth.jsonl").read_text().splitlines())
    played = [
        each for _, game in groupby(truths, lambda truth: truth["game"]) for each in play_game(folder, list(game))
    ]
    for lists in sorted({each.lists for each in played}):
        rounds = [each for each in played if each.lists == lists]
        print(
            f"{len(rounds)} rounds of {lists} lists, with {mean(each.marks for each in rounds):.1f} marks: "
            f"{mean(each.to_accept for each in rounds):.1f} presses to accept, and "
            f"{mean(each.to_get_right for each in rounds):.1f} to get every score right."
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else TABLES)
