"""Reads one line of writing: splits it into words, and takes a second look at the doubtful ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.characters import Token, legibility, letter_chances, tokens
from vision.handwriting.form import Form
from vision.handwriting.marks import Mark
from vision.handwriting.networks import FRAME_WIDTH, STRIP_HEIGHT, Frames, Recogniser
from vision.handwriting.ranking import Ranker, Ranking
from vision.handwriting.vocabulary import Floats
from vision.reading import Image

_TIGHT_HEIGHT, _CLOSE_HEIGHT = 38, 42
"""Rows of the strip that a word without margins fills, at the first look and at the second."""
_STRUCK, _STRUCK_IN_CROP, _PERHAPS_STRUCK = 0.65, 0.85, 0.35
"""Chances of a crossing-out that set a word aside, do so for one that somebody chose to crop, and leave one unsure."""
_TOUCHING, _APART = 0.35, 0.8
"""Gaps, in letter spacings. Between the two, only the vocabulary can say whether a new word starts."""
_BULLET_LETTERS = frozenset("oOxXv")
_SETTLED = 0.98
"""A reading with this chance needs no second look."""
_PLAIN = 0.9
"""A word with this chance is not taken for half of another."""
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
        self._see = cache(self._first_look)

    def legibility(self, box: Box) -> float:
        return legibility(self._see(box)[1])

    def wordiness(self, box: Box) -> float:
        """Its legibility, and more for each letter that is part of a word: HTOM is as legible as MOTH."""
        return self.legibility(box) + _IN_A_WORD * sum(map(len, filter(self._is_long_word, self._texts(box))))

    def is_neat(self, boxes: Sequence[Box]) -> bool:
        """Most of what the boxes hold spells words, letter for letter, as mirrored writing would not."""
        texts = [text for box in boxes for text in self._texts(box)]
        return 2 * sum(map(len, filter(self._is_long_word, texts))) > sum(map(len, texts))

    def read(self, box: Box) -> list[Mark]:
        """Ink that gives no word is tried again from closer, since a short word in a tall box spans few frames."""
        marks = self._marks(box)
        if marks is None:
            return []
        if any(mark.ranking or mark.is_label for mark in marks) or self._tight:
            return marks
        if ink.strokes_across(self._see(box)[0]) < _FEWEST_STROKES:
            return marks
        close = ink.tightened(self.grey, box)
        again = self._marks(close.grown(0.1 * close.height, 0.1 * close.height)) or []
        if any(mark.ranking for mark in again):
            return again
        return marks if any(mark.is_bullet for mark in marks) else [Mark(close, unread=True)]

    def settled(self, mark: Mark, ranker: Ranker) -> Mark:
        """After a second look, closer and with its slant taken out, if the first left a doubt."""
        if mark.ranking is None or mark.crossed_out:
            return mark
        if mark.ranking.chance >= _SETTLED and (ranker.prior or mark.is_sure_of_ink):
            return mark
        closer = ink.unslanted(ink.lift(self.grey, mark.box, _CLOSE_HEIGHT))
        frames = self._recogniser(ink.to_strip(ink.respaced(closer, max(3, len(mark.ranking.literal)))))
        looks = (*mark.looks, ranker.look(letter_chances(frames)))
        return replace(mark, ranking=ranker.rank(looks), looks=looks)

    def _marks(self, box: Box) -> list[Mark] | None:
        """None for a form's own print."""
        lifted, frames = self._see(box)
        chances = letter_chances(frames)
        found = self._rejoin(tokens(frames, ink.inkiness(lifted)), chances)
        if self._form.is_note(found):
            return None
        width = lifted.shape[1]
        edges = [*(min(max(token.edge - FRAME_WIDTH, 0), width) for token in found), width]
        labels, marks = self._form.labels(found), []
        for token, (start, stop) in zip(found, pairwise(edges), strict=True):
            part = box.part(start / width, stop / width)
            struck = float(frames.struck[token.start : token.stop].mean())
            if token in labels:
                marks.append(Mark(part, is_label=True))
            elif _is_word(token, lifted[:, start:stop]) or self._is_disguised(found, chances):
                looks = (self._ranker.look(chances if len(found) == 1 else _own_frames(token, found, chances)),)
                word = Mark(
                    part if self._tight and len(found) == 1 else ink.tightened(self.grey, part),
                    token.text,
                    self._ranker.rank(looks),
                    looks,
                    on_line=part,
                    in_capitals=token.in_capitals,
                    crossed_out=struck > (_STRUCK_IN_CROP if self._tight else _STRUCK),
                    suspect=struck > _PERHAPS_STRUCK or not token.letters,
                )
                marks.append(word)
            else:
                marks.append(Mark(part, token.text, is_bullet=token.is_bullet))
        return marks

    def _texts(self, box: Box) -> list[str]:
        lifted, frames = self._see(box)
        return [token.text.upper() for token in tokens(frames, ink.inkiness(lifted))]

    def _is_long_word(self, text: str) -> bool:
        """Almost any three letters are a word."""
        return len(text) > 3 and self._ranker.knows(text)

    def _first_look(self, box: Box) -> tuple[Image, Frames]:
        lifted = ink.lift(self.grey, box, _TIGHT_HEIGHT if self._tight else STRIP_HEIGHT)
        lifted = lifted if self._tight else ink.isolated(lifted)
        return lifted, self._recogniser(ink.to_strip(lifted))

    def _rank(self, chances: Floats) -> Ranking:
        """Without the prior, whose phrases would pass for words."""
        ranker = Ranker(self._ranker.vocabulary)
        return ranker.rank([ranker.look(chances)])

    def _is_disguised(self, found: list[Token], chances: Floats) -> bool:
        """A number alone on its line, whose digits look like the letters of a word."""
        if len(found) > 1 or not found[0].may_be_letters:
            return False
        ranking = self._rank(chances)
        return len(ranking.text) >= len(found[0].text) and ranking.known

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
        if not left.letters or not right.letters or right.gap > _APART * (2 if tight or stray_ending else 1):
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
