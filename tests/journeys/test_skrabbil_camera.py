"""Skrabbil through the real board reader."""

import json
import shutil

import numpy as np
import pytest

from device.flow.inputs import Button
from device.games.crossword.board_reader import BoardReader
from device.reading.readers import Readers
from engine.crossword.board import as_rows, square_name
from tests.engine.skrabbil.plays import across, down
from tests.journeys.phones import Phone
from tests.vision.board import tabletop
from tests.vision.board.tabletop import drawn_board
from vision.board import read_board

FIRST, SECOND = across("RHEBAIT", "D8"), down("ULRYTE", "K7")


def picture(tiles):
    return drawn_board(as_rows(tiles))


def test_a_normal_turn_is_two_presses(switch_on, photos):
    device = switch_on(photos(picture(FIRST), picture(FIRST | SECOND), picture(FIRST | SECOND))).start("Skrabbil", 3)
    device.press("Read the board", "Guessed", "Read the board")
    assert device.said[-1] == "2 werds, 31 points. Over to Cara."
    device.press("Guessed")
    assert (device.totals, device.presses) == ((26, 57, 31), 1 + 2 * 2)
    device.press("Read the board")
    assert device.view.panel.headline == "No new tiles. Skip?"


def test_the_placer_names_a_blank(switch_on, photos):
    device = switch_on(photos(picture(FIRST), picture(FIRST | down("ULRyTE", "K7")))).start("Skrabbil", 3)
    device.press("Read the board", "Guessed", "Read the board")
    if device.screen == "tile doubt":
        device.choose("A blank")
    device.spell("Y", done=False)
    assert device.rows[0] == ("ULRyTE", 10, "")


@pytest.mark.parametrize(("meant", "points"), [("A blank", 10), ("Y", 18)])
@pytest.mark.sweep
def test_the_placer_says_whether_a_letter_in_pen_is_a_blank(switch_on, photos, meant, points):
    photo = picture(FIRST | down("ULRyTE", "K7"))
    shot = tabletop.Shot(photo, {}, tabletop.grid_through(read_board(photo).outline))
    device = switch_on(photos(picture(FIRST), tabletop.with_pen_letter(shot, (9, 10), "Y"))).start("Skrabbil", 3)
    device.press("Read the board", "Guessed", "Read the board")
    assert {row[0] for row in device.rows[:2]} == {"A blank", "Y"}
    device.choose(meant)
    if meant == "A blank":
        device.spell("Y", done=False)
    assert device.rows[0] == ("ULRyTE" if meant == "A blank" else "ULRYTE", points, "")


def test_a_gap_is_named_and_the_reading_can_be_corrected(switch_on, photos):
    device = switch_on(photos(picture(across("RH.BAIT", "D8")))).start("Skrabbil", 3)
    device.press("Read the board")
    if device.screen == "tile doubt":  # A gap in a werd is where a blank would be.
        device.choose("No tile here")
    assert device.said[-1] == "That is not a legal play. There is a gap at F8."
    device.press("Correct my reading")
    device.choose("Add tiles")
    device.add_tiles("F8", "Across", "E")
    device.choose("That's right")
    assert device.rows == [("RHEBAIT", 26, "")]


@pytest.mark.parametrize("put_right", [False, True])
@pytest.mark.sweep
def test_a_wrong_correction_does_not_poison_later_readings(switch_on, photos, put_right):
    def correct(old, new):
        device.press("More")
        device.choose("Correct any turn", f"1. RH{old}BAIT", "Correct the tiles", f"F8: {old}", "Another letter")
        device.spell(new, done=False)
        device.choose("That's right")

    second = FIRST | down("ULR.T", "I5")
    device = switch_on(photos(picture(FIRST), picture(second), picture(second | down(".EEN", "G8"))))
    device.start("Skrabbil", 4).press("Read the board", "Guessed")
    correct("E", "Y")
    device.press("Read the board", "Guessed")
    if put_right:
        correct("Y", "E")
    device.press("Read the board")
    asked = 0
    while device.screen == "tile doubt":
        assert [row[0] for row in device.rows[:2]] == ["E", "Y"]
        device.choose("E")
        asked += 1
    assert (device.rows[0][0], bool(asked)) == ("BEEN", not put_right)


def test_a_forgotten_press_is_split_into_two_plays(switch_on, photos):
    device = switch_on(photos(picture(FIRST | down("ULR.TE", "I5")))).start("Skrabbil", 4)
    device.press("Read the board", "Yes", "Guessed", "Yes", "Guessed")
    assert device.totals == (26, 8)


def test_a_tap_on_a_play_that_is_only_proposed_corrects_that_play(switch_on, photos):
    device = switch_on(photos(picture(FIRST | down("ULR.TE", "I5"))), phones=True).start("Skrabbil", 4)
    ann = Phone(device, "Ann")
    device.press("Read the board", "Yes", "Guessed")
    device.wait_for("second play")
    assert ann.send("retile", row=6, col=8, letter="a") is not None
    assert ann.send("tap", row=6, col=8) is None
    assert (device.view.panel.prompt, device.totals) == ("R at I7", (26, 0))


def test_a_bumped_tile_is_shown_where_it_belongs(switch_on, photos):
    device = switch_on(photos(picture(FIRST), picture(across("HEBAIT", "E8")), picture(FIRST | SECOND))).start(
        "Skrabbil", 4
    )
    device.press("Read the board", "Guessed", "Read the board")
    assert device.view.panel.lines == ("Put back R on D8.",)
    device.press("Look again", "Guessed")
    assert device.totals == (26, 31)


def test_a_live_camera_waits_for_a_hand_to_leave(switch_on, photos, monkeypatch):
    monkeypatch.setattr(Readers, "is_live", True)
    monkeypatch.setattr(BoardReader, "next_turn", lambda *_: None)  # or reading ahead would use up the photos
    photo = picture(FIRST | SECOND)
    hand = tabletop.with_hand(tabletop.Shot(photo, {}, tabletop.grid_through(read_board(photo).outline)), 9, 10)
    device = switch_on(photos(picture(FIRST), hand, photo)).start("Skrabbil", 4)
    device.press("Read the board", "Guessed", "Read the board")
    assert device.screen == "covered"
    device.wait_for("guess")
    assert device.rows[0] == ("ULRYTE", 18, "")


def test_a_useless_photo_gets_advice_and_the_turn_can_be_entered_by_hand(switch_on, photos):
    device = switch_on(photos(np.zeros((600, 800, 3), np.uint8))).start("Skrabbil", 3)
    device.press("Read the board")
    assert "light" in device.view.panel.prompt
    device.choose("Try again")
    assert "no new photo" in device.view.panel.prompt
    device.choose("Enter the tiles")
    device.add_tiles("H8", "Across", "KWAK")
    device.choose("That's right")
    assert device.screen == "guess"


def test_the_preview_outlines_the_board(switch_on, photos):
    device = switch_on(photos(picture(FIRST)))
    device.choose("Sound, screen and camera", "Aim the camera")
    device.wait(1)
    while device.view.figure is None:
        device.app.tick(0.02)
    device.wait(0)
    assert len(device.view.figure.outline) == 4


def test_a_real_game_is_played_to_its_end_from_a_pi_cameras_photos(switch_on, shared, tmp_path):
    folder = shared / "photos/games/german-overhead"
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    camera = tmp_path / "camera"
    camera.mkdir()
    device = switch_on(camera).start("Skrabbil", 4)
    unaided, before = 0, set()
    for truth in truths:
        shutil.copy(folder / truth["file"], camera)
        tiles = {(r, c): letter for r, row in enumerate(truth["rows"]) for c, letter in enumerate(row) if letter != "."}
        new = {square: letter for square, letter in tiles.items() if square not in before}
        before = set(tiles)
        device.press("Read the board")
        if not new:
            device.press("Back")
            continue
        unaided += take_turn(device, new)
        assert matches(dict(device.game.turns[-1].tiles), new)
        device.press("Guessed")
        device.wait_for("placing", "out of tiles")
        if device.screen == "out of tiles":
            device.press("Play on")
    for _ in range(4):
        device.press("Skip", "Skip")
    device.wait_for("final scores")
    assert len(device.game.turns) == 27 + 4
    assert unaided >= 22


def matches(tiles, truth):
    return tiles.keys() == truth.keys() and all(
        truth[at] in ("*", "?" if tile.blank else tile.letter) for at, tile in tiles.items()
    )


def take_turn(device, truth):
    """Answer the device until it has this play. Returns whether it needed nothing but the names of blanks."""
    helped = False
    while device.screen in ("tile doubt", "letter"):
        if device.screen == "letter":
            device.spell("E", done=False)
            continue
        square = next((at for at in truth if f"on {square_name(at)}?" in device.view.panel.prompt), None)
        wanted = {None: "No tile here", "?": "A blank", "*": device.rows[0][0]}.get(
            truth.get(square), truth.get(square)
        )
        helped |= truth.get(square) not in ("*", "?") or wanted != device.rows[0][0]
        device.choose(wanted if wanted in [label for label, *_ in device.rows] else device.rows[0][0])
    if device.screen == "guess" and matches(dict(device.game.turns[-1].tiles), truth):
        return not helped
    device.hold(Button.NO)
    device.press("More")
    device.choose("Enter tiles by hand")
    squares = sorted(truth)
    letters = "".join(truth[square] if truth[square].isalpha() else "E" for square in squares)
    device.add_tiles(square_name(squares[0]), "Across" if squares[0][0] == squares[-1][0] else "Down", letters)
    for square in squares:
        if truth[square] == "?":
            device.choose(f"{square_name(square)}: E", "It is a blank")
    device.choose("That's right")
    return False
