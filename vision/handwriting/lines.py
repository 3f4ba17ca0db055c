"""Reads one line of writing: splits it into words, and takes a second look at the doubtful ones."""

from dataclasses import dataclass
from itertools import pairwise

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.characters import Token, legibility, letter_chances, tokens
from vision.handwriting.form import Form
from vision.handwriting.networks import FRAME_WIDTH, STRIP_HEIGHT, Recogniser
from vision.handwriting.spelling import Spelling, View, spell
from vision.handwriting.vocabulary import Floats, Vocabulary
from vision.reading import Image

_TIGHT_HEIGHT, _CLOSE_HEIGHT = 38, 42
"""Rows of the strip that a word without margins fills, at the first look and at the second."""
_STRUCK, _STRUCK_IN_CROP, _PERHAPS_STRUCK = 0.65, 0.85, 0.35
"""Chances of a crossing-out that skip a word, skip one that somebody chose to crop, and leave one unsure."""
_TOUCHING, _APART = 0.35, 0.8
"""Gaps, in letter spacings. Between the two, only the vocabulary can say whether a new word starts."""
_BULLET_LETTERS = frozenset("oOxXv")
_SETTLED_LEAD = 3.0
"""A word that is sure by this much needs no second look."""
_MOST_STROKES = 4
"""Across one letter. With more, it is a scrawled word in which only one letter could be made out."""


@dataclass(frozen=True)
class Mark:
    """A word on the page or, with no spelling, a number, a bullet, a printed label or a crossing-out."""

    box: Box
    spelling: Spelling | None = None
    perhaps_struck: bool = False
    is_bullet: bool = False
    is_label: bool = False
    parts_entries: bool = False
    """The words on each side of it are two entries."""


class LineReader:
    def __init__(self, vocabulary: Vocabulary, form: Form) -> None:
        self._vocabulary, self._form = vocabulary, form
        self._recogniser = Recogniser()

    def legibility(self, grey: Image, box: Box, *, tight: bool = False) -> float:
        return legibility(self._recogniser(ink.to_strip(_lift(grey, box, tight))))

    def read(self, grey: Image, box: Box, *, tight: bool = False) -> list[Mark]:
        """`tight` is for a close crop, which has no margins and is expected to be one word."""
        lifted = _lift(grey, box, tight)
        frames = self._recogniser(ink.to_strip(lifted))
        chances = letter_chances(frames)
        found = self._rejoin(tokens(frames, ink.inkiness(lifted)), chances, tight)
        if self._form.is_note(found):
            return []
        width = lifted.shape[1]
        edges = [*(min(max(token.edge - FRAME_WIDTH, 0), width) for token in found), width]
        labels, marks = self._form.labels(found), []
        for token, (start, stop) in zip(found, pairwise(edges), strict=True):
            part = box.part(start / width, stop / width)
            struck = float(frames.struck[token.start : token.stop].mean())
            if not _is_word(token, lifted[:, start:stop]) and not self._is_disguised(found, chances):
                marks.append(Mark(part, is_bullet=token.is_bullet, parts_entries=token.text in ",;"))
            elif struck > (_STRUCK_IN_CROP if tight else _STRUCK) or token in labels:
                marks.append(Mark(part, parts_entries=True, is_label=token in labels))
            else:
                view = chances if len(found) == 1 else _own_frames(token, found, chances)
                close = ink.tightened(grey, part) if len(found) > 1 or not tight else part
                marks.append(Mark(close, self._spell(token, view, grey, close), struck > _PERHAPS_STRUCK))
        return marks

    def _spell(self, token: Token, chances: Floats, grey: Image, close: Box) -> Spelling:
        views = [View(chances, self._vocabulary)]
        first = spell(views, self._vocabulary, capitals=token.in_capitals)
        if first.sure and first.lead >= _SETTLED_LEAD:
            return first
        closer = ink.respaced(ink.lift(grey, close, _CLOSE_HEIGHT), max(3, token.letters))
        views.append(View(letter_chances(self._recogniser(ink.to_strip(closer))), self._vocabulary))
        return spell(views, self._vocabulary, capitals=token.in_capitals)

    def _is_disguised(self, found: list[Token], chances: Floats) -> bool:
        """A number alone on its line, whose digits look like the letters of a word."""
        if len(found) > 1 or not found[0].may_be_letters:
            return False
        best = spell([View(chances, self._vocabulary)], self._vocabulary).readings()[0]
        return len(best) >= len(found[0].text) and self._vocabulary.knows(best)

    def _rejoin(self, found: list[Token], chances: Floats, tight: bool) -> list[Token]:
        """A lift of the pen within a word is often read as a space."""
        joined = found[:1]
        for token in found[1:]:
            if self._are_one_word(joined[-1], token, chances, tight):
                joined[-1] = joined[-1].joined(token)
            else:
                joined.append(token)
        return joined

    def _are_one_word(self, left: Token, right: Token, chances: Floats, tight: bool) -> bool:
        stray_ending = right.letters == 1 and right.text not in _BULLET_LETTERS
        if not left.letters or not right.letters or right.gap > _APART * (2 if tight or stray_ending else 1):
            return False
        if left.text in _BULLET_LETTERS and not tight:
            return right.gap < _TOUCHING
        if min(left.letters, right.letters) == 1:
            return True
        first, second, both = (
            spell([View(chances[token.start : token.stop], self._vocabulary)], self._vocabulary)
            for token in (left, right, left.joined(right))
        )
        if first.sure and second.sure and right.gap > (_APART if tight else _TOUCHING):
            return False
        if tight and not (first.known and second.known):
            return True
        return self._vocabulary.knows(both.readings()[0]) and both.score > first.score + second.score


def _lift(grey: Image, box: Box, tight: bool) -> Image:
    return ink.lift(grey, box, _TIGHT_HEIGHT if tight else STRIP_HEIGHT)


def _is_word(token: Token, lifted: Image) -> bool:
    """No word of one letter scores, and a bullet is often read as one."""
    return token.letters > 1 or (token.letters == 1 and ink.strokes_across(lifted) > _MOST_STROKES)


def _own_frames(token: Token, found: list[Token], chances: Floats) -> Floats:
    """With the empty frames near it, in which a faint first or last letter may hide."""
    before = max((other.stop + 1 for other in found if other.stop <= token.start), default=0)
    after = min((other.start - 1 for other in found if other.start >= token.stop), default=len(chances))
    return chances[min(before, token.start) : max(after, token.stop)]
