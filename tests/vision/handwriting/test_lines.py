import cv2
import numpy as np
import pytest

from device.fonts import font_path
from tools.handwriting import pen
from vision.handwriting.boxes import Box
from vision.handwriting.ink import lift, uncramped
from vision.handwriting.rows import mend

BESIDE = 150


def written(text):
    return pen.write(np.random.default_rng(0), font_path("handwriting"), text)


def lifted(word, rule=None, darkness=0.35):
    """`rule` is the row at which one starts and the row at which it ends."""
    ink = np.pad(word, ((0, 0), (BESIDE, BESIDE)))
    if rule:
        ink = pen.draw(ink, np.array([0, ink.shape[1]]), np.array(rule), 2, darkness)
    return lift((235 - 190 * ink).astype(np.uint8), Box(ink.shape[1] / 2, 60, word.shape[1], 70), 48)


@pytest.mark.parametrize("rule", [(62, 62), (45, 80), (76, 50)])
def test_a_rule_through_a_word_is_not_its_ink(rule):
    word = written("stones")
    plain, ruled = lifted(word), lifted(word, rule)
    assert ruled[plain < 0.02].max() < 0.15
    assert ruled[plain > 0.8].min() > 0.6


def test_letters_keep_their_feet_on_a_rule_as_dark_as_their_ink():
    word = written("ELLE")
    plain, ruled = lifted(word), lifted(word, (pen.BASELINE - 1,) * 2, 1)
    assert ruled[plain > 0.8].min() > 0.3


def test_only_a_cramped_hand_is_widened():
    roomy = lifted(cv2.resize(written("minimum"), None, fx=1.5, fy=1))
    cramped = cv2.resize(roomy, None, fx=0.4, fy=1, interpolation=cv2.INTER_AREA)
    assert uncramped(roomy).shape == roomy.shape
    assert 1.3 < uncramped(cramped).shape[1] / cramped.shape[1] < 1.75


def test_a_crossing_out_is_no_rule_even_where_it_lies_along_one():
    word = written("stones")
    struck = pen.draw(word, np.array([0, word.shape[1]]), np.array([62, 62]), 3)
    assert lifted(struck).max(axis=0).min() > 0.7
    assert lifted(struck, (62, 62)).max(axis=0).min() > 0.7


def test_a_small_word_tucked_over_another_is_a_line_of_its_own():
    ink = np.zeros((520, 400), np.float32)
    small = cv2.resize(written("mouse"), None, fx=0.7, fy=0.7)
    words = [*map(written, ("tiger", "zebra", "camel")), small, written("wasp")]
    for top, word in zip((0, 80, 160, 250, 275), words, strict=True):
        place = ink[top:, 60:][: len(word), : word.shape[1]]
        np.maximum(place, word, out=place)
    detected = [Box(150, y, 190, 70) for y in (60, 140, 220)] + [Box(150, 320, 190, 130)]
    boxes, missed = mend((235 - 190 * ink).astype(np.uint8), detected, 0)
    assert sorted(box.y for box in boxes + missed) == pytest.approx([60, 140, 220, 294, 338], abs=8)
