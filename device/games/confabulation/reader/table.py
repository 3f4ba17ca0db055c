"""Reads every list on the table from one photo, and proposes whose each is."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from device.games.confabulation.reader.answers import Answer, Aside, KnownSheet
from device.games.confabulation.reader.expected import expected
from device.games.confabulation.reader.hands import share_out
from device.games.confabulation.reader.headings import HEADING_LINES, is_heading, title_of
from device.games.confabulation.reader.lists import open_list_reader
from device.games.confabulation.reader.pictures import SheetPicture, picture_of
from device.games.confabulation.reader.writers import Clues, guess_writers, names_in, plainly_named
from device.reading.cards import cards_in, hand_of
from engine.confabulation.referee import Referee
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon
from vision.handwriting import Prior, WrittenLine
from vision.handwriting.likeness import look_of
from vision.handwriting.old_ink import SheetInk
from vision.handwriting.reader import FINDING
from vision.handwriting.sheets import Sheet
from vision.reading import CardsReading, Image, Outline, UnreadableError, WrittenWord


class NoListsError(UnreadableError):
    def __init__(self, cards: CardsReading) -> None:
        super().__init__("I see no lists. Lay them flat and face up, in good light, and take your hands away.")
        self.cards = cards
        """Any that are in view."""


@dataclass(frozen=True)
class FoundList:
    player: int | None
    """The proposed writer, as a place in `players`. None if nobody is left to propose."""
    sure: bool
    """Of the writer: their name heads the list, or it was their sheet before (ruling C15)."""
    answers: tuple[Answer, ...]
    """The ink that is new since `known` (ruling C16), in reading order, with what was set aside."""
    cards: CardsReading
    """Those that lie nearer to this list than to any other."""
    outline: Outline
    """Around all the writing on the sheet."""
    picture: SheetPicture = field(compare=False, repr=False)
    memory: KnownSheet
    """All the ink that is on the sheet now. Once the list is accepted, it takes the place of `known`."""
    known: KnownSheet | None = None
    """The sheet that this was recognised as."""
    advice: str = ""
    """What to do, if some of the writing may be hidden."""

    @property
    def already_scored(self) -> bool:
        """It is a known sheet, with no new answer on it."""
        return self.known is not None and all(answer.aside for answer in self.answers)


@dataclass(frozen=True)
class _Unclaimed:
    """A list that has been read. Which of its lines are headings depends on whose it is."""

    found: FoundList
    lines: Sequence[WrittenLine]
    clues: Clues


class TableReader:
    """Making one loads the networks, and reading blocks, so both belong on a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.list_reader = open_list_reader(lexicon)

    def read(
        self,
        photo: Image,
        referee: Referee,
        players: Sequence[str] = (),
        known: Sequence[KnownSheet] = (),
        progress: Callable[[float], None] | None = None,
        *,
        waiting: Collection[int] | None = None,
    ) -> Iterator[FoundList]:
        """Each list as soon as it is ready, and last those whose writers must be guessed from among the `waiting`.

        `known` are the sheets that have been scored, oldest first. Nothing is kept from one call to the next.
        """
        report = progress or (lambda _: None)
        cards, names = cards_in(photo), [title_of(name) for name in players]
        headings = [*names, title_of(referee.category)]
        expect = partial(expected, referee.lexicon, referee.category, rulings=referee.rulings, phrases=referee.phrases)
        prior = expect(hand=referee.hand, headings=headings)
        fitting = prior.shares.keys() - {name.replace(" ", "") for name in names if not _fits(referee, name)}
        sheets = self.list_reader.sheets(photo, prior, ignore=cards.outlines, names=names, progress=report)
        hands = share_out(cards, [sheet.outline(photo) for sheet in sheets])
        settled, unsettled, is_bare = [], [], True
        for done, (sheet, hand) in enumerate(zip(sheets, hands, strict=True)):
            report(FINDING + (1 - FINDING) * done / len(sheets))
            own_prior = expect(hand=hand_of(hand), headings=headings) if hand.cards else prior
            each = self._read_sheet(photo, sheet, own_prior, hand, players, known, fitting)
            if not each.lines and not each.found.known:
                continue
            is_bare, writer = False, each.clues.writer
            if writer is None:
                unsettled.append(each)
                continue
            found = _claimed(each, writer, players, referee.category, fitting)
            settled += [] if found.already_scored else [each.clues]
            yield found
        if is_bare:
            raise NoListsError(cards)
        waiting = range(len(players)) if waiting is None else waiting
        guesses = guess_writers([each.clues for each in unsettled], waiting, known, settled)
        for each, guess in zip(unsettled, guesses, strict=True):
            yield _claimed(each, guess, players, referee.category, fitting)
        report(1)

    def _read_sheet(
        self,
        photo: Image,
        sheet: Sheet,
        prior: Prior,
        cards: CardsReading,
        players: Sequence[str],
        known: Sequence[KnownSheet],
        fitting: Container[str],
    ) -> _Unclaimed:
        ink, look = SheetInk(sheet, [each.ink for each in known]), look_of(photo, sheet)
        lines = self.list_reader.lines(photo, sheet, prior, ink)
        recognised = known[ink.matches[-1]] if ink.matches else None
        heading = next((line for line in lines[:HEADING_LINES] if names_in(line, players)), None)
        clues = Clues(
            names_in(heading, players) if heading else {},
            plainly_named(heading, players, fitting) if heading else None,
            recognised and recognised.player,
            look,
        )
        memory = KnownSheet(ink.map.as_text(), tuple(look))
        picture = picture_of(photo, sheet)
        found = FoundList(None, False, (), cards, sheet.outline(photo), picture, memory, recognised, sheet.advice)
        return _Unclaimed(found, lines, clues)


def _fits(referee: Referee, name: str) -> bool:
    return name in category_answers(referee.lexicon, referee.category) if referee.category else False


def _claimed(
    each: _Unclaimed, writer: int | None, players: Sequence[str], category: str, fitting: Container[str]
) -> FoundList:
    name = "" if writer is None else players[writer]
    answers: list[Answer] = []
    for line in each.lines:
        words = [word for word in line.words if not (word.crossed_out or word.unread)]
        at_top = len({answer.line for answer in answers if not answer.aside}) < HEADING_LINES
        heading = bool(words) and (
            line.is_labelled
            or (not answers and len(words) == 1 and writer in names_in(line, players))
            or is_heading(
                words, name, category, at_top=at_top, plain=line.plain, underlined=line.underlined, answers=fitting
            )
        )
        answers += [_answer(word, heading) for word in line.words]
    return replace(each.found, player=writer, sure=each.clues.writer is not None, answers=tuple(answers))


def _answer(word: WrittenWord, in_heading: bool) -> Answer:
    aside = None
    if word.crossed_out:
        aside = Aside.CROSSED_OUT
    elif word.unread:
        aside = Aside.UNREAD
    elif in_heading:
        aside = Aside.HEADING
    rivals = tuple(zip(word.alternatives, word.chances, strict=True))
    return Answer(word.text, word.sure, word.chance, rivals, word.outline, word.line, aside, word.ink)
