"""Tells a letter in pen, or an emblem that looks like one, from the letters that the maker printed.

A network sees each tile beside the average of the others, which shows it this set's ink, size and points.
"""

import numpy as np

from vision.board.evidence import BLANK_FACE, BLANKS_IN_A_SET, FAVOURITE
from vision.board.layout import FACES, SIZE, squares_of
from vision.board.squares import PITCH, Look
from vision.lattice import Mask
from vision.network import Floats, load_network
from vision.reading import Image

ASKED_FROM, BLANK_FROM = -0.5, 5.0
"""The network's log odds from which a letter is asked about, and from which a blank is the first choice.

Printed tiles in the real photos reach -2. One that was borrowed from another game, and has no points, gets 4.
"""
STANDS_OUT = 3.0
"""Log odds above the board's median. In a home-made set every letter is in pen, and none is a blank."""
OLD_TILES_COMPARED = 10
"""In a turn. These show the set well enough, and the rest would only cost time."""
FAINTEST = 0.03
"""Added to the tiles' contrast, so that the noise in a dim photo is not magnified."""


def doubt_unprinted(seen: Look, chances: Floats, among: Mask) -> Floats:
    """The chances, with a blank made a close rival of each of these letters that does not look printed."""
    odds = _unprinted_odds(seen, among)
    just_behind = (1 - FAVOURITE) * chances.max(axis=2)
    to_blank = np.select([odds > BLANK_FROM, odds > ASKED_FROM], [FAVOURITE, just_behind])[..., None]
    return np.asarray((1 - to_blank) * chances + to_blank * np.eye(len(FACES))[BLANK_FACE])


def _unprinted_odds(seen: Look, among: Mask) -> Floats:
    odds = np.full((SIZE, SIZE), -np.inf)
    if not (asked := among & seen.shows_letter).any():
        return odds
    compared = asked.copy()
    compared.flat[np.flatnonzero(seen.shows_letter & ~asked)[:OLD_TILES_COMPARED]] = True
    network, pairs = load_network("vision.board", "models/pen.onnx"), beside_the_others(tile_faces(seen, compared))
    odds[asked] = network(pairs[asked[compared]]).ravel()
    if odds.max() > ASKED_FROM and len(pairs) > 2 * BLANKS_IN_A_SET:  # with fewer, the median may be a blank's
        odds[odds < np.median(network(pairs)) + STANDS_OUT] = -np.inf
    return odds


def tile_faces(seen: Look, squares: Mask) -> Image:
    """In reading order, each centred and upright."""
    faces = [np.rot90(seen.tile_face(at, PITCH), int(seen.turns[at].argmax())) for at in squares_of(squares)]
    return np.array(faces, np.uint8).reshape(-1, PITCH, PITCH, 3)


def beside_the_others(faces: Image) -> Floats:
    """For each face, three channels of its own and three of the others' mean.

    They are free of the light's colour and the set's contrast, and light letters on dark tiles are made dark.
    """
    shades = np.ascontiguousarray(faces.transpose(0, 3, 1, 2), np.float32)
    shades = shades / (shades.mean(axis=(2, 3), keepdims=True) + 1) - 1
    middles = shades[..., PITCH // 4 : -PITCH // 4, PITCH // 4 : -PITCH // 4]
    dark_ink = middles.mean() < np.median(shades[..., ::3, ::3])
    shades *= (1 if dark_ink else -1) / (shades.std() + FAINTEST)
    others = (shades.sum(axis=0) - shades) / max(len(shades) - 1, 1)
    return np.concatenate([shades, others], axis=1)
