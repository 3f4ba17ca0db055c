"""Groups the words of one line into answers. A line is one answer, unless its words merely share it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ctc import NO_LETTER
from vision.handwriting.marks import SHORTEST_ANSWER, InkMark
from vision.handwriting.prior import Prior
from vision.handwriting.ranking import Ranker, Ranking
from vision.handwriting.vocabulary import LONGEST, Floats

_MOST_WORDS = 4
_WIDE_GAP = 1.8
"""Line heights. Only a known phrase spans more."""
_RIVALS = 3
"""Of each word, in the readings of a phrase that is not known."""
_WORD_BREAK = np.eye(NO_LETTER + 1)[NO_LETTER:]


class Phraser:
    """`spaced` gives a known phrase its spaces. On a page that is `written_across`, most lines hold several answers."""

    def __init__(self, ranker: Ranker, prior: Prior, spaced: Callable[[str], str], *, written_across: bool) -> None:
        self._ranker, self._prior, self._spaced, self._written_across = ranker, prior, spaced, written_across

    def answers(self, line: Sequence[InkMark]) -> list[InkMark]:
        """Left to right, with the ink that is set aside."""
        words = [replace(mark, ranking=_ranking(mark).without_guessing()) for mark in line if mark.is_word]
        answers = self._with_known_phrases(words) if self._prior.phrases else words
        if self._prior.phrases and self._is_one_answer(answers):
            answers = [self._as_new_phrase(answers)]
        marks = [*map(self._with_spaces, answers), *(mark for mark in line if mark.aside)]
        return sorted(marks, key=lambda mark: mark.box.place(marks[0].box.angle))

    def _with_known_phrases(self, words: Sequence[InkMark]) -> list[InkMark]:
        for count in range(min(len(words), _MOST_WORDS), 1, -1):
            if phrase := self._as_known_phrase(words[:count]):
                return [phrase, *self._with_known_phrases(words[count:])]
        return [words[0], *self._with_known_phrases(words[1:])] if words else []

    def _as_known_phrase(self, words: Sequence[InkMark]) -> InkMark | None:
        """An expected answer or a word that was broken, if that explains the ink better, or else a known phrase."""
        parts = [_ranking(word) for word in words]
        letters = "".join(part.text for part in parts)
        if len(letters) > LONGEST:
            return None
        turns = range(max(len(word.looks) for word in words))
        ranking = self._ranker.rank([self._ranker.look(_frames(words, turn)) for turn in turns])
        is_better = ranking.score > sum(part.score for part in parts) and not ranking.is_guess
        is_phrase = " " in self._spaces(ranking.text)
        is_broken = ranking.known and any(len(part.text) < SHORTEST_ANSWER or not part.known for part in parts)
        is_expected = ranking.text in self._prior.shares
        # CAT FISH is two animals, though CATFISH is one.
        if is_better and (is_broken or (is_expected and (is_phrase or not self._all_stand_alone(words)))):
            return _joined(words, ranking)
        return self._as_new_phrase(words) if " " in self._spaces(letters) else None

    def _is_one_answer(self, answers: Sequence[InkMark]) -> bool:
        if not 1 < len(answers) <= _MOST_WORDS or self._written_across:
            return False
        height = max(answer.box.height for answer in answers)
        are_close = all(_gap(left.box, right.box) < _WIDE_GAP * height for left, right in pairwise(answers))
        return are_close and not self._all_stand_alone(answers)

    def _all_stand_alone(self, words: Sequence[InkMark]) -> bool:
        texts = [_ranking(word).text for word in words]
        return all(len(text) >= SHORTEST_ANSWER and self._prior.stands_alone(text) for text in texts)

    def _as_new_phrase(self, words: Sequence[InkMark]) -> InkMark:
        """Each word is read on its own."""
        parts = [_ranking(self._with_spaces(word)) for word in words]
        options = [[(text, part.chances[text]) for text in part.readings()[:_RIVALS]] for part in parts]
        chances = {
            " ".join(text for text, _ in choice): math.prod(chance for _, chance in choice)
            for choice in product(*options)
        }
        plainest = " ".join(part.text for part in parts)
        ranking = Ranking(
            {plainest: chances[plainest]} | dict(sorted(chances.items(), key=lambda item: -item[1])),
            literal=" ".join(part.literal for part in parts),
            lead=min(part.lead for part in parts),
            known=all(part.known for part in parts),
            score=sum(part.score for part in parts),
            objection=max(part.objection for part in parts),
        )
        return _joined(words, ranking)

    def _spaces(self, text: str) -> str:
        return self._prior.spaced.get(text) or self._spaced(text)

    def _with_spaces(self, mark: InkMark) -> InkMark:
        ranking = _ranking(mark)
        chances = {self._spaces(text): chance for text, chance in ranking.chances.items()}
        literal, word = self._spaces(ranking.literal), self._spaces(ranking.word)
        return replace(mark, ranking=replace(ranking, chances=chances, literal=literal, word=word))


def _ranking(word: InkMark) -> Ranking:
    assert word.ranking
    return word.ranking


def _frames(words: Sequence[InkMark], turn: int) -> Floats:
    """One look at each word, end to end. A word that had fewer looks gives its last."""
    looks = [word.looks[min(turn, len(word.looks) - 1)] for word in words]
    return np.vstack([frames for look in looks for frames in (look.chances, _WORD_BREAK)])


def _joined(words: Sequence[InkMark], ranking: Ranking) -> InkMark:
    box = Box.around([word.box for word in words], words[0].box.angle)
    return InkMark(box, " ".join(word.plain for word in words), ranking, suspect=any(word.suspect for word in words))


def _gap(left: Box, right: Box) -> float:
    return right.place(left.angle)[0] - left.place(left.angle)[0] - (left.width + right.width) / 2
