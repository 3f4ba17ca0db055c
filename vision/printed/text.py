"""Reads one line of print, with its capitals, digits and punctuation, and mends a misread letter."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

import numpy as np

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.characters import letter_chances, plain_reading
from vision.handwriting.networks import FRAME_WIDTH, Frames, Recogniser
from vision.handwriting.ranking import Ranker
from vision.handwriting.vocabulary import LONGEST, Integers, Vocabulary
from vision.reading import Image

_HEIGHT = 48
"""Rows of the strip that a line's box fills."""
_PARTS = re.compile(r"(?P<word>[A-Za-z]{3,})(?![\w'])|[\w']+|.")
_PLAIN = 0.9
"""The chance of a word on the ink alone, with which a known word is taken as it is."""
_ALIKE = 0.6
"""Print is never so badly misread that a word less like it than this is worth offering."""
_SURE, _TRACE = 0.9, 0.03


@dataclass(frozen=True)
class PrintedLine:
    box: Box
    frames: Frames
    step: float
    """Pixels of the photo from one frame to the next."""

    @cached_property
    def _plain(self) -> tuple[str, Integers]:
        text, starts = plain_reading(self.frames)
        return text.strip(), starts[len(text) - len(text.lstrip()) : len(text.rstrip())]

    @property
    def text(self) -> str:
        return self._plain[0]

    @property
    def confidence(self) -> float:
        """The mean chance of its letters."""
        starts = [start for character, start in zip(*self._plain, strict=True) if character.isalpha()]
        return float(self.frames.chances[starts].max(axis=1).mean()) if starts else 0

    @property
    def type_size(self) -> float:
        """From its height, which varies with tails and tall letters, and its letters' width, which varies with case."""
        steps = np.diff(self._plain[1])
        return float(np.sqrt(self.box.height * self.step * steps.mean())) if len(steps) else 0

    def place_of(self, index: int, angle: float) -> float:
        """How far along the page a character stands."""
        return self.box.place(angle)[0] - self.box.width / 2 + (float(self._plain[1][index]) - 0.5) * self.step

    def space_before(self, index: int) -> float:
        """The chance of a space between this character and the one before."""
        before, start = self._plain[1][index - 1 : index + 1]
        return float(self.frames.chances[before:start, self.frames.characters.index(" ") + 1].max())

    def frames_of(self, start: int, stop: int) -> slice:
        """Those of some characters, and the empty frames up to the characters on each side."""
        starts = self._plain[1]
        first = (starts[start - 1] + starts[start] + 1) // 2 if start else 0
        return slice(first, (starts[stop - 1] + starts[stop] + 1) // 2 if stop < len(starts) else None)


@dataclass(frozen=True)
class Wording:
    text: str
    sure: bool
    rivals: tuple[str, ...] = ()
    """Best first."""


def read_line(grey: Image, box: Box, recogniser: Recogniser) -> PrintedLine:
    lifted = ink.isolated(ink.lift(grey, box, _HEIGHT))
    return PrintedLine(box, recogniser(ink.to_strip(lifted)), FRAME_WIDTH * box.width / lifted.shape[1])


def wording(line: PrintedLine, start: int, ranker: Ranker) -> Wording:
    """Of the line from this character on."""
    parts = []
    for part in _PARTS.finditer(line.text, start):
        is_word = part["word"] and len(part[0]) <= LONGEST
        parts.append(_word(line, part.start(), part[0], ranker) if is_word else Wording(part[0], True))
    whole = joined(parts, between="")
    return replace(whole, sure=whole.sure and line.confidence > _SURE)


def joined(parts: Sequence[Wording], between: str = " ") -> Wording:
    """Each rival differs from the text in one part. A hyphen that ends a line stays, since it may be the word's own."""

    def whole(texts: Sequence[str]) -> str:
        return re.sub(r"(?<=\w-) ", "", " ".join(between.join(texts).split()))

    texts = [part.text for part in parts]
    rivals = [whole([*texts[:at], rival, *texts[at + 1 :]]) for at, part in enumerate(parts) for rival in part.rivals]
    return Wording(whole(texts), all(part.sure for part in parts), tuple(rivals))


def _word(line: PrintedLine, start: int, seen: str, ranker: Ranker) -> Wording:
    if parted := _parted(line, start, seen, ranker.vocabulary):
        return Wording(parted, False, (seen,))
    frames = line.frames_of(start, start + len(seen))
    ranking = ranker.rank([ranker.look(letter_chances(line.frames)[frames])])
    literal = ranking.literal
    if ranking.clarity > _PLAIN and ranker.knows(literal):
        return Wording(_cased(literal, seen), True)
    alike = [each for each in ranking.readings() if SequenceMatcher(None, each, literal).ratio() > _ALIKE] or [literal]
    best, *rivals = (_cased(each, seen) for each in alike[:3])
    sure = ranking.text == literal and ranking.known and ranking.chance > _SURE
    return Wording(best, sure, () if sure else tuple(rivals))


def _parted(line: PrintedLine, start: int, seen: str, vocabulary: Vocabulary) -> str | None:
    """Two common words that were read as an uncommon one, though there is a trace of a space between them."""
    if vocabulary.is_common(seen.upper()):
        return None
    for at in range(1, len(seen) - 1):
        are_common = all(each == "A" or vocabulary.is_common(each) for each in (seen[:at].upper(), seen[at:].upper()))
        if are_common and line.space_before(start + at) > _TRACE:
            return f"{seen[:at]} {seen[at:]}"
    return None


def _cased(word: str, seen: str) -> str:
    if np.mean([letter.isupper() for letter in seen]) > 0.6:
        return word
    return word.capitalize() if seen[0].isupper() and seen[0] == word[0] else word.lower()
