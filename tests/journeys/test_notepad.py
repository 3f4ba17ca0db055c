"""No word typed on a phone is lost (ruling C14), over real HTTP."""

import pytest

from device.flow.inputs import Button
from device.flow.views import Mood
from tests.journeys.papers import Papers, paper
from tests.journeys.phones import Phone


@pytest.fixture
def writing(switch_on):
    """A round of birds is running, and Ann has a phone."""
    device = switch_on(phones=True).start("Confabulation", 2)
    ann = Phone(device, "Ann")
    device.start_round("birds")
    return device, ann


def notepad(phone, key="words"):
    return phone.view["confabulation"][key]


def on_show(device):
    return [(row.label, row.points, row.mood is Mood.ASKING) for row in device.view.panel.columns[0].rows]


def close_round(device):
    device.press("More")
    device.choose("Go on without")
    device.press("Accept")
    device.wait_for("round over")


def test_commas_part_words_and_rubbing_out_can_be_undone(writing):
    _, ann = writing
    ann.send("write", word="cow, pig;  polar bear,")
    ann.send("write", word="polarbear")
    assert notepad(ann) == ["COW", "PIG", "POLAR BEAR"]
    assert "digits" in ann.send("write", word="hen, r2d2")
    ann.send("erase", word="polarbear")
    assert (notepad(ann), notepad(ann, "rubbed_out")) == (["COW", "PIG"], ["POLAR BEAR"])
    ann.send("restore", word="polar bear")
    ann.send("restore", word="never written")
    assert (notepad(ann), notepad(ann, "rubbed_out")) == (["COW", "PIG", "POLAR BEAR"], [])


def test_words_count_when_they_arrive_in_a_pause_or_after_a_restart(writing):
    device, ann = writing
    running = ann.stamp()
    device.press("Pause")
    assert ann.send("write", running, word="robin") is None
    device.restart()
    assert ann.send("write", running | {"number": 2}, word="eagle") is None
    assert (notepad(ann), notepad(ann, "late")) == (["ROBIN", "EAGLE"], [])


def test_after_the_buzzer_a_word_typed_in_time_counts_and_any_other_is_marked(writing):
    device, ann = writing
    device.wait_for("hand in")
    ann.send("write", word="robin", left=2.5)
    ann.send("write", word="eagle", left=-1)
    ann.send("write", word="heron")
    assert device.view.panel.lines == ("Ann typed 3 words.",)
    ann.make("Score it")
    assert on_show(device) == [("ROBIN", 2, False), ("EAGLE", 2, True), ("HERON", 2, True)]
    assert ann.send("erase", word="robin") == "Pencils are down."


def test_a_round_that_is_stopped_early_ends_with_time_on_the_clock(writing):
    device, ann = writing
    device.wait(60)
    device.stop_round()
    ann.send("write", word="robin", left=150)
    ann.send("write", word="eagle", left=100)
    assert notepad(ann, "late") == ["EAGLE"]


def test_a_word_for_a_scored_list_is_offered_once_the_device_is_free_even_after_a_restart(writing):
    device, ann = writing
    ann.send("write", word="robin")
    device.stop_round()
    device.press("Score it", "Change")
    assert ann.send("write", word="eagle") is None
    assert device.screen == "lists menu"
    device.restart()
    assert device.view.panel.headline == "Count EAGLE for Ann?"
    assert "Count it" not in [move["label"] for move in ann.view["can"]]
    device.press("Leave it out")
    assert on_show(device) == [("ROBIN", 2, False), ("EAGLE", 0, True)]
    device.hold(Button.NO)
    device.press("Count it")
    assert on_show(device) == [("ROBIN", 2, False), ("EAGLE", 2, False)]


def test_a_word_for_the_last_round_waits_until_the_clock_has_stopped(writing):
    device, ann = writing
    for_birds = ann.stamp()
    device.stop_round()
    close_round(device)
    device.press("Next round")
    device.start_round("metals")
    assert ann.send("write", for_birds, word="eagle") is None
    assert (device.screen, notepad(ann)) == ("clock", [])
    device.press("Time is up", "Stop")
    device.wait_for("late word")
    device.press("Count it")
    assert (device.view.title, on_show(device), device.totals) == ("Birds", [("EAGLE", 2, False)], (2, 0))


@pytest.mark.parametrize("finished", [False, True])
def test_a_word_that_arrives_after_the_game_has_ended_is_offered_as_a_correction(writing, finished):
    device, ann = writing
    in_time = ann.stamp()
    device.stop_round()
    close_round(device)
    device.press("End the game", "Skip", *["Finish"] * finished)
    assert ann.send("write", in_time, word="eagle", left=20) is None
    device.press("Count it", "Done")
    device.wait_for("final scores")
    assert device.view.panel.headline == "Ann wins!"


@pytest.mark.parametrize("restart", [False, True])
def test_words_outlast_an_undo_of_their_round(writing, restart):
    device, ann = writing
    ann.send("write", word="robin")
    on_its_way = ann.stamp()
    device.restart() if restart else device.press("Pause")
    ann.make("Undo")
    assert ann.send("write", on_its_way | {"number": 3}, word="eagle", left=100) is None
    device.press("Start the clock")
    assert notepad(ann) == ["ROBIN", "EAGLE"]


@pytest.mark.parametrize(
    ("way", "added"),
    [("Spell the words", ["HERON"]), ("Count word lengths", ["3 letters"]), ("Only what was typed", [])],
)
def test_words_given_by_hand_are_added_to_those_that_were_typed(writing, way, added):
    device, ann = writing
    ann.send("write", word="robin, eagle")
    device.stop_round()
    device.press("More")
    device.choose("Ann's words, by hand", way)
    if way == "Spell the words":
        device.type("heron")
        device.press("Done")
    elif added:
        device.choose("3 letters")
        device.press("Done")
    assert list(device.lists["Ann"]) == ["ROBIN", "EAGLE", *added]


def test_typed_and_written_words_both_count_and_a_new_photo_replaces_only_the_paper(writing):
    device, ann = writing
    Papers(device, [paper(0, "EAGLE"), paper(1, "OWL")], [paper(0, "HERON")])
    ann.send("write", word="robin")
    device.stop_round()
    assert ann.offer("Photograph the lists")
    device.press("Read the lists")
    assert device.lists == {"Ann": {"ROBIN": 2, "EAGLE": 2}, "Bob": {"OWL": 1}}
    device.open_list("Ann")
    device.press("Photo and changes")
    device.choose("Take the photo again")
    assert [label for label, *_ in device.rows] == ["ROBIN", "HERON"]


def test_words_that_share_a_typed_line_are_separate_answers(writing):
    device, ann = writing
    ann.send("write", word="robin bald eagle owl")
    device.stop_round()
    device.press("Score it")
    assert device.lists["Ann"] == {"ROBIN": 2, "BALD EAGLE": 6, "OWL": 1}


def test_words_outlast_putting_the_game_away_and_stopping_the_phones(writing):
    device, ann = writing
    ann.send("write", word="robin")
    device.evening.phones.stop()
    device.app.conductor.run(device.evening.put_away)
    device.press("Menu")
    device.choose("Past games")
    device.press("Choose", "Carry on")
    assert device.typed("Ann").words == ("ROBIN",)
