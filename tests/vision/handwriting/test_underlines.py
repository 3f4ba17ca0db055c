import numpy as np
import pytest

from device.fonts import font_path
from tools.handwriting import pen
from vision.handwriting.boxes import Box
from vision.handwriting.underlines import is_underlined

MARGIN = 200


def found(text, seed, *, underline=False, crossing=None, rule=0.0):
    rng = np.random.default_rng(seed)
    ink = pen.write(rng, font_path("handwriting"), text)
    rows = np.flatnonzero(ink.max(axis=1) > 0.3)
    box = Box(MARGIN + ink.shape[1] / 2, rows.mean(), ink.shape[1] - 2 * pen.MARGIN, len(rows))
    ink = pen.underline(rng, ink) if underline else ink
    ink = np.pad(pen.cross_out(rng, ink, crossing) if crossing else ink, ((0, 40), (MARGIN, MARGIN)))
    ink[pen.BASELINE + 8 :][:3] = np.maximum(ink[pen.BASELINE + 8 :][:3], rule)
    return is_underlined((235 - 190 * ink).astype(np.uint8), box)


@pytest.mark.parametrize("text", ["Greens", "Happy days", "ZOO"])
@pytest.mark.parametrize("rule", [0, 0.3])
def test_an_underline_is_found_on_plain_and_ruled_paper(text, rule):
    assert all(found(text, seed, underline=True, rule=rule) for seed in range(4))


@pytest.mark.parametrize("rule", [0, 0.3, 0.4, 1])
def test_neither_the_feet_of_letters_nor_a_rule_of_the_paper_is_an_underline(rule):
    assert not any(found(text, 0, rule=rule) for text in ("Greens", "ELLE", "ZZZ", "I"))


def test_a_line_through_a_word_is_no_underline():
    assert not any(found("monkey", seed, crossing="line") for seed in range(4))


def test_a_rule_that_is_no_longer_than_the_writing_is_known_by_its_neighbours():
    ink = np.pad(pen.write(np.random.default_rng(0), font_path("handwriting"), "Greens"), ((100, 100), (0, 0)))
    box = Box(MARGIN + ink.shape[1] / 2, 100 + pen.BASELINE - 20, ink.shape[1] - 2 * pen.MARGIN, 44)
    answers = []
    for pitches in [0], [-1, 1]:
        for pitch in pitches:
            ink[108 + pen.BASELINE + 70 * pitch :][:3] = 1
        answers.append(is_underlined((235 - 190 * np.pad(ink, ((0, 0), (MARGIN, MARGIN)))).astype(np.uint8), box))
    assert answers == [True, False]
