"""Reads every list on the table from one photo, and proposes whose each is."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

import cv2

from device.games.confabulation.reader.answers import Answer, KnownSheet
from device.games.confabulation.reader.pictures import SheetPicture
from device.games.confabulation.reader.sheets import SheetReader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.handwriting.boxes import Box
from vision.reading import CardsReading, Image, Outline, UnreadableError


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


class TableReader:
    """Making one loads the networks, and reading blocks, so both belong on a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._reader = SheetReader(lexicon)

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
        """Each list as soon as it is ready. Nothing is kept from one call to the next."""
        sheet = self._reader.read(photo, referee, name=players[0] if players else "", progress=progress)
        if not sheet.answers:
            raise UnreadableError("I see no lists. Lay them flat under the camera, with the writing upwards.")
        player = min(range(len(players)) if waiting is None else waiting, default=None)
        scale = min(1.0, 800 / max(photo.shape))
        picture = SheetPicture(cv2.resize(photo, None, fx=scale, fy=scale), (scale, 0, 0, 0, scale, 0))
        yield FoundList(player, False, sheet.answers, sheet.cards, Box.whole(photo).outline, picture, KnownSheet(""))
