"""How the board looked a turn ago, and what has changed since. The thresholds were set on the real games."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.colours import COLOUR_AXES
from vision.board.evidence import for_something
from vision.board.layout import occupied
from vision.board.squares import Look
from vision.lattice import Mask
from vision.network import Floats
from vision.reading import Square

STILL, CHANGED = 1.0, 4.0
"""Change in a square's colour, beyond that of the light around it, in multiples of the usual change."""
STILL_ODDS, CHANGED_ODDS = -3.0, 3.0
"""Log odds of a tile, at those two amounts of change."""
USUAL_PERCENTILE = 80
"""Of all the squares' changes. A turn alters far fewer squares than the rest."""
STEADIEST = 0.5
"""The least that the usual change is taken to be, along COLOUR_AXES."""
LIGHT_REACH = 5
"""Squares a side, over which the median change is taken to be the light's."""
NOTICED = (3.0, 7.0)
"""Rise in the network's log odds of a tile, at which it starts to count as a change, and counts in full."""
WAS_IN_VIEW = 0.3
"""A square that was more hidden than this has nothing to be compared with."""
PHANTOM_MARGIN = 2.0
"""Log odds by which an unchanged square should stay empty, if the network took it for a tile before."""


@dataclass(frozen=True)
class Frame:
    """A photo, and the tiles that it truly shows."""

    seen: Look
    tiles: Mapping[Square, str]

    def changes(self, now: Look) -> tuple[Floats, Mask]:
        """Scores for the squares that were empty, and which of those have plainly changed.

        One that looks as it did is empty still.
        """
        empty = ~occupied(self.tiles) & (self.seen.hidden < WAS_IN_VIEW)
        change = ((now.colours - self.seen.colours) @ COLOUR_AXES).astype(np.float32)
        light = cv2.medianBlur(np.where(empty[..., None], change, np.median(change, axis=(0, 1))), LIGHT_REACH)
        amount = np.linalg.norm(change - light, axis=2)
        amount /= np.percentile(amount, USUAL_PERCENTILE) + STEADIEST
        # A blank may be the very colour of the board, and then only the network notices it.
        before = _tile_odds(self.seen)
        rise = _tile_odds(now) - before
        amount = np.maximum(amount, np.interp(rise, NOTICED, (0, (STILL + CHANGED) / 2)))
        odds = np.interp(amount, (STILL, CHANGED), (STILL_ODDS, CHANGED_ODDS))
        mistaken = np.maximum(before + PHANTOM_MARGIN, 0) * np.interp(amount, (STILL, CHANGED), (1, 0))
        return for_something(now, (odds - mistaken) * empty), empty & (amount >= CHANGED)


def _tile_odds(seen: Look) -> Floats:
    return np.asarray(seen.scores[..., 1:].max(axis=2) - seen.scores[..., 0])
