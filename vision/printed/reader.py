"""From a photo to the items of the printed list in it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from vision.handwriting import ListReader, ink
from vision.handwriting.boxes import Box
from vision.handwriting.characters import legibility
from vision.handwriting.glimpses import glimpse_of
from vision.handwriting.networks import Recogniser
from vision.handwriting.ranking import Ranker
from vision.printed.finding import FEWEST_LINES, Block, blocks_in_close_up, blocks_on_table
from vision.printed.items import Column, PrintedItem, Row
from vision.printed.text import PrintedLine, joined, read_line, wording
from vision.reading import Image

_PRINT, _BARE_PRINT = 0.88, 0.98
"""The least mean chance of the letters of print, and of a list with no capitals or markers, as a player's often is."""
_WORDS = 0.5
"""The share of a list's words that are known."""
_MOST_LINES = 30
_CROP_HEIGHT = 64
_SPANNING = 2


@dataclass(frozen=True)
class PrintedList:
    items: tuple[PrintedItem, ...]
    """In printed order."""
    mirrored: bool = False


def read_printed_list(photo: Image, reader: ListReader, is_title: Callable[[str], bool]) -> PrintedList | None:
    """The list that is most plainly print, if there is one. `is_title` knows the lines that are never items."""
    ranker = Ranker(reader.vocabulary)
    for mirrored in False, True:
        picture = cv2.flip(photo, 1) if mirrored else photo
        for blocks in blocks_on_table, blocks_in_close_up:
            lists = [_items(block, reader, is_title) for block in blocks(picture, reader.detector)]
            if printed := [items for items in lists if _is_print(items, ranker)]:
                found = [_item(picture, rows, ranker) for rows in _by_number(max(printed, key=_confidence))]
                return PrintedList(tuple(_unmirrored(item, photo) if mirrored else item for item in found), mirrored)
    return None


def _items(block: Block, reader: ListReader, is_title: Callable[[str], bool]) -> list[list[Row]]:
    upright = _upright(block, reader.recogniser) if len(block.lines) <= _MOST_LINES else None
    if upright is None:
        return []
    grey, angle = block.grey, upright.angle
    has_ink = partial(_has_ink, grey, float(np.median([ink.strength(grey, line) for line in upright.lines])))
    items: list[list[Row]] = []
    for boxes in _columns(upright.lines, angle):
        lines = [line for box in _rows(boxes, angle) if (line := read_line(grey, box, reader.recogniser)).text]
        if lines and (column := Column(lines, angle, has_ink)).is_typeset:
            items += column.items(is_title)
    return items


def _upright(block: Block, recogniser: Recogniser) -> Block | None:
    """None, unless one of its longest lines is plain to read. Capitals can read nearly as well upside down."""
    longest = sorted(block.lines, key=lambda line: -line.length)[:2]
    ways = [[read_line(block.grey, box.turned(turns), recogniser) for box in longest] for turns in (0, 2)]
    best = max(ways, key=lambda way: sum(map(_uprightness, way)))
    if not any(line.confidence > _PRINT and len(line.text) > 3 for line in best):
        return None
    return block if best is ways[0] else block.upside_down()


def _uprightness(line: PrintedLine) -> float:
    return legibility(line.frames) - glimpse_of(line.frames.features).upside_down


def _columns(boxes: Sequence[Box], angle: float) -> list[list[Box]]:
    """Two, if a gutter has several lines on each side of it. A title and a footer may span it."""
    spans = {box: (box.place(angle)[0] - box.width / 2, box.place(angle)[0] + box.width / 2) for box in boxes}
    for first in sorted(boxes, key=lambda box: spans[box]):
        gutter = spans[first][0]
        before = [box for box in boxes if spans[box][1] < gutter]
        after = [box for box in boxes if spans[box][0] >= gutter]
        at_gutter = [box for box in after if spans[box][0] < gutter + 2 * first.height]
        are_columns = all(sum(box.length > 2 for box in side) > 1 for side in (before, at_gutter))
        if are_columns and len(boxes) - len(before + after) <= _SPANNING:
            return [before, after]
    return [list(boxes)]


def _rows(boxes: Sequence[Box], angle: float) -> list[Box]:
    """From the top down. The detector may part a line at a wide space, and clip its first letter or its bullet."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.place(angle)[1]):
        if not rows or box.place(angle)[1] - rows[-1][0].place(angle)[1] > box.height / 2:
            rows.append([])
        rows[-1].append(box)
    lines = [row[0] if len(row) == 1 else Box.around(row, angle) for row in rows]
    lefts = [line.place(angle)[0] - line.width / 2 for line in lines]
    widened = []
    for line, left in zip(lines, lefts, strict=True):
        clipped = max(left - other for other in lefts if left - other < line.height)
        widened.append(line.part(-clipped / line.width, 1).grown(0.3 * line.height, 0))
    return widened


def _has_ink(grey: Image, usual: float, box: Box) -> bool:
    """A stroke that is much taller than the box is the card's edge or its border."""
    inked = ink.darkness(box.grown(0, 2 * box.height).cut_to_height(grey, 80), 15) > 0.3 * usual
    _, labels, blots, _ = cv2.connectedComponentsWithStats(inked.astype(np.uint8))
    is_marker = blots[:, cv2.CC_STAT_HEIGHT] < 40
    return bool(is_marker[labels[32:48].astype(np.intp)].mean() > 0.01)


def _is_print(items: list[list[Row]], ranker: Ranker) -> bool:
    """As against handwriting, or the letters of word cards and tiles."""
    if len(items) < FEWEST_LINES:
        return False
    words = [word for rows in items for row in rows for word in re.findall("[A-Z]{3,}", row.text.upper())]
    are_words = sum(len(word) for word in words if ranker.knows(word)) > _WORDS * sum(map(len, words))
    is_bare = 2 * sum(first.text[0].islower() and not first.is_marked for first, *_ in items) > len(items)
    return are_words and _confidence(items) > (_BARE_PRINT if is_bare else _PRINT)


def _confidence(items: list[list[Row]]) -> float:
    return float(np.mean([row.line.confidence for rows in items for row in rows]))


def _by_number(items: list[list[Row]]) -> list[list[Row]]:
    """Two columns may be numbered across."""
    numbers = ["".join(re.findall(r"\d", rows[0].line.text[: rows[0].start])) for rows in items]
    wanted = [str(number + 1) for number in range(len(items))]
    return [items[numbers.index(number)] for number in wanted] if set(numbers) == set(wanted) else items


def _item(photo: Image, rows: Sequence[Row], ranker: Ranker) -> PrintedItem:
    words = joined([wording(row.line, row.start, ranker) for row in rows])
    box = Box.around([row.line.box for row in rows], rows[0].line.box.angle)
    return PrintedItem(
        words.text, words.sure, words.rivals, box.outline, box.cut_to_height(photo, _CROP_HEIGHT * len(rows))
    )


def _unmirrored(item: PrintedItem, photo: Image) -> PrintedItem:
    return replace(item, outline=tuple((photo.shape[1] - x, y) for x, y in item.outline))
