"""Things that happen to a board and its camera, done to photos."""

import json
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from device.fonts import font_path
from device.practice.pictures import board_photo
from tools.training.fonts import CAP_HEIGHT, ink
from vision.lattice import corners, placement, project, through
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


@lru_cache(maxsize=16)
def drawn_board(rows, seed=0):
    """Tests share it, so it cannot be changed."""
    photo = board_photo(rows, seed)
    photo.flags.writeable = False
    return photo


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


def _stroke(photo, grid, points, colour, width):
    """A line through places on the board, with its width in squares."""
    start, beside = project(grid, np.array([points[0], np.add(points[0], (width, 0))], float))
    line = project(grid, np.array(points, float)).round().astype(np.int32)
    cv2.polylines(photo, [line], False, colour, max(round(np.linalg.norm(beside - start)), 1), cv2.LINE_AA)


def _arc(radius, start=0, end=360, middle=(0, 0), step=15):
    angles = np.radians(np.arange(start, end + 1, step))
    return radius * np.column_stack([np.cos(angles), np.sin(angles)]) + middle


MARKS = {
    "star": [_arc(0.3, -90, 630, step=144)],
    "face": [_arc(0.3), _arc(0.18, 30, 150), _arc(0.02, middle=(-0.1, -0.08)), _arc(0.02, middle=(0.1, -0.08))],
    "rings": [_arc(0.15, middle=(x, y)) for x, y in ((-0.12, 0.08), (0.12, 0.08), (0, -0.12))],
    "pen": [[(0.2, -0.27), (-0.13, -0.22), (-0.2, 0.26), (0.17, 0.22)], [(-0.19, 0.02), (0.1, -0.03)]],
}
"""Strokes on a blank, in squares from its middle. They are drawn here, and not as in training."""


def with_mark(shot, square, mark):
    photo = shot.photo.copy()
    for stroke in MARKS[mark]:
        _stroke(photo, shot.grid, np.add(stroke, square[::-1]) + 0.5, (110, 30, 30), 0.05)
    return photo


def with_pen_letter(shot, square, letter):
    """In a handwriting font that training never sees."""
    strokes = cv2.dilate(ink(font_path("handwriting"), letter), np.ones((3, 3), np.uint8))
    rows, columns = strokes.shape
    scale = 0.5 / CAP_HEIGHT
    x, y = np.add(square[::-1], 0.5) - np.multiply((columns, rows), scale / 2)
    alpha = cv2.warpPerspective(strokes, shot.grid @ placement(x, y, scale), shot.photo.shape[1::-1])
    return (shot.photo * (1 - 0.85 * alpha[..., None] / 255)).astype(np.uint8)


def with_note(shot, row, column, text):
    """A sheet of paper with a word to a line, in capitals as tall as a tile's."""
    words, pitch = text.split(), 60
    sheet = np.full((pitch * (len(words) + 1), pitch * (max(map(len, words)) + 1), 3), (235, 242, 245), np.uint8)
    for line, word in enumerate(words):
        for place, letter in enumerate(word):
            cv2.putText(sheet, letter, (pitch * place + 45, pitch * line + 75), cv2.FONT_HERSHEY_SIMPLEX, 1.4, 0, 3)
    to_photo = shot.grid @ placement(column - 0.5, row - 0.5, 1 / pitch)
    size = shot.photo.shape[1::-1]
    return cv2.warpPerspective(sheet, to_photo, size, shot.photo.copy(), borderMode=cv2.BORDER_TRANSPARENT)
