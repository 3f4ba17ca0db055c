"""A list at one look, with made-up readings in place of the reader."""

import threading

import numpy as np
import pytest

from device.flow.inputs import Button, Pick
from device.flow.views import Answers, Mood
from device.games.confabulation.reader.answers import Answer, Aside, SheetReading
from device.games.confabulation.sheets import offer_late_word
from engine.confabulation import game as confabulation
from engine.confabulation.scoring import Check, Entry, Finding, Sheet
from vision.reading import CardsReading

INK = np.full((40, 120, 3), 220, np.uint8)


def ink(text, *rivals, aside=None, sure=None):
    sure = not rivals if sure is None else sure
    outline = ((0, 0), (9, 0), (9, 9), (0, 9))
    return Answer(text, sure, 1 if sure else 0.6, tuple((rival, 0.35) for rival in rivals), outline, 0, aside, INK)


class Papers:
    """Stands in for the reader: each photo shows the next of these lists."""

    def __init__(self, lists):
        self.lists = [[ink(each) if isinstance(each, str) else each for each in answers] for answers in lists]

    def read(self, photo, referee, **_):
        return SheetReading(tuple(self.lists.pop(0)), CardsReading(()))


@pytest.fixture
def reading(switch_on):
    """At the first of these lists."""

    def start(category, *lists, players=None):
        device = switch_on().start("Confabulation", players or len(lists))
        device.evening.readers.practice_camera = lambda _: INK
        device.evening.readers._list_reader = Papers(lists)
        device.start_round(category)
        device.stop_round()
        device.presses = 0
        device.press("Read it")
        return device

    return start


def points(device):
    return {label: points for label, points, _ in device.rows}


def marked(device):
    return [row.label for row in device.view.panel.rows if row.mood is Mood.ASKING]


def test_four_lists_take_eight_presses_whatever_the_doubts(reading):
    doubtful = ["SNAPE", "ZORBLAX", ink("HARRY", "HURRY"), "ELEFANT", "OX"]
    device = reading("things that Grandma would never allow", *[doubtful] * 4)
    device.press("Accept", *["Read it", "Accept"] * 3)
    device.wait_for("round over")
    assert (device.presses, device.totals) == (8, (8,) * 4)


def test_a_category_that_the_device_cannot_judge_marks_nothing(reading):
    device = reading("things that Grandma would never allow", ["HORSE", "PIANO"])
    assert (marked(device), points(device)) == ([], {"HORSE": 2, "PIANO": 2})
    assert "cannot judge" in device.view.panel.note


def test_a_long_word_is_corrected_in_a_few_presses_from_what_fits_the_ink(reading):
    device = reading("things that Grandma would never allow", [ink("LEGIDATIN", "LEGATION")])
    device.settle_row("LEGIDATIN", "Spell it")
    before = device.presses
    device.spell("LEGISLATION")
    assert points(device) == {"LEGISLATION": 8}
    assert device.presses - before <= 10


def test_rows_show_as_they_are_read(reading):
    device, seen = reading("birds", ["OWL"], players=2), threading.Event()

    def read_slowly(photo, referee, *, on_answer, **_):
        on_answer(ink("ROBIN"))
        assert seen.wait(60)
        return SheetReading((ink("ROBIN"), ink("EAGLE")), CardsReading(()))

    def look():
        if isinstance(panel := device.app.view.panel, Answers) and device.screen == "working":
            assert [row.label for row in panel.rows] == ["ROBIN"]
            seen.set()

    device.evening.readers._list_reader.read, device.on_tick = read_slowly, look
    device.press("Accept", "Read it")
    assert points(device) == {"ROBIN": 2, "EAGLE": 2}


def test_more_visits_the_biggest_stake_first_and_the_likeliest_change_is_under_yes(reading):
    device = reading("animals", ["CAT", ink("HORSE", "HOSE"), "CALCULATOR", ink("BAT", "RAT")])
    assert marked(device) == ["HORSE", "CALCULATOR"]
    device.press("Next mark", "Change this", "Choose")
    assert (points(device)["CALCULATOR"], marked(device)) == (7, ["HORSE"])
    device.press("Next mark", "Change this")
    assert (device.rows[0][:2], device.view.figure.image is INK) == (("HOSE", 0), True)
    device.press("Back")
    visited = []
    while (at := device.view.panel.selected) is not None:
        visited.append(device.rows[at][0])
        device.press("Next word")
    assert visited == ["HORSE", "CAT", "CALCULATOR", "BAT"]


def test_no_offers_the_likeliest_changes_ready_made_above_the_changes_to_the_whole_list(reading):
    device = reading("animals", ["CAT", "CALCULATOR", ink("HORSE", "HOSE"), ink("ELEFANT", "ELEPHANT", sure=True)])
    device.press("Photo and changes")
    changes = ["ELEFANT: it says ELEPHANT", "HORSE: it says HOSE", "CALCULATOR: let it count"]
    assert [label for label, *_ in device.rows[:5]] == [*changes, "Add a word", "Take the photo again"]
    device.choose("ELEFANT: it says ELEPHANT")
    assert points(device)["ELEPHANT"] == 5


def test_a_row_opens_by_touch_and_a_change_is_undone_with_its_ink_still_there(reading):
    device = reading("birds", ["ROBIN", "EAGLE"])
    device.wait(1)
    device.app.rig.inbox.put(next(pick for _, pick in device.app.drawn.targets if pick == Pick(1)))
    device.choose("Not in the category")
    assert points(device) == {"ROBIN": 2, "EAGLE": 0}
    device.hold(Button.NO)
    assert (points(device)["EAGLE"], device.view.panel.rows[1].ink.image is INK) == (2, True)


def test_a_ruling_is_not_asked_again_on_this_list_the_next_or_a_new_photo(reading):
    africa = ["AFRICA", "PERU", "AFRICA"]
    device = reading("countries", africa, africa, africa, players=2)
    device.settle_row("AFRICA", "Not in the category")
    assert marked(device) == []
    device.press("Photo and changes")
    device.choose("Take the photo again")
    assert marked(device) == []
    device.press("Accept", "Read it")
    assert (marked(device), points(device)) == ([], {"AFRICA": 0, "PERU": 1})


def test_ink_that_was_set_aside_is_a_row_that_can_be_brought_in(reading):
    unread = ink("", aside=Aside.UNREAD, sure=False)
    device = reading("birds", [ink("ROBIN", aside=Aside.HEADING), ink("EAGLE", aside=Aside.CROSSED_OUT), unread])
    assert device.rows == [("ROBIN", 0, "heading"), ("EAGLE", 0, "crossed out"), ("?", 0, "unread")]
    assert marked(device) == ["?"]
    device.settle_row("ROBIN", "Bring in ROBIN")
    device.settle_row("?", "Spell it")
    device.spell("OWL")
    assert points(device) == {"ROBIN": 2, "EAGLE": 0, "OWL": 1}
    device.settle_row("OWL", "Take it off the list")
    assert device.rows[2] == ("OWL", 0, "taken off")


def test_answers_are_joined_split_and_counted_as_written(reading):
    device = reading("things that Grandma would never allow", ["POLAR", "BEAR", "CAT DOG", "TIGERLION", "MOUNTAINS"])
    device.settle_row("POLAR", "Join: POLAR BEAR")
    device.settle_row("CAT DOG", "Split: CAT, DOG")
    device.settle_row("TIGERLION", "Split: TIGER, LION")
    device.settle_row("MOUNTAINS", "Count it as written")
    assert points(device) == {"POLAR BEAR": 6, "CAT": 1, "DOG": 1, "TIGER": 2, "LION": 1, "MOUNTAINS": 6}


def test_ink_ruled_misspelled_is_not_saved_as_the_real_word_that_it_was_read_as(reading):
    device = reading("things that Grandma would never allow", [ink("LIVE", "LOVELY")], ["LIVE"])
    device.settle_row("LIVE", "Misspelled")
    assert device.rows == [("4 letters", 0, "misspelled")]
    device.press("Accept", "Read it")
    assert points(device) == {"LIVE": 1}


def test_a_list_that_nobody_has_accepted_comes_back_after_a_power_cut(reading):
    device = reading("animals", [ink("HORSE", "HOSE")], players=2)
    device.restart()
    device.settle_row("HORSE", "HOSE")
    assert points(device) == {"HOSE": 0}


def test_a_game_saved_in_the_middle_of_the_first_releases_questions_resumes_with_them_as_marks(reading):
    device = reading("birds", ["ROBIN"])
    asked = Entry("CHAIR", "CHAIR", 5, findings=(Finding(Check.CATEGORY, None, "I see no link to the category"),))
    device.match.record(confabulation.hand_in(device.game, 0, 0, Sheet((asked,))))
    device.restart()
    assert marked(device) == ["CHAIR"]
    device.press("Next mark", "Change this", "Choose")
    assert device.rows == [("CHAIR", 0, "not in the category")]


def test_c14_a_word_that_comes_after_its_list_is_offered_as_a_correction(reading):
    device = reading("birds", ["ROBIN"])
    for word in ("EAGLE", "EAGLE", "ROBIN"):
        offer_late_word(device.match, 0, 0, word)
    device.app.conductor.run(device.match.resume)
    assert (marked(device), points(device)) == (["EAGLE"], {"ROBIN": 2, "EAGLE": 0})
    device.settle_row("EAGLE", "Bring in EAGLE")
    assert points(device) == {"ROBIN": 2, "EAGLE": 2}


@pytest.mark.parametrize("length", [0, 1, 12, 24, 45])
def test_a_list_of_any_length_is_legible(reading, length):
    words = ["HIPPOPOTAMUS", ink("HORSE", "HOSE"), "ELEFANT", "GREAT WHITE SHARK", "CATS", "A" * 45]
    device = reading("animals", [words[at % len(words)] for at in range(length)])
    assert device.screen == ("review" if length else "no words")
