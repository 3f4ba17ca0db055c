"""A phone says what is going on, and the right one can answer, over real HTTP."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from device.flow.inputs import Button
from device.flow.page import Choice, Page
from device.flow.views import Menu, Picture, Row
from device.fonts.coverage import undrawable
from device.practice.pictures import list_photo
from device.shell.phones.actions import MOVED_ON
from device.shell.showing import question_of
from device.web import routes
from tests.journeys.phones import Phone


@pytest.fixture
def skrabbil(switch_on):
    """Bob is the host, and it is Ann's turn."""
    device = switch_on(phones=True).start("Skrabbil", 3)
    bob, ann, cara = (Phone(device, name) for name in ("Bob", "Ann", "Cara"))
    return device, ann, bob, cara


def scored_lists(switch_on, anns, bobs, **rules):
    device = switch_on(phones=True).start("Confabulation", 2, **rules)
    ann, bob = Phone(device, "Ann"), Phone(device, "Bob")
    device.start_round("birds")
    ann.send("write", word=anns)
    bob.send("write", word=bobs)
    device.stop_round()
    device.press("Score them")
    return device, ann, bob


def labels(phone):
    return [move["label"] for move in phone.view["can"]]


def history(phone):
    return [(row["label"], row["detail"], row["points"]) for row in phone.view["history"]]


def test_skrabbil_is_played_to_its_end_from_phones_and_lost_plays_are_marked(skrabbil):
    device, ann, bob, cara = skrabbil

    def place(phone, row, col, direction, letters):
        phone.make("Enter the tiles")
        phone.make("Touch a square", row=row, col=col)
        phone.make(direction)
        phone.make("The new tiles only", text=letters)
        phone.make("That's right")

    place(ann, 7, 7, "Across", "kwak")
    seen = cara.view
    assert (seen["status"], seen["page"]["heading"], seen["answering"]) == (
        "Turn 1: Ann",
        "Can Bob guess it?",
        "Ann or Bob",
    )
    assert [ann.make("Missed"), ann.make("No steal")] == [None, None]
    device.wait_for("placing")
    place(bob, 8, 7, "Down", "ing")
    cara.make("Challenge this play")
    assert {"scores", "history", "status"}.isdisjoint(cara.view)
    bob.make("Skip")
    assert history(cara) == [("KING", "Bob: spelled correctly, caught by Cara", 0), ("KWAK", "Ann: missed", 0)]
    assert cara.make("Carry on") is None
    for phone in (cara, ann, bob):
        assert [phone.make("Skip"), phone.make("Skip")] == [None, None]
    device.wait_for("final scores")
    assert (cara.view["page"]["heading"], bob.make("Finish"), device.match) == ("Everyone shares the win!", None, None)


def test_the_placer_says_what_a_werd_meant_and_the_challenger_carries_on_after_the_verdict(skrabbil):
    device, ann, _, cara = skrabbil
    device.place("H8", "Across", "KWAK")
    ann.make("Guessed")
    assert (device.screen, "That's it" in labels(cara), ann.make("That's it")) == ("meaning", False, None)
    cara.make("Challenge this play")
    device.wait_for("challenge verdict")
    assert (cara.make("Carry on"), device.screen) == (None, "placing")


def test_a_correction_keeps_a_blank_a_blank_and_a_seal_sealed(skrabbil):
    device, ann, _, cara = skrabbil
    assert cara.send("retile", row=7, col=7, letter="v") == "There is no play to correct yet."
    device.place("H8", "Across", "WORZ")
    ann.send("seal", werd="WORZ", word="wars")
    assert cara.send("retile", row=7, col=99, letter="v") == "That square is not on the board."
    cara.send("retile", row=7, col=10, letter="z", blank=True)
    cara.send("retile", row=7, col=10, letter="x")
    cara.send("retile", row=7, col=7, letter="v")
    assert (device.rows, ann.view["skrabbil"]["sealed"]) == ([("VORx", 12, "")], {"VORX": "WARS"})
    ann.make("Guessed")
    assert device.game.turns[0].werds[0].meaning == "WARS"


def test_only_the_placer_or_host_sends_a_photo_and_a_bad_one_can_be_taken_again(skrabbil):
    device, ann, _, cara = skrabbil
    watcher = Phone(device, "Dev")
    assert watcher.view["aside"].startswith("You are watching")
    assert watcher.upload(b"photo") == "You are not playing in this game."
    assert cara.upload(b"photo") == "Only Ann or Bob can do that."
    assert ann.upload(b"not a photo") is None
    assert (device.screen, ann.view["page"]["heading"]) == ("unread board", device.view.panel.prompt)
    assert ann.upload(b"nor is this", ann.offer("Photograph the board again")) is None


def test_a_lists_ink_is_on_phones_and_the_list_can_be_retaken(switch_on):
    device = switch_on(phones=True).start("Confabulation", 2)
    ann = Phone(device, "Ann")
    device.start_round("birds")
    device.stop_round()
    ann.upload(cv2.imencode(".jpg", list_photo(["ROBIN"]))[1].tobytes())
    ann.make("Ann")
    ann.make("Ann's list")
    (robin,) = ann.view["page"]["panel"]["rows"]
    status, jpeg = ann.fetch("GET", f"/picture/{robin['ink']}")
    ink = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    assert (robin["label"], status, ink.shape[:2]) == ("ROBIN", 200, device.view.panel.rows[0].ink.image.shape[:2])
    assert Phone(device).fetch("GET", f"/picture/{robin['ink']}")[0] == 401
    ann.make(device.view.buttons[0])
    ann.upload(cv2.imencode(".jpg", list_photo(["EAGLE"]))[1].tobytes(), ann.offer("Photograph Ann's list"))
    ann.make("Ann")
    assert [row[0] for row in device.rows] == ["EAGLE"]


def test_two_questions_that_differ_only_in_their_picture_have_different_names():
    def asking(shade):
        figure = Picture(np.full((40, 120, 3), shade, np.uint8))
        return Page("doubt", "A list", Menu((Row("A"),), 0, "Which letter?"), figure=figure, rows=(Choice("A", print),))

    assert question_of(asking(1)) != question_of(asking(2))
    assert question_of(asking(1)) == question_of(replace(asking(1), panel=Menu((Row("A"),), 1, "Which letter?")))


def test_an_objection_names_its_word(switch_on):
    device, ann, bob = scored_lists(switch_on, "robin", "owl, pigeon, heron")
    to_pigeon = ann.offer("Object to PIGEON")
    for label in ("Bob's list", "OWL", "Take it off the list"):
        bob.make(label)
    assert [row[0] for row in device.rows] == ["PIGEON", "HERON"]
    assert ann.make(to_pigeon, to="category") == MOVED_ON


def test_totals_wait_for_the_reveal_and_longest_word_wins_shows_lengths_and_rounds(switch_on):
    device, ann, _ = scored_lists(switch_on, "robin", "ostrich", longest_word_wins=True)
    assert [each["longest"] for each in ann.view["confabulation"]["lists"]] == [5, 7]
    device.press("Accept")
    device.wait_for("reveal")
    seen = ann.view
    assert ("scores" in seen, [score["name"] for score in seen["page"]["panel"]["scores"]]) == (False, ["Ann"])
    device.wait_for("round over")
    assert (ann.view["scored_in"], history(ann)) == ("rounds won", [("1. Birds", "won by Bob, with 7 letters", None)])


def test_the_recap_names_its_game_and_outlasts_a_restart_but_not_the_game(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    ann = Phone(device, "Ann")
    device.place("H8", "Across", "KWAK")
    device.press("Guessed")
    assert not ann.view["recap"]
    device.finish_skrabbil()
    device.restart()
    (saved,) = device.evening.store.games()
    assert ann.view["recap"] == f"Skrabbil, {saved.started[:10]}, won by Ann and Bob"
    assert "KWAK" in ann.request("GET", "/recap")[1]
    device.evening.store.delete_game(saved.id)
    device.push(Button.MORE)
    assert ann.request("GET", "/recap")[0] == 409


def test_set_up_shows_the_partners_and_who_starts_and_who_is_left_out(switch_on):
    device = switch_on(phones=True).last_time("Skrabbil", 4)
    ann, bob, eve = (Phone(device, name) for name in ("Ann", "Bob", "Eve"))
    assert ann.send("setstarter", name="Eve") == "Only someone who is playing can start."
    ann.send("setstarter", name="Bob")
    assert bob.view["line_up"]["lines"][1:] == ["Bob & Dev against Cara & Ann", "Bob starts"]
    assert "KLASSIC" in bob.view["line_up"]["lines"][0]
    assert (bob.view["aside"], "sitting this game out" in eve.view["aside"]) == ("", True)
    assert ann.make("Leave this seat") is None
    assert (ann.view, bob.view["host"], device.setup.players) == (
        {"error": "Join first."},
        "Bob",
        ("Bob", "Cara", "Dev"),
    )


@pytest.mark.parametrize(
    ("name", "lacking"), [("Zoë Ωμέγα Жанна", ""), ("Al 小明", "小"), ("Jo😀", "😀"), ("שרה", "ש")]
)
def test_the_screen_knows_what_it_cannot_draw(name, lacking):
    assert undrawable(name) == lacking


def test_a_browser_gets_a_page_for_an_old_link_and_a_heartbeat_from_a_quiet_table(switch_on, monkeypatch):
    device = switch_on(phones=True)
    phone = Phone(device)
    assert "cannot show" in phone.join("小明")["error"]
    status, page = phone.request("GET", "", headers={"Accept": "text/html"}, code="old")
    assert (status, "This link is out of date" in page) == (404, True)
    monkeypatch.setattr(routes, "HEARTBEAT_SECONDS", 0)
    status, view = phone.request("GET", "/view?seen=")
    assert (status, json.loads(view)) == (200, {"names": []})
    assert phone.request("GET", f"/view?seen={phone.version}") == (204, "")
