"""Groups the words on a page into entries, and puts those in reading order: down each column in turn."""

import cmath
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from vision.handwriting.marks import InkMark

_GUTTER = 1.8
"""Line heights of bare paper that part two entries on one row."""
_COLUMN = 2
"""So many other entries, one under another, make a column."""


@dataclass(eq=False)
class _Run:
    """Marks that follow each other along a row."""

    marks: list[InkMark]
    left: float
    right: float
    middle: float


def entries(marks: Sequence[InkMark], is_phrase: Callable[[str], bool]) -> list[list[InkMark]]:
    """Each entry's marks, left to right. Every entry has a word, or ink that was set aside."""
    written = [mark for mark in marks if mark.ranking]
    if not written:
        return []
    angle = cmath.phase(sum(cmath.rect(mark.box.width, mark.box.angle) for mark in written))
    height = float(np.median([mark.box.height for mark in written]))
    runs = [run for run in _runs(marks, angle, height) if any(mark.ranking for mark in run.marks)]
    labelled_rows = [mark.box.place(angle)[1] for mark in marks if mark.is_label]
    runs = _bridged(runs, height, is_phrase)
    headings = _headings(runs, labelled_rows, height)
    rest = _by_columns([run for run in runs if run not in headings], height)
    return [entry for run in headings + rest for entry in _split(run.marks)]


def _bridged(runs: list[_Run], height: float, is_phrase: Callable[[str], bool]) -> list[_Run]:
    """With the two halves of a phrase made one run, however wide the gap, unless the second stands in a column."""

    def first_half(run: _Run) -> _Run | None:
        before = [other for other in runs if other.left < run.left and abs(other.middle - run.middle) < height / 2]
        nearest = max(before, key=lambda other: other.right, default=None)
        if nearest is None or run.marks[0].is_bullet:
            return None
        return (
            nearest
            if is_phrase("".join(mark.ranking.text for mark in nearest.marks + run.marks if mark.ranking))
            else None
        )

    halves = {run: first_half(run) for run in runs}
    kept = []
    for run in sorted(runs, key=lambda run: -run.left):
        aligned = [other for other in runs if abs(other.left - run.left) < height and not halves[other]]
        if (first := halves[run]) and len(aligned) < _COLUMN:
            first.marks += run.marks
        else:
            kept.append(run)
    return kept[::-1]


def _runs(marks: Sequence[InkMark], angle: float, height: float) -> list[_Run]:
    runs: list[_Run] = []
    for mark in sorted(marks, key=lambda mark: mark.box.place(angle)):
        along, down = mark.box.place(angle)[0], (mark.on_line or mark.box).place(angle)[1]
        left, right = along - mark.box.width / 2, along + mark.box.width / 2
        level = [run for run in runs if abs(run.middle - down) < height / 2]
        # A word that lies over or under a run is on another line, however close.
        beside = [run for run in level if -max(height, right - along) < left - run.right < _GUTTER * height]
        if beside and not mark.is_bullet:
            run = max(beside, key=lambda run: run.right)
            run.marks.append(mark)
            run.right, run.middle = right, down
        else:
            runs.append(_Run([mark], left, right, down))
    return runs


def _headings(runs: list[_Run], labelled_rows: list[float], height: float) -> list[_Run]:
    """What is written beside printed labels or, on plain paper, alone on the top row."""
    if labelled_rows:
        return [run for run in runs if any(abs(run.middle - row) < height for row in labelled_rows)]
    top, *others = sorted(runs, key=lambda run: run.middle)
    return [top] if not others or others[0].middle - top.middle > height else []


def _by_columns(runs: list[_Run], height: float) -> list[_Run]:
    """A column starts to the right of most of the last one. An indented block below it is not a new column."""
    blocks: list[list[_Run]] = []
    for run in sorted(runs, key=lambda run: run.left):
        if not blocks or run.left > np.median([other.right for other in blocks[-1]]):
            blocks.append([])
        blocks[-1].append(run)
    columns = blocks[:1]
    for block in blocks[1:]:
        if any(abs(run.middle - other.middle) < height / 2 for run in block for other in columns[-1]):
            columns.append([])
        columns[-1] += block
    return [run for column in columns for run in sorted(column, key=lambda run: run.middle)]


def _split(marks: list[InkMark]) -> list[list[InkMark]]:
    parts: list[list[InkMark]] = [[]]
    for mark in marks:
        if mark.parts_entries:
            parts.append([])
        parts[-1].append(mark)
    return [part for part in parts if any(mark.ranking for mark in part)]
