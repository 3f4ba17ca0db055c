"""Tells a blank from an empty square by colour: is it more like this photo's tiles, or its squares of that kind?"""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.board.evidence import BLANK_FACE, for_blank, for_something
from vision.board.layout import SIZE, SQUARE_KINDS
from vision.board.squares import Look
from vision.lattice import Mask, centres
from vision.network import Floats

MAX_ODDS = 7.0
IN_QUESTION = MAX_ODDS + 3
"""Log odds between a blank and an empty square, beyond which colour could not raise a doubt."""
PLAIN = 0.8
"""The chance from which a square serves as an example of a tile, or of the board."""
SPREAD = (0.09, 0.02, 0.02)
"""How much two tiles, or two squares, differ in the logs of brightness, red over green and blue over green."""
NEARBY = 2.5
"""Squares: the distance over which the light is much the same."""
RIM_WEIGHT = 0.3
"""The rim may catch the next tile, so it decides only where a large mark leaves the ground like nothing else."""

COLOUR_AXES = np.array([(1 / 3, 1 / 3, 1 / 3), (0, -1, 1), (1, -1, 0)]).T / SPREAD


def blank_by_colour(seen: Look) -> Floats:
    """Scores against "empty" where the colour is a tile's, and against "blank" where it is the board's."""
    in_question = np.abs(seen.scores[..., BLANK_FACE] - seen.scores[..., 0]) < IN_QUESTION
    odds = tile_odds_by_colour(seen, in_question & (seen.lettered <= PLAIN))
    return for_something(seen, np.clip(odds, 0, MAX_ODDS)) + for_blank(np.clip(odds, -MAX_ODDS, 0))


def tile_odds_by_colour(seen: Look, among: Mask) -> Floats:
    """For these squares, log odds that the colour is a tile's and not the board's. They are 0 if it is like neither."""
    odds = np.zeros((SIZE, SIZE))
    asked = np.flatnonzero(among)
    if not len(asked):
        return odds
    lettered, empty = seen.lettered.ravel() > PLAIN, seen.chances[..., 0].ravel() > PLAIN
    places, kinds = centres(SIZE, SIZE).reshape(-1, 2), SQUARE_KINDS.ravel()
    nearness = 1 / (1 + _squared_distances(places[asked], places) / NEARBY**2) ** 2
    nearness[np.arange(len(asked)), asked] = 0
    likeness = _likeness(seen.colours, asked) + RIM_WEIGHT * _likeness(seen.rim_colours, asked)
    as_tile, as_square = nearness * lettered, nearness * (empty & (kinds[asked, None] == kinds))
    comparable = as_tile.any(axis=1) & as_square.any(axis=1)
    odds.flat[asked] = (_log_mean(likeness, as_tile) - _log_mean(likeness, as_square)) * comparable
    return odds


def _likeness(colours: Floats, asked: NDArray[np.intp]) -> Floats:
    """Of each square asked about to every square. It is long-tailed, for glare and shadows."""
    colours = (colours @ COLOUR_AXES).reshape(SIZE * SIZE, 3).astype(np.float32)
    return np.asarray(cv2.pow(1 + _squared_distances(colours[asked], colours) / 4, -3.5))


def _squared_distances(some: Floats, others: Floats) -> Floats:
    return np.asarray((some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * some @ others.T)


def _log_mean(values: Floats, weights: Floats) -> Floats:
    return np.asarray(np.log((values * weights).sum(axis=1) / (weights.sum(axis=1) + 1e-12) + 1e-4))
