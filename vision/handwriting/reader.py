"""From a photo to the words of a list."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from vision.handwriting.boxes import Box
from vision.handwriting.facing import Facing
from vision.handwriting.form import Form
from vision.handwriting.lines import LineReader
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import Detector, Recogniser, cores
from vision.handwriting.old_ink import SheetInk
from vision.handwriting.order import entries
from vision.handwriting.phrases import Phraser
from vision.handwriting.prior import Prior
from vision.handwriting.ranking import Ranker, Ranking
from vision.handwriting.sheets import Sheet, SheetFinder
from vision.handwriting.sifting import sifted
from vision.handwriting.stray_letters import with_stray_letters
from vision.handwriting.vocabulary import Vocabulary
from vision.reading import Image, ListReading, Outline, WrittenWord

_INK_HEIGHT = 128
_ALL_OLD = 0.92
"""The share of a line's ink that is old, above which there is no room for a new word."""
_STRONG_CLAIM = 0.9
"""When two entries are read as one word with this chance or more, either may be the misread one."""

Progress = Callable[[float], None]


@dataclass(frozen=True)
class WrittenLine:
    words: tuple[WrittenWord, ...]
    """Left to right, with any ink that was set aside. With a prior, a phrase is one of them."""
    plain: str
    """Its characters as they were seen, numbers and punctuation included."""
    is_labelled: bool
    """It follows one of a form's printed labels."""
    underlined: bool
    on_top_row: bool
    """Nothing that is new on the sheet stands much higher."""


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
        self.vocabulary = Vocabulary(vocabulary, is_word, may_suggest)
        self._form, self._spaced = Form(printed), spaced
        self._pool = ThreadPoolExecutor(cores(), "handwriting")

    def read(self, photo: Image, *, ignore: Sequence[Outline] = ()) -> ListReading:
        """The words in reading order, without bullets, numbers, crossings-out or anything within `ignore`."""
        words: list[WrittenWord] = []
        set_aside: list[WrittenWord] = []
        mirrored = False
        for sheet in self.sheets(photo, ignore=lambda: ignore):
            mirrored = sheet.facing.mirrored
            for line in self.lines(photo, sheet):
                number = words[-1].line + 1 if words else 0
                for word in (replace(word, line=number) for word in line.words):
                    (set_aside if word.aside else words).append(word)
        return ListReading(tuple(words), tuple(set_aside), mirrored)

    def sheets(
        self,
        photo: Image,
        prior: Prior | None = None,
        *,
        ignore: Callable[[], Sequence[Outline]] = tuple,
        names: Iterable[str] = (),
        progress: Progress = lambda _: None,
    ) -> list[Sheet]:
        """Every sheet that has writing on it, to be read with `lines`. `progress` is told the share that is done.

        `ignore` may take its time, since the paper is looked for meanwhile. Two lists that are each headed by one of
        the `names` are never taken for one sheet.
        """
        ranker = Ranker(self.vocabulary, prior)
        open_reader = partial(LineReader, recogniser=self.recogniser, ranker=ranker, form=self._form)
        progress(0)
        return SheetFinder(self.detector, open_reader, self._pool, ignore, frozenset(names), _rising(progress)).find(
            photo
        )

    def lines(
        self, photo: Image, sheet: Sheet, prior: Prior | None = None, old: SheetInk | None = None
    ) -> list[WrittenLine]:
        """A sheet's entries in reading order, less the `old`. With a `prior`, `sure` allows for what is expected."""
        facing = sheet.facing
        marks = _first_looks(sheet, old, self._pool)
        found = with_stray_letters(entries(marks, partial(self._is_phrase, prior)), facing.reader.read_word)
        words = [mark.ranking for mark in marks if mark.ranking and mark.is_word]
        ranker = Ranker(self.vocabulary, prior).for_writer(words)
        settled = list(self._pool.map(partial(_settled, facing.reader, ranker, found), found))
        phraser = prior and Phraser(ranker, prior, self._spaced, written_across=_is_written_across(found))
        downs = [entry[0].box.place(sheet.box.angle)[1] for entry in settled]
        lines = []
        for number, entry in enumerate(settled):
            answers = phraser.answers(entry) if phraser else [mark for mark in entry if mark.ranking]
            line = WrittenLine(
                tuple(_written(photo, facing, mark, number, prior) for mark in answers),
                plain=" ".join(mark.plain for mark in entry if not mark.aside),
                is_labelled=any(mark.is_label for mark in entry),
                underlined=any(mark.underlined for mark in entry),
                on_top_row=downs[number] - min(downs) < 0.6 * sheet.line_height,
            )
            lines.append(line)
        return lines

    def _is_phrase(self, prior: Prior | None, letters: str) -> bool:
        return " " in ((prior and prior.spaced.get(letters)) or self._spaced(letters))


def _rising(progress: Progress) -> Progress:
    """A photo may be looked at in a second way, and its progress must not then fall back."""
    done = 0.0

    def report(share: float) -> None:
        nonlocal done
        done = max(done, share)
        progress(done)

    return report


def _first_looks(sheet: Sheet, old: SheetInk | None, pool: Executor) -> list[InkMark]:
    """A line that is all old is not even read. One may also hold a new word beside an old one."""

    def read(box: Box) -> list[InkMark]:
        if old and old.is_old(box, _ALL_OLD):
            return []
        return [mark for mark in sheet.facing.read(box) if not (old and old.is_old(mark.box))]

    boxes = [box for block in sheet.blocks for box in block.boxes]
    lines = list(pool.map(read, boxes + [box for block in sheet.blocks for box in block.missed]))
    return sifted(sheet.facing.reader.grey, lines[: len(boxes)], lines[len(boxes) :])


def _settled(reader: LineReader, ranker: Ranker, found: Sequence[list[InkMark]], entry: list[InkMark]) -> list[InkMark]:
    """Nobody means to write an answer twice, but BEAR may well follow POLAR BEAR."""
    if ranker.prior and (own := _lone_word(entry)):
        claims = filter(None, (_lone_word(other) for other in found if other is not entry))
        taken = frozenset(claim.text for claim in claims if claim.chance > min(own.chance, _STRONG_CLAIM))
        ranker = replace(ranker, taken=taken)
    return [reader.settled(mark, ranker) for mark in entry]


def _lone_word(entry: Sequence[InkMark]) -> Ranking | None:
    words = [mark for mark in entry if mark.is_word]
    return words[0].ranking if len(words) == 1 else None


def _is_written_across(found: Sequence[Sequence[InkMark]]) -> bool:
    """Even a list that is rich in phrases has fewer than two words to a line."""
    counts = [count for entry in found if (count := sum(mark.is_word for mark in entry))]
    return sum(counts) > max(4, 2.2 * len(counts))


def _written(photo: Image, facing: Facing, mark: InkMark, line: int, prior: Prior | None) -> WrittenWord:
    box = mark.box.grown(0.2 * mark.box.height, 0.15 * mark.box.height)
    close_up = facing.close_up(photo, box, min(_INK_HEIGHT, max(1, round(box.height))))
    assert mark.ranking
    text, *others = mark.ranking.readings()
    sure = mark.is_sure_answer if prior else mark.is_sure_of_ink
    rivals = tuple((each, mark.ranking.chances[each]) for each in others)
    return WrittenWord(text, sure, mark.ranking.chance, rivals, facing.outline(photo, box), line, mark.aside, close_up)
