"""Classic through the real loop. Photos go through the real board reader."""

import json
import shutil

import pytest
from click.testing import CliRunner

from device.cli import main
from device.demo import script
from device.flow.cues import Cue
from device.flow.inputs import Button, Typed
from device.games.kits import KITS
from device.home import Home
from engine.classic import game as classic
from engine.classic.state import Kind, WrongChallenge
from engine.crossword.bag import unplayed
from engine.crossword.board import Tile
from engine.crossword.gcg import replay
from tests.engine.skrabbil.plays import across, down
from tests.journeys.phones import Phone
from tests.journeys.test_skrabbil_camera import matches, picture

QUILT = across("QUILT", "F8")
PHONY = down("ZOG", "J9")


def more(device, *rows):
    device.press("More")
    device.choose(*rows)


def challenge(device, *who):
    more(device, "Challenge this play", *who)
    device.press("Challenge")
    device.wait_for("challenge verdict")


def played(device, *plays):
    """Turns that were taken before the journey begins."""
    for tiles in plays:
        device.match.record(classic.play(device.game, tiles, device.evening.lexicon.in_glossary))
    device.app.conductor.run(device.evening.resume)
    device.wait(0)
    return device


def test_a_turn_is_one_press_and_says_the_word_and_its_score(switch_on, photos):
    device = switch_on(photos(picture(QUILT), picture(QUILT | down("IGER", "J9")))).start("Classic", 2)
    device.press("Read the board")
    assert device.said[-2:] == ["Ann, 28 points. Quilt!", "Bob's turn."]
    device.press("Read the board")
    assert (device.totals, device.presses, device.rows) == ((28, 10), 1 + 2, [("TIGER", 10, "")])


def test_a_phony_and_a_word_get_the_same_screens_and_sounds(switch_on, tmp_path):
    def shown_for(word):
        device = switch_on(home=Home(tmp_path / word)).start("Classic", 3)
        device.place("H8", "Across", word)
        start = max(at for at, (name, _) in enumerate(device.shown) if name == "placing")
        more(device, "Challenge this play", "Bob")
        views = [(name, view.panel, view.buttons, view.scores) for name, view in device.shown[start:]]
        return repr((views, device.heard)).replace(word, "").replace(word.title(), "")

    assert shown_for("RAIN") == shown_for("RAUN")


def test_a_game_with_mistakes_is_played_to_its_end_and_exported(switch_on, tmp_path):
    device = switch_on().start("Classic", 3)
    device.place("F8", "Across", "QUILD")
    more(device, "Correct the tiles", "J8: D", "Another letter")
    device.spell("T", done=False)
    device.choose("That's right")
    challenge(device, "Bob")
    assert device.view.panel.lines == ("Bob loses a turn.",)
    device.press("Carry on")
    assert device.said[-1] == "Bob misses this turn. Cara's turn."
    device.place("J9", "Down", "ZOG")
    challenge(device, "Ann")
    assert (device.view.figure.marked, device.totals) == (PHONY.keys(), (28, 0, 0))
    device.press("Overrule me")
    assert device.totals == (28, 0, 16)
    device.hold(Button.NO)
    device.restart()
    more(device, "Pass")
    more(device, "Correct any turn", "4. Passed", "It was a play")
    device.add_tiles("K8", "Across", "S")
    device.choose("That's right")
    more(device, "Swap tiles")
    device.press("1 to 3", "2")
    for _ in range(5):
        more(device, "Pass")
    assert device.said[-1] == "Everyone has had two scoreless turns."
    device.press("Count the racks")
    for rack in ("x", "a?", "k"):
        device.type(rack)
    more(device, "Ann's tiles")
    device.type("z")
    assert device.rows == [("Ann", -10, "Z"), ("Bob", -1, "A?"), ("Cara", -5, "K")]
    device.press("That's right")
    device.wait_for("final scores")
    assert device.totals == (33, -1, -5)
    device.press("Awards")
    device.wait_for("awards")
    device.switch_off()

    assert CliRunner().invoke(main, ["history", "--export", str(tmp_path / "out")]).exit_code == 0
    record = (tmp_path / "out/game-0001-classic.gcg").read_text()
    assert replay(record) == [("QUILT", 28), ("TZOG", 16), ("QUILTS", 15)]
    assert "withdrawn" in (tmp_path / "out/game-0001-classic.html").read_text()


def test_the_device_can_call_a_phony_at_once_and_a_misreading_can_be_put_right(switch_on):
    device = switch_on().start("Classic", 2, call_phonies=True)
    device.place("H8", "Across", "CQT")
    assert device.view.panel.lines[0] == "CQT is not in the word list."
    device.press("Correct the tiles")
    device.choose("I8: Q", "Another letter")
    device.spell("A", done=False)
    device.choose("That's right")
    assert (device.screen, device.totals) == ("placing", (10, 0))


def test_nobody_is_asked_who_challenges_when_it_costs_them_nothing(switch_on):
    device = played(switch_on().start("Classic", 4, wrong_challenge=WrongChallenge.GIVES_BONUS), QUILT)
    challenge(device)
    assert device.totals == (33, 0, 0, 0)


def test_a_challenge_goes_by_the_familys_own_list(switch_on):
    home = Home.find()
    home.folder.mkdir()
    (home.folder / "glossary.txt").write_text("TZOG\nZA\n")
    device = switch_on().start("Classic", 2)
    assert device.view.panel.lines[-1] == "I judge by glossary.txt: 2 words."
    device.place("F8", "Across", "QUILT")
    challenge(device)
    assert device.view.panel.headline == "Not a word!"


def after_a_withdrawal(switch_on, photos, *boards):
    device = played(switch_on(photos(*map(picture, boards))).start("Classic", 2), QUILT, PHONY)
    challenge(device)
    device.press("Carry on", "Read the board")
    return device


@pytest.mark.parametrize(
    ("left_on", "play", "word"),
    [
        ({}, down("OG", "I9"), "LOG"),
        ({}, down("WO", "J9"), "TWO"),  # The O is just where the withdrawn one was.
        (PHONY, down("IG", "F9"), "QIG"),
        (down("OG", "J10"), down("IG", "F9"), "QIG"),
    ],
)
def test_the_next_photo_copes_whether_or_not_withdrawn_tiles_came_off(switch_on, photos, left_on, play, word):
    device = after_a_withdrawal(switch_on, photos, QUILT | left_on | play)
    assert (device.screen, device.rows[0][0], device.game.board) == ("placing", word, QUILT | play)
    assert ("The withdrawn tiles still have to come off." in device.said) == bool(left_on)


def test_withdrawn_tiles_alone_are_not_scored_again(switch_on, photos):
    device = after_a_withdrawal(switch_on, photos, QUILT | PHONY, QUILT)
    assert (device.screen, device.view.figure.marked) == ("leftovers", PHONY.keys())
    device.press("Look again")
    device.choose("Pass")
    assert device.game.turns[-1].kind is Kind.PASS


def until_someone_goes_out(device, kept):
    """Plays the whole set but `kept`, a row of seven at a time, with the last player to play going out."""
    tiles = [Tile("E", blank=True) if each == "?" else Tile(each) for each in unplayed({}, kept)]
    squares = [(row, col) for row in (*range(7, 15), *range(6, -1, -1)) for col in range(7, 14)]
    rows = [dict(zip(squares[at : at + 7], tiles[at : at + 7], strict=False)) for at in range(0, len(tiles), 7)]
    return played(device, *rows)


def test_with_two_players_settling_the_racks_is_one_press(switch_on):
    device = until_someone_goes_out(switch_on().start("Classic", 2), "QV")
    before = device.totals
    assert device.rows == [("Ann", -14, "QV"), ("Bob", 14, "went out")]
    device.press("That's right")
    assert device.totals == (before[0] - 14, before[1] + 14)


def test_with_more_players_each_tile_left_takes_at_most_a_press(switch_on):
    device = until_someone_goes_out(switch_on().start("Classic", 3), "AEEIOQUVZ")
    device.press("Count the racks", "Bob", "Cara", "Bob", "Cara")
    assert device.rows == [("Ann", 30, "went out"), ("Bob", -28, "AEOQUVZ"), ("Cara", -2, "EI")]


def test_the_last_play_can_be_challenged_and_the_count_can_be_declined(switch_on):
    device = until_someone_goes_out(switch_on().start("Classic", 2), "QV")
    device.press("Play on")
    assert device.screen == "placing"
    more(device, "End the game", "Bob went out")
    challenge(device)
    device.press("Carry on")
    assert (device.screen, device.game.next_player) == ("placing", 0)


def clocks(device):
    return [score.note.strip("()") for score in device.view.scores]


def test_clocks_run_for_whoever_is_thinking_in_menus_too_and_survive_a_restart(switch_on):
    device = switch_on().start("Classic", 2, minutes=10)
    device.press("Start the clock", "Enter the tiles")
    device.wait(20)
    assert clocks(device) == ["9:40", "10:00"]
    device.hold(Button.NO)
    device.press("More")
    device.wait(100)
    device.choose("Pass")
    device.wait(10)
    assert clocks(device) == ["7:58", "9:50"]
    device.restart()
    device.wait(100)
    assert (device.screen, clocks(device)) == ("clocks stopped", ["7:58", "9:50"])
    device.press("Carry on", "Pause")
    device.wait(100)
    assert clocks(device) == ["7:58", "9:50"]


@pytest.mark.parametrize("row", ["Challenge this play", "Correct the tiles", "Correct any turn"])
def test_the_clock_stops_for_a_challenge_or_a_correction(switch_on, row):
    device = played(switch_on().start("Classic", 2, minutes=10), QUILT)
    device.press("Start the clock")
    more(device, row)
    stopped = clocks(device)
    device.wait(100)
    assert clocks(device) == stopped
    device.hold(Button.NO)
    device.wait(60)
    assert clocks(device)[1].startswith("8:5")


def test_a_photo_sent_again_after_a_pause_costs_no_time(switch_on):
    device = switch_on(phones=True).start("Classic", 2, minutes=10)
    ann = Phone(device, "Ann")
    ann.make("Start the clock")
    device.wait(3)
    ann.upload(b"not a photo")
    device.wait(30)
    assert [ann.make(label) for label in ("Back", "Pause")] == [None, None]
    device.wait(65)
    assert ann.upload(b"not a photo") is None
    assert clocks(device) == ["9:57", "10:00"]


@pytest.mark.parametrize(
    ("rack", "doubt"),
    [("z" * 10, "That is 10 tiles, and a rack holds 7."), ("zz", "only 1 Z can be left"), ("q", "no Q can be left")],
)
def test_a_rack_that_the_set_cannot_hold_is_asked_about_and_may_still_count(switch_on, rack, doubt):
    device = played(switch_on().start("Classic", 2), QUILT)
    more(device, "End the game", "Nobody went out")
    device.press("Count the racks")
    device.type(rack)
    assert doubt in device.view.panel.lines[0]
    device.press("Count them")
    device.type("e")
    assert device.rows[0] == ("Ann", -10 * len(rack), rack.upper())


@pytest.mark.parametrize("square", ["K7", "A1", "o15", "C10"])
def test_a_square_can_be_typed(switch_on, square):
    device = switch_on().start("Classic", 2)
    device.press("Enter the tiles")
    for character in square:
        device.app.rig.inbox.put(Typed(character))
    device.wait(0)
    assert device.view.panel.headline == f"From {square.upper()}"


def test_a_blank_is_shown_as_a_blank(switch_on):
    device = played(switch_on().start("Classic", 2), across("ZOO", "H8") | {(7, 7): Tile("Z", blank=True)})
    assert device.rows == [("zOO", 4, "")]


def test_the_buzzer_sounds_for_each_minute_begun_over_time_and_each_costs_10(switch_on):
    device = played(switch_on().start("Classic", 4, minutes=10), QUILT)
    device.match.scratch.seconds_used[1] = 595
    device.press("Start the clock")
    device.wait(70)
    assert (device.heard.count(Cue.TIME_UP), clocks(device)[1]) == (2, "-1:05")
    more(device, "End the game", "We are stopping early")
    device.press("That's right")
    assert device.totals == (28, -20, 0, 0)


def test_a_real_game_takes_one_press_a_turn(switch_on, shared, tmp_path):
    """Its words are German, so no dictionary can have helped. Only a blank needs more presses."""
    folder, camera = shared / "photos/games/german-overhead", tmp_path / "camera"
    camera.mkdir()
    device = switch_on(camera).start("Classic", 2)
    for line in (folder / "truth.jsonl").read_text().splitlines()[1:]:
        truth = json.loads(line)
        shutil.copy(folder / truth["file"], camera)
        tiles = {(r, c): letter for r, row in enumerate(truth["rows"]) for c, letter in enumerate(row) if letter != "."}
        new = {square: letter for square, letter in tiles.items() if square not in device.game.board}
        before = device.presses
        device.press("Read the board")
        while device.screen in ("tile doubt", "letter"):
            device.spell("E", done=False) if device.screen == "letter" else device.press("Choose")
        assert matches(dict(device.game.turns[-1].tiles), new), truth["file"]
        assert device.presses == before + 1 or "?" in new.values(), truth["file"]
    assert (len(device.game.turns), device.said[-1]) == (27, "Ann is out of tiles.")


def test_phones_take_turns_challenge_and_correct_and_learn_nothing_early(switch_on):
    device = switch_on(phones=True).start("Classic", 3)
    ann, bob, cara = (Phone(device, name) for name in ("Ann", "Bob", "Cara"))
    played(device, across("QUILD", "F8"))
    assert cara.make("Correct the tiles", row=7, col=9, letter="t") is None
    assert "Only Bob or Cara" in ann.send("challenge")
    assert cara.make("Challenge this play") is None
    assert {"scores", "history", "status"}.isdisjoint(bob.view)
    device.wait_for("challenge verdict")
    for label in ("Carry on", "More", "Swap tiles"):
        assert bob.make(label) is None
    assert "1 to 7" in bob.make("Swap how many?", text="9")
    assert bob.make("Swap how many?", text="3") is None
    assert (ann.view["status"], ann.view["history"][0]["label"]) == ("Turn 4: Ann", "Swapped 3 tiles")


@pytest.mark.soak
def test_the_demo_plays_a_game(switch_on):
    device = switch_on()
    script.play(device, [KITS["Classic"]])
    assert [side.points for side in device.evening.store.games()[0].summary.sides] == [117, -6]


def test_the_practice_table_and_past_games(switch_on):
    device = switch_on()
    device.press("Menu")
    device.choose("Practice table")
    device.choose("Classic")
    device.press("Read the board")
    device.wait_for("placing")
    challenge(device)
    device.press("Overrule me", "Carry on", "Read the board")
    device.wait_for("no new tiles")
    page = device.evening.kit.look_back(device.game, device.evening.resume)
    assert [(row.label, row.detail) for row in page.panel.rows] == [("1. QUILT", "Ann, withdrawn")]
