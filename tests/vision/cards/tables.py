"""Small rendered photos, lettered in the fonts that ship with the device."""

from dataclasses import replace

import cv2
import numpy as np

from device.fonts import font_path
from tools.training.cards.designs import Design, draw_card
from tools.training.cards.pieces import Lettering
from tools.training.cards.scenes import camera, photograph, place

FONTS = (font_path("bold"), font_path("regular"), font_path("display"))
HAND = ("CATMWNZEB", "DOGRUPHIK", "FLYJSVXQE", "MZNWAETRO", "BIRDSHAPE", "WOLFMINKS")
PITCH = 56
PLAIN = Design(
    lettering=Lettering(FONTS[0]),
    cells="plain",
    pitch=(PITCH, PITCH),
    margin=(8, 8),
    corner=8,
    paper=225,
    ink=30,
    accent=165,
    line=2,
    line_tone=70,
    fill=0.92,
    border=False,
    mottle=0,
    indexed=False,
    turned=False,
)


def card(letters, x=0, y=0, degrees=0, **changes):
    return place(draw_card(np.random.default_rng(1), replace(PLAIN, **changes), letters), x, y, degrees)


def photo_of(placed, tilt=20, seed=3):
    size = (800, 560)
    scene = photograph(np.random.default_rng(seed), placed, camera(size, 0.85, tilt), size, softness=1)
    return cv2.cvtColor(scene.picture, cv2.COLOR_GRAY2BGR)


def letters_of(reading):
    return ["".join(each.rows) for each in reading.cards]


def at_any_turn(letters):
    side = round(len(letters) ** 0.5)
    return min("".join(np.rot90(np.reshape(list(letters), (side, side)), turns).ravel()) for turns in range(4))
