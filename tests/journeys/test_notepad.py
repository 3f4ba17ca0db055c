"""No word typed on a phone is lost (ruling C14), over real HTTP."""

import pytest

from device.flow.views import Mood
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
    return [(row.label, row.points, row.mood is Mood.ASKING) for row in device.view.panel.rows]


def hand_in_nothing(device):
    device.press("More")
    device.choose("No words this round")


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
    assert device.view.panel.lines == ("3 words, typed on a phone.",)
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
    assert device.screen == "list menu"
    device.restart()
    device.wait_for("review")
    assert on_show(device) == [("ROBIN", 2, False), ("EAGLE", 0, True)]
    assert device.evening.phones.seat("Ann").stragglers == []


def test_a_word_for_the_last_round_waits_until_the_clock_has_stopped(writing):
    device, ann = writing
    for_birds = ann.stamp()
    device.stop_round()
    for _ in range(2):
        hand_in_nothing(device)
        device.press("Accept")
    device.wait_for("round over")
    device.press("Next round")
    device.start_round("metals")
    assert ann.send("write", for_birds, word="eagle") is None
    assert (device.screen, notepad(ann)) == ("clock", [])
    device.press("Time is up", "Stop")
    device.wait_for("review")
    assert (device.view.title, on_show(device)) == ("Birds", [("EAGLE", 0, True)])


@pytest.mark.parametrize("way", [["Put this game away"], ["Join by phone", "Stop phones"]])
def test_the_device_asks_before_it_discards_a_list(writing, way):
    device, ann = writing
    ann.send("write", word="robin")
    device.press("Pause", "More")
    device.choose(way[0])
    if way[1:]:
        device.press(device.view.buttons[1])
        device.choose(way[1])
    assert "What Ann typed" in device.view.panel.lines[0]
    assert notepad(ann) == ["ROBIN"]
    device.press("Lose them")
    assert device.match is None or device.evening.phones.seats is None
