"""Presses from the buzzer to the scores, for four players, through the real loop and reader.

usage: python -m tools.benchmarks.presses [FOLDER...]

Each folder holds photos of lists and a truth.jsonl; the default is the labelled sheets and lists in ../shared.
The player knows what is on the paper, and takes the shortest way to mend any row whose points are wrong.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from statistics import mean
from typing import Any

from device.demo.pilot import HandClock, Pilot
from device.flow.views import Answers, Menu, Mood
from device.games.confabulation.drafts import Draft
from device.games.confabulation.reviewing import CHANGES_GUESSED
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.settling import likeliest_changes
from engine.confabulation.marks import marks
from engine.confabulation.scoring import Entry, ScoredEntry, score_entries
from engine.confabulation.state import Round
from engine.words.categories.plurals import singular_of
from engine.words.text import clean_answer, clean_word
from tools.benchmarks.bench import device
from vision.photo import load_photo

SHARED = Path(__file__).parents[3] / "shared" / "photos"
PLAYERS = 4
MOST_MENDS = 40


@dataclass(frozen=True)
class Played:
    to_accept: int
    to_get_right: int
    answers: int
    marks: int
    mended: int


class Player:
    def __init__(self, pilot: Pilot, truth: dict[str, Any]) -> None:
        assert pilot.app.evening.match
        self.pilot = pilot
        self.match: ConfabulationMatch = pilot.app.evening.match
        self.wanted = _true_scores(pilot, truth)

    @property
    def round(self) -> Round:
        return self.match.game.rounds[-1]

    @property
    def lines(self) -> tuple[ScoredEntry, ...]:
        return self.round.scored[0]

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

    def mend(self, at: int | None, true: ScoredEntry | None) -> str:
        """Returns what was chosen."""
        pilot = self.pilot
        if at is None:
            assert true
            pilot.press(pilot.view.buttons[0])
            pilot.choose("Add a word")
            pilot.spell(true.entry.word)
            pilot.spell("")
            return "Add a word"
        marked = [mark.entry for mark in marks(self.round, 0)]
        points = true.points if true else 0
        ready_made = likeliest_changes(Draft.of(self.match, len(self.match.game.rounds) - 1, 0), marked)
        for item in ready_made[:CHANGES_GUESSED]:
            if self.lines[at].entry.label in item.label.split(": ")[0] and item.points == points:
                pilot.press(pilot.view.buttons[0])
                pilot.choose(item.label)
                return item.label
        stops = [None, *marked, *(row for row in range(len(self.lines)) if row not in marked)]
        pilot.wait(pilot.pace)
        pilot.step(stops.index(at), len(stops))
        pilot.press("Change this")
        panel = pilot.view.panel
        assert isinstance(panel, Menu)
        for row in panel.rows:
            if row.points == points or (true and row.points is None and row.label.replace(" ", "") == true.entry.word):
                pilot.choose(row.label)
                return f"{row.label} (choice {panel.rows.index(row) + 1}, {'' if at in marked else 'un'}marked)"
        if true is None or not points:
            pilot.choose("Take it off the list")
            return "Take it off the list"
        pilot.choose("Spell it")
        pilot.spell(true.entry.word)
        return "Spell it"


def _scoring(lines: tuple[ScoredEntry, ...]) -> list[int]:
    return sorted(line.points for line in lines if line.points)


def _true_scores(pilot: Pilot, truth: dict[str, Any]) -> tuple[ScoredEntry, ...]:
    """Strays and misspellings score nothing. Where strays are not labelled, the device's verdict on fit stands."""
    match = pilot.app.evening.match
    assert match
    referee = Draft(match, len(match.game.rounds) - 1, 0).referee()
    entries = []
    for text in truth["words"]:
        word, scores_as = (
            clean_word(text),
            singular_of(referee.lexicon, clean_answer(text), referee.category).scores_as,
        )
        refused = text in truth["strays"] if "strays" in truth else not referee.judge(clean_answer(text)).stands
        refused = refused or text in truth.get("misspelled", ())
        entries.append(Entry(word, scores_as, min(len(word), len(scores_as)), aside="refused" if refused else ""))
    return score_entries(entries)


def _paired(
    lines: tuple[ScoredEntry, ...], wanted: tuple[ScoredEntry, ...]
) -> Iterator[tuple[int | None, ScoredEntry | None]]:
    def likeness(pair: tuple[int, int]) -> float:
        entry = lines[pair[0]].entry
        return SequenceMatcher(a=entry.word, b=wanted[pair[1]].entry.word).ratio() - 0.01 * bool(entry.aside)

    rows, words = set(range(len(lines))), set(range(len(wanted)))
    for at, word in sorted(((at, word) for at in rows for word in words), key=likeness, reverse=True):
        if at in rows and word in words:
            rows.remove(at)
            words.remove(word)
            yield at, wanted[word]
    yield from ((at, None) for at in sorted(rows))
    yield from ((None, wanted[word]) for word in sorted(words))


def play(pilot: Pilot, photo: Path, truth: dict[str, Any]) -> Played:
    """One list, in a game of its own whose rulings are then undone, so that none helps the next."""
    evening = pilot.app.evening
    evening.readers.practice_camera = lambda _: load_photo(photo)
    pilot.press("Play", "More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(truth["category"])
    pilot.press("Start the clock", "Skip", "Time is up", "Stop")
    pilot.wait_for("hand in")
    match = evening.match
    assert match
    moves, start = len(match.log), pilot.presses
    pilot.press("Read it")
    while pilot.screen != "review":
        pilot.press(pilot.view.buttons[-1])
    panel = pilot.view.panel
    assert isinstance(panel, Answers)
    to_accept, player, mended = pilot.presses - start + 1, Player(pilot, truth), 0
    while fault := player.next_fault():
        was, before = "(lost)" if fault[0] is None else player.lines[fault[0]].entry.label, pilot.presses
        chosen = player.mend(*fault)
        print(
            f"  {photo.name}: {was} for {fault[1] and fault[1].entry.word}: {chosen}, {pilot.presses - before} presses"
        )
        mended += 1
        assert mended < MOST_MENDS, f"{photo} cannot be got right"
    to_get_right = pilot.presses - start + 1
    for _ in range(len(match.log) - moves):
        match.undo()
    pilot.app.conductor.run(evening.put_away)
    marked = sum(row.mood is Mood.ASKING for row in panel.rows)
    return Played(to_accept, to_get_right, len(truth["words"]), marked, mended)


def main(folders: list[Path]) -> None:
    with device("Confabulation", HandClock(), players=("Ann",), volume=0) as pilot:
        for folder in folders:
            truths = map(json.loads, (folder / "truth.jsonl").read_text().splitlines())
            lists = [play(pilot, folder / truth["file"], truth) for truth in truths]
            print(
                f"{folder.name}: {len(lists)} lists of {mean(each.answers for each in lists):.1f} answers, "
                f"each with {mean(each.marks for each in lists):.1f} marks and "
                f"{mean(each.mended for each in lists):.2f} rows to mend. A round of four takes "
                f"{PLAYERS * mean(each.to_accept for each in lists):.1f} presses to accept, and "
                f"{PLAYERS * mean(each.to_get_right for each in lists):.1f} to get every score right."
            )


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]] or [SHARED / "sheets", SHARED / "lists"])
