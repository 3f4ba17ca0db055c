"""Made-up readings for the random presses."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from device.games.crossword.board_reader import BoardReader
from device.reading.ahead import ReadAhead
from device.reading.readers import Readers
from tests.journeys.papers import INK, OUTLINE, paper
from vision.printed import PrintedItem, PrintedList
from vision.reading import (
    Aim,
    Aside,
    BoardReading,
    CardReading,
    CardsReading,
    Glyph,
    TurnReading,
    UnreadableError,
    WrittenWord,
)

ASIDES = [None] * 8 + list(Aside)


class WildReaders(Readers):
    """Every kind of reading that the real readers can give, good and bad, without their cost."""

    is_live = False
    shows_photos = False
    practice_camera = list_reader = None

    def __init__(self, chance):
        self.chance, self.camera, self.latest, self.ahead = chance, object(), INK, ReadAhead(None)

    @contextmanager
    def in_place(self):
        with (
            patch.object(BoardReader, "read_turn", self.read_turn),
            patch("device.games.confabulation.hands.cards_in", self.read_cards),
            patch("device.games.confabulation.reader.category_card.read_category_card", self.read_category_card),
            patch("device.flow.aiming._look", self.aim),
            patch("engine.confabulation.dealing._EFFORT", 10_000),  # A fair deal is slow, and has tests of its own.
        ):
            yield

    def photo(self, upload=None, fine=True):
        return INK

    def reader(self, load):
        return self

    def _glyph(self, letters, doubt):
        return Glyph(
            self.chance.choice(letters),
            0.5,
            self.chance.random() > doubt,
            ("E", letters[-1]),
            self.chance.choice([INK, None]),
        )

    def _maybe_fail(self):
        if self.chance.random() < 0.1:
            raise UnreadableError("It is too dark: add light.")

    def read_turn(self, board, upload=None):
        self._maybe_fail()
        chance, placed = self.chance, {}
        for _ in range(chance.choice([0, 1, 1, 1, 1, 2])):
            (row, col), (down, across) = chance.choice([*board, *placed] or [(7, 7)]), chance.choice([(0, 1), (1, 0)])
            line = [(row + down * step, col + across * step) for step in range(chance.randint(2, 5))]
            placed |= {at: self._glyph("AEINST" * 4 + "?.", 0.05) for at in line if max(at) < 15 and at not in board}
        displaced = tuple(board)[: chance.choice([0] * 9 + [6])]
        return TurnReading(BoardReading((), {}, ()), placed, displaced, covered=chance.random() < 0.1)

    def read_cards(self, photo=None):
        self._maybe_fail()
        grids = (
            [[self._glyph("AEIOCRSTN", 0.01) for _ in range(3)] for _ in range(3)]
            for _ in range(self.chance.choice([0, 0, 2, 6, 12]))
        )
        return CardsReading(tuple(CardReading(grid, ()) for grid in grids))

    def read(self, photo, referee, players, known, progress, *, waiting):
        """As the table reader."""
        self._maybe_fail()
        chance = self.chance
        for _ in range(chance.randint(1, 3)):
            texts = chance.sample(
                ["CAT", "CATS", "RABIT", "OX", "CAT DOG", "POLAR BEAR", "BIG DOG"], chance.randint(1, 4)
            )
            answers = [
                WrittenWord(text, chance.random() > 0.3, 0.6, (("RAT", 0.3),), OUTLINE, 0, chance.choice(ASIDES), INK)
                for text in texts
            ]
            if chance.random() < 0.2:
                answers.append(WrittenWord("", False, 0, (), OUTLINE, aside=Aside.UNREAD))
            writer, advice = chance.randrange(len(players)), chance.choice([""] * 9 + ["Move your hand."])
            found = paper(writer, *answers, sure=chance.random() < 0.7, advice=advice, cards=self.read_cards())
            yield replace(found, known=known[0], answers=()) if known and chance.random() < 0.3 else found

    def read_category_card(self, photo, reader):
        self._maybe_fail()
        items = (
            PrintedItem(text=text, sure=self.chance.random() < 0.7, rivals=("Fish",), crop=INK, outline=OUTLINE)
            for text in ("BIRDS", "Red things", "Fish")
        )
        return PrintedList(tuple(items), OUTLINE)

    def aim(self, readers):
        self._maybe_fail()
        return INK, Aim(None, self.chance.choice(["", "Raise the camera."]))

    def for_practice(self):
        return self

    def unload(self):
        pass

    def warm_up(self, load):
        pass
