"""From a list's reading to the device's proposal for it, with its pictures. This runs in a job."""

import secrets
from dataclasses import dataclass, replace

from device.flow.page import Progress
from device.flow.views import Answers, Picture, Row
from device.games.confabulation.reader.answers import Answer
from device.games.confabulation.reader.pictures import marked_up
from device.games.confabulation.reader.sheets import SheetReader
from device.reading.cards import hand_of
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Entry, Reading, counted
from vision.reading import CardsReading, Image

RIVALS_JUDGED = 5


@dataclass(frozen=True)
class Proposal:
    entries: tuple[Entry, ...]
    cards: CardsReading
    is_whole_hand: bool
    """The cards beside the list are a hand, and the entries were held against them."""
    photo: str
    pictures: dict[str, Picture]


def propose(referee: Referee, name: str, dealt: int, progress: Progress, reader: SheetReader, photo: Image) -> Proposal:
    rows: list[Row] = []

    def show_share(share: float) -> None:
        if not rows:
            progress(share)

    def show_row(answer: Answer) -> None:
        rows.append(Row(answer.text or "?", ink=None if answer.ink is None else Picture(answer.ink)))
        progress(Answers("Reading the list", tuple(rows)))

    sheet = reader.read(photo, referee, name=name, progress=show_share, on_answer=show_row)
    is_whole_hand = len(sheet.cards.cards) == dealt and not sheet.cards.covered
    if is_whole_hand:
        referee = replace(referee, hand=hand_of(sheet.cards))
    key = secrets.token_hex(4)
    inks = {f"{key}-{at}": answer for at, answer in enumerate(sheet.answers)}
    pictures = {ink: Picture(answer.ink) for ink, answer in inks.items() if answer.ink is not None}
    pictures[key] = Picture(marked_up(photo, sheet.answers))
    entries = tuple(_entry(referee, answer, ink) for ink, answer in inks.items())
    return Proposal(entries, sheet.cards, is_whole_hand, key, pictures)


def _entry(referee: Referee, answer: Answer, ink: str) -> Entry:
    sure = answer.sure and bool(answer.text)
    entry = referee.judge(answer.text) if answer.text else counted(0)
    judged = RIVALS_JUDGED if entry.fault or not sure else 0
    rivals = tuple(replace(referee.judge(text), chance=round(chance, 3)) for text, chance in answer.rivals[:judged])
    reading = Reading(ink, sure, rivals, tuple(text for text, _ in answer.rivals[judged:]))
    return replace(entry, reading=reading, chance=round(answer.chance, 3), aside=str(answer.aside or ""))
