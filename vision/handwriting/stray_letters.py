"""Gives a word back a first or last letter that was taken for a bullet or a stray mark: "h: story" is HISTORY."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from vision.handwriting.boxes import Box
from vision.handwriting.marks import InkMark

_NEAR = 0.5
"""Line heights between a letter and its word."""


def with_stray_letters(entries: Sequence[list[InkMark]], read_word: Callable[[Box], InkMark]) -> list[list[InkMark]]:
    """Where several entries have a lone letter, those are the list's bullets, and are left alone."""
    if sum(any(map(_is_lone_letter, entry)) for entry in entries) > 1:
        return list(entries)
    return [_mended(entry, read_word) for entry in entries]


def _mended(entry: list[InkMark], read_word: Callable[[Box], InkMark]) -> list[InkMark]:
    words = [mark for mark in entry if mark.ranking]
    if len(words) != 1 or not any(map(_is_lone_letter, entry)):
        return entry
    word = words[0]
    assert word.ranking
    boxes = [mark.on_line or mark.box for mark in entry]
    line = Box.around(boxes, word.box.angle)
    if word.aside or line.width - sum(box.width for box in boxes) > _NEAR * line.height:
        return entry
    whole = read_word(line)
    assert whole.ranking
    is_longer_word = whole.ranking.known and len(whole.ranking.text) > len(word.ranking.text)
    if is_longer_word and whole.ranking.score > word.ranking.score:
        return [replace(whole, underlined=word.underlined, suspect=True)]
    return entry


def _is_lone_letter(mark: InkMark) -> bool:
    """A and I are words."""
    return not mark.ranking and sum(map(str.isalpha, mark.plain)) == 1 and mark.plain not in ("A", "a", "I")
