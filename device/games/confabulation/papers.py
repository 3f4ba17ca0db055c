"""From a photo of the table to a proposal for each list in it. This runs in a job, or ahead of the press."""

import secrets
from dataclasses import dataclass, replace

from device.flow.page import Progress
from device.flow.views import Answers, Lists, Picture, Row
from device.games.confabulation.drafts import Unjudged
from device.games.confabulation.pictures import as_jpeg, ink_name, memory_name
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.table import FoundList, TableReader
from device.reading.cards import hand_of
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Entry, Reading, score_entries
from vision.reading import Aside, Image, WrittenWord


@dataclass(frozen=True)
class Facts:
    """All that a reading depends on, apart from the photo."""

    players: tuple[str, ...]
    referees: tuple[Referee, ...]
    """By player."""
    known: tuple[KnownSheet, ...]
    waiting: tuple[int, ...]
    cards: int
    """In a hand."""


@dataclass(frozen=True)
class Paper:
    found: FoundList
    name: str
    lines: tuple[Unjudged, ...]
    referee: Referee
    """Of its likely writer, with the cards beside it if they are a whole hand."""
    entries: tuple[Entry, ...]
    """The lines as that referee judges them."""
    has_hand: bool
    picture: Picture
    to_keep: dict[str, object]
    """Its pictures, by name."""


def read_papers(facts: Facts, reader: TableReader, photo: Image, progress: Progress) -> list[Paper]:
    papers: list[Paper] = []

    def show_share(share: float) -> None:
        if not papers:
            progress(share)

    anyone = replace(facts.referees[0], hand=())
    for found in reader.read(photo, anyone, facts.players, facts.known, show_share, waiting=facts.waiting):
        papers.append(_paper(facts, found))
        if columns := tuple(_column(facts, paper) for paper in papers if not paper.found.already_scored):
            progress(Lists(columns, note="Reading the lists"))
    return papers


def _paper(facts: Facts, found: FoundList) -> Paper:
    name, referee = secrets.token_hex(4), facts.referees[found.player or 0]
    has_hand = len(found.cards.cards) == facts.cards and not found.cards.covered
    if has_hand:
        referee = replace(referee, hand=hand_of(found.cards))
    inks = {ink_name(name, at): answer for at, answer in enumerate(found.answers)}
    name_line = found.answers[0] if found.sure and found.answers and found.answers[0].aside is Aside.HEADING else None
    lines = tuple(_line(answer, ink, sure=answer.sure or answer is name_line) for ink, answer in inks.items())
    entries = tuple(entry for line in lines for entry in line.judged(referee))
    to_keep: dict[str, object] = {ink: as_jpeg(answer.ink) for ink, answer in inks.items() if answer.ink is not None}
    to_keep |= {name: as_jpeg(found.picture.marked_up(found.answers)), memory_name(name): found.memory}
    return Paper(found, name, lines, referee, entries, has_hand, Picture(found.picture.image), to_keep)


def _line(answer: WrittenWord, ink: str, *, sure: bool) -> Unjudged:
    reading = Reading(ink, sure and bool(answer.text))
    return Unjudged(answer.text, reading, answer.chance, answer.rivals, str(answer.aside or ""))


def _column(facts: Facts, paper: Paper) -> Answers:
    lines, player = score_entries(paper.entries), paper.found.player
    rows = tuple(Row(line.entry.label, points=line.points) for line in lines if not line.entry.aside)
    name = facts.players[player] if paper.found.sure and player is not None else "Whose?"
    return Answers(name, rows, note=str(sum(line.points for line in lines)))
