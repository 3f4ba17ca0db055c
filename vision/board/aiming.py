"""A quick look at a preview frame, for whoever is setting up the camera."""

from vision.board import quality
from vision.board.grid import find_grid
from vision.board.layout import SIZE
from vision.board.reader import facing_up
from vision.board.squares import PITCH
from vision.glyphs import flatten
from vision.lattice import outline
from vision.reading import Aim, Image, UnreadableError

PHOTO_SIDE = 1920
"""Pixels: the long side expected of the photos that a preview stands for."""


def aim(frame: Image) -> Aim:
    """Where the grid is, and what to change. It reads no letters, so the outline starts at the frame's top left."""
    grid = find_grid(frame, thorough=False)
    if grid is None:
        return Aim(None, quality.why_no_board(frame))
    flat = flatten(frame, grid.homography, (0, 0, SIZE, SIZE), PITCH)
    try:
        advice = quality.check_view(frame, grid.homography, flat, max(PHOTO_SIDE / max(frame.shape), 1))
    except UnreadableError as refusal:
        advice = str(refusal)
    return Aim(outline(facing_up(grid.homography), SIZE), advice)
