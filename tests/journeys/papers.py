"""Made-up readings, in place of the reader of lists."""

from dataclasses import replace

import numpy as np

from device.games.confabulation.photographing import table_reader
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.pictures import SheetPicture
from device.games.confabulation.reader.table import FoundList
from vision.reading import CardsReading, UnreadableError, WrittenWord

INK = np.full((40, 120, 3), 220, np.uint8)
OUTLINE = ((0, 0), (9, 0), (9, 9), (0, 9))
PICTURE = SheetPicture(np.full((300, 220, 3), 220, np.uint8), (1, 0, 0, 0, 1, 0))


def ink(text, *rivals, aside=None, sure=None):
    sure = not rivals if sure is None else sure
    return WrittenWord(text, sure, 1 if sure else 0.6, tuple((rival, 0.35) for rival in rivals), OUTLINE, 0, aside, INK)


def paper(player, *answers, sheet="", sure=True, advice="", cards=CardsReading(())):  # noqa: B008
    """A sheet that has a name is known again, and then only its new answers are given."""
    answers = tuple(ink(each) if isinstance(each, str) else each for each in answers)
    memory = KnownSheet(f"{sheet}:{','.join(each.text for each in answers)}" if sheet else "")
    return FoundList(player, sure, answers, cards, OUTLINE, PICTURE, memory, advice=advice)


class Papers:
    """Each photo shows the next of these tables."""

    def __init__(self, device, *tables):
        self.tables = list(tables)
        device.evening.readers.practice_camera = lambda: INK
        device.evening.readers._loaded[table_reader] = self

    def read(self, photo, referee, players, known, progress, *, waiting):
        if not (table := self.tables.pop(0)):
            raise UnreadableError("I see no lists.")
        for found in table:
            name = found.memory.ink.partition(":")[0]
            if old := next((each for each in reversed(known) if name and each.ink.startswith(f"{name}:")), None):
                new = found.answers[old.ink.count(",") + 1 :]
                found = replace(found, player=old.player, sure=True, known=old, answers=new)
            yield found
