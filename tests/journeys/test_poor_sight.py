"""Games played with the screen covered: the player hears what is said, and presses buttons."""

import re
from string import ascii_uppercase

import pygame
import pytest

from device.flow.effects import Say
from device.flow.inputs import Button, Typed
from device.flow.narration import OFFER
from device.games.kits import KITS
from device.home import Home
from device.screens import draw
from tests.engine.skrabbil.plays import across, down
from tests.journeys.test_skrabbil_camera import picture

BUTTONS = re.compile(r"\b(Yes|More|No): (.+?)[.?!](?= Yes:| More:| No:|$)")
MOST_ROWS = 20


class Listener:
    """It has the device's sound and its three buttons, and never looks at a page."""

    def __init__(self, device):
        self._push, self._hold, self._wait, self._settle = device.push, device.hold, device.wait, device.settle
        self._sound, self._since = device.heard, 0
        self.labels = {}
        device.app.conductor.welcome()
        self.listen()

    def listen(self, seconds=0.5):
        self._wait(seconds)
        self._settle()
        phrases = [each.text for each in self._sound[self._since :] if isinstance(each, Say) and each.aloud]
        self._since, self.heard = len(self._sound), " ".join(phrases)
        for phrase in phrases:
            if named := BUTTONS.findall(phrase):
                self.labels = {label: Button[name.upper()] for name, label in named}

    def hold(self, button):
        self._hold(button)
        self.listen()

    def press(self, *labels):
        for label in labels:
            self._push(self.labels[label])
            self.listen()

    def choose(self, *rows):
        for row in rows:
            for _ in range(MOST_ROWS):
                if f"{row}." in self.heard:
                    break
                self.press("Next")
            assert f"{row}." in self.heard
            self._push(Button.YES)
            self.listen()

    def spell(self, text):
        """Each button is named for a run of letters, or for one."""
        for letter in text:
            label = ""
            while label != letter:
                label = next(each for each in self.labels if _holds(each.split(", ")[0], letter))
                self.press(label)
        while label != "Done":
            label = next(each for each in self.labels if each.endswith("Done"))
            self.press(label)

    def wait_for(self, words):
        for _ in range(400):
            if words in self.heard:
                return
            self.listen(1)
        raise AssertionError(f"Never heard {words!r}")


def _holds(label, letter):
    ends = label.split(" to ")
    return set(ends) <= set(ascii_uppercase) and ends[0] <= letter <= ends[-1]


def first_boot(device, title, guests):
    ear = Listener(device)
    assert ear.heard == OFFER
    ear.hold(Button.MORE)
    if "Menu" in ear.labels:
        ear.press("Menu")
    ear.choose(f"Play {title}", "Add a guest")
    ear.press(*["Add"] * (guests - 1))
    ear.choose("Start the game")
    return ear


def test_skrabbil_is_played_by_ear_and_no_werd_is_said_before_its_guess(switch_on, photos):
    first = across("KWAK", "H8")
    ear = first_boot(switch_on(photos(picture(first), picture(first | down("ITE", "H9")))), "Skrabbil", 3)
    ear.press("Read the board")
    assert ("K, W, A, K. 30 points." in ear.heard, "kwak" in ear.heard.lower()) == (True, False)
    ear.press("Guessed")
    ear.wait_for("Guest 2's turn")
    ear.press("Read the board", "Challenge or more")
    ear.choose("Challenge this play", "Guest 1")
    assert ("K, I, T, E." in ear.heard, "kite" in ear.heard.lower()) == (True, False)
    ear.press("Challenge")
    ear.wait_for("K, I, T, E is a real word.")
    ear.press("Carry on")
    ear.hold(Button.MORE)
    assert "Guest 1, 30. Guest 2, 30. Guest 3, 0." in ear.heard
    ear.press(*["Skip"] * 6)
    ear.wait_for("Guest 1 and Guest 2 share the win!")


def test_a_real_word_and_a_werd_sound_alike(switch_on, tmp_path):
    def heard_for(werd):
        device = switch_on(home=Home(tmp_path / werd))
        Listener(device).hold(Button.MORE)
        device.start("Skrabbil", 3)
        device.place("H8", "Across", werd)
        placed = max(at for at, said in enumerate(device.said) if "1 werd" in said)
        device.press("Challenge or more")
        device.choose("Challenge this play", "Bob")
        return " ".join(device.said[placed:]).replace(", ".join(werd), "")

    assert heard_for("RAIN") == heard_for("RAUN")


def test_classic_is_played_by_ear(switch_on):
    ear = first_boot(switch_on(), "Classic", 2)
    assert "86 in the bag" in ear.heard
    ear.press("Enter the tiles", "F to J", "H to I", "H", "6 to 10", "8 to 9", "8", "Across")
    ear.spell("CAT")
    ear.choose("That's right")
    assert ("10 points. Cat!" in ear.heard, "83 in the bag" in ear.heard) == (True, True)
    for _ in range(4):
        ear.press("More")
        ear.choose("Pass")
    ear.press("Count the racks")
    ear.spell("E")
    ear.spell("Q")
    assert "Guest 1. E. -1 point. Guest 2. Q. -10 points." in ear.heard
    ear.press("That's right")
    ear.wait_for("Guest 1 wins!")


def test_confabulation_is_played_by_ear_and_each_mark_is_spoken_as_it_is_reached(switch_on):
    ear = Listener(switch_on())
    ear.hold(Button.MORE)
    ear.press("Menu")
    ear.choose("Practice table", "Confabulation")
    ear.press("Start the clock")
    ear.listen(10)
    ear.hold(Button.MORE)
    assert "Time left: 0 minutes, 2" in ear.heard
    ear.wait_for("Read the lists")
    ear.press("Read the lists")
    ear.wait_for("Next mark")
    assert "Bob: Goat, Rabit, Camel, Dolphin." in ear.heard
    ear.listen()
    marks = []
    while not marks or "Change this" in ear.labels:
        ear.press("Next mark")
        marks.append(ear.heard)
    assert any(mark.startswith("Bob: Rabit: R, A, B, I, T. Marked.") for mark in marks), marks
    ear.press("Accept")
    ear.wait_for("End the game")
    ear.press("End the game")
    ear.wait_for("Ann and Bob share the win!")


def test_a_hand_that_is_dealt_to_the_screen_is_read_out(switch_on):
    device = switch_on()
    ear = Listener(device)
    ear.hold(Button.MORE)
    ear.press("Play alone", "Start the clock")
    ear.wait_for("Card 1:")
    assert ", ".join(device.game.rounds[0].dealt_to(0)[-1][:3]) in ear.heard
    for letter in "ox":
        device.app.rig.inbox.put(Typed(letter))
    ear.listen()
    assert ear.heard.startswith("So far: O, X.")
    ear.press("Add the word")
    assert ear.heard.startswith("Added: Ox.")


def test_the_setting_outlasts_a_restart_speaks_refusals_and_enlarges_the_text(switch_on):
    def smallest_row():
        texts = draw(pygame.Surface((800, 480)), device.view).texts
        return min(text.size for text in texts if text.text.startswith("Play "))

    device = switch_on()
    device.press("Menu")
    usual = smallest_row()
    device.choose("Sound, screen and camera", "Poor sight")
    device.restart()
    device.press("Menu")
    assert smallest_row() > 1.2 * usual
    device.start("Classic", 2).hold(Button.NO)
    assert device.said[-1] == "There is nothing to undo."


@pytest.mark.parametrize("title", KITS)
def test_how_to_play_is_spoken_to_everyone_beside_its_cards_or_tiles(switch_on, title):
    device = switch_on()
    device.press("Menu")
    device.choose("How to play", title)
    assert device.view.figure
    while "Next" in device.view.buttons:
        assert device.said[-1].startswith(device.view.panel.headline)
        device.press("Next")
    assert "Hold No to undo." in device.said[-1]
