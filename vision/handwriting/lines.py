"""Reads one line of writing: splits it into words, and takes a second look at the doubtful ones."""

from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

import numpy as np

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.characters import Token, legibility, letter_chances, tokens
from vision.handwriting.form import Form
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import FRAME_WIDTH, STRIP_HEIGHT, Frames, Recogniser
from vision.handwriting.ranking import Ranker, Ranking
from vision.handwriting.underlines import is_underlined
from vision.handwriting.vocabulary import Floats
from vision.reading import Aside, Image

_TIGHT_HEIGHT, _CLOSE_HEIGHT = 38, 42
"""Rows of the strip that a word without margins fills, at the first look and at the second."""
_STRUCK, _STRUCK_IN_CLOSE_UP, _STRUCK_IN_CROP = 0.52, 0.34, 0.8
"""Chances of a crossing-out that set a word aside. A small, blurred word looks more like one than a large word does,
and nobody crops one on purpose."""
_PERHAPS_STRUCK = 0.3
"""The chance that leaves a word unsure."""
_CLOSE_UP = 1 / 25
"""The least height of a line in a close-up, as a share of the photo's length."""
_THROUGH_BONUS = 0.2
"""What a straight line through a word adds to the chance of a crossing-out."""
_TOUCHING, _APART = 0.35, 0.8
"""Gaps, in letter spacings. Between the two, only the vocabulary can say whether a new word starts."""
_BULLET_LETTERS = frozenset("oOxXv")
_SETTLED, _CERTAIN = 0.97, 0.998
"""The chance at which a reading needs no second look: if it is an expected answer, and if it is not."""
_PLAIN = 0.9
"""A word with this chance is not taken for half of another."""
_ROOM = 1.3
"""A line's box reads best at this many times the height of its ink."""
_IN_A_WORD = 0.5
_FEWEST_STROKES = 3
"""Across a word."""
_MOST_STROKES = 4
"""Across one letter. With more, it is a scrawled word in which only one letter could be made out."""


class LineReader:
    """For one photo. `tight` is for a close crop, which has no margins and is expected to be one word."""

    def __init__(self, grey: Image, recogniser: Recogniser, ranker: Ranker, form: Form, *, tight: bool = False) -> None:
        self.grey = grey
        self._recogniser, self._ranker, self._form, self._tight = recogniser, ranker, form, tight
        # Not methods, which would tie the photo into a cycle and keep it in memory long after the reading.
        self._see = cache(partial(_look, grey, recogniser, tight))
        self._fitted = cache(partial(_fitted, grey, tight))

    def legibility(self, box: Box) -> float:
        return legibility(self.first_look(box)[1])

    def wordiness(self, box: Box) -> float:
        """Its legibility, and more for each letter that is part of a word: HTOM is as legible as MOTH."""
        return self.legibility(box) + _IN_A_WORD * sum(map(len, filter(self._is_long_word, self._texts(box))))

    def read(self, box: Box) -> list[InkMark]:
        """Ink that gives no word is tried again by the other network, which may see a short word as such."""
        box = self._fitted(box)
        marks = self._marks(box, *self._see(box))
        if marks is None:
            return []
        if self._tight:
            return marks
        if any(mark.ranking or mark.is_label for mark in marks):
            return self._with_underline(marks)
        if ink.strokes_across(self._see(box)[0]) < _FEWEST_STROKES:
            return marks
        close = ink.tightened(self.grey, box)
        lifted = ink.respaced(ink.lift(self.grey, close, _CLOSE_HEIGHT), _FEWEST_STROKES)
        frames = self._recogniser.second_opinion(ink.to_strip(lifted))
        frames.struck[:] = np.percentile(self._see(box)[1].struck, 70)  # The word fills only a part of its box.
        again = self._marks(close, lifted, frames) or []
        if any(mark.ranking for mark in again):
            return again
        if any(mark.is_bullet for mark in marks):
            return marks
        looks = (self._ranker.look(letter_chances(frames)),)
        return [InkMark(close, ranking=self._ranker.rank(looks), looks=looks, aside=Aside.UNREAD)]

    def read_word(self, box: Box) -> InkMark:
        """Takes all the ink in the box for one word, whatever gaps and signs it seems to hold."""
        looks = (self._ranker.look(letter_chances(self._see(box)[1])),)
        return InkMark(ink.tightened(self.grey, box), ranking=self._ranker.rank(looks), looks=looks, on_line=box)

    def settled(self, mark: InkMark, ranker: Ranker) -> InkMark:
        """After a second look, closer, upright and by the other network, if the first left a doubt or a surprise."""
        if mark.ranking is None or mark.aside:
            return mark
        first = mark.ranking
        is_expected = ranker.prior and first.text in ranker.prior.shares
        is_surprise = first.objection or first.text in ranker.taken
        if first.chance >= (_SETTLED if is_expected else _CERTAIN) and not is_surprise:
            return mark
        closer = ink.unslanted(ink.lift(self.grey, mark.box, _CLOSE_HEIGHT))
        frames = self._recogniser.second_opinion(ink.to_strip(ink.respaced(closer, max(3, len(first.literal)))))
        looks = (*mark.looks, ranker.look(letter_chances(frames)))
        return replace(mark, ranking=ranker.rank(looks), looks=looks)

    def first_look(self, box: Box) -> tuple[Image, Frames]:
        """The ink and the frames from which `read` starts. They are kept, so this costs nothing after `read`."""
        return self._see(self._fitted(box))

    def _with_underline(self, marks: list[InkMark]) -> list[InkMark]:
        """A word that was read as a number is underlined with the rest: ZOO can look like 200."""
        words = [mark.box for mark in marks if mark.ranking]
        numbers = [ink.tightened(self.grey, mark.box) for mark in marks if mark.plain.isdigit() and len(mark.plain) > 2]
        if words and is_underlined(self.grey, Box.around(words + numbers, words[0].angle)):
            return [replace(mark, underlined=True) for mark in marks]
        return marks

    def _marks(self, box: Box, lifted: Image, frames: Frames) -> list[InkMark] | None:
        """None for a form's own print."""
        chances = letter_chances(frames)
        found = self._rejoin(tokens(frames, ink.inkiness(lifted)), chances)
        if self._form.is_note(found):
            return None
        width = lifted.shape[1]
        edges = [*(min(max(token.edge - FRAME_WIDTH, 0), width) for token in found), width]
        labels, marks = self._form.labels(found), []
        for token, (start, stop) in zip(found, pairwise(edges), strict=True):
            part = box.part(start / width, stop / width)
            if token in labels:
                marks.append(InkMark(part, is_label=True))
            elif _is_word(token, lifted[:, start:stop]) or self._is_disguised(token, found, chances):
                looks = (self._ranker.look(chances if len(found) == 1 else _own_frames(token, found, chances)),)
                close = part if self._tight and len(found) == 1 else ink.tightened(self.grey, part)
                struck = self._struck(float(frames.struck[token.start : token.stop].mean()), close)
                word = InkMark(
                    close,
                    token.text,
                    self._ranker.rank(looks),
                    looks,
                    on_line=part,
                    in_capitals=token.in_capitals,
                    aside=Aside.CROSSED_OUT if struck > self._limit_of_struck(box) else None,
                    struck=struck,
                    suspect=struck > _PERHAPS_STRUCK or not token.letters,
                )
                marks.append(word)
            else:
                marks.append(InkMark(part, token.text, is_bullet=token.is_bullet))
        return marks

    def _limit_of_struck(self, line: Box) -> float:
        if self._tight:
            return _STRUCK_IN_CROP
        return _STRUCK_IN_CLOSE_UP if line.height > _CLOSE_UP * max(self.grey.shape) else _STRUCK

    def _struck(self, chance: float, box: Box) -> float:
        """A straight line through the word adds to the chance, unless it runs on, as the paper's rules do."""
        if chance + _THROUGH_BONUS < _PERHAPS_STRUCK or not ink.is_struck_through(self.grey, box):
            return chance
        runs_on = ink.is_struck_through(self.grey, box.grown(box.height, 0))
        return chance - _THROUGH_BONUS if runs_on else chance + _THROUGH_BONUS

    def _texts(self, box: Box) -> list[str]:
        lifted, frames = self.first_look(box)
        return [token.text.upper() for token in tokens(frames, ink.inkiness(lifted))]

    def _is_long_word(self, text: str) -> bool:
        """Almost any three letters are a word."""
        return len(text) > 3 and self._ranker.knows(text)

    def _rank(self, chances: Floats) -> Ranking:
        """Without the prior, whose phrases would pass for words."""
        ranker = Ranker(self._ranker.vocabulary)
        return ranker.rank([ranker.look(chances)])

    def _is_disguised(self, token: Token, found: list[Token], chances: Floats) -> bool:
        """A number whose digits look like the letters of a word. Beside other words, it needs a letter of its own."""
        if not token.may_be_letters or (len(found) > 1 and token.text.isdigit()):
            return False
        ranking = self._rank(_own_frames(token, found, chances))
        return len(ranking.text) >= len(token.text) and ranking.known

    def _rejoin(self, found: list[Token], chances: Floats) -> list[Token]:
        """A lift of the pen within a word is often read as a space."""
        joined = found[:1]
        for token in found[1:]:
            if self._are_one_word(joined[-1], token, chances):
                joined[-1] = joined[-1].joined(token)
            else:
                joined.append(token)
        return joined

    def _are_one_word(self, left: Token, right: Token, chances: Floats) -> bool:
        tight = self._tight
        stray_ending = right.letters == 1 and right.text not in _BULLET_LETTERS
        stray_start = left.letters == 1 and left.text.isupper() and left.text not in _BULLET_LETTERS | {"A", "I"}
        reach = _APART * (2 if tight or stray_ending or stray_start else 1)
        if not left.letters or not right.letters or right.gap > reach:
            return False
        if left.text in _BULLET_LETTERS and not tight:
            return right.gap < _TOUCHING
        if min(left.letters, right.letters) == 1:
            return True
        first, second, both = (
            self._rank(chances[each.start : each.stop]) for each in (left, right, left.joined(right))
        )
        are_words = all(each.known and each.text == each.literal for each in (first, second))
        if are_words and min(first.chance, second.chance) > _PLAIN and right.gap > (_APART if tight else _TOUCHING):
            return False
        if tight and not are_words:
            return True
        return both.known and both.score > first.score + second.score


def _is_word(token: Token, lifted: Image) -> bool:
    """No word of one letter scores, and a bullet is often read as one."""
    return token.letters > 1 or (token.letters == 1 and ink.strokes_across(lifted) > _MOST_STROKES)


def _own_frames(token: Token, found: list[Token], chances: Floats) -> Floats:
    """With the empty frames near it, in which a faint first or last letter may hide."""
    before = max((other.stop + 1 for other in found if other.stop <= token.start), default=0)
    after = min((other.start - 1 for other in found if other.start >= token.stop), default=len(chances))
    return chances[min(before, token.start) : max(after, token.stop)]


def _look(grey: Image, recogniser: Recogniser, tight: bool, box: Box) -> tuple[Image, Frames]:
    lifted = ink.lift(grey, box, _TIGHT_HEIGHT if tight else STRIP_HEIGHT)
    lifted = lifted if tight else ink.uncramped(ink.isolated(lifted))
    return lifted, recogniser(ink.to_strip(lifted))


def _fitted(grey: Image, tight: bool, box: Box) -> Box:
    """The detector's box around a short word may be twice as tall as its letters."""
    if tight:
        return box
    close = ink.tightened(grey, box)
    height = max(_ROOM * close.height, 0.6 * box.height)
    if height > 0.9 * box.height:
        return box
    x, y = box.point(0, close.place(box.angle)[1] - box.place(box.angle)[1])
    return replace(box, x=x, y=y, height=height)
