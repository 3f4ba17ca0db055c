import json

import numpy as np
import pytest

from device.practice.pictures import hand_photo, list_photo
from tests.vision.cards.tables import FONTS, HAND, PITCH, at_any_turn, card, letters_of, photo_of
from tools.training.cards.designs import draw_tray
from tools.training.cards.pieces import Lettering, sheet
from tools.training.cards.scenes import place
from vision.cards import annotate, read_cards
from vision.photo import load_photo
from vision.reading import CardsReading

DESIGNS = {
    "plain": {},
    "ruled": {"cells": "lines"},
    "chequered": {"cells": "checker"},
    "discs": {"cells": "discs"},
    "light on dark": {"paper": 35, "ink": 220},
    "oblong cells": {"pitch": (50, 68), "cells": "boxes"},
    "captioned": {"margin": (8, 36), "cells": "lines"},
    "slab serif": {"lettering": Lettering(FONTS[2])},
    "underlined, with Qu": {"lettering": Lettering(FONTS[1], marked="MWNZ", q_face="Qu")},
}


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.sweep
def test_cards_at_any_angle_are_read_upright_whatever_the_artwork(design):
    places = [(-280, 0, 37), (0, 0, 172), (280, 0, 285)]
    photo = photo_of([card(letters, *at, **DESIGNS[design]) for letters, at in zip(HAND, places, strict=False)])
    reading = read_cards(photo)
    assert letters_of(reading) == list(HAND[:3])
    assert not reading.covered


@pytest.mark.parametrize("turns", [(0, 0, 0, 0, 0, 0), (1, 0, 3, 2, 2, 1)])
@pytest.mark.sweep
def test_cards_with_no_margin_are_split_when_they_touch(turns):
    side = 3 * PITCH
    placed = [card(HAND[n], (n % 3 - 1) * side, (n // 3 - 0.5) * side, 90 * turns[n], margin=(0, 0)) for n in range(6)]
    assert letters_of(read_cards(photo_of(placed))) == list(HAND)


def test_an_outline_starts_at_the_top_left_as_the_letters_read():
    (upside_down,) = read_cards(photo_of([card(HAND[0], degrees=180)], tilt=0)).cards
    expected = (400, 280) + 0.85 * 1.5 * PITCH * np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
    np.testing.assert_allclose(upside_down.outline, expected, atol=5)


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.sweep
def test_a_mirrored_photo_is_read_the_right_way_round(axis):
    photo = photo_of([card(HAND[1], -150, 0, 20), card(HAND[2], 150, 0, 200)])
    plain, flipped = read_cards(photo), read_cards(np.flip(photo, axis))
    assert (plain.mirrored, flipped.mirrored) == (False, True)
    outlines = {"".join(each.rows): np.array(each.outline) for each in flipped.cards}
    assert outlines.keys() == set(HAND[1:3])
    corners = outlines[HAND[1]]
    corners[:, 1 - axis] = photo.shape[axis] - 1 - corners[:, 1 - axis]
    np.testing.assert_allclose(corners, plain.cards[0].outline, atol=3)


def test_marked_letters_are_read_on_a_card_whose_letters_face_every_way():
    photo = photo_of([card("MAWEZRNGT", turned=True, lettering=Lettering(FONTS[0], marked="MWZ"))])
    assert letters_of(read_cards(photo)) == ["MAWEZRNGT"]


@pytest.mark.parametrize("letters", ["QAEBTRSGYKHDFPLE", "ABEDEFGHYJKLTROPQRSTAVEXY"])
@pytest.mark.sweep
def test_a_tray_of_dice_is_read_as_it_lies(letters):
    photo = photo_of([place(draw_tray(np.random.default_rng(2), FONTS[:1], letters), 0, 0, 5)])
    assert letters_of(read_cards(photo, round(len(letters) ** 0.5))) == [letters]


def test_part_of_a_larger_grid_is_not_a_card():
    assert not read_cards(photo_of([card("QAEBTRSGYKHDFPLE")])).cards


@pytest.mark.parametrize(("x", "y", "cells"), [(0, 0, 1), (-1, -1, 1), (0, 1, 3)])
@pytest.mark.sweep
def test_a_card_with_a_letter_hidden_is_reported_and_not_read(x, y, cells):
    scrap = place(sheet(PITCH * cells, PITCH, 140, 10), 150 + x * PITCH, y * PITCH, 0)
    reading = read_cards(photo_of([card(HAND[0], -150), card(HAND[1], 150), scrap]))
    assert letters_of(reading) == [HAND[0]]
    assert [np.mean(edge, axis=0)[0] > 400 for edge in reading.covered] == [True]


@pytest.mark.parametrize("degrees", [0, 90, 25])
@pytest.mark.sweep
def test_of_two_overlapping_cards_the_upper_is_read(degrees):
    reading = read_cards(photo_of([card(HAND[1], -2.3 * PITCH), card(HAND[0], degrees=degrees)]))
    assert (letters_of(reading), len(reading.covered)) == ([HAND[0]], 1)


def test_cards_overlapped_cell_on_cell_are_not_guessed_at():
    reading = read_cards(photo_of([card(HAND[1], -2 * PITCH, margin=(0, 0)), card(HAND[0], margin=(0, 0))]))
    assert not reading.cards
    assert reading.covered


def test_a_card_cut_off_by_the_edge_of_the_photo_counts_as_covered():
    reading = read_cards(photo_of([card(HAND[0]), card(HAND[1], 440)], tilt=0))
    assert (letters_of(reading), len(reading.covered)) == ([HAND[0]], 1)


def test_a_letter_that_could_be_either_of_two_is_unsure_with_its_rival_and_a_close_up():
    (first, position), (second, _) = card("CATDEGRUN"), card("CATDFGRUN")
    blends = (first.picture * share + second.picture * (1 - share) for share in np.linspace(0.1, 0.5, 9))
    for blend in blends:
        second.picture = blend.astype(np.uint8)
        glyph = read_cards(photo_of([(second, position)])).cards[0].glyphs[1][1]
        if not glyph.sure:
            break
    assert not glyph.sure
    assert {glyph.letter, glyph.rivals[0]} == {"E", "F"}
    assert glyph.crop.shape == (128, 128, 3)


@pytest.mark.parametrize("pattern", ["OXOXOXOXO", "VVVVVVVVV"])
def test_a_repeating_pattern_is_not_a_card(pattern):
    assert read_cards(photo_of([card(pattern)])) == CardsReading(())


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sweep
def test_a_list_of_three_letter_words_in_capitals_is_not_a_card(seed):
    assert read_cards(list_photo(["CAT", "DOG", "HEN", "RAT", "COW", "APE", "BEE"], seed)) == CardsReading(())


def test_practice_pictures_are_read_exactly():
    for photo in (hand_photo(HAND, 1), list_photo(["CAT", "DOG", "HEN", "horse"], 2, cards=HAND)):
        reading = read_cards(photo)
        assert sorted(map(at_any_turn, letters_of(reading))) == sorted(map(at_any_turn, HAND))
        assert not reading.covered


@pytest.mark.parametrize("shape", [(1, 1, 3), (8, 2600, 3), (21, 23, 3), (300, 400, 3), (300, 400)])
def test_a_photo_of_nothing_has_no_cards(shape):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    assert read_cards(noise) == read_cards(np.zeros(shape, np.uint8)) == CardsReading(())


def test_a_size_that_is_no_grid_is_refused():
    with pytest.raises(ValueError, match="2 to 20 letters a side"):
        read_cards(np.zeros((50, 50, 3), np.uint8), 1)


def test_annotating_draws_on_a_copy_and_only_at_the_cards():
    photo = photo_of([card(HAND[0], -200)])
    before = photo.copy()
    changed = (annotate(photo, read_cards(photo)) != photo).any(axis=2)
    assert (photo == before).all()
    assert changed[:, :400].any()
    assert not changed[:, 400:].any()


def test_real_dice_are_read(shared):
    folder = shared / "photos/grids"
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    for truth in [truth for truth in truths if len(truth["rows"]) <= 5][::4]:
        reading = read_cards(load_photo(folder / truth["file"]), len(truth["rows"]))
        assert tuple(truth["rows"]) in [each.rows for each in reading.cards], truth["file"]
