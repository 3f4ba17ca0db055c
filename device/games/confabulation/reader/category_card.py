"""Reads the categories of a printed card, anywhere in a photo (ruling C8)."""

import re
from dataclasses import replace
from difflib import get_close_matches

from engine.confabulation.choosing import LONGEST_CATEGORY
from engine.words.categories.judge import category_cards
from vision.handwriting import ListReader
from vision.handwriting.facing import is_dark
from vision.handwriting.ink import to_grey
from vision.printed import PrintedItem, PrintedList, read_printed_list
from vision.reading import Image, UnreadableError

RIVALS = 3
_ALIKE = 0.75
_TITLE = re.compile(
    r"""
    (?: confabulation | categor(?:y|ies) | card | no\. | [\W\d] )+
    | (?:choose|pick) \s (?:a \s category | one) .* | roll \s (?:a|the) \s di.*
    | .* (?:copyright | all \s rights | www\. | \.com\b) .*
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_category_card(photo: Image, reader: ListReader) -> PrintedList:
    """It blocks, and so belongs on a worker thread. `reader` lends its networks, and nothing is kept."""
    card = read_printed_list(photo, reader, is_title)
    if card is None and is_dark(to_grey(photo)):
        raise UnreadableError("The photo is too dark to read. Turn on a light, and uncover the lens.")
    if card is None:
        raise UnreadableError("I see no category card. Lay it flat and face up, in good light, with nothing on it.")
    return replace(card, items=tuple(map(_as_category, card.items)))


def is_title(line: str) -> bool:
    """Or a maker's small print."""
    return bool(_TITLE.fullmatch(line))


def _as_category(item: PrintedItem) -> PrintedItem:
    """Our own categories are among the rivals, since a badly misread line may be one of them."""
    ours = {title.lower(): title for card in category_cards() for title in card}
    alike = [ours[title] for title in get_close_matches(item.text.lower(), ours, 2, _ALIKE)]
    readings: dict[str, str] = {}
    for reading in item.text, *alike[:1], *item.rivals, *alike[1:]:
        readings.setdefault(reading.lower(), reading[:LONGEST_CATEGORY].strip())
    text, *rivals = readings.values()
    return replace(item, text=text, sure=item.sure and text == item.text, rivals=tuple(rivals[:RIVALS]))
