"""Notices when some of a list may be out of sight: under a hand, or beyond the edge of the picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.handwriting.blocks import Block
from vision.handwriting.boxes import Box
from vision.handwriting.paper import TINT, Paper

COVERED = "A hand or something else may be over the writing. Move it away, and look again."
CUT_OFF = "The list may run out of the picture. Push it nearer to the middle, and look again."

_WARM, _PAPERY = 0.14, 0.07
"""Redness, as a logarithm against the paper's: that any skin has, and that paper in a shadow stays within."""
_CLOSE = 1.2
"""Line heights after the ends of the lines, and under the last, in which a word may be hidden."""
_LEAST_CELLS = 12


def advice_on(blocks: Sequence[Block], paper: Paper) -> str:
    if any(_is_covered(block, paper) or _is_under_a_sheet(block, paper) for block in blocks):
        return COVERED
    return CUT_OFF if any(_is_cut_off(block, paper) for block in blocks) else ""


def _is_cut_off(block: Block, paper: Paper) -> bool:
    """The end of a line is at the picture's edge, or the next line would be beyond it."""
    lines = block.lines
    places = [line.point(side * line.width / 2, 0) for line in lines for side in (-1, 1)]
    places.append(lines[-1].point(0, block.line_height))
    cells = np.array(places) / paper.cell
    return bool((cells < 0).any() or (cells > paper.size).any())


def _is_covered(block: Block, paper: Paper) -> bool:
    """A wooden table is as warm in colour as a hand, but makes no dent in the outline of a sheet."""
    written, height = paper.within(*block.lines), block.line_height
    if not written.any():
        return False
    redness = paper.colours[..., 2] - paper.colours[..., 1]
    redness -= np.percentile(redness[written], 40)
    is_paper = cv2.morphologyEx((abs(redness) < _PAPERY).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    parts = cv2.connectedComponents(is_paper)[1]
    sheet = is_paper * np.isin(parts, np.unique(parts[written]))
    if not sheet.any():
        return False
    rims = np.vstack(cv2.findContours(sheet, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    outline = cv2.fillConvexPoly(np.zeros_like(sheet), cv2.convexHull(rims), (1,))
    dents = cv2.morphologyEx(np.where(redness > _WARM, outline, 0), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    box = block.box
    onwards = Box(*box.point(_CLOSE * height / 2, _CLOSE * height / 2), box.width, box.height, box.angle)
    return bool(dents[paper.within(onwards.grown(_CLOSE * height / 2, _CLOSE * height / 2))].sum() >= _LEAST_CELLS)


def _is_under_a_sheet(block: Block, paper: Paper) -> bool:
    """Two or more of its lines start or end on paper of another tint."""
    lines = [line.grown(0.15 * block.line_height, 0) for line in block.lines]
    places = np.array([[line.point(side * line.width / 2, 0) for side in (0, -1, 1)] for line in lines])
    tints = paper.tints[paper.cells(places)]
    return bool((abs(tints[1:] - tints[0]).max(axis=2) > 2 * TINT).sum(axis=1).max() >= 2)
