"""The whole table at one look, with made-up readings in place of the reader."""

import threading
from dataclasses import replace

import pytest

from device.flow.inputs import Button
from device.flow.views import Lists, Photo
from tests.journeys.device import PLAYERS
from tests.journeys.papers import INK, Papers, ink, paper


@pytest.fixture
def at_the_buzzer(switch_on):
    def start(players, *tables, category="animals"):
        device = switch_on().start("Confabulation", players)
        device.papers = Papers(device, *tables)
        device.start_round(category)
        device.stop_round()
        device.presses = 0
        return device

    return start


def next_round(device):
    device.press("Accept")
    device.wait_for("round over")
    device.press("Next round")
    device.start_round("animals")
    device.stop_round()


def test_four_lists_take_two_presses_whatever_the_doubts(at_the_buzzer):
    doubtful = ["CALCULATOR", ink("HORSE", "HOSE"), "ELEFANT", "CAT"]
    device = at_the_buzzer(4, [paper(player, *doubtful) for player in range(4)])
    device.press("Read the lists", "Accept")
    device.wait_for("round over")
    assert (device.presses, device.totals) == (2, (3,) * 4)


def test_the_marks_of_all_lists_come_in_one_order_of_stakes_and_are_put_to_the_table(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, ink("HORSE", "HOSE"), "CAT"), paper(1, "ELEFANT", "CALCULATOR")])
    device.press("Read the lists")
    assert (
        device.said[-1]
        == "Bob, does this fit? Calculator. Bob, is this a word? Elefant. Ann, did I read this right? Horse."
    )
    notes = []
    for _ in range(3):
        device.press("Next mark")
        notes.append(device.view.panel.note.split(":")[0])
    assert notes == ["Bob's CALCULATOR", "Bob's ELEFANT", "Ann's HORSE"]
    assert (device.view.panel.note, device.view.panel.ink.image.shape) == ("Ann's HORSE: or HOSE?", INK.shape)
    device.press("Change this", "Choose")
    assert device.lists["Ann"] == {"HOSE": 0, "CAT": 1}


def test_a_reading_that_the_list_has_already_is_offered_as_a_repeat(at_the_buzzer):
    scrawl = replace(ink("MOUSE", sure=False), rivals=(("HORSE", 0.3), ("LOUSE", 0.2)))
    device = at_the_buzzer(1, [paper(0, "HORSE", scrawl)])
    device.press("Read the lists", "Next mark", "Change this")
    rows = {row.label: (row.points, row.detail) for row in device.view.panel.rows}
    assert (rows["HORSE"], rows["LOUSE"][0]) == ((0, "repeats HORSE"), 2)


def test_an_unlikely_reading_shows_its_points_only_if_it_is_a_word(at_the_buzzer):
    scrawl = replace(ink("HORSE", sure=False), rivals=(("HOSE", 0.3), ("HORZE", 0.001), ("HOUSE", 0.001)))
    device = at_the_buzzer(1, [paper(0, scrawl)])
    device.press("Read the lists", "Next mark", "Change this")
    points = {row.label: row.points for row in device.view.panel.rows}
    assert (points["HOSE"], points["HOUSE"], points["HORZE"]) == (0, 0, None)


def test_a_word_on_several_lists_is_asked_about_and_ruled_on_once(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, "CALCULATOR"), paper(1, "CALCULATOR", "CAT")])
    device.press("Read the lists")
    assert device.said[-1] == "Ann, does this fit? Calculator."
    device.press("Change")
    assert [label for label, *_ in device.rows[:2]] == ["CALCULATOR: let it count", "Ann's list"]
    device.press("Choose")
    assert device.said[-1] == "Ann, 7 points. Bob, 8 points."


def test_the_likeliest_change_on_any_list_takes_two_presses(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, "CALCULATOR"), paper(1, ink("HOSE", "HORSE"))])
    device.press("Read the lists", "Change", "Choose")
    assert device.lists["Bob"] == {"HORSE": 2}


def test_a_scrawl_is_offered_the_words_that_others_wrote_clearly(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, ink("GVRAHE", "GRAVE"), "CAT"), paper(1, "CAT", "GIRAFFE", "OTTER")])
    device.press("Read the lists", "Next mark", "Change this")
    assert ("GIRAFFE", 4, "on another list") in device.rows[:2]


def test_unnamed_sheets_are_claimed_once_a_game_and_give_only_their_new_words(at_the_buzzer):
    first = [paper(0, "CAT", sheet="a", sure=False), paper(1, "DOG", sheet="b", sure=False)]
    second = [paper(0, "CAT", "TIGER", "CAT", sheet="a", sure=False), paper(1, "DOG", "HORSE", sheet="b", sure=False)]
    device = at_the_buzzer(2, first)
    device.press("Read the lists", "Bob", "Ann")
    assert device.lists == {"Ann": {"DOG": 1}, "Bob": {"CAT": 1}}
    next_round(device)
    device.restart()
    Papers(device, second)
    device.app.conductor.run(device.evening.resume)
    device.press("Read the lists")
    assert device.lists == {"Ann": {"HORSE": 2}, "Bob": {"TIGER": 2, "CAT": 1}}


def test_a_sheet_left_under_the_camera_is_not_scored_for_the_next_player(at_the_buzzer):
    anns = paper(0, "CAT", sheet="a")
    device = at_the_buzzer(2, [anns], [anns], [], [anns, paper(1, "DOG"), paper(0, "TIGER")])
    device.press("Read the lists")
    assert device.view.panel.note == "Waiting for Bob."
    device.press("Read more lists")
    assert "it is Ann's" in device.view.panel.lines[0]
    device.press("Look again", "Look again")
    assert device.lists == {"Ann": {"CAT": 1, "TIGER": 2}, "Bob": {"DOG": 1}}
    device.hold(Button.NO)
    assert device.lists == {"Ann": {"CAT": 1}, "Bob": {}}


def test_a_hand_over_one_list_loses_none_of_the_others(at_the_buzzer):
    hidden = paper(0, "CA", advice="Move your hand.")
    device = at_the_buzzer(2, [hidden, paper(1, "DOG", sheet="b")], [paper(0, "CAT"), paper(1, "DOG", sheet="b")])
    device.press("Read the lists")
    assert device.view.panel.lines == ("Move your hand.",)
    device.press("Look again")
    assert device.lists == {"Ann": {"CAT": 1}, "Bob": {"DOG": 1}}


def test_a_late_list_is_added_in_three_presses_and_the_new_standings_are_shown_and_spoken(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, "CAT")], [paper(1, "TIGER")])
    device.press("Read the lists", "Change", "Choose", "Accept")
    device.wait_for("round over")
    device.presses = 0
    device.press("More", "Choose")
    assert device.said[-1] == "In all: Bob, 2 points. Ann, 1 point."
    device.press("Done")
    assert (device.presses, [score.points for score in device.view.panel.scores]) == (3, [2, 1])


def test_a_list_given_to_the_wrong_player_is_passed_on(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, "CAT"), paper(1, "TIGER")])
    device.press("Read the lists")
    device.open_list("Ann")
    device.press("Photo and changes")
    device.choose("It is someone else's", "Bob")
    assert device.lists == {"Ann": {"TIGER": 2}, "Bob": {"CAT": 1}}


def test_ink_and_photo_outlast_a_restart(at_the_buzzer):
    device = at_the_buzzer(2, [paper(0, ink("HORSE", "HOSE")), paper(1, "CAT")])
    device.press("Read the lists")
    device.restart()
    device.open_list("Ann")
    assert device.view.panel.rows[0].ink.image.shape == INK.shape
    device.press("Photo and changes")
    device.choose("See the photo")
    assert isinstance(device.view.panel, Photo)


def test_each_list_shows_as_it_is_ready(at_the_buzzer):
    device, seen = at_the_buzzer(2), threading.Event()

    def read_slowly(*_, **__):
        yield paper(1, "TIGER")
        assert seen.wait(60)
        yield paper(0, "CAT")

    def look():
        if isinstance(panel := device.app.view.panel, Lists) and device.screen == "working":
            assert [column.headline for column in panel.columns] == ["Bob"]
            seen.set()

    device.papers.read, device.on_tick = read_slowly, look
    device.press("Read the lists")
    assert device.lists == {"Ann": {"CAT": 1}, "Bob": {"TIGER": 2}}


def test_the_host_reads_out_the_words_worth_hearing_and_builds_to_the_leader(at_the_buzzer):
    lists = [("CAT", "GIRAFFE", "OTTER"), ("CAT", "OTTER"), ("CATS", "ELEPHANT", "LEOPARD")]
    device = at_the_buzzer(3, [paper(player, *words) for player, words in enumerate(lists)])
    device.press("Read the lists", "Accept")
    device.wait_for("round over")
    assert device.said[-7:] == [
        "Great minds. You all had: cat.",
        *("Bob, star word: otter.", "3 points."),
        *("Ann, top word: giraffe.", "7 points."),
        *("Cara, best word: elephant. Nobody else had: leopard.", "Out in front: Cara! 10 points."),
    ]


@pytest.mark.parametrize(("players", "length"), [(4, 9), (2, 45), (8, 20)])
def test_a_table_of_any_size_is_legible(at_the_buzzer, players, length):
    words = ["HIPPOPOTAMUS", ink("HORSE", "HOSE"), "ELEFANT", "GREAT WHITE SHARK", "CATS", "A" * 45]
    names = [*PLAYERS, *(f"Wilhelmína Øystein {number}" for number in range(4))][:players]
    device = at_the_buzzer(names, [paper(player, *(words * 8)[:length]) for player in range(players)])
    device.press("Read the lists", "Next mark")
    assert len(device.view.panel.columns) == players
