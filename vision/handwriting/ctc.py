"""Sums over the ways in which a row of frames can spell a text (connectionist temporal classification).

A frame is the recogniser's chances, for one narrow slice of the ink, of A to Z and then of no letter.
"""

from collections.abc import Sequence

import numpy as np

from vision.handwriting.vocabulary import LETTERS, LONGEST, Floats, Integers, PrefixTree, letter_codes

NO_LETTER = len(LETTERS)
_FLOOR = 1e-9


class Decoder:
    """Grows many prefixes at once, a letter at a time.

    A prefix's state is two rows with a column for each number of frames used: the chance that those frames spell it
    and end on its last letter, and that they spell it and end on no letter.
    """

    def __init__(self, frames: Floats) -> None:
        self._frames = np.maximum(frames, _FLOOR)
        totals = np.pad(np.log(self._frames).cumsum(axis=0), ((1, 0), (0, 0))).T
        # _runs[symbol, start, stop] is the chance that every frame of start:stop shows that symbol.
        self._runs = np.triu(np.exp(np.minimum(totals[:, None, :] - totals[:, :, None], 0)), 1)

    def log_chances(self, texts: Sequence[str]) -> Floats:
        """Of exactly each text."""
        codes = letter_codes(texts, max(map(len, texts)))
        on_letter, on_gap = self._start(len(texts))
        last, chances = np.full(len(texts), NO_LETTER), np.zeros(len(texts))
        for letters in codes.T:
            on_letter, on_gap = self._extend(on_letter, on_gap, last, letters)
            chances = np.where(letters == NO_LETTER, chances, on_letter[:, -1] + on_gap[:, -1])
            last = letters
        return np.log(np.maximum(chances, 1e-100))

    def likeliest(self, count: int, beam: int, within: PrefixTree | None = None) -> list[str]:
        """The best texts, first to last: any letters, or only the words of a tree."""
        on_letter, on_gap = self._start(1)
        texts, nodes, last = [""], np.zeros(1, np.intp), np.full(1, NO_LETTER)
        found: list[tuple[float, str]] = []
        for _ in range(LONGEST):
            promise = self._promise(on_letter, on_gap, last)
            if within:
                promise *= within.goes_on(nodes)
            best = np.argpartition(-promise, min(beam, promise.size - 1), axis=None)[:beam]
            best = best[promise.flat[best] > (found[-1][0] if len(found) == count else 0)]
            if not len(best):
                break
            parents, letters = np.divmod(best, len(LETTERS))
            on_letter, on_gap = self._extend(on_letter[parents], on_gap[parents], last[parents], letters)
            texts = [texts[each // len(LETTERS)] + LETTERS[each % len(LETTERS)] for each in best.tolist()]
            last, whole = letters, on_letter[:, -1] + on_gap[:, -1]
            if within:
                nodes = within.children(nodes[parents], letters)
                whole *= within.ends_word[nodes]
            found += [each for each in zip(whole.tolist(), texts, strict=True) if each[0]]
            found = sorted(found, reverse=True)[:count]
        return [text for _, text in found]

    def _start(self, count: int) -> tuple[Floats, Floats]:
        on_gap = np.tile(self._runs[NO_LETTER, 0], (count, 1))
        on_gap[:, 0] = 1
        return np.zeros_like(on_gap), on_gap

    def _promise(self, on_letter: Floats, on_gap: Floats, last: Integers) -> Floats:
        """For each prefix and next letter, the chance that the text starts so."""
        letters = self._frames[:, :NO_LETTER]
        differs = last[:, None] != np.arange(len(LETTERS))
        promise: Floats = on_gap[:, :-1] @ letters + differs * (on_letter[:, :-1] @ letters)
        return promise

    def _extend(self, on_letter: Floats, on_gap: Floats, last: Integers, letters: Integers) -> tuple[Floats, Floats]:
        # A doubled letter needs a gap between its two halves.
        ready = on_gap + on_letter * (last != letters)[:, None]
        on_letter = (ready[:, None, :] @ self._runs[letters])[:, 0]
        return on_letter, on_letter @ self._runs[NO_LETTER]
