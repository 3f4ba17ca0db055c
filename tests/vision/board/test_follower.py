"""Each mishap is tried on a drawn game and, where ../shared is present, on both real ones."""

from copy import deepcopy
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from tests.vision.board import tabletop
from tests.vision.board.tabletop import Shot, across, down, drawn_board, real_shot, rows_of
from vision.board import BoardFollower, read_board
from vision.lattice import project
from vision.reading import UnreadableError

PLAYS = [across(7, 5, "WERDZ"), down(4, 7, "KWE"), down(8, 9, "OO?E"), across(11, 10, "JYT")]


@cache
def drawn_shot(plays):
    tiles = {square: letter for play in PLAYS[:plays] for square, letter in play.items()}
    photo = drawn_board(rows_of(tiles), seed=3)
    return Shot(photo, tiles, tabletop.grid_through(read_board(photo).outline))


@pytest.fixture(
    scope="module",
    params=[
        "drawn",
        pytest.param("english-angled", marks=pytest.mark.shared),
        pytest.param("german-overhead", marks=[pytest.mark.shared, pytest.mark.soak]),
    ],
)
def shots(request):
    """Three turns running."""
    if request.param == "drawn":
        return [drawn_shot(plays) for plays in (2, 3, 4)]
    folder = request.getfixturevalue("shared") / "photos/games" / request.param
    return [real_shot(folder, index) for index in (1, 2, 3)]


@pytest.fixture(scope="module")
def first_turn(shots):
    follower = BoardFollower()
    follower.read(shots[0].photo, shots[0].tiles)
    follower.confirm(shots[0].tiles)
    return follower


@pytest.fixture
def follower(first_turn):
    return deepcopy(first_turn)


def letters(turn):
    return {square: glyph.letter for square, glyph in turn.placed.items()}


def assert_reads(follower, photo, before, after):
    turn = follower.read(photo, before.tiles)
    new = {square: letter for square, letter in after.tiles.items() if square not in before.tiles}
    assert {square: "*" if new.get(square) == "*" else letter for square, letter in letters(turn).items()} == new
    assert not turn.displaced
    assert not turn.covered


def test_a_turn_is_its_new_tiles(follower, shots):
    assert_reads(follower, shots[1].photo, shots[0], shots[1])


def test_no_new_tiles(follower, shots):
    assert_reads(follower, shots[0].photo, shots[0], shots[0])


def test_a_bumped_board(follower, shots):
    assert_reads(follower, tabletop.bumped(shots[1].photo, 4, (45, 10), 0.93), shots[0], shots[1])


def test_a_board_slid_by_exactly_one_square(follower, shots):
    start, end = project(shots[0].grid, np.array([(7.0, 7), (8, 7)]))
    assert_reads(follower, tabletop.bumped(shots[1].photo, 0, end - start), shots[0], shots[1])


@pytest.mark.parametrize("degrees", [90, 180, 270, 35])
@pytest.mark.sweep
def test_a_turned_board(follower, shots, degrees):
    assert_reads(follower, tabletop.bumped(shots[1].photo, degrees, scale=0.7), shots[0], shots[1])


def test_a_board_turned_exactly_onto_itself(follower, shots):
    assert_reads(follower, np.ascontiguousarray(shots[1].photo[::-1, ::-1]), shots[0], shots[1])


def test_a_moved_camera(follower, shots):
    assert_reads(follower, tabletop.from_lower(shots[1].photo), shots[0], shots[1])


def test_changing_light(follower, shots):
    assert_reads(follower, tabletop.by_lamplight(shots[1].photo), shots[0], shots[1])


def test_a_hand_in_the_picture_is_waited_out(follower, shots):
    turn = follower.read(tabletop.with_hand(shots[0], 9, 6), shots[0].tiles)
    assert turn.covered
    assert not turn.displaced
    assert not [glyph for glyph in turn.placed.values() if glyph.sure]
    assert_reads(follower, shots[1].photo, shots[0], shots[1])


def test_a_displaced_old_tile_is_named_and_not_played_again(follower, shots):
    shot = shots[0]
    home = min(shot.tiles)
    photo = tabletop.with_square(shot.photo, shot.grid, home, shot, (0, 1))
    photo = tabletop.with_square(photo, shot.grid, (home[0] - 1, home[1]), shot, home)
    turn = follower.read(photo, shot.tiles)
    assert turn.displaced == (home,)
    assert not turn.placed


def test_two_plays_in_one_photo(follower, shots):
    assert_reads(follower, shots[2].photo, shots[0], shots[2])


def test_an_undone_play_is_new_again(follower, shots):
    follower.read(shots[1].photo, shots[0].tiles)
    follower.confirm(shots[1].tiles)
    assert_reads(follower, shots[1].photo, shots[0], shots[1])


def test_after_a_restart_the_known_tiles_say_which_way_is_up(shots):
    before, after = (Shot(None, tabletop.tiles_of(np.rot90(grid_of(shot))), None) for shot in shots[:2])
    assert_reads(BoardFollower(), shots[1].photo, before, after)


def grid_of(shot):
    return np.array([list(row) for row in rows_of(shot.tiles)])


def test_a_refused_photo_loses_nothing(follower, shots):
    with pytest.raises(UnreadableError, match="light"):
        follower.read(np.zeros_like(shots[0].photo), shots[0].tiles)
    follower.confirm(shots[2].tiles)
    assert_reads(follower, shots[1].photo, shots[0], shots[1])


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.sweep
def test_two_tiles_on_an_empty_board_set_which_way_is_up(turns):
    follower = BoardFollower()
    assert not follower.read(np.rot90(drawn_shot(0).photo, turns), {}).placed
    follower.confirm({})
    play = across(7, 7, "AK")
    turn = follower.read(np.rot90(drawn_board(rows_of(play), seed=3), turns), {})
    assert letters(turn) == play
    assert all(glyph.sure for glyph in turn.placed.values())


@pytest.mark.sweep
def test_a_mirrored_camera_is_followed(shots):
    follower = BoardFollower()
    for before, after in pairwise(shots):
        assert_reads(follower, np.fliplr(after.photo), before, after)
        follower.confirm(after.tiles)


def test_an_upload_may_be_mirrored_when_the_camera_is_not(follower, shots):
    assert_reads(follower, np.fliplr(shots[1].photo), shots[0], shots[1])
    follower.confirm(shots[1].tiles)
    assert_reads(follower, shots[2].photo, shots[1], shots[2])


TOP, CORRECTED, LOD = across(7, 6, "TOP"), across(7, 6, "TQP"), down(8, 8, "LOD")


@pytest.fixture
def corrected():
    """In this set, the players say, the tile that looks like an O is a Q."""
    follower = BoardFollower()
    follower.read(drawn_board(rows_of(TOP), seed=3), {})
    follower.confirm(CORRECTED)
    return follower


def test_a_correction_is_offered_for_a_like_tile_and_never_outvotes_a_clear_reading(corrected):
    turn = corrected.read(drawn_board(rows_of(TOP | LOD), seed=3), CORRECTED)
    assert letters(turn) == LOD
    assert (turn.board.unsure, turn.placed[9, 8].rivals[0]) == ([(9, 8)], "Q")
    assert turn.placed[9, 8].crop.shape == (120, 120, 3)
    assert not turn.displaced


def test_a_correction_that_is_put_right_leaves_no_trace(corrected):
    turn = corrected.read(drawn_board(rows_of(TOP | LOD), seed=3), TOP)
    assert (letters(turn), turn.board.unsure) == (LOD, [])


def test_a_clear_tile_that_was_said_not_to_be_there_is_asked_about_again():
    photo, follower = drawn_board(rows_of(across(7, 6, "TOPS")), seed=3), BoardFollower()
    follower.read(photo, {})
    follower.confirm(TOP)
    assert letters(follower.read(photo, TOP)) == {(7, 9): "S"}


@pytest.mark.parametrize("mark", tabletop.MARKS)
@pytest.mark.sweep
def test_a_marked_blank_is_never_missed(mark):
    before, after, follower = drawn_shot(2), drawn_shot(3), BoardFollower()
    follower.read(before.photo, before.tiles)
    follower.confirm(before.tiles)
    glyph = follower.read(tabletop.with_mark(after, (10, 9), mark), before.tiles).placed[10, 9]
    assert "?" in ({glyph.letter} if glyph.sure else {glyph.letter, *glyph.rivals[:2]})


@pytest.mark.parametrize("letter", "KAELOS")
@pytest.mark.sweep
def test_a_neat_letter_in_black_pen_is_asked_about_as_a_blank_or_that_letter(letter):
    before, after = drawn_shot(2), drawn_shot(3)
    turn = BoardFollower().read(tabletop.with_pen_letter(after, (10, 9), letter), before.tiles)
    glyph = turn.placed[10, 9]
    assert turn.board.unsure == [(10, 9)]
    assert {glyph.letter, glyph.rivals[0]} == {"?", letter}


def test_a_letter_in_pen_that_stands_in_for_a_lost_tile_is_asked_about_once():
    follower, tiles = BoardFollower(), drawn_shot(3).tiles | {(10, 9): "K"}
    follower.read(tabletop.with_pen_letter(drawn_shot(3), (10, 9), "K"), drawn_shot(2).tiles)
    follower.confirm(tiles)
    turn = follower.read(tabletop.with_pen_letter(drawn_shot(4), (10, 9), "K"), tiles)
    assert (letters(turn), turn.board.unsure, turn.displaced) == (PLAYS[3], [], ())


def test_a_home_made_set_is_not_all_in_doubt():
    tiles = across(7, 4, "WERDZ") | down(4, 6, "KWE")
    blanks = Shot(drawn_board(rows_of(dict.fromkeys(tiles, "?")), seed=3), tiles, drawn_shot(2).grid)
    for square, letter in tiles.items():
        blanks = Shot(tabletop.with_pen_letter(blanks, square, letter), tiles, blanks.grid)
    assert letters(BoardFollower().read(blanks.photo, {})) == tiles


def test_a_changed_square_beside_the_tiles_is_never_passed_over():
    """Here it has taken on the look of a premium square, which no network would call a tile."""
    shot, follower = drawn_shot(2), BoardFollower()
    follower.read(shot.photo, shot.tiles)
    follower.confirm(shot.tiles)
    turn = follower.read(tabletop.with_square(shot.photo, shot.grid, (7, 10), shot, (0, 0)), shot.tiles)
    assert list(turn.placed) == [(7, 10)]
    assert turn.placed[7, 10].letter == "?" or not turn.placed[7, 10].sure


def test_a_note_on_the_board_gives_no_sure_tile(follower, shots):
    turn = follower.read(tabletop.with_note(shots[0], 10, 2, "SAM 45"), shots[0].tiles)
    assert turn.covered
    assert not [glyph for glyph in turn.placed.values() if glyph.sure]
