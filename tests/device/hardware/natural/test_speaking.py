"""The natural voice, through the speaker."""

import os
import signal
import threading
import time
from contextlib import closing
from random import Random

import numpy as np
import pytest

from device.hardware import wav
from device.hardware.natural import cache, library, rehearsal
from device.hardware.natural.cache import ClauseCache
from device.hardware.natural.clauses import LONGEST, clauses
from device.hardware.natural.synthesiser import RUN_ON, Synthesiser, even_parts, phonemes
from device.hardware.natural.voice import MOST_FAILURES
from device.hardware.speech import LATE, Speaker
from device.hardware.voice import Voice, voice_name
from device.hardware.worker import WorkerError
from device.home import Home
from device.settings import Settings, SoundSettings
from tests.device.hardware.natural.made_up import needs_espeak, write_voice


@pytest.fixture
def home():
    write_voice(Home.find().voices)
    return Home.find()


def sound_of(text):
    return wav.encode(text.encode("utf-16-le"), 22050)


def listen(speaker):
    """Stands in for both voices, and keeps what is rendered and played as text."""
    speaker.rendered, speaker.played = [], []

    def render(clause):
        speaker.rendered.append(clause)
        return sound_of(clause)

    speaker.voice.natural.worker.start = lambda: None
    speaker.voice.natural.worker.ask = lambda clause, _: render(clause)
    speaker.voice.render_plain = lambda text: sound_of(f"plain: {text}")
    speaker._mixer.play_phrase = lambda sound: speaker.played.append(wav.decode(sound)[0].decode("utf-16-le"))
    return speaker


@pytest.fixture
def speaker(home):
    with closing(listen(Speaker(Settings()))) as speaker:
        yield speaker


def tick_until(speaker, done, now=0):
    """The device's clock stands still, so nothing is late."""
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        speaker.tick(now)
        time.sleep(0.001)


def play_out(speaker, now=0):
    tick_until(speaker, lambda: not speaker.busy, now)


def test_a_phrase_breaks_at_its_punctuation_but_not_in_a_title_or_a_number():
    assert clauses("Two werds, 1,031 points. Mr. Li? Ulrite... 3.5!") == (
        ["Two werds,", "1,031 points.", "Mr. Li?", "Ulrite...", "3.5!"]
    )
    assert max(map(len, clauses("x" * 300 + " word" * 50))) == LONGEST


def test_long_phonemes_are_split_evenly_and_none_is_lost():
    assert even_parts("aaaa bbbb cccc d", 15) == ["aaaa bbbb", "cccc d"]
    chance = Random(0)
    for _ in range(50):
        text = " ".join("x" * chance.randint(1, 14) for _ in range(chance.randrange(6)))
        parts = even_parts(text, 10)
        assert all(len(part) <= 10 for part in parts)
        assert "".join(parts).count("x") == text.count("x")


@needs_espeak
def test_a_werd_reaches_the_model_just_as_the_word_that_it_sounds_like():
    assert phonemes("Nyte!", "en") == phonemes("Night!", "en") != phonemes("Night?", "en")
    assert (phonemes("--help", "en").endswith("lp."), phonemes("...", "en")) == (True, "")


@needs_espeak
def test_the_model_speaks_whole_and_in_order_and_a_killed_worker_is_replaced(home, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    with closing(Speaker(Settings(sound=SoundSettings(volume=100)), patient=True)) as speaker:
        speaker.tick(0)
        os.kill(speaker.voice.natural.worker.pid, signal.SIGKILL)
        speaker.say("Yes, over to Cara.")
        play_out(speaker)
        first, second = (wav.decode(speaker.voice.render(clause))[0] for clause in ("Yes,", "over to Cara."))
        assert wav.decode(speaker.voice.render("Yes, over to Cara."))[0] == first + second
        assert (speaker.voice.name, speaker.problem, speaker.voice.worker.pid) == ("buzz", "", None)
    heard = (tmp_path / "heard.raw").read_bytes()
    assert 0 < len(first) < len(second) and heard.index(first) < heard.index(second)


@needs_espeak
def test_a_damaged_model_is_named_and_the_plain_voice_speaks(home):
    (home.voices / "buzz.onnx").write_bytes(b"not a model")
    with closing(Voice(Settings())) as voice:
        assert wav.seconds(voice.render("Over to Ben.")) > 0.4
        assert (voice.name, "buzz is damaged" in voice.problem) == ("pyttsx3", True)


def test_prepared_clauses_start_on_the_first_tick_and_are_rendered_once(speaker):
    speaker.prepare(["31 points.", "Two werds, 12 points."])
    tick_until(speaker, lambda: speaker._rehearsal.sound("12 points."))
    speaker.say("Two werds, 31 points.")
    speaker.tick(0)
    assert speaker.played == ["Two werds,"]
    play_out(speaker)
    assert (speaker.played[1:], speaker.rendered) == (["31 points."], ["31 points.", "Two werds,", "12 points."])


def test_what_is_to_be_said_goes_before_hints_and_new_hints_before_old(speaker, monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_HINTS", 3)
    speaker.prepare(["Old.", "Dropped."])
    speaker.prepare(["New.", "Newer."])
    speaker.say("Now.")
    tick_until(speaker, lambda: len(speaker.rendered) == 4)
    assert speaker.rendered == ["Now.", "New.", "Newer.", "Old."]


def test_a_clause_is_still_ready_after_a_restart_but_not_at_another_pace(speaker):
    speaker.say("Ann's turn.")
    play_out(speaker)
    tick_until(speaker, speaker._rehearsal._rendering.done)
    speaker.close()
    for pace, rendered in ((165, []), (200, ["Ann's turn."])):
        with closing(listen(Speaker(Settings(sound=SoundSettings(words_per_minute=pace))))) as again:
            again.say("Ann's turn.")
            play_out(again)
            assert (again.played, again.rendered) == (["Ann's turn."], rendered)


def test_the_plain_voice_finishes_a_phrase_that_is_late_and_the_next_is_natural(speaker):
    speaker.say("Yes,")
    play_out(speaker)
    render, let_go = speaker.voice.natural.worker.ask, threading.Event()
    speaker.voice.natural.worker.ask = lambda *request: let_go.wait(60) and render(*request)
    speaker.say("Yes, slow one. Over.")
    for now in (0, 0, LATE / 2):
        speaker.tick(now)
    assert speaker.played == ["Yes,", "Yes,"]
    play_out(speaker, now=LATE)
    let_go.set()
    speaker.say("Over.")
    play_out(speaker)
    assert (speaker.played[2:], speaker.problem) == (["plain: slow one. Over.", "Over."], "")


def test_a_worker_that_keeps_dying_is_given_up_and_no_phrase_is_lost(speaker):
    def die(clause, _):
        speaker.rendered.append(clause)
        raise WorkerError("it stopped")

    speaker.voice.natural.worker.ask = die
    speaker.say("One.")
    speaker.say("Two.")
    play_out(speaker)
    assert (speaker.played, len(speaker.rendered)) == (["plain: One.", "plain: Two."], MOST_FAILURES)
    assert "keeps failing" in speaker.problem


def test_a_press_drops_the_rest_of_a_phrase_and_a_muted_speaker_renders_nothing(speaker):
    speaker.say("One. Two. Three.")
    tick_until(speaker, lambda: speaker.played)
    speaker.set_volume(0)
    speaker.prepare(["Hint."])
    for _ in range(20):
        speaker.tick(0)
    assert (speaker.busy, speaker.played, "Hint." in speaker.rendered) == (False, ["One."], False)


def test_the_cache_is_bounded_and_keeps_what_was_used_last(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2 * len(sound_of("a")))
    monkeypatch.setattr(cache, "MOST_IN_MEMORY", 0)
    store = ClauseCache(tmp_path, "voice")
    for age, clause in enumerate("ab"):
        store.put(clause, sound_of(clause))
        os.utime(store._file(clause), (age, age))
    store.get("a")
    store.put("../c", sound_of("c"))
    assert [store.get(clause) for clause in ("a", "b", "../c")] == [sound_of("a"), None, sound_of("c")]


def test_the_cache_ignores_half_a_file_and_works_on_a_card_that_takes_no_writes(tmp_path):
    ClauseCache(tmp_path, "voice").put("a", sound_of("abc"))
    (file,) = tmp_path.glob("*.wav")
    file.write_bytes(sound_of("abc")[:-2])
    assert ClauseCache(tmp_path, "voice").get("a") is None
    unwritable = ClauseCache(file / "cache", "voice")
    unwritable.put("a", sound_of("a"))
    assert unwritable.get("a") == sound_of("a")


@pytest.mark.parametrize(
    ("setting", "name"),
    [("auto", "buzz"), ("buzz", "buzz"), ("pyttsx3", "pyttsx3"), ("gmw/en", "gmw/en"), (library.USUAL, "pyttsx3")],
)
def test_the_setting_chooses_the_voice(home, setting, name):
    settings = Settings(sound=SoundSettings(voice=setting))
    assert voice_name(settings, home) == Voice(settings, home).name == name
    assert ("not installed" in Voice(settings, home).problem) == (setting == library.USUAL)


@needs_espeak
def test_a_lone_word_is_rendered_running_on_and_cut_at_the_pause(tmp_path):
    synthesiser = Synthesiser((library.VoiceFiles(write_voice(tmp_path, library.USUAL), library.USUAL), 165))
    word, pause, rest = np.ones(9000), np.zeros(500), np.ones(20000)
    asked = []
    synthesiser._sound = lambda spoken, **_: asked.append(spoken) or np.concatenate([word, pause, rest])
    samples = np.frombuffer(wav.decode(synthesiser("Kwak!"))[0], np.int16)
    assert np.count_nonzero(samples) == len(word)
    for clause in ("Kwak?", "Ann's turn."):
        synthesiser(clause)
    assert [spoken.endswith(RUN_ON) for spoken in asked] == [True, False, False]
