"""Grids with their letters read, and how much each looks like a card."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vision.cards.grids import MISSING, Grid
from vision.cards.letters import TURNS, read_letters, turn_frame
from vision.cards.spots import Spots
from vision.lattice import Mask, centres, project
from vision.network import Floats, softmax
from vision.reading import Image

# Scores are in nats, roughly. A letter is worth more than any fault of shape, so that no card is left out.
LETTER_WORTH = 6
CARD_COST = 12
"""Makes two whole cards worth more than three partial ones."""
NEAT_MISFIT = 0.025
"""Cells: how closely the finder places the letters of a printed card."""
ODD_TURN = 0.003
"""The chance that one letter is turned on a card whose others agree."""
LEGIBLE = 0.2
LEGIBLE_UNSPOTTED = 0.9
"""Where the finder saw no letter, the classifier has to be nearly sure of one."""
SETTLED = 0.98
SECOND_LOOKS = ((1, -1.0, 1.0), (2, 0.67, 1.0), (3, 0.0, 0.9), (0, 0.0, 1.1))
"""Quarter turns, stretch and zoom. An oblong cell is taken first as printed so, and then as seen from a slant."""
BY_DESIGN = 0.4
"""How much of a cell's oblong shape is put down to the card's design at first."""

_TURN_PRIORS = np.vstack([ODD_TURN + np.eye(TURNS) * (1 - TURNS * ODD_TURN), np.full(TURNS, 1 / TURNS)])
_CROSS = np.array([(0, 0), (0.5, 0), (0, 0.5), (-0.5, 0), (0, -0.5)])


@dataclass(frozen=True, eq=False)
class Candidate:
    grid: Grid
    frames: Floats
    """For each cell, row by row, as `cut_letter` takes them."""
    chances: Floats
    """(cells, letters, turns), each cell on its own."""

    @cached_property
    def presence(self) -> Floats:
        """Each cell's chance of holding a letter."""
        return np.asarray(self.chances.sum(axis=(1, 2)))

    @cached_property
    def legible(self) -> Mask:
        return self.presence > np.where(self.grid.spots.ravel() == MISSING, LEGIBLE_UNSPOTTED, LEGIBLE)

    @cached_property
    def score(self) -> float:
        count = int(self.legible.sum())
        letters = (LETTER_WORTH + np.log(self.presence[self.legible])).sum()
        untidiness = count * math.log(max(self.grid.misfit / NEAT_MISFIT, 1))
        return float(letters + np.logaddexp.reduce(self._facings) - untidiness - CARD_COST)

    @cached_property
    def shared_turn(self) -> int | None:
        """The clockwise quarter turns of all the letters, or None if they face every way."""
        best = int(self._facings.argmax())
        return best if best < TURNS else None

    @cached_property
    def beliefs(self) -> Floats:
        """As `chances`, given that each cell holds a letter, and given the way that the others face."""
        weighted = (self.chances + 1e-12) * _TURN_PRIORS[:, None, None]
        given_facing = weighted / weighted.sum(axis=(2, 3), keepdims=True)
        return np.asarray(np.tensordot(softmax(self._facings), given_facing, axes=1))

    @cached_property
    def _facings(self) -> Floats:
        """Log odds that the letters share each of the quarter turns and, last, that they face every way."""
        turns = self.chances[self.legible].sum(axis=1) / self.presence[self.legible, None]
        return np.asarray(np.log(TURNS * turns @ _TURN_PRIORS.T).sum(axis=0) + np.log(1 / len(_TURN_PRIORS)))


def read_grids(grids: Sequence[Grid], spots: Spots, grey: Image) -> list[Candidate]:
    """Grids that overlap share their readings. A cell with no spot is read too, in case the finder missed it."""
    wanted: list[Floats] = []
    by_spot: dict[int, list[int]] = {}

    def request(spot: int, frame: Floats) -> int:
        slack = 0.15 * math.hypot(*frame[1])
        known = by_spot.setdefault(spot, [])
        for index in known:
            if math.dist(wanted[index][0], frame[0]) < slack and np.abs(wanted[index] - frame).max() < slack:
                return index
        known.append(len(wanted))
        wanted.append(frame)
        return len(wanted) - 1

    frames = [_frames(grid, spots) for grid in grids]
    requests = [list(map(request, grid.spots.ravel().tolist(), each)) for grid, each in zip(grids, frames, strict=True)]
    chances = read_letters(grey, wanted)
    return [Candidate(grid, each, chances[asked]) for grid, each, asked in zip(grids, frames, requests, strict=True)]


def look_again(card: Candidate, grey: Image) -> Candidate:
    """Average several views of each letter that the first view left in doubt."""
    doubtful = np.flatnonzero(card.beliefs.sum(axis=2).max(axis=1) * card.presence < SETTLED)
    if not len(doubtful):
        return card
    views = [card.chances[doubtful]]
    for turns, stretch, zoom in SECOND_LOOKS:
        frames = _stretched(card.frames[doubtful], stretch, zoom)
        views.append(np.roll(read_letters(grey, [turn_frame(frame, turns) for frame in frames]), turns, axis=2))
    chances = card.chances.copy()
    chances[doubtful] = np.mean(views, axis=0)
    return replace(card, chances=chances)


def _frames(grid: Grid, spots: Spots) -> Floats:
    """Cells look oblong under a low camera, which squeezes the letters too, or by design, which does not."""
    probes = project(grid.homography, centres(grid.size, grid.size).reshape(-1, 1, 2) + _CROSS)
    middles, axes = probes[:, :1], probes[:, 1:3] - probes[:, 3:]
    found = grid.spots.ravel() != MISSING
    members = grid.spots.ravel()[found]
    middles[found, 0] = spots.points[members]
    height = np.median(spots.heights[members] / np.sqrt(np.abs(np.linalg.det(axes[found]))))
    return _stretched(np.concatenate([middles, axes], axis=1), -BY_DESIGN, float(height))


def _stretched(frames: Floats, stretch: float, zoom: float) -> Floats:
    """A stretch of -1 makes each frame's two vectors equally long, and 1 doubles their difference."""
    lengths = np.linalg.norm(frames[:, 1:], axis=2, keepdims=True)
    factors = zoom * (lengths / np.sqrt(lengths.prod(axis=1, keepdims=True))) ** stretch
    return np.concatenate([frames[:, :1], frames[:, 1:] * factors], axis=1)
