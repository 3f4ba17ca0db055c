"""Draws on a photo what was read from its board or its cards."""

import cv2
import numpy as np

from vision.lattice import cell_sides, project, through
from vision.reading import BoardReading, CardReading, CardsReading, Glyph, Image, Outline, Square

Colour = tuple[int, int, int]

SURE, UNSURE, COVERED, WHITE = (40, 130, 20), (0, 120, 230), (40, 40, 220), (255, 255, 255)
FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotate(photo: Image, reading: BoardReading | CardsReading) -> Image:
    """A copy with a tag on each letter: green if sure, and orange if not. A covered card is outlined in red."""
    picture = photo.copy() if photo.ndim == 3 else cv2.cvtColor(photo, cv2.COLOR_GRAY2BGR)
    if isinstance(reading, BoardReading):
        grids = [(reading.outline, len(reading.rows), reading.glyphs)]
    else:
        grids = [(card.outline, len(card.glyphs), _by_square(card)) for card in reading.cards]
        for edge in reading.covered:
            _draw_outline(picture, edge, COVERED)
            _draw_tag(picture, "covered", np.mean(edge, axis=0), np.ptp(edge, axis=0).max() / 10, COVERED)
    for edge, size, glyphs in grids:
        _draw_outline(picture, edge, SURE)
        homography = through(edge, size)
        height = cell_sides(homography, size).mean() / 4
        for (row, column), glyph in glyphs.items():
            corner = project(homography, np.array([column + 0.17, row + 0.17]))
            _draw_tag(picture, glyph.letter, corner, height, SURE if glyph.sure else UNSURE)
    return picture


def _by_square(card: CardReading) -> dict[Square, Glyph]:
    return {(row, column): glyph for row, glyphs in enumerate(card.glyphs) for column, glyph in enumerate(glyphs)}


def _draw_outline(picture: Image, edge: Outline, colour: Colour) -> None:
    """With a heavy line along its top."""
    corners, thickness = np.round(edge).astype(np.int32), max(round(max(picture.shape) / 600), 1)
    cv2.polylines(picture, [corners], True, colour, thickness, cv2.LINE_AA)
    cv2.polylines(picture, [corners[:2]], False, colour, 3 * thickness, cv2.LINE_AA)


def _draw_tag(picture: Image, text: str, middle: Image, height: float, colour: Colour) -> None:
    scale, thickness = max(height, 9) / 22, max(round(height / 9), 1)
    (width, rise), _ = cv2.getTextSize(text, FONT, scale, thickness)
    left, foot = round(middle[0] - width / 2), round(middle[1] + rise / 2)
    cv2.rectangle(picture, (left - 2, foot - rise - 2), (left + width + 2, foot + 3), colour, cv2.FILLED)
    cv2.putText(picture, text, (left, foot), FONT, scale, WHITE, thickness, cv2.LINE_AA)
