"""Turns the recogniser's characters into the letters of words, leaving out bullets, numbers and punctuation."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from vision.handwriting.ctc import NO_LETTER
from vision.handwriting.networks import FRAME_WIDTH, Frames
from vision.handwriting.vocabulary import LETTERS, Floats, Integers

_LOOKALIKES = {"0": "O", "1": "IL", "2": "Z", "5": "S", "6": "GB", "8": "B", "9": "G", "|": "IL", "/": "ILF"}
_TOKEN = re.compile(
    r"""
    \d+(?=[A-Z][a-z])                             # a number, even one that touches its word
    | (?<!\w\s) (?<!\w) \d{2,}(?=[a-zA-Z]{3})
    | \d+(?=(?:kg|ml|lbs?|oz)\b)                  # an amount
    | [(|] [a-zA-Z]+ (?!\S)                       # a word whose C, I or l was read as a sign
    | [^\W_①-⑩] (?:[\w'|/(]*[\w'/])? [.)\]]?      # a word or a number, with what closes it
    | \S
    """,
    re.VERBOSE,
)
_NUMBERING = re.compile(
    r"""
    (?:[a-zA-Z] | [ivx]{2,4}) [.)\]]              # b) and iv.
    | (?:[Il][IlO] | [\dIlOo]*\d[\dIlOo]*) \W?    # digits, some of them read as letters
    """,
    re.VERBOSE,
)
BULLETS = "*·•●○■□▪★☆→√✓①②③④⑤⑥⑦⑧⑨⑩"
_BARE = 0.3
"""A column with no ink stronger than this is bare paper."""
_WIDE = 1.0
"""A gap of this many letter spacings parts two tokens, whether or not it was read as a space."""
_WIDEST_LETTER = 1.6
"""Letter spacings. Where a space was read, the rest of a longer step is a gap, though a dotted rule may hide it."""


@dataclass(frozen=True)
class Token:
    """Characters that were written together, and the frames in which they were seen."""

    text: str
    start: int
    stop: int
    edge: int
    """The column of the strip at which it parts from the token before."""
    gap: float
    """The bare paper before it, as a multiple of the line's usual spacing."""

    @property
    def letters(self) -> int:
        return 0 if _NUMBERING.fullmatch(self.text) else sum(map(str.isalpha, self.text))

    @property
    def may_be_letters(self) -> bool:
        """A number that is too long to count entries: ZOO can look like 200."""
        return not self.letters and len(self.text) >= 3 and self.text.isalnum()

    @property
    def is_bullet(self) -> bool:
        """Or a number that counts entries, as against the 2 of "2 eggs"."""
        return not self.letters and ((self.text[-1] in ".)]" and len(self.text) > 1) or self.text in BULLETS)

    @property
    def in_capitals(self) -> bool:
        """Mostly so: some small letters are the same shape as their capitals."""
        return sum(map(str.isupper, self.text)) > 0.6 * len(self.text)

    def joined(self, following: "Token") -> "Token":
        return Token(self.text + following.text, self.start, following.stop, self.edge, self.gap)


def plain_reading(frames: Frames) -> tuple[str, Integers]:
    """The likeliest character of each frame, and the frames at which they start."""
    best = frames.chances.argmax(axis=1)
    starts = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    return "".join(frames.characters[index - 1] for index in best[starts]), starts


def legibility(frames: Frames) -> float:
    """Grows with each letter that is plain to see, and falls with each that is not. Upside down, few are."""
    text, starts = plain_reading(frames)
    is_letter = np.array([character.isascii() and character.isalpha() for character in text], np.bool_)
    return float((frames.chances[starts[is_letter]].max(axis=1) ** 2 - 0.4).sum())


def tokens(frames: Frames, inkiness: Floats) -> list[Token]:
    """The plain reading, split at spaces, wide gaps and punctuation. `inkiness` is of each column of the strip."""
    text, starts = plain_reading(frames)
    seen = [index for index, character in enumerate(text) if character != " "]
    if not seen:
        return []
    columns = starts[seen] * FRAME_WIDTH + FRAME_WIDTH // 2
    spacing = float(np.percentile(np.diff(columns), 40)) if len(seen) > 1 else 1.0
    partings = [(0, np.inf), *(_parting(inkiness, left, right) for left, right in pairwise(columns))]
    steps = np.diff(columns, prepend=columns[0]) / spacing
    edges = {
        index: (edge, max(bare / spacing, step - _WIDEST_LETTER if text[index - 1] == " " else 0))
        for index, (edge, bare), step in zip(seen, partings, steps, strict=True)
    }
    cuts = [index for index, (_, gap) in edges.items() if gap > _WIDE]
    return [
        Token(match[0], int(starts[match.start()]), int(starts[match.end() - 1]) + 1, *edges[match.start()])
        for start, stop in pairwise([*cuts, len(text)])
        for match in _TOKEN.finditer(text, start, stop)
    ]


def _parting(inkiness: Floats, left: int, right: int) -> tuple[int, float]:
    """The middle and the width of the widest bare stretch between two characters."""
    between = inkiness[left:right]
    inked = np.flatnonzero(np.concatenate([[True], between > _BARE, [True]]))
    widest = int(np.diff(inked).argmax())
    bare = int(inked[widest + 1] - inked[widest]) - 1
    return int(left + (inked[widest] + bare // 2 if bare else between.argmin())), bare


def letter_chances(frames: Frames) -> Floats:
    """Each frame's chances of A to Z, whatever the case, and then of no letter."""
    folded = frames.chances @ _folding(frames.characters)
    chances: Floats = folded / folded.sum(axis=1, keepdims=True)
    return chances


@cache
def _folding(characters: str) -> Floats:
    folding = np.zeros((len(characters) + 1, NO_LETTER + 1))
    folding[0, NO_LETTER] = 1
    for row, character in zip(folding[1:], characters, strict=True):
        plain = unicodedata.normalize("NFD", character)[0].upper()
        if plain in LETTERS:
            row[LETTERS.index(plain)] = 1
        elif character in " .,'-)":
            row[NO_LETTER] = 1
        elif character == "(":
            row[[NO_LETTER, LETTERS.index("C"), LETTERS.index("L")]] = 0.8, 0.15, 0.05
        else:
            # Any other sign within a word is likely to be a misread letter.
            row[:], row[NO_LETTER] = 0.005 if character not in _LOOKALIKES else 0.002, 0.2
            row[[LETTERS.index(letter) for letter in _LOOKALIKES.get(character, "")]] = 0.3
    return folding
