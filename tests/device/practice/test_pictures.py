import numpy as np
import pytest

from device.practice.pictures import board_photo, hand_photo, list_photo

EMPTY = ("." * 15,) * 15
CARDS = ("ABCDEFGHI", "JKLMNOPQR")


def with_row(row):
    return (*EMPTY[:7], row, *EMPTY[8:])


def changed(before, after):
    """The width and height of the part that differs."""
    rows, cols = np.nonzero((before != after).any(axis=2))
    return np.ptp(cols), np.ptp(rows)


def test_the_seed_fixes_the_photo():
    photo = hand_photo(CARDS, 4)
    assert (photo.shape, photo.dtype) == ((1200, 1600, 3), np.uint8)
    assert np.array_equal(photo, hand_photo(CARDS, 4))
    assert not np.array_equal(photo, hand_photo(CARDS, 5))


def test_the_next_turn_differs_only_where_a_tile_was_added():
    before = board_photo(with_row("......WERD....."), 2)
    after = board_photo(with_row(".....?WERD....."), 2)
    assert all(55 < extent < 90 for extent in changed(before, after))


def test_a_named_blank_looks_like_any_blank():
    assert np.array_equal(board_photo(with_row(".......e.......")), board_photo(with_row(".......?.......")))


def test_a_very_long_word_is_written_smaller_to_stay_on_the_page():
    photo = list_photo(["W" * 30]).astype(int)
    blue_ink = photo[..., 0] - photo[..., 2] > 50
    assert 400 < np.ptp(np.nonzero(blue_ink)[1]) < 620


def test_cards_lie_clear_of_the_list():
    words = ["PHOTOSYNTHESIS"] * 20
    few, many = list_photo(words, cards=CARDS), list_photo(words, cards=CARDS * 5)
    assert np.array_equal(few[:, :800], many[:, :800])
    assert many[:, 830:].mean() > few[:, 830:].mean() + 20


@pytest.mark.parametrize(
    ("photograph", "complaint"),
    [
        (lambda: board_photo(EMPTY[:14]), "15 rows"),
        (lambda: board_photo(with_row(".......3.......")), "each a letter"),
        (lambda: hand_photo(["ABC"]), "nine capitals"),
        (lambda: hand_photo(CARDS * 6), "at most 10 cards"),
        (lambda: list_photo(["CAT"] * 21), "20 words, not 21"),
    ],
)
def test_what_cannot_be_laid_out_is_refused(photograph, complaint):
    with pytest.raises(ValueError, match=complaint):
        photograph()
