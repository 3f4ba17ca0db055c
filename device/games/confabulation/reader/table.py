"""Reads every list on the table from one photo, and proposes whose each is."""

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property

from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.expected import expected
from device.games.confabulation.reader.hands import share_out
from device.games.confabulation.reader.headings import title_of
from device.games.confabulation.reader.lists import open_list_reader
from device.games.confabulation.reader.names import names_in, plainly_named
from device.games.confabulation.reader.pictures import SheetPicture, picture_of
from device.games.confabulation.reader.writers import Clues, guess_writers
from device.games.confabulation.reader.written import Written
from device.reading.cards import cards_in, hand_of
from engine.confabulation.cards import Hand
from engine.confabulation.referee import Referee
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon
from engine.words.text import letters_of
from vision.handwriting import ListReader, Prior, WrittenLine
from vision.handwriting.likeness import look_of
from vision.handwriting.old_ink import SheetInk
from vision.handwriting.sheets import Sheet
from vision.reading import CardsReading, Image, Outline, UnreadableError, WrittenWord

FINDING = 0.6
"""The share of the work that is done once the sheets are found."""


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
    answers: tuple[WrittenWord, ...]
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
        reading, lists = _Reading(self.list_reader, photo, referee, players, known), []
        sheets = reading.sheets(lambda share: report(FINDING * share))
        for done, each in enumerate(reading.lists_on(sheets), start=1):
            report(FINDING + (1 - FINDING) * done / len(sheets))
            if each:
                lists.append(each)
                if each.clues.writer is not None:
                    yield each.claimed(each.clues.writer, players)
        if not lists:
            raise NoListsError(reading.cards)
        yield from _guessed(lists, players, range(len(players)) if waiting is None else waiting, known)


@dataclass(frozen=True)
class _Unclaimed:
    """A list that has been read, and has no writer or answers yet."""

    found: FoundList
    written: Written
    name_line: WrittenLine | None
    clues: Clues

    def claimed(self, writer: int | None, players: Sequence[str], *, others_signed: bool = False) -> FoundList:
        """Where the others signed their lists, a scrawl at the top is a name, and need only resemble the writer's."""
        scrawl = self.written.unclear_first_line() if others_signed and not self.found.known else None
        name_line = self.name_line if writer in self.clues.names else scrawl
        is_signed = scrawl is not None and scrawl is self.name_line and list(self.clues.names) == [writer]
        answers = self.written.answers("" if writer is None else players[writer], name_line)
        return replace(self.found, player=writer, sure=is_signed or self.clues.writer is not None, answers=answers)


class _Reading:
    """Of one photo."""

    def __init__(
        self, reader: ListReader, photo: Image, referee: Referee, players: Sequence[str], known: Sequence[KnownSheet]
    ) -> None:
        self._reader, self._photo, self._referee, self._players, self._known = reader, photo, referee, players, known
        self._names = [title_of(name) for name in players]
        self._prior = self._expected(referee.hand)
        listed = category_answers(referee.lexicon, referee.category) if referee.category else {}
        self._fitting = self._prior.shares.keys() - {letters_of(name) for name in self._names if name not in listed}

    @cached_property
    def cards(self) -> CardsReading:
        return cards_in(self._photo)

    def sheets(self, report: Callable[[float], None]) -> list[Sheet]:
        return self._reader.sheets(
            self._photo, self._prior, ignore=lambda: self.cards.outlines, names=self._names, progress=report
        )

    def lists_on(self, sheets: Sequence[Sheet]) -> Iterator[_Unclaimed | None]:
        """The first has every core to itself. The rest go two at a time, so that the cores are never left idle."""
        hands = share_out(self.cards, [sheet.outline(self._photo) for sheet in sheets])
        first = list(map(self._list_on, sheets[:1], hands))
        with ThreadPoolExecutor(2, "sheets") as pool:
            rest = pool.map(self._list_on, sheets[1:], hands[1:])
            yield from first
            yield from rest

    def _list_on(self, sheet: Sheet, cards: CardsReading) -> _Unclaimed | None:
        photo, players = self._photo, self._players
        ink = SheetInk(sheet, [each.ink for each in self._known])
        known = None if ink.same_as is None else self._known[ink.same_as]
        prior = self._expected(hand_of(cards)) if cards.cards else self._prior
        written = Written(self._reader.lines(photo, sheet, prior, ink), self._referee.category, self._fitting)
        if not written.lines and not known:
            return None
        line, look = written.name_line(players, exactly=bool(known)), look_of(photo, sheet)
        names, named = (names_in(line, players), plainly_named(line, players, self._fitting)) if line else ({}, None)
        memory, picture = KnownSheet(ink.map.as_text(), tuple(look)), picture_of(photo, sheet)
        found = FoundList(None, False, (), cards, sheet.outline(photo), picture, memory, known, sheet.advice)
        owner = known.player if known and known.player in range(len(players)) else None
        return _Unclaimed(found, written, line, Clues(names, named, owner, look))

    def _expected(self, hand: Hand) -> Prior:
        referee = self._referee
        headings = [*self._names, title_of(referee.category)]
        return expected(
            referee.lexicon,
            referee.category,
            hand=hand,
            rulings=referee.rulings,
            headings=headings,
            phrases=referee.phrases,
        )


def _guessed(
    lists: Sequence[_Unclaimed], players: Sequence[str], waiting: Collection[int], known: Sequence[KnownSheet]
) -> Iterator[FoundList]:
    """The lists whose writers are in doubt. A player whose old sheet is merely lying there is still waiting."""
    doubtful = [each for each in lists if each.clues.writer is None]
    sure = [each for each in lists if each.clues.writer is not None]
    settled = [each.clues for each in sure if not each.claimed(each.clues.writer, players).already_scored]
    others_signed = sum(each.clues.named is not None for each in sure) >= max(2, len(doubtful))
    guesses = guess_writers([each.clues for each in doubtful], waiting, known, settled)
    for each, guess in zip(doubtful, guesses, strict=True):
        yield each.claimed(guess, players, others_signed=others_signed)
