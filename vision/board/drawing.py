"""Draws a reading on its photo."""

import cv2
import numpy as np

from vision.board.layout import SIZE
from vision.lattice import cell_sides, project, through
from vision.reading import BoardReading, Image

GRID, SURE, DOUBTFUL, INK = (255, 200, 0), (120, 255, 120), (0, 170, 255), (0, 0, 0)


def annotate(photo: Image, reading: BoardReading) -> Image:
    """A copy with the grid, a heavy line along its top, and a tag on each tile: green if sure, orange if not."""
    picture = photo.copy()
    homography = through(reading.outline, SIZE)
    pitch = float(cell_sides(homography, SIZE).mean())
    weight = max(round(pitch / 40), 1)
    for index in range(SIZE + 1):
        across = np.array([(0.0, index), (SIZE, index)])
        for line, thickness in ((across, weight if index else 4 * weight), (across[:, ::-1], weight)):
            start, end = project(homography, line).round().astype(int).tolist()
            cv2.line(picture, start, end, GRID, thickness, cv2.LINE_AA)
    for (row, column), glyph in reading.glyphs.items():
        x, y = project(homography, np.array([column + 0.15, row + 0.15])).round().astype(int).tolist()
        cv2.circle(picture, (x, y), round(pitch / 4), SURE if glyph.sure else DOUBTFUL, -1, cv2.LINE_AA)
        (width, height), _ = cv2.getTextSize(glyph.letter, cv2.FONT_HERSHEY_SIMPLEX, pitch / 65, weight)
        origin = (x - width // 2, y + height // 2)
        cv2.putText(picture, glyph.letter, origin, cv2.FONT_HERSHEY_SIMPLEX, pitch / 65, INK, weight, cv2.LINE_AA)
    return picture
