"""Tells a blank from an empty square by colour: is it more like this photo's tiles, or its squares of that kind?"""

import numpy as np

from vision.board.evidence import BLANK_FACE, for_blank, for_something
from vision.board.layout import SIZE, SQUARE_KINDS
from vision.board.squares import Look
from vision.lattice import centres
from vision.network import Floats

MAX_ODDS = 7.0
SPREAD = (0.09, 0.02, 0.02)
"""How much two tiles, or two squares, differ in the logs of brightness, red over green and blue over green."""
NEARBY = 2.5
"""Squares: the distance over which the light is much the same."""

COLOUR_AXES = np.array([(1 / 3, 1 / 3, 1 / 3), (0, -1, 1), (1, -1, 0)]).T / SPREAD


def blank_by_colour(seen: Look) -> Floats:
    """Scores against "empty" where the colour is a tile's, and against "blank" where it is the board's."""
    colours = (seen.colours @ COLOUR_AXES).reshape(SIZE * SIZE, 3)
    lettered, empty = seen.lettered.ravel() > 0.8, seen.chances[..., 0].ravel() > 0.8
    in_question = np.abs(seen.scores[..., BLANK_FACE] - seen.scores[..., 0]).ravel() < MAX_ODDS + 3
    asked = np.flatnonzero(in_question & ~lettered)
    places, kinds = centres(SIZE, SIZE).reshape(-1, 2), SQUARE_KINDS.ravel()
    nearness = 1 / (1 + _squared_distances(places[asked], places) / NEARBY**2) ** 2
    nearness[np.arange(len(asked)), asked] = 0
    likeness = (1 + _squared_distances(colours[asked], colours) / 4) ** -3.5  # long-tailed, for glare and shadows
    as_tile, as_square = nearness * lettered, nearness * (empty & (kinds[asked, None] == kinds))
    odds = np.zeros((SIZE, SIZE))
    comparable = as_tile.any(axis=1) & as_square.any(axis=1)
    odds.flat[asked] = (_log_mean(likeness, as_tile) - _log_mean(likeness, as_square)) * comparable
    return for_something(seen, np.clip(odds, 0, MAX_ODDS)) + for_blank(np.clip(odds, -MAX_ODDS, 0))


def _squared_distances(some: Floats, others: Floats) -> Floats:
    return np.asarray((some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * some @ others.T)


def _log_mean(values: Floats, weights: Floats) -> Floats:
    return np.asarray(np.log((values * weights).sum(axis=1) / (weights.sum(axis=1) + 1e-12) + 1e-4))
