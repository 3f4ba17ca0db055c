"""Sound cards that drop out, come back, or do not open."""

import os
import time
from contextlib import closing

import pygame
import pytest

from device.flow.cues import Cue
from device.hardware import mixer, wav
from device.hardware.speech import FIRST_LOOK, LOOK_INTERVAL, Speaker
from device.settings import Settings, SoundSettings

FRAMES = bytes(range(1, 201)) * 10


def tick_until(speaker, done, now=0):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        speaker.tick(now)
        time.sleep(0.005)


@pytest.fixture
def dropped(tmp_path, monkeypatch):
    """A speaker whose card was a pipe, which has been pulled out from under SDL."""
    card = tmp_path / "usb" / "card"
    card.parent.mkdir()
    os.mkfifo(card)
    listener = os.open(card, os.O_RDONLY | os.O_NONBLOCK)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(card))
    with closing(Speaker(Settings(sound=SoundSettings(volume=100)))) as speaker:
        speaker.voice.render = lambda _: wav.encode(FRAMES, mixer.RATE)
        speaker.tick(0)
        assert speaker.problem == ""
        card.unlink()
        card.parent.rmdir()
        os.close(listener)
        tick_until(speaker, lambda: speaker.problem)
        yield speaker, card


def test_the_next_phrase_after_a_drop_out_is_heard(dropped):
    speaker, card = dropped
    speaker.say("Lost.")
    assert (speaker.busy, speaker.problem) == (False, "The sound has stopped: check the speaker's cable.")
    card.parent.mkdir()
    speaker.say("Heard.")
    tick_until(speaker, lambda: not speaker.busy)
    speaker.close()
    assert (FRAMES in card.read_bytes(), speaker.problem) == (True, "")


def test_the_problem_stands_until_the_card_is_back_and_then_clears_by_itself(dropped):
    speaker, card = dropped
    speaker.tick(FIRST_LOOK)
    assert "stopped" in speaker.problem
    card.parent.mkdir()
    speaker.tick(FIRST_LOOK + LOOK_INTERVAL)
    assert speaker.problem == ""


def test_sdls_event_alone_reopens_the_output(monkeypatch):
    opened, opens = [], mixer._opens
    monkeypatch.setattr(mixer, "_opens", lambda card: opened.append(card) or opens(card))
    pygame.display.init()
    with closing(Speaker(Settings())) as speaker:
        pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED))
        for now in range(3):
            speaker.tick(now)
        assert (len(opened), speaker.problem) == (2, "")
    pygame.display.quit()


@pytest.fixture
def cards(monkeypatch):
    """A Pi's cards, and whether each opens."""
    cards, opens = {}, mixer._opens
    monkeypatch.setenv("ALSA_CARD", "")
    monkeypatch.setattr(mixer, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(mixer, "playback_cards", lambda: list(cards))
    monkeypatch.setattr(mixer, "_opens", lambda card: cards[card] and opens(card))
    return cards


def test_the_second_hdmi_socket_is_tried_and_then_left_open(cards, monkeypatch):
    cards.update(vc4hdmi0=False, vc4hdmi1=True)
    with closing(Speaker(Settings())) as speaker:
        assert (os.environ["ALSA_CARD"], speaker.problem) == ("vc4hdmi1", "")
        monkeypatch.setattr(mixer, "_opens", lambda _: pytest.fail("HDMI loses words when it is opened again."))
        speaker.play(Cue.GO)


def test_a_usb_speaker_that_is_listed_before_it_opens_gets_another_chance(cards):
    cards.update(Headphones=True, UACDemo=False)
    with closing(Speaker(Settings())) as speaker:
        assert os.environ["ALSA_CARD"] == "Headphones"
        cards["UACDemo"] = True
        speaker.play(Cue.GO)
        assert os.environ["ALSA_CARD"] == "UACDemo"
