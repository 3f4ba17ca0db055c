"""Letter grids in many designs: printed cards, and trays of dice."""

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.camera import clouds
from tools.training.cards.clutter import write_word
from tools.training.cards.pieces import (
    CAP,
    Lettering,
    Piece,
    choose_lettering,
    contrasting,
    print_letter,
    rounded_box,
    sheet,
    stamp,
)
from tools.training.fonts import ink
from vision.network import Floats
from vision.reading import Image

CELL_STYLES = ("plain", "plain", "lines", "lines", "checker", "discs", "rings", "tiles", "boxes", "polygons", "motley")
TIGHTEST = {"discs": 1.6, "rings": 1.7, "polygons": 1.9, "tiles": 1.55, "boxes": 1.6}
"""The least pitch, in capitals' heights, at which a letter fits its shape."""


@dataclass(frozen=True)
class Design:
    """The artwork that the cards of one deck share. Lengths are pixels, and tones are greys."""

    lettering: Lettering
    cells: str
    pitch: tuple[float, float]
    margin: tuple[float, float]
    corner: float
    paper: float
    ink: float
    accent: float
    line: int
    line_tone: float
    fill: float
    """How much of a cell its disc or tile takes up."""
    border: bool
    mottle: float
    indexed: bool
    """A small figure stands in the corner of each cell."""
    turned: bool
    """The letters face every way."""


def choose_design(rng: Generator, fonts: tuple[Path, ...]) -> Design:
    cells = str(rng.choice(CELL_STYLES))
    pitch = CAP * max(float(rng.triangular(1.35, 1.8, 3.2)), TIGHTEST.get(cells, 0))
    oblong = rng.uniform(1, 1.45) if rng.random() < 0.2 else 1
    margin = pitch * (rng.uniform(0, 0.2) if rng.random() < 0.7 else rng.uniform(0.2, 0.5))
    paper = float(rng.choice([rng.uniform(190, 255), rng.uniform(10, 90), rng.uniform(90, 190)], p=[0.62, 0.25, 0.13]))
    tone = contrasting(rng, paper, 75)
    return Design(
        lettering=choose_lettering(rng, fonts, marked_share=0.35),
        cells=cells,
        pitch=(pitch, pitch * oblong) if rng.random() < 0.8 else (pitch * oblong, pitch),
        margin=(margin, margin + (pitch * rng.uniform(0.3, 0.8) if rng.random() < 0.3 else 0)),
        corner=pitch * rng.uniform(0, 0.3),
        paper=paper,
        ink=tone,
        accent=paper + (tone - paper) * (rng.uniform(0.08, 0.55) if rng.random() < 0.8 else rng.uniform(0.8, 1)),
        line=int(rng.choice([1, 1, 2, 2, 3, 4])),
        line_tone=paper + (tone - paper) * min(rng.uniform(0.25, 1.4), 1),
        fill=rng.uniform(0.82, 1),
        border=rng.random() < 0.25,
        mottle=rng.uniform(3, 16) if rng.random() < 0.2 else 0,
        indexed=rng.random() < 0.08,
        turned=rng.random() < 0.15,
    )


def draw_card(rng: Generator, design: Design, letters: str) -> Piece:
    """A space among the letters leaves its cell empty, or fills it with small print."""
    size = math.isqrt(len(letters))
    (across, down), (left, top) = design.pitch, design.margin
    width, height = size * across + 2 * left, size * down + 2 * top
    card = sheet(width, height, design.paper, design.corner)
    if design.border:
        rounded_box(card.picture, (0, 0, width, height), 1, design.line_tone)
        inset = max(left * 0.6, 2)
        rounded_box(card.picture, (inset, inset, width - inset, height - inset), design.corner, design.paper)
    if top > left + 8:
        for y in (top * 0.5, height - top * 0.5)[rng.integers(2) :]:
            write_word(rng, card, design.lettering.font, (width * 0.25, y), min(top * 0.35, CAP / 2), design.line_tone)
    cells = [(left + (index % size + 0.5) * across, top + (index // size + 0.5) * down) for index in range(size * size)]
    grounds = [_draw_cell(rng, card.picture, design, x, y, sum(divmod(n, size))) for n, (x, y) in enumerate(cells)]
    if design.mottle:
        card.picture = _mottled(rng, card.picture, design.mottle, int(rng.integers(4, 50)))
    for letter, (x, y), ground in zip(letters, cells, grounds, strict=True):
        tone = design.ink if abs(design.ink - ground) > 0.4 * abs(design.ink - design.paper) else design.paper
        degrees = 90 * int(rng.integers(4)) if design.turned else 0
        x, y = x + rng.normal(0, 0.7), y + rng.normal(0, 0.7)
        print_letter(card, design.lettering, letter, (x, y), degrees, 0.86 * min(design.pitch), tone)
        if letter == " " and rng.random() < 0.4:
            for line in (-1, 0, 1):
                words = cv2.resize(ink(design.lettering.font, "LETTER"), (CAP + 6, 14), interpolation=cv2.INTER_AREA)
                stamp(card.picture, words, int(x - CAP / 2 - 3), int(y + 11 * line - 7), tone)
        elif design.indexed:
            figure = design.lettering.stencil(str(rng.integers(10)))[0]
            figure = cv2.resize(figure, None, fx=0.2, fy=0.2, interpolation=cv2.INTER_AREA)
            stamp(card.picture, figure, int(x + 0.36 * across - 7), int(y + 0.32 * down - 10), tone)
    return card


def _draw_cell(rng: Generator, picture: Image, design: Design, x: float, y: float, diagonal: int) -> float:
    """Returns the tone on which the letter will stand."""
    half = np.array(design.pitch) / 2 * (1 if design.cells in ("lines", "checker", "motley") else design.fill)
    left, top, right, bottom = (round(edge) for edge in (x - half[0], y - half[1], x + half[0], y + half[1]))
    middle, radius = (round(x), round(y)), round(half.min())
    match design.cells:
        case "lines" | "boxes":
            cv2.rectangle(picture, (left, top), (right, bottom), (design.line_tone,), design.line)
        case "rings":
            cv2.circle(picture, middle, radius, (design.line_tone,), design.line, cv2.LINE_AA)
        case "checker" if diagonal % 2:
            cv2.rectangle(picture, (left, top), (right, bottom), (design.accent,), -1)
        case "motley":
            tone = design.paper + (design.accent - design.paper) * rng.random()
            cv2.rectangle(picture, (left, top), (right, bottom), (tone,), -1)
        case "discs":
            cv2.circle(picture, middle, radius, (design.accent,), -1, cv2.LINE_AA)
        case "tiles":
            rounded_box(picture, (left, top, right, bottom), design.corner, design.accent)
        case "polygons":
            step = 90 if min(design.pitch) > 2.4 * CAP else 60
            corners = np.array(cv2.ellipse2Poly(middle, (radius, radius), 0, 0, 360, step))
            cv2.fillConvexPoly(picture, corners, (design.accent,), cv2.LINE_AA)
    return float(picture[middle[1], middle[0]])


def draw_tray(rng: Generator, fonts: tuple[Path, ...], letters: str) -> Piece:
    """Dice, each a little crooked in its pocket."""
    size = math.isqrt(len(letters))
    lettering = choose_lettering(rng, fonts, marked_share=0.7)
    pitch = CAP * rng.uniform(1.6, 2.9)
    rim = pitch * rng.uniform(0.05, 0.5)
    body = rng.uniform(140, 250) if rng.random() < 0.88 else rng.uniform(20, 100)
    tone, plastic = contrasting(rng, body, 50), rng.uniform(10, 170)
    tray = sheet(size * pitch + 2 * rim, size * pitch + 2 * rim, plastic, rim)
    cells = rim + pitch * (np.stack(np.divmod(np.arange(size * size), size)[::-1], axis=1) + 0.5)
    pocket, floor = pitch * rng.uniform(0.45, 0.5), plastic * rng.uniform(0.1, 0.7)
    for x, y in cells:
        rounded_box(tray.picture, (x - pocket, y - pocket, x + pocket, y + pocket), pitch * 0.12, floor)
    side = pitch * rng.uniform(0.76, 0.94)
    face, cover = _die(rng, side, body)
    lean, slack = rng.normal(0, 0.06, 2), rng.uniform(0.01, 0.045) * pitch
    for letter, cell in zip(letters, cells + rng.normal(0, slack, cells.shape), strict=True):
        skew = rng.normal(0, 4)
        foot = cell + pitch * lean + (cells.mean(axis=0) - cell) * 0.06
        _lay(tray.picture, (face * 0.6).astype(np.uint8), cover, foot, skew)
        _draw_flank(rng, tray.picture, lettering, cell, foot, side, tone * 0.7)
        _lay(tray.picture, face, cover, cell, skew)
        x, y = cell + rng.normal(0, 0.8, 2)
        print_letter(tray, lettering, letter, (x, y), skew + 90 * int(rng.integers(4)), side * 0.8, tone)
    tray.picture = _mottled(rng, tray.picture, rng.uniform(0, 9), int(rng.integers(6, 90)))
    return tray


def _die(rng: Generator, side: float, body: float) -> tuple[Image, Image]:
    """A flat face, round or square, inside shaded shoulders; and its cover."""
    span = round(side * 1.3)
    cover = np.zeros((span, span), np.uint8)
    edge = (span - side) / 2
    rounded_box(cover, (edge, edge, span - edge, span - edge), side * rng.uniform(0.06, 0.36), 255)
    y, x = (np.indices(cover.shape) - span / 2) / (side / 2)
    power = rng.choice([2, 2, 3, 6])
    beyond = (abs(x) ** power + abs(y) ** power) ** (1 / power) - rng.uniform(0.82, 1)
    slope = x * rng.normal(0, 0.15) + y * rng.normal(0, 0.15) - rng.uniform(0, 0.3)
    gleam = np.exp(-((beyond / 0.04) ** 2)) * rng.normal(0.04, 0.1)
    return np.clip(body * (1 + np.clip(beyond * 5, 0, 1) * slope + gleam), 0, 255).astype(np.uint8), cover


def _draw_flank(
    rng: Generator, picture: Image, lettering: Lettering, top: Floats, foot: Floats, side: float, tone: float
) -> None:
    """The sliver of a letter that shows on the side of a die."""
    axis = int(np.abs(foot - top).argmax())
    depth = (foot - top)[axis]
    shape = (CAP, max(round(abs(depth) * 1.6), 2))
    sliver = cv2.resize(lettering.stencil(str(rng.choice(list("AEHNOST"))))[0], shape, interpolation=cv2.INTER_AREA)
    sliver = sliver if axis else sliver.T
    x, y = (top + foot) / 2 + np.eye(2)[axis] * np.sign(depth) * side / 2
    stamp(picture, sliver, int(x - sliver.shape[1] / 2), int(y - sliver.shape[0] / 2), tone)


def _lay(picture: Image, face: Image, cover: Image, at: Floats, degrees: float) -> None:
    half = len(face) / 2
    left, top = max(int(at[0] - half), 0), max(int(at[1] - half), 0)
    area = picture[top : top + len(face), left : left + len(face)]
    move = np.asarray(cv2.getRotationMatrix2D((half, half), -degrees, 1), float)
    move[:, 2] += at - (left + half, top + half)
    share = cv2.warpAffine(cover, move, area.shape[::-1]) / np.float32(255)
    area[:] = cv2.blendLinear(cv2.warpAffine(face, move, area.shape[::-1]), area.copy(), share, 1 - share)


def _mottled(rng: Generator, picture: Image, strength: float, bumps: int) -> Image:
    return np.asarray(np.clip(picture + strength * clouds(rng, picture.shape, bumps, bumps), 0, 255), np.uint8)
