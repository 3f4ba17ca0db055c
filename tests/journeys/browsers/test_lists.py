"""Confabulation in a browser: typing words that are never lost, and photographing lists."""

import cv2
import pytest

from device.practice.pictures import list_photo
from device.web import routes
from tests.journeys.phones import Phone


def words_of(device, name):
    return list(device.typed(name).words)


def test_a_game_of_confabulation_is_played_from_phones_alone(device, open_page):
    ann = open_page()
    ann.sees("Who are you?")
    ann.picture("join")
    ann.join("Ann")
    bob = Phone(device, "Bob")
    ann.box("Cards in a hand").select_option("5")
    ann.until(lambda: device.setup.rules.cards == 5)
    ann.box("Word cards").select_option("real")
    ann.until(lambda: device.setup.rules.deals is False)
    ann.sees("Ann and Bob")
    ann.picture("set-up")
    ann.tap("Start the game")
    ann.enter("Your own category", "birds")
    ann.sees("Birds")
    ann.picture("category")
    ann.tap("Start the clock", "Skip")

    ann.enter("A word", "robins, eagle")
    ann.enter("A word", "wren")
    bob.send("write", word="ostrich, crane")
    assert [ann.box("A word").get_attribute(name) for name in ("autocorrect", "spellcheck")] == ["off", "false"]
    ann.button("Rub out WREN").dblclick()
    ann.sees("Rubbed out")
    assert words_of(device, "Ann") == ["ROBINS", "EAGLE"]
    ann.picture("notepad")
    ann.tap("Time is up", "Stop", "Skip", "Score them")
    ann.sees("OSTRICH")
    ann.picture("list")

    ann.tap("Object to CRANE")
    ann.picture("objection")
    ann.tap("It does not fit the category")
    assert ann.in_view("Does CRANE fit")
    assert ann.in_view("0 yes, 1 no")
    ann.picture("vote")
    bob.send("vote", yes=False)
    ann.tap("Accept", "Skip")
    ann.sees("After round 1")
    ann.tap("End the game")
    ann.sees("Ann asks the table")
    bob.send("vote", yes=True)
    ann.tap("Skip")
    assert ann.in_view("Everyone shares the win!")
    ann.picture("final scores")
    assert device.totals == (4, 4)
    with ann.page.expect_download() as download:
        ann.tap("Take the recap home")
    assert "OSTRICH" in download.value.path().read_text()


def test_no_word_is_lost_to_a_restart_a_reload_or_a_refusal(device, open_page):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.enter("A word", "r2d2")
    ann.sees("cannot have digits")
    device.switch_off()
    ann.page.get_by_label("A word").fill("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("ro")
    ann.page.get_by_text("Looking for the device").wait_for()
    assert ann.text.count("OWL\nwaiting to be sent") == 1
    ann.picture("offline")
    device.switch_on()
    ann.page.reload()
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    ann.sees("paused")
    assert ann.box("A word").input_value() == "ro"
    ann.tap("Edit r2d2")
    assert ann.box("A word").input_value() == "ro, r2d2"


@pytest.mark.soak
def test_a_hanging_network_is_reported_and_a_word_typed_in_time_counts_after_the_buzzer(device, open_page):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.sees("Only you can see")
    held = []
    ann.page.route("**/*", lambda route: held.append(route))
    ann.enter("A word", "owl")
    ann.page.get_by_text("Looking for the device").wait_for(timeout=10_000)
    assert ann.page.get_by_role("timer").get_by_role("img").get_attribute("aria-label").startswith("2:")
    device.wait_for("hand in")
    ann.page.unroute("**/*")
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    ann.sees_no("Looking for the device")
    assert device.typed("Ann").late == ()


@pytest.mark.soak
def test_a_photo_is_shrunk_and_is_for_the_list_that_was_wanted_when_the_camera_opened(device, open_page, tmp_path):
    device.start("Confabulation", 1)
    ann = open_page("Ann")
    device.start_round("birds")
    device.stop_round()
    cv2.imwrite(
        str(tmp_path / "big.jpg"),
        cv2.resize(list_photo(["SPARROW", "DUCKS", "PENGWIN", "TABLE", "WOODPECKER"]), None, fx=2, fy=2),
    )
    (tmp_path / "bad.jpg").write_bytes(b"not a photo")

    def open_camera(label):
        with ann.page.expect_file_chooser() as camera:
            ann.tap(label)
        assert camera.value.element.get_attribute("capture") == "environment"
        return camera.value

    open_camera("Photograph the lists").set_files(tmp_path / "bad.jpg")
    assert ann.in_view("I cannot read that")
    open_camera("Photograph the lists").set_files(tmp_path / "big.jpg")
    ann.sees("SPARROW")
    ann.until(lambda: ann.page.evaluate("[...document.images].filter((ink) => ink.naturalWidth).length") == 5)
    ann.picture("photographed list")
    ann.tap("TABLE")
    ann.until(lambda: ann.page.evaluate("document.querySelector('.picture')?.naturalWidth"))
    ann.picture("one word")
    ann.tap("Back")
    assert max(cv2.imread(str(max(device.home.photos.iterdir()))).shape) == 2600

    camera = open_camera("Photograph Ann's cards")
    device.press("Accept")
    moves = len(device.match.log)
    camera.set_files(tmp_path / "big.jpg")
    ann.sees("The game has moved on")
    assert len(device.match.log) == moves


def test_a_refused_word_is_shown_only_in_its_round(device, open_page):
    device.start("Confabulation", 1)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.enter("A word", "r2d2")
    ann.sees("R2D2")
    device.app.conductor.run(device.evening.put_away)
    device.start("Confabulation", 1).start_round("fish")
    ann.sees("Fish")
    assert "R2D2" not in ann.text


def test_a_page_left_open_across_an_upgrade_reloads_itself_and_keeps_its_unsent_words(device, open_page, monkeypatch):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.box("A word")
    device.switch_off()
    ann.page.get_by_label("A word").fill("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("ro")
    monkeypatch.setattr(routes, "build", lambda: "newer")
    device.switch_on()
    ann.find(ann.page.locator("html[data-build=newer] .seat"))
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    assert ann.box("A word").input_value() == "ro"
