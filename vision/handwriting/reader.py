"""From a photo to the words of a list."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from vision.handwriting import ink
from vision.handwriting.crops import word_in_crop
from vision.handwriting.facing import Facing, face, in_mirror
from vision.handwriting.form import Form
from vision.handwriting.lines import LineReader
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import Detector, Recogniser, cores
from vision.handwriting.order import entries
from vision.handwriting.page import find_lines
from vision.handwriting.phrases import Phraser
from vision.handwriting.prior import Prior
from vision.handwriting.ranking import Ranker, Ranking
from vision.handwriting.sifting import sifted
from vision.handwriting.vocabulary import Vocabulary
from vision.reading import Image, ListReading, Outline, WrittenWord

_FINDING, _FIRST_LOOKS = 0.35, 0.7
"""The shares of the work that are done once the lines are found, and once each has been looked at."""
_INK_HEIGHT = 128
_UPRIGHT_START = 1.5
"""The legibility by which a crop must read better turned than as it came."""
_SENSE = 0.25
"""Of a page's letters. Mirrored copies of the labelled lists reach 0.09, and nearly all the lists themselves 0.27."""
_PLAIN = 0.6
"""A reading with this chance stays first, whatever is favoured."""
_FAVOUR = 20
"""How many times likelier a fully favoured word is."""


@dataclass(frozen=True)
class WrittenLine:
    words: tuple[WrittenWord, ...]
    """Left to right, with any ink that was set aside. With a prior, a phrase is one of them."""
    plain: str
    """Its characters as they were seen, numbers and punctuation included."""
    is_labelled: bool
    """It follows one of a form's printed labels."""
    mirrored: bool
    underlined: bool


class ListReader:
    """Making one loads the networks.

    `vocabulary` holds the words to suggest, commonest first. `is_word` may know many more: one of those is sure when
    it is clearly written. A reading that `may_suggest` refuses, such as a rude word, is given only if it is plainly
    what was written. `printed` is the text on a form, which is not the player's. `spaced` gives the letters of a
    known phrase their spaces, and leaves any others as they are.
    """

    def __init__(
        self,
        vocabulary: Sequence[str],
        is_word: Callable[[str], bool],
        *,
        may_suggest: Callable[[str], bool] | None = None,
        printed: Sequence[str] = (),
        spaced: Callable[[str], str] = str,
    ) -> None:
        self.detector, self.recogniser = Detector(), Recogniser()
        self._vocabulary = Vocabulary(vocabulary, is_word, may_suggest)
        self._form, self._spaced = Form(printed), spaced

    def read(
        self,
        photo: Image,
        *,
        ignore: Sequence[Outline] = (),
        favour: Callable[[str], float] | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> ListReading:
        """The words in reading order, without bullets, numbers, crossings-out or anything within `ignore`.

        `favour` gives a word 0 to 1. It orders the readings of a doubtful word, and never makes one sure.
        `progress` is told the share of the work that is done.
        """
        words: list[WrittenWord] = []
        set_aside, mirrored = [], False
        for line in self.lines(photo, ignore=ignore, progress=progress):
            number, mirrored = words[-1].line + 1 if words else 0, line.mirrored
            for word in (replace(word, line=number) for word in line.words):
                if word.crossed_out or word.unread:
                    set_aside.append(word)
                else:
                    words.append(_favouring(word, favour) if favour and word.chance < _PLAIN else word)
        return ListReading(tuple(words), tuple(set_aside), mirrored)

    def lines(
        self,
        photo: Image,
        prior: Prior | None = None,
        *,
        ignore: Sequence[Outline] = (),
        progress: Callable[[float], None] | None = None,
    ) -> Iterator[WrittenLine]:
        """Each entry in reading order, as soon as it is read. With a `prior`, `sure` allows for what is expected."""
        report = progress or (lambda _: None)
        report(0)
        ranker = Ranker(self._vocabulary, prior)
        open_reader = partial(LineReader, recogniser=self.recogniser, ranker=ranker, form=self._form)
        grey = _without(ink.to_grey(photo), ignore)
        with ThreadPoolExecutor(cores(), "handwriting") as pool:
            facing = Facing(open_reader(grey, tight=True))
            marks = _read_crop(facing.reader)
            if not any(mark.ranking for mark in marks):
                facing = face(grey, self.detector, open_reader)
                marks = self._read_page(facing, pool, report)
                if not _makes_sense(marks) and (flipped := in_mirror(facing, open_reader)):
                    facing, marks = flipped, self._read_page(flipped, pool, lambda _: None)
            found = entries(marks, partial(self._is_phrase, prior))
            ranker = ranker.for_writer([mark.ranking for mark in marks if mark.ranking and mark.is_word])
            phraser = prior and Phraser(ranker, prior, self._spaced, written_across=_is_written_across(found))
            settled = pool.map(partial(_settled, facing.reader, ranker, found), found)
            for number, entry in enumerate(settled):
                answers = phraser.answers(entry) if phraser else [mark for mark in entry if mark.ranking]
                words = tuple(_written(photo, facing, mark, number, prior) for mark in answers)
                plain = " ".join(mark.plain for mark in entry if not mark.is_aside)
                is_labelled, underlined = any(mark.is_label for mark in entry), any(mark.underlined for mark in entry)
                yield WrittenLine(words, plain, is_labelled, facing.mirrored, underlined)
                report(_FIRST_LOOKS + (1 - _FIRST_LOOKS) * number / len(found))
        report(1)

    def _is_phrase(self, prior: Prior | None, letters: str) -> bool:
        return " " in ((prior and prior.spaced.get(letters)) or self._spaced(letters))

    def _read_page(self, facing: Facing, pool: Executor, report: Callable[[float], None]) -> list[InkMark]:
        if facing.glance is None:
            return []
        boxes, missed = find_lines(facing.reader.grey, self.detector, facing.glance)
        lines: list[list[InkMark]] = []
        for line in pool.map(facing.reader.read, boxes + missed):
            report(_FINDING + (_FIRST_LOOKS - _FINDING) * len(lines) / len(boxes + missed))
            lines.append(line)
        return sifted(facing.reader.grey, lines[: len(boxes)], lines[len(boxes) :])


def _read_crop(reader: LineReader) -> list[InkMark]:
    """Nothing, unless the photo is a close crop of some writing."""
    box = word_in_crop(reader.grey)
    if box is None:
        return []
    marks = reader.read(box)
    if any(mark.is_sure_of_ink for mark in marks):
        return marks
    ways = [turns for turns in range(4) if not turns or box.turned(turns).length > 0.8]
    turns = max(ways, key=lambda way: reader.legibility(box.turned(way)) - _UPRIGHT_START * bool(way))
    return reader.read(box.turned(turns)) if turns else marks


def _settled(reader: LineReader, ranker: Ranker, found: Sequence[list[InkMark]], entry: list[InkMark]) -> list[InkMark]:
    """Nobody means to write an answer twice, but BEAR may well follow POLAR BEAR."""
    if ranker.prior and (own := _lone_word(entry)):
        claims = filter(None, map(_lone_word, found))
        ranker = replace(ranker, taken=frozenset(claim.text for claim in claims if claim.chance > own.chance))
    return [reader.settled(mark, ranker) for mark in entry]


def _lone_word(entry: Sequence[InkMark]) -> Ranking | None:
    words = [mark for mark in entry if mark.is_word]
    return words[0].ranking if len(words) == 1 else None


def _makes_sense(marks: Sequence[InkMark]) -> bool:
    """Much of the ink plainly spells words. A likely word is not enough: the search finds those in mirrored ink too."""
    words = [(mark.ranking, mark.plain.upper()) for mark in marks if mark.ranking]
    spelled = [word for word, plain in words if word.known and len(word.text) > 3 and word.text in plain]
    return sum(len(word.text) * word.chance for word in spelled) > _SENSE * sum(len(word.text) for word, _ in words)


def _is_written_across(found: Sequence[Sequence[InkMark]]) -> bool:
    """Even a list that is rich in phrases has fewer than two words to a line."""
    counts = [count for entry in found if (count := sum(mark.is_word for mark in entry))]
    return sum(counts) > max(4, 2.2 * len(counts))


def _without(grey: Image, outlines: Sequence[Outline]) -> Image:
    """With each outline painted over in the grey that surrounds it."""
    grey = grey.copy() if outlines else grey
    for outline in outlines:
        corners = np.array(outline)
        corners += 0.06 * (corners - corners.mean(axis=0))
        rim = np.linspace(corners, np.roll(corners, 1, axis=0), 8).reshape(-1, 2)
        xs, ys = np.clip(rim, 0, np.array(grey.shape[::-1]) - 1).astype(int).T
        cv2.fillPoly(grey, [corners.astype(np.int32)], (float(np.median(grey[ys, xs])),))
    return grey


def _written(photo: Image, facing: Facing, mark: InkMark, line: int, prior: Prior | None) -> WrittenWord:
    box = mark.box.grown(0.2 * mark.box.height, 0.15 * mark.box.height)
    outline, close_up = facing.close_up(photo, box, min(_INK_HEIGHT, max(1, round(box.height))))
    assert mark.ranking
    text, *alternatives = mark.ranking.readings()
    return WrittenWord(
        text,
        mark.is_sure_answer if prior else mark.is_sure_of_ink,
        tuple(alternatives),
        outline,
        line,
        close_up,
        mark.ranking.chance,
        tuple(mark.ranking.chances[each] for each in alternatives),
        mark.crossed_out,
        mark.unread,
    )


def _favouring(word: WrittenWord, favour: Callable[[str], float]) -> WrittenWord:
    chances = dict(zip((word.text, *word.alternatives), (word.chance, *word.chances), strict=True))
    text, *others = sorted(chances, key=lambda each: -chances[each] * _FAVOUR ** favour(each))
    rivals = tuple(chances[each] for each in others)
    return replace(word, text=text, chance=chances[text], alternatives=tuple(others), chances=rivals)
