"""A list at one look, with made-up readings in place of the reader."""

from dataclasses import replace

import pytest

from device.flow.inputs import Button, Pick
from device.flow.views import Mood
from device.games.confabulation import category
from engine.confabulation import game as confabulation
from engine.confabulation.scoring import Check, Entry, Finding
from engine.confabulation.state import Category, Sheet, Source
from tests.journeys.papers import INK, Papers, ink, paper
from vision.reading import Aside


@pytest.fixture
def reading(switch_on):
    """With the first of these lists on show. The rest are in the same photo."""

    def start(category, *lists):
        device = switch_on().start("Confabulation", len(lists))
        table = [paper(player, *answers) for player, answers in enumerate(lists)]
        Papers(device, table, table[:1])
        device.start_round(category)
        device.stop_round()
        device.press("Read the lists")
        if lists[1:]:
            device.open_list("Ann")
        return device

    return start


def points(device):
    return {label: points for label, points, _ in device.rows}


def marked(device):
    return [row.label for row in device.view.panel.rows if row.mood is Mood.ASKING]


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


def test_more_visits_the_biggest_stake_first_and_the_likeliest_change_is_under_yes(reading):
    device = reading("animals", ["CAT", ink("HORSE", "HOSE"), "CALCULATOR", ink("BAT", "RAT")])
    assert marked(device) == ["HORSE", "CALCULATOR"]
    device.press("Next mark", "Change this", "Choose")
    assert (points(device)["CALCULATOR"], marked(device)) == (7, ["HORSE"])
    device.press("Next mark", "Change this")
    assert (device.rows[0][:2], device.view.figure.image.shape == INK.shape) == (("HOSE", 0), True)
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
    assert [label for label, *_ in device.rows[:5]] == [*changes, "Add a word", "See the photo"]
    device.choose("ELEFANT: it says ELEPHANT")
    assert points(device)["ELEPHANT"] == 5


def test_a_row_opens_by_touch_and_a_change_is_undone_with_its_ink_still_there(reading):
    device = reading("birds", ["ROBIN", "EAGLE"])
    device.wait(1)
    device.app.rig.inbox.put(next(pick for _, pick in device.app.drawn.targets if pick == Pick(1)))
    device.choose("Not in the category")
    assert points(device) == {"ROBIN": 2, "EAGLE": 0}
    device.hold(Button.NO)
    assert (points(device)["EAGLE"], device.view.panel.rows[1].ink.image.shape == INK.shape) == (2, True)


def test_a_ruling_is_not_asked_again_on_this_list_the_next_or_a_new_photo(reading):
    africa = ["AFRICA", "PERU", "AFRICA"]
    device = reading("countries", africa, africa)
    device.settle_row("AFRICA", "Not in the category")
    assert marked(device) == []
    device.press("Photo and changes")
    device.choose("Take the photo again")
    assert marked(device) == []
    device.press("Done")
    device.open_list("Bob")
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
    device = reading("things that Grandma would never allow", ["POLAR", "BEAR", "BIG DOG", "TIGERLION", "MOUNTAINS"])
    device.settle_row("POLAR", "Join: POLAR BEAR")
    device.settle_row("BIG DOG", "Split: BIG, DOG")
    device.settle_row("TIGERLION", "Split: TIGER, LION")
    device.settle_row("MOUNTAINS", "Count it as written")
    assert points(device) == {"POLAR BEAR": 6, "BIG": 1, "DOG": 1, "TIGER": 2, "LION": 1, "MOUNTAINS": 6}


def test_ink_ruled_misspelled_is_not_saved_as_the_real_word_that_it_was_read_as(reading):
    device = reading("things that Grandma would never allow", [ink("LIVE", "LOVELY")], ["LIVE"])
    device.settle_row("LIVE", "Misspelled")
    assert device.rows == [("4 letters", 0, "misspelled")]
    device.press("Done")
    assert device.lists["Bob"] == {"LIVE": 1}


def test_a_game_saved_in_the_middle_of_the_first_releases_questions_resumes_with_them_as_marks(reading):
    device = reading("birds", ["ROBIN"])
    asked = Entry("CHAIR", "CHAIR", 5, findings=(Finding(Check.CATEGORY, None, "I see no link to the category"),))
    device.match.record(confabulation.hand_in(device.game, 0, 0, Sheet((asked,))))
    device.restart()
    assert marked(device) == ["CHAIR"]
    device.press("Next mark", "Change this", "Choose")
    assert device.rows == [("CHAIR", 0, "not in the category")]


@pytest.mark.parametrize("length", [0, 1, 12, 24, 45])
def test_a_list_of_any_length_is_legible(reading, length):
    words = ["HIPPOPOTAMUS", ink("HORSE", "HOSE"), "ELEFANT", "GREAT WHITE SHARK", "CATS", "A" * 45]
    device = reading("animals", [words[at % len(words)] for at in range(length)])
    assert device.screen == "review"


def test_c12_a_padded_phrase_scores_its_part_until_the_table_counts_it_whole(reading):
    device = reading("animals", ["BIG BROWN DOG"])
    assert (marked(device), points(device)) == (["BIG BROWN DOG"], {"BIG BROWN DOG": 1})
    device.press("Next mark", "Change this", "Choose")
    assert (marked(device), points(device)) == ([], {"BIG BROWN DOG": 8})


def test_an_earlier_round_asks_for_as_many_cards_as_it_was_played_with(switch_on):
    device = switch_on().start("Confabulation", 1, cards=2)
    Papers(device, [paper(0, "CAT")])
    device.start_round("animals")
    device.stop_round()
    device.press("Read the lists", "Accept")
    device.wait_for("round over")
    device.match.record(confabulation.change_rules(device.game, replace(device.game.rules, cards=3)))
    device.press("More")
    device.choose("See or correct any list")
    device.press("Photo and changes")
    device.choose("Spell the cards")
    device.type("catxxxxxx")
    device.type("zzzzzzzzz")
    assert device.game.rounds[0].hand_of(0) == ("CATXXXXXX", "ZZZZZZZZZ")


def test_a_list_left_open_when_a_phone_sets_the_category_is_not_open_in_the_next_round(reading):
    device = reading("animals", ["CAT"], ["DOG"])
    device.press("Done", "Accept")
    device.wait_for("round over")
    device.press("More")
    device.choose("See or correct any list")
    device.open_list("Bob")
    device.app.conductor.run(lambda: category.choose(device.match, Category("birds", Source.TYPED)))
    Papers(device, [paper(0, "OWL"), paper(1, "EMU")])
    device.press("Start the clock")
    device.wait_for("clock")
    device.stop_round()
    device.press("Read the lists")
    assert device.screen == "lists"
