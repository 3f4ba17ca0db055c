"""One list of moves serves buttons and phones, and a stale move never lands on something else."""

import pytest

from device.flow.inputs import Button
from device.shell.phones.actions import MOVED_ON
from tests.journeys.phones import Phone


def labels(phone):
    return [move["label"] for move in phone.view["can"]]


def undo_the_running_round(device):
    device.hold(Button.NO)
    device.hold(Button.NO)


def test_the_placer_or_the_host_answers_the_device_from_a_phone_and_nobody_else_can(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    host, ann, cara, watcher = (Phone(device, name) for name in ("Bob", "Ann", "Cara", "Dev"))
    device.place("H8", "Across", "KWAK")
    assert ("Guessed" in labels(ann), "Guessed" in labels(host), "Guessed" in labels(cara)) == (True, True, False)
    assert labels(watcher) == ["Leave this seat"]
    guessed = ann.offer("Guessed")
    assert cara.make(guessed) == "Only Ann or Bob can do that."
    assert watcher.make(guessed) == "You are not playing in this game."
    assert (ann.make(guessed), device.totals) == (None, (30, 30, 0))
    assert host.make(guessed) == MOVED_ON


def test_a_phone_enters_a_play_by_touching_its_square_and_typing(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    ann = Phone(device, "Ann")
    ann.make("Enter the tiles")
    ann.make("Touch a square", row=7, col=7)
    ann.make("Across")
    assert "digits" in ann.make("The new tiles only", text="kw4k")
    ann.make("The new tiles only", text="kwak")
    ann.make("That's right")
    assert device.rows == [("KWAK", 30, "")]


def test_no_phone_can_switch_the_device_off(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    host = Phone(device, "Ann")
    host.make("More")
    assert "Quit" not in labels(host)
    device.choose("Quit")
    assert "Quit" not in labels(host)


def test_a_challenge_names_its_werds(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    cara = Phone(device, "Cara")
    device.place("H8", "Across", "KWAK")
    first = cara.offer("Challenge this play")
    device.press("Guessed")
    device.place("H9", "Down", "OOT")
    assert cara.make(first) == MOVED_ON
    second = cara.offer("Challenge this play")
    device.press("Guessed")
    assert (cara.make(second), device.game.turns[1].challenge.challenger) == (None, 2)


def test_a_photo_is_for_the_list_that_was_wanted_when_the_camera_opened(switch_on):
    device = switch_on(phones=True).start("Confabulation", 2)
    host = Phone(device, "Ann")
    device.start_round("birds")
    device.stop_round()
    device.press("More")
    device.choose("Go on without")
    device.open_list("Ann")
    for_anns_cards = host.offer("Photograph Ann's cards")
    device.press("Done")
    assert (host.upload(b"photo", for_anns_cards), device.screen) == (MOVED_ON, "lists")


@pytest.mark.parametrize("player", [0, 1000])
def test_an_objection_to_nothing_is_refused(switch_on, player):
    device = switch_on(phones=True).start("Confabulation", 2)
    bob = Phone(device, "Bob")
    assert bob.send("object", player=player, entry=0, to="spelling") == MOVED_ON
    device.start_round("birds")
    device.stop_round()
    assert bob.send("object", player=player, entry=0, to="spelling") == MOVED_ON


def test_an_undone_round_is_offered_again_with_its_category_even_after_a_restart(switch_on):
    device = switch_on().start("Confabulation", 2)
    device.press("Another")
    called = device.view.panel.headline
    device.press("Start the clock", "Skip")
    undo_the_running_round(device)
    assert (device.screen, device.view.panel.headline) == ("category", called)
    device.restart()
    assert device.view.panel.headline == called
