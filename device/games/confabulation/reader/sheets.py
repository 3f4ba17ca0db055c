"""Reads a player's list, and any cards beside it."""

from collections.abc import Callable

from device.games.confabulation.reader.answers import Answer, Aside, SheetReading
from device.games.confabulation.reader.expected import expected
from device.games.confabulation.reader.headings import HEADING_LINES, is_heading, title_of
from device.games.confabulation.reader.lists import open_list_reader
from device.reading.cards import cards_in, hand_of
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.reading import Image, WrittenWord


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
        prior = expected(
            referee.lexicon,
            referee.category,
            hand=hand_of(cards) or referee.hand,
            rulings=referee.rulings,
            headings=[title_of(name), title_of(referee.category)],
            phrases=referee.phrases,
        )
        answers: list[Answer] = []
        for line in self._reader.lines(photo, prior, ignore=cards.outlines, progress=progress):
            words = [word for word in line.words if not (word.crossed_out or word.unread)]
            at_top = len({answer.line for answer in answers if not answer.aside}) < HEADING_LINES
            heading = bool(words) and (
                line.is_labelled
                or is_heading(
                    words,
                    name,
                    referee.category,
                    at_top=at_top,
                    plain=line.plain,
                    underlined=line.underlined,
                    answers=prior.shares,
                )
            )
            for word in line.words:
                answers.append(_answer(word, heading))
                if on_answer:
                    on_answer(answers[-1])
        return SheetReading(tuple(answers), cards)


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
