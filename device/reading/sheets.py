"""Reads a player's list, and any cards beside it."""

from collections.abc import Callable
from dataclasses import replace

from device.reading.answers import Answer, Aside, SheetReading
from device.reading.cards import cards_in, hand_of
from device.reading.headings import without_headings
from device.reading.lists import open_list_reader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.reading import Image


class SheetReader:
    """Making one loads the networks, and reading blocks, so both belong on a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._reader = open_list_reader(lexicon)

    def read(
        self,
        photo: Image,
        referee: Referee,
        *,
        name: str = "",
        progress: Callable[[float], None] | None = None,
        on_answer: Callable[[Answer], None] | None = None,
    ) -> SheetReading:
        """`name` is the player's, which may head the list. `on_answer` is told of each answer as it is first read."""
        cards = cards_in(photo)
        favour = replace(referee, hand=hand_of(cards) or referee.hand).likelihood()
        words = self._reader.read(photo, ignore=cards.outlines, favour=favour, progress=progress).words
        kept = without_headings(words, name, referee.category)
        answers = []
        for word in words:
            chance = 1.0 if word.sure else 0.5
            rivals = tuple((rival, (1 - chance) / len(word.alternatives)) for rival in word.alternatives)
            aside = None if word in kept else Aside.HEADING
            answers.append(Answer(word.text, word.sure, chance, rivals, word.outline, word.line, aside, word.ink))
            if on_answer:
                on_answer(answers[-1])
        return SheetReading(tuple(answers), cards)
