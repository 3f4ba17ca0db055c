"""Reads one player's list, for the pages that still take a photo of each."""

from collections.abc import Callable

from device.games.confabulation.reader.answers import Answer, SheetReading
from device.games.confabulation.reader.table import NoListsError, TableReader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.reading import Image


class SheetReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._reader = TableReader(lexicon)
        self.list_reader = self._reader.list_reader

    def read(
        self,
        photo: Image,
        referee: Referee,
        *,
        name: str = "",
        progress: Callable[[float], None] | None = None,
        on_answer: Callable[[Answer], None] | None = None,
    ) -> SheetReading:
        try:
            lists = list(self._reader.read(photo, referee, [name], progress=progress))
        except NoListsError as error:
            return SheetReading((), error.cards)
        answers = tuple(answer for each in lists for answer in each.answers)
        if on_answer:
            for answer in answers:
                on_answer(answer)
        return SheetReading(answers, max((each.cards for each in lists), key=lambda cards: len(cards.outlines)))
