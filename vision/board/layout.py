"""What every set has in common: fifteen squares a side, and where the premium squares lie."""

from collections.abc import Iterable

import numpy as np

from vision.lattice import Mask
from vision.reading import BLANK, EMPTY, Square

SIZE = 15
CENTRE = (7, 7)
FACES = EMPTY + BLANK + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
"""All that a square can show, in the order of the network's outputs."""
LETTERS = frozenset(FACES[2:])

# 0 plain, 1 double letter, 2 triple letter, 3 double word, 4 triple word
_QUARTER = ("40010004", "03000200", "00300010", "10030001", "00003000", "02000200", "00100010", "40010003")
SQUARE_KINDS = np.pad(np.array([[int(kind) for kind in row] for row in _QUARTER]), (0, 7), mode="reflect")


def occupied(squares: Iterable[Square]) -> Mask:
    mask = np.zeros((SIZE, SIZE), bool)
    for square in squares:
        mask[square] = True
    return mask


def squares_of(mask: Mask) -> list[Square]:
    return [(row, column) for row, column in np.argwhere(mask).tolist()]
