"""Makes a list of a card's lines: without its title, numbers, bullets and small print, and with wrapped lines joined.

Lengths are in line heights.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np

from vision.handwriting.boxes import Box
from vision.printed.text import PrintedLine
from vision.reading import Image, Outline

_MARKER = re.compile(
    r"""\s* (?:
        \(? \d{1,2} (?: \s*[.):\]] | \s+- | (?=\s) | (?=[A-Z][A-Za-z]) )   # 1.  (2)  3 -  4
      | \(? (?: [A-Za-z] | [IVXivx]{2,4} ) [.)]  (?![A-Z]\.)               # a)  iv.  but not U.S.
      | [^\w\s"'(]+ | [①-⑩]                                               # a bullet
      | [^AIa\s] (?=\s)                                                   # a bullet or a die, read as a character
    ) \s*""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"(\b(a|an|the|and|or|of|that|your)|[,&-])$", re.IGNORECASE)
_ALIGNED = 0.35
_LEANS = 0, -0.05, 0.05, -0.1, 0.1, -0.16, 0.16
_HANGING, _GUTTER = 0.55, 1.3
"""How far a marker ends before the middle of the first letter, and the width in which it is looked for."""
_SMALL, _LARGE = 0.72, 1.3
"""Against the card's usual line: small print, and a title."""
_LEGIBLE = 0.7
_WRAPPED = 0.8
"""The lines of one item are at most this share as far apart as those of two."""

Plumb = Callable[[float], float]
"""For a distance down the card, a distance along it."""


@dataclass(frozen=True)
class PrintedItem:
    text: str
    """As it is printed."""
    sure: bool
    rivals: tuple[str, ...]
    """Other readings, best first."""
    outline: Outline
    crop: Image = field(compare=False, repr=False)
    """An upright close-up."""


@dataclass(frozen=True)
class Row:
    line: PrintedLine
    start: int
    """Where its own words start, after any number or bullet."""
    is_marked: bool

    @property
    def text(self) -> str:
        return self.line.text[self.start :].strip()


@dataclass(frozen=True)
class Column:
    """Lines one under another, from the top down. `has_ink` says whether a box holds any."""

    lines: Sequence[PrintedLine]
    angle: float
    has_ink: Callable[[Box], bool]

    @cached_property
    def _height(self) -> float:
        return float(np.median([line.box.height for line in self.lines]))

    @cached_property
    def _type_size(self) -> float:
        return float(np.median([line.type_size for line in self.lines]))

    @cached_property
    def _margin(self) -> Plumb | None:
        """Along which the words of most lines start."""
        return self._plumb(lambda line: line.place_of(_after_marker(line), self.angle))

    @property
    def is_typeset(self) -> bool:
        """Its lines share a margin or a middle."""
        return bool(self._margin or self._plumb(lambda line: line.box.place(self.angle)[0]))

    def items(self, is_title: Callable[[str], bool]) -> list[list[Row]]:
        rows = [row for row in map(self._row, self.lines) if re.search("[A-Za-z]{2}", row.text)]
        rows = [row for row in rows if not is_title(row.text) and not is_title(row.line.text)]
        rows = [row for row in rows if row.start or not (self._is_small(row.line) or _is_illegible(row))]
        rows = rows[1:] if rows and not rows[0].start and self._is_large(rows[0].line) else rows
        if 2 * sum(bool(_after_marker(row.line)) for row in rows) >= len(rows) > 0:
            return self._marked_items(rows)
        if 2 * sum(row.is_marked for row in rows) < len(rows):
            rows = [Row(row.line, 0, False) for row in rows]
        return self._plain_items(rows)

    def _marked_items(self, rows: Sequence[Row]) -> list[list[Row]]:
        """A number is seldom missed, but a bullet may be: so on its own, the lack of one does not join two lines."""
        is_numbered = 2 * sum(row.line.text.lstrip("(")[0].isdigit() for row in rows) >= len(rows)
        items: list[list[Row]] = []
        for row in rows:
            is_near = bool(items) and self._pitch(items[-1][-1], row) < 1.5
            lacks_number = is_numbered and not row.is_marked
            goes_on = bool(items) and (self._goes_on(items[-1][-1], row, rows) or (lacks_number and is_near))
            if goes_on and not _after_marker(row.line):
                items[-1].append(row)
            elif row.is_marked or (items and not is_numbered and abs(self._indent(row.line, 0)) < 1):
                items.append([row])
        return items

    def _plain_items(self, rows: Sequence[Row]) -> list[list[Row]]:
        rows = rows[1:] if len(rows) > 2 and self._stands_out(rows[0], rows[1:]) else rows
        items = [[row] for row in rows[:1]]
        for before, row in pairwise(rows):
            if self._goes_on(before, row, rows):
                items[-1].append(row)
            else:
                items.append([row])
        return items

    def _row(self, line: PrintedLine) -> Row:
        """A die's face is read as anything or nothing, and so is known by its ink standing left of the margin."""
        start = _after_marker(line)
        if start or not self._margin:
            return Row(line, start, start > 0)
        hanging = sum(self._indent(line, index) < -_HANGING for index in range(len(line.text) - 1))
        if sum(map(str.isalpha, line.text[:hanging])) > 1 or self._indent(line, hanging) > 1:
            return Row(line, 0, False)
        along, down = line.box.place(self.angle)
        x, y = line.box.point(self._margin(down) - (_HANGING + _GUTTER / 2) * self._height - along, 0)
        return Row(line, hanging, self.has_ink(Box(x, y, _GUTTER * self._height, 0.6 * self._height, self.angle)))

    def _indent(self, line: PrintedLine, index: int) -> float:
        """Of a character, from the margin."""
        if not self._margin:
            return 0
        return (line.place_of(index, self.angle) - self._margin(line.box.place(self.angle)[1])) / self._height

    def _goes_on(self, before: Row, row: Row, rows: Sequence[Row]) -> bool:
        starts_small = row.text[0].islower() and rows[0].text[0].isupper()
        reads_on = starts_small or bool(_UNFINISHED.search(before.text))
        return self._is_tight(before, row, rows) or (reads_on and not row.is_marked)

    def _is_tight(self, before: Row, row: Row, rows: Sequence[Row]) -> bool:
        usual = np.percentile([self._pitch(*pair) for pair in pairwise(rows)], 70)
        return bool(self._pitch(before, row) < _WRAPPED * usual)

    def _stands_out(self, first: Row, rest: Sequence[Row]) -> bool:
        """As a title does: by its capitals, a colon, or its place."""
        alone_in_capitals = first.text.isupper() and len(first.text) > 4 and not any(row.text.isupper() for row in rest)
        return alone_in_capitals or abs(self._indent(first.line, first.start)) > 1 or first.text.endswith(":")

    def _is_large(self, line: PrintedLine) -> bool:
        return line.type_size > _LARGE * self._type_size

    def _is_small(self, line: PrintedLine) -> bool:
        return line.type_size < _SMALL * self._type_size

    def _pitch(self, upper: Row, lower: Row) -> float:
        return (lower.line.box.place(self.angle)[1] - upper.line.box.place(self.angle)[1]) / self._height

    def _plumb(self, place: Callable[[PrintedLine], float]) -> Plumb | None:
        """A line down the card on which most of these places lie. It leans if the photo was taken at a slant."""
        lines = [line for line in self.lines if not self._is_small(line)]
        along, down = np.array([(place(line), line.box.place(self.angle)[1]) for line in lines]).T
        tries = [(lean, along - lean * down) for lean in _LEANS]
        near = [(lean, at[np.abs(at - one) < _ALIGNED * self._height]) for lean, at in tries for one in at]
        lean, places = max(near, key=lambda each: len(each[1]))
        if len(places) < 0.6 * len(lines):
            return None
        return lambda down: float(np.median(places)) + lean * down


def _is_illegible(row: Row) -> bool:
    """Print that is too small to read is too small to measure. A line with a marker is an item all the same."""
    return row.line.confidence < _LEGIBLE and not row.is_marked


def _after_marker(line: PrintedLine) -> int:
    marker = _MARKER.match(line.text)
    return min(marker.end(), len(line.text) - 1) if marker else 0
