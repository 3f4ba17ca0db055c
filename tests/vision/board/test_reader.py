import cv2
import numpy as np
import pytest

from device.fonts import font_path
from device.practice.pictures import hand_photo, list_photo
from engine.crossword.board import Premium, premium_at
from tests.vision.board import tabletop
from tests.vision.board.tabletop import Shot, across, down, drawn_board, rows_of, tiles_of
from tools.training.board.samples import sample
from vision.board import aim, annotate, read_board
from vision.board.layout import SQUARE_KINDS
from vision.board.quality import check_view
from vision.board.reader import locate
from vision.lattice import drift, placement, turned
from vision.reading import UnreadableError

ROWS = rows_of(across(7, 0, "ABCDEFGHIJKLM") | down(0, 13, "NOPQRSTUVWXYZ") | down(8, 2, "A?T"))


@pytest.fixture(scope="module")
def photo():
    return drawn_board(ROWS, seed=1)


@pytest.fixture(scope="module")
def reading(photo):
    return read_board(photo)


def preview(photo):
    return cv2.resize(photo, None, fx=640 / photo.shape[1], fy=640 / photo.shape[1], interpolation=cv2.INTER_AREA)


def test_the_premium_pattern_is_the_rulebooks():
    assert all((kind > 0) == (premium_at(square) != Premium()) for square, kind in np.ndenumerate(SQUARE_KINDS))


def test_every_letter_and_a_blank_are_read_with_no_questions(reading):
    assert (reading.rows, reading.unsure, reading.advice) == (ROWS, [], "")


@pytest.mark.parametrize("degrees", [45, 90, 160, 270])
@pytest.mark.sweep
def test_the_letters_say_which_way_is_up(photo, degrees):
    assert read_board(tabletop.bumped(photo, degrees, scale=0.7)).rows == ROWS


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.sweep
def test_a_mirrored_photo_is_read_the_right_way_round(photo, reading, axis):
    flipped = read_board(np.flip(photo, axis))
    assert (flipped.rows, flipped.unsure, flipped.mirrored, reading.mirrored) == (ROWS, [], True, False)


@pytest.mark.parametrize("word", ["MELON", "TOMATO", "SO"])
@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.sweep
def test_one_word_shows_whether_the_photo_is_mirrored(word, mirror):
    rows = rows_of(across(7, 6, word))
    photo = drawn_board(rows, seed=2)
    assert read_board(np.fliplr(photo) if mirror else photo).rows == rows


@pytest.mark.parametrize("text", ["S", "SAM 45", "ANN BOB 120"])
@pytest.mark.sweep
def test_writing_on_a_note_is_never_a_sure_tile(photo, reading, text):
    noted = read_board(tabletop.with_note(Shot(photo, {}, tabletop.grid_through(reading.outline)), 10, 6, text))
    assert all(glyph.letter == ROWS[row][column] for (row, column), glyph in noted.glyphs.items() if glyph.sure)


def test_a_small_board_that_reads_perfectly_brings_no_advice():
    small = read_board(tabletop.bumped(drawn_board(rows_of(across(7, 5, "WERDZ")), seed=1), 0, scale=0.33))
    assert (small.rows[7], small.advice) == (".....WERDZ.....", "")


@pytest.mark.parametrize(("side", "advice"), [(500, "closer"), (130, "resolution")])
def test_too_few_pixels_are_blamed_on_the_distance_only_if_there_is_room_to_come_closer(side, advice):
    photo = np.full((side, side, 3), 200, np.uint8)
    with pytest.raises(UnreadableError, match=advice):
        check_view(photo, placement(5, 5, 8), np.full((512, 512, 3), 200, np.uint8))


def test_a_low_camera_is_read_and_advised(photo):
    reading = read_board(tabletop.from_lower(photo, 0.7, 0.42))
    assert reading.rows == ROWS
    assert "Raise the camera" in reading.advice


def test_an_empty_board_is_empty():
    assert not read_board(drawn_board(rows_of({}))).glyphs


@pytest.mark.soak
def test_rendered_sets_in_unseen_fonts():
    right = []
    for seed in range(3):
        photo, rows, _ = sample(np.random.default_rng(seed), [font_path("bold"), font_path("regular")])
        read = tiles_of(read_board(photo).rows)
        right += [read.get(square) == letter for square, letter in tiles_of(rows).items()]
    assert np.mean(right) > 0.95


@pytest.mark.soak
def test_every_real_grid_is_found_in_its_place(shared):
    folder = shared / "photos/boards"
    for index in range(len((folder / "truth.jsonl").read_text().splitlines())):
        shot = tabletop.real_shot(folder, index)
        found = locate(shot.photo)
        assert min(drift(shot.grid, turned(found, 15, turns), 15) for turns in range(4)) < 0.35, index


def test_a_clipped_edge_is_read_until_a_whole_column_is_missing(photo, reading):
    (left, _), (right, _), *_ = reading.outline
    pitch = (right - left) / 15
    corner = max(x for x, _ in reading.outline)
    clipped = read_board(photo[:, : round(corner - 0.45 * pitch)])
    assert clipped.rows == ROWS
    assert "runs off the right" in clipped.advice
    with pytest.raises(UnreadableError, match="runs off the right"):
        read_board(photo[:, : round(corner - 2 * pitch)])


def test_squares_under_a_hand_are_in_doubt(photo, reading):
    covered = read_board(tabletop.with_hand(Shot(photo, {}, tabletop.grid_through(reading.outline)), 8, 7))
    assert "covering" in covered.advice
    assert {(7, 7), (8, 7)} <= set(covered.unsure)


def chequers(squares, pitch):
    board = np.kron(np.indices((squares, squares)).sum(axis=0) % 2 * 170 + 40, np.ones((pitch, pitch)))
    return cv2.cvtColor(np.pad(board, 80, constant_values=120).astype(np.uint8), cv2.COLOR_GRAY2BGR)


def crossword():
    black = np.random.default_rng(0).random((15, 15)) < 0.12
    squares = np.kron(~(black | black[::-1, ::-1]) * 235, np.pad(np.ones((46, 46)), 1))
    return cv2.cvtColor(np.pad(squares, 80, constant_values=235).astype(np.uint8), cv2.COLOR_GRAY2BGR)


@pytest.mark.parametrize(
    "make",
    [
        lambda: np.full((600, 800, 3), 180, np.uint8),
        lambda: np.full((8, 2000, 3), 180, np.uint8),
        lambda: np.random.default_rng(0).integers(0, 255, (600, 800, 3), np.uint8),
        lambda: chequers(15, 40),
        crossword,
        lambda: hand_photo(["ABCDEFGHI"] * 9),
        lambda: list_photo(["apple", "pear"]),
    ],
)
@pytest.mark.sweep
def test_no_board_is_invented(make):
    with pytest.raises(UnreadableError, match="No board"):
        read_board(make())


def test_a_dark_photo_asks_for_light(photo):
    with pytest.raises(UnreadableError, match="more light"):
        read_board(photo // 30)


@pytest.mark.parametrize("sigma", [4, 6, 9, 14])
@pytest.mark.sweep
def test_a_blurred_photo_gives_a_warning_not_a_wrong_reading(photo, sigma):
    try:
        reading = read_board(cv2.GaussianBlur(photo, (0, 0), sigma))
    except UnreadableError as refusal:
        assert "focus" in str(refusal)
    else:
        assert "focus" in reading.advice
        assert all(reading.rows[r][c] == ROWS[r][c] or (r, c) in reading.unsure for r, c in np.ndindex(15, 15))


def test_aiming_outlines_a_good_view(photo, reading):
    found = aim(preview(photo))
    assert found.advice == ""
    assert np.abs(np.array(found.outline) * photo.shape[1] / 640 - reading.outline).max() < 15


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda photo: photo // 7, "more light"),
        (lambda photo: tabletop.from_lower(photo, 0.7, 0.42), "Raise the camera"),
        (lambda photo: tabletop.bumped(photo, 0, (0, -200)), "off the top"),
        (lambda photo: tabletop.bumped(photo, 0, scale=1.3), "further away"),
        (lambda photo: tabletop.bumped(photo, 0, scale=0.3), "closer"),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 7), "focus"),
    ],
)
def test_aiming_says_what_to_change(photo, spoil, advice):
    assert advice in aim(preview(spoil(photo))).advice


def test_annotating_draws_on_a_copy(photo, reading):
    original = photo.copy()
    assert (annotate(photo, reading) != original).any()
    assert (photo == original).all()
