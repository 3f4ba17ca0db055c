"""A photo with what was read drawn on it."""

import cv2
import numpy as np

from vision.lattice import cell_sides, centres, corners, fit, project
from vision.reading import CardReading, CardsReading, Image, Outline

GREEN, AMBER, RED, WHITE = (40, 130, 20), (0, 120, 230), (40, 40, 220), (255, 255, 255)


def annotate(photo: Image, reading: CardsReading) -> Image:
    """A copy with sure letters tagged in green, unsure ones in amber, and covered cards outlined in red."""
    picture = photo.copy() if photo.ndim == 3 else cv2.cvtColor(photo, cv2.COLOR_GRAY2BGR)
    for edge in reading.covered:
        _draw_outline(picture, edge, RED)
        x, y = np.mean(edge, axis=0)
        _draw_tag(picture, "covered", (x, y), np.ptp(edge, axis=0).max() / 10, RED)
    for card in reading.cards:
        _draw_card(picture, card)
    return picture


def _draw_card(picture: Image, card: CardReading) -> None:
    size = len(card.glyphs)
    homography = fit(corners(size), np.array(card.outline))
    if homography is None:
        return
    _draw_outline(picture, card.outline, GREEN)
    height = cell_sides(homography, size).mean() / 4
    for glyphs, places in zip(card.glyphs, project(homography, centres(size, size) - 0.33), strict=True):
        for glyph, (x, y) in zip(glyphs, places, strict=True):
            _draw_tag(picture, glyph.letter + "?" * (not glyph.sure), (x, y), height, GREEN if glyph.sure else AMBER)


def _draw_outline(picture: Image, edge: Outline, colour: tuple[int, int, int]) -> None:
    thickness = max(round(max(picture.shape) / 600), 1)
    cv2.polylines(picture, [np.round(edge).astype(np.int32)], True, colour, thickness, cv2.LINE_AA)


def _draw_tag(picture: Image, text: str, at: tuple[float, float], height: float, colour: tuple[int, int, int]) -> None:
    scale, thickness = max(height, 7) / 22, max(round(height / 9), 1)
    (width, rise), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, thickness)
    left, foot = round(at[0] - width / 2), round(at[1] + rise / 2)
    cv2.rectangle(picture, (left - 2, foot - rise - 2), (left + width + 2, foot + 3), colour, -1)
    cv2.putText(picture, text, (left, foot), cv2.FONT_HERSHEY_SIMPLEX, scale, WHITE, thickness, cv2.LINE_AA)
