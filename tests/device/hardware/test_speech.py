import io
import os
import shutil
import signal
import time
import wave
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from device.flow.cues import Cue
from device.hardware import mixer
from device.hardware import voice as voice_module
from device.hardware.mixer import RATE, by_preference, playback_cards, samples
from device.hardware.speech import LOOK_INTERVAL, Speaker
from device.hardware.tunes import Note
from device.hardware.voice import SpeechError, Voice, speakable
from device.hardware.voice_worker import PlainSynthesiser
from device.settings import Settings, SoundSettings

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
LOUD = Settings(sound=SoundSettings(volume=100, words_per_minute=300))


def frames(wav):
    with wave.open(io.BytesIO(wav)) as file:
        return file.readframes(file.getnframes())


def seconds(wav):
    return len(frames(wav)) / 2 / RATE


def empty_wav():
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
    return data.getvalue()


def play_out(speaker):
    deadline = time.monotonic() + 60
    while speaker.busy:
        assert time.monotonic() < deadline
        speaker.tick(time.monotonic())
        time.sleep(0.005)


@pytest.fixture
def voice():
    with closing(Voice(LOUD)) as voice:
        yield voice


@pytest.fixture
def recording(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path := tmp_path / "heard.raw"))
    return path


@pytest.fixture
def speaker(recording, monkeypatch):
    """A speaker whose phrases, as rendered, are kept in `rendered`."""
    with closing(Speaker(LOUD)) as speaker:
        render, speaker.rendered = speaker.voice.render, {}
        monkeypatch.setattr(speaker.voice, "render", lambda text: speaker.rendered.setdefault(text, render(text)))
        yield speaker


def test_markup_and_control_characters_become_spaces():
    assert speakable("Ann [[h@'loU]] <break/>\x0150S\nZoë") == "Ann h@'loU break/ 50S Zoë"


@needs_espeak
@pytest.mark.parametrize("phrases", [20, pytest.param(200, marks=pytest.mark.soak)])
def test_200_phrases_come_whole_from_one_worker(voice, phrases):
    lengths, workers = [], set()
    for count in range(phrases):
        lengths.append(seconds(voice.render("Two werds, over to Cara." if count % 2 else "Yes.")))
        workers.add(voice.worker.pid)
    assert 0.1 < min(lengths[::2]) <= max(lengths[::2]) < 0.7 < min(lengths[1::2])
    assert len(workers) == 1
    assert None not in workers


@needs_espeak
@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_hung_or_killed_worker_loses_no_phrase_and_is_replaced(voice, fault, monkeypatch):
    voice.render("Ready.")
    os.kill(first := voice.worker.pid, fault)
    monkeypatch.setattr(voice_module, "TIMEOUT", 1.0)
    assert seconds(voice.render("--help, said Ann")) > 0.4
    assert seconds(voice.render("Over to Ben.")) > 0.4
    assert voice.worker.pid not in (first, None)
    assert voice.problem == ""


@needs_espeak
def test_an_empty_file_from_the_worker_loses_no_phrase(voice, monkeypatch):
    voice.render("Ready.")
    monkeypatch.setattr(voice.worker, "ask", lambda request, _: Path(request[1]).write_bytes(empty_wav()))
    assert seconds(voice.render("Over to Ben.")) > 0.4
    assert voice.worker.pid is None


def test_a_phrase_that_pyttsx3_cancels_is_rendered_again(monkeypatch):
    engine, callbacks, outcomes = Mock(), {}, [True, False]
    engine.connect = callbacks.__setitem__
    engine.runAndWait = lambda: callbacks["finished-utterance"](name=None, completed=outcomes.pop())
    monkeypatch.setattr("pyttsx3.init", lambda: engine)
    PlainSynthesiser(SoundSettings())(("Hello.", "hello.wav"))
    assert engine.save_to_file.call_count == 2


def test_an_empty_sound_never_reaches_pygame():
    with closing(mixer.Mixer(Settings())) as output:
        output._channels = [channel := Mock()]
        output.play_phrase(empty_wav())
        channel.play.assert_not_called()


@needs_espeak
def test_an_unknown_voice_is_named_and_the_usual_one_speaks(tmp_path):
    with closing(Voice(Settings(sound=SoundSettings(voice="nobody")))) as voice:
        voice.save("Hello.", tmp_path / "hello.wav")
        assert seconds((tmp_path / "hello.wav").read_bytes()) > 0.3
        assert "sound.voice" in voice.problem


@needs_espeak
def test_phrases_play_whole_and_in_order_on_a_stream_that_stays_open(speaker, recording):
    speaker.say("One.")
    speaker.say("Two.")
    play_out(speaker)
    time.sleep(0.3)
    speaker.say("Three.")
    play_out(speaker)
    speaker.close()
    heard = recording.read_bytes()
    one, two, three = (heard.index(frames(wav)) for wav in speaker.rendered.values())
    assert one < two < three - len(frames(speaker.rendered["Two."])) - RATE // 10


@needs_espeak
def test_a_press_cuts_speech_short_even_while_the_worker_hangs(speaker, recording):
    speaker.say(long := "This phrase is far too long to wait for. " * 5)
    speaker.say("Never heard.")
    deadline = time.monotonic() + 60
    while len(speaker.rendered) < 2:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    speaker.tick(time.monotonic())
    os.kill(speaker.voice.worker.pid, signal.SIGSTOP)
    for count in range(200):
        speaker.say(f"Phrase {count}")
        speaker.tick(time.monotonic())
    assert speaker.busy
    speaker.hush()
    assert not speaker.busy
    speaker.close()
    assert len(recording.read_bytes()) < len(frames(speaker.rendered[long]))
    assert len(speaker.rendered) == 2


def test_volume_scales_cues_and_0_mutes(speaker, recording):
    speaker.set_volume(0)
    speaker.say("Hello.")
    speaker.play(Cue.GO)
    assert not speaker.busy
    speaker.set_volume(25)
    speaker.play(Cue.COUNT)
    play_out(speaker)
    speaker.close()
    assert np.frombuffer(recording.read_bytes(), np.int16).max() == pytest.approx(12000 / 8, rel=0.05)


def test_with_no_synthesiser_it_says_what_to_install(speaker, monkeypatch):
    def fail(_):
        raise SpeechError("There is no speech: install espeak-ng.")

    monkeypatch.setattr(speaker.voice, "render", fail)
    speaker.say("Hello.")
    play_out(speaker)
    assert "espeak-ng" in speaker.problem


def test_it_starts_with_no_sound_card_and_finds_one_later(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with closing(Speaker(Settings())) as speaker:
        speaker.say("Hello.")
        speaker.play(Cue.GO)
        speaker.tick(0)
        assert (speaker.busy, speaker.problem) == (False, "There is no sound: plug in a speaker.")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setattr(mixer, "playback_cards", lambda: ["UACDemo"])
        speaker.tick(LOOK_INTERVAL)
        speaker.play(Cue.GO)
        assert (speaker.busy, speaker.problem) == (True, "")


def test_a_note_is_in_tune_an_octave_below_the_buzzer():
    sound = np.frombuffer(samples(Note(2093, 1.0)), np.int16)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == pytest.approx(2093 / 2, rel=0.005)


def test_a_usb_speaker_is_preferred_to_hdmi_and_a_microphone_is_ignored(tmp_path):
    cards = [("vc4hdmi0", "pcm0p"), ("Webcam", "pcm0c"), ("Headphones", "pcm0p"), ("UACDemo", "pcm0p")]
    for number, (name, stream) in enumerate(cards):
        (tmp_path / f"card{number}" / stream).mkdir(parents=True)
        (tmp_path / f"card{number}" / "id").write_text(f"{name}\n")
    names = playback_cards(tmp_path)
    assert by_preference(names) == ["UACDemo", "Headphones", "vc4hdmi0"]
