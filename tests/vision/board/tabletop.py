"""Things that happen to a board and its camera, done to photos."""

import json
from dataclasses import dataclass

import cv2
import numpy as np

from vision.lattice import corners, project, through
from vision.photo import load_photo
from vision.reading import Image


def tiles_of(rows):
    return {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != "."}


def rows_of(tiles):
    return tuple("".join(tiles.get((r, c), ".") for c in range(15)) for r in range(15))


def across(row, column, text):
    return {(row, column + step): letter for step, letter in enumerate(text)}


def down(row, column, text):
    return {(row + step, column): letter for step, letter in enumerate(text)}


@dataclass(frozen=True)
class Shot:
    photo: Image
    tiles: dict
    grid: Image
    """From squares to pixels."""


def grid_through(outline):
    return through(outline, 15)


def real_shot(folder, index):
    truth = json.loads((folder / "truth.jsonl").read_text().splitlines()[index])
    photo = load_photo(folder / truth["file"])
    return Shot(photo, tiles_of(truth["rows"]), grid_through(np.multiply(truth["corners"], photo.shape[1::-1])))


def bumped(photo, degrees, shift=(0, 0), scale=1.0):
    height, width = photo.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, scale)
    move[:, 2] += shift
    return cv2.warpAffine(photo, move, (width, height), borderValue=(90, 110, 130))


def from_lower(photo, far_side=0.7, depth=0.75):
    height, width = photo.shape[:2]
    inset, top = width * (1 - far_side) / 2, height * (1 - depth)
    frame = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    slant = cv2.getPerspectiveTransform(frame, np.float32([(inset, top), (width - inset, top), *frame[2:]]))
    return cv2.warpPerspective(photo, slant, (width, height), borderValue=(90, 110, 130))


def by_lamplight(photo):
    """Dim and orange, and dimmer to the left."""
    falloff = np.linspace(0.3, 0.7, photo.shape[1], dtype=np.float32)[:, None]
    return (photo * (falloff * np.float32([0.6, 0.85, 1]))).astype(np.uint8)


def with_hand(shot, row, column):
    """An arm from the bottom edge, with its palm on this square."""
    photo = shot.photo.copy()
    limbs = [((0, 12), 2.8), ((0, 0.5), 3.6), ((-3, -1), 0.9), *(((x, -3.6), 0.85) for x in (-1.6, -0.5, 0.6, 1.7))]
    palm = np.array([column + 0.5, row + 0.5])
    for tip, width in limbs:
        start, end, beside = project(shot.grid, palm + np.array([(0, 0), tip, (width, 0)]))
        thickness = round(np.linalg.norm(beside - start))
        cv2.line(photo, start.astype(int).tolist(), end.astype(int).tolist(), (125, 150, 205), thickness, cv2.LINE_AA)
    return photo


def with_square(photo, grid, square, source, source_square):
    """The photo with one square replaced by a square of another shot."""
    (row, column), (from_row, from_column) = square, source_square
    step = np.array([[1, 0, column - from_column], [0, 1, row - from_row], [0, 0, 1]])
    moved = cv2.warpPerspective(source.photo, grid @ step @ np.linalg.inv(source.grid), photo.shape[1::-1])
    mask = np.zeros(photo.shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, project(grid, corners(1.1) + np.array([column, row]) - 0.05).astype(np.int32), 1)
    return np.where(mask[..., None], moved, photo)
