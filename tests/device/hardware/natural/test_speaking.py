"""The natural voice, through the speaker."""

import json
import os
import signal
import threading
import time
from contextlib import closing
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest

from device.hardware import wav
from device.hardware.natural import cache, library, rehearsal, speed
from device.hardware.natural.cache import ClipCache
from device.hardware.natural.clauses import COMMA_PAUSE, LONGEST, SENTENCE_PAUSE, Clause, clauses
from device.hardware.natural.synthesiser import RUN_ON, Audio, Config, Synthesiser, even_parts, phonemes, trimmed
from device.hardware.natural.voice import MOST_FAILURES, NaturalVoice, Setup
from device.hardware.speech import Speaker
from device.hardware.voice import Voice
from device.hardware.worker import WorkerError, WorkRefusedError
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
    """Stands in for both voices, and keeps what is rendered and played as text. A bar marks each pause."""
    speaker.rendered, speaker.played = [], []

    def render(text, _):
        if text != speed.TRIAL:
            speaker.rendered.append(text)
        return sound_of(text), 0.0

    def play(sound):
        speaker.played.append("|".join(filter(None, wav.decode(sound)[0].decode("utf-16-le").split("\0"))))

    speaker.voice.natural.worker = Mock(ask=render, closed=False)
    speaker.voice.render_plain = lambda text: sound_of(f"plain: {text}")
    speaker._mixer.play_phrase = play
    return speaker


@pytest.fixture
def speaker(home):
    with closing(listen(Speaker(Settings()))) as speaker:
        yield speaker


def tick_until(speaker, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        speaker.tick(0)
        time.sleep(0.001)


def play_out(speaker):
    tick_until(speaker, lambda: not speaker.busy)


def new_cache():
    return ClipCache(NaturalVoice(library.VoiceFiles(Home.find().voices, "buzz"), 165))


def test_a_phrase_breaks_at_its_punctuation_but_not_in_a_title_or_a_number():
    texts = [clause.text for clause in clauses("Two werds, 1,031 points. Mr. Li? Ulrite... 3.5!")]
    assert texts == ["Two werds,", "1,031 points.", "Mr. Li?", "ulrite.", "3.5."]
    assert max(len(clause.text) for clause in clauses("x" * 300 + " word" * 50)) == LONGEST + 1


def test_a_lone_word_has_one_clip_wherever_it_stands_unless_it_is_asked_or_spelt_out():
    assert clauses("Tiger, tiger!") == [Clause("tiger.", COMMA_PAUSE), Clause("tiger.", SENTENCE_PAUSE)]
    assert [clause.text for clause in clauses("Tiger? USA: A8.")] == ["Tiger?", "USA.", "A8."]


def test_silence_is_trimmed_to_a_margin_that_fades():
    hiss, voice = np.full(300, 0.001, np.float32), np.full(100, 0.5, np.float32)
    kept = trimmed(np.concatenate([hiss, voice, hiss]), 10)
    assert (len(kept), kept[0], kept[-1], list(kept[10:-10])) == (120, 0, 0, list(voice))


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
    with closing(Speaker(Settings(sound=SoundSettings(volume=100)))) as speaker:
        speaker.warm_up()
        os.kill(speaker.voice.natural.worker.pid, signal.SIGKILL)
        speaker.say("Well then, over to Cara.")
        play_out(speaker)
        first, second = (wav.decode(speaker.voice.render(clause))[0] for clause in ("Well then,", "over to Cara."))
        assert wav.decode(speaker.voice.render("Well then, over to Cara."))[0] == first + second
        assert (speaker.voice.name, speaker.problem, speaker.voice.worker.pid) == ("buzz", "", None)
    heard = (tmp_path / "heard.raw").read_bytes()
    assert 0 < len(first) < len(second) and heard.index(first) < heard.index(second)


@needs_espeak
def test_a_damaged_model_is_named_and_the_plain_voice_speaks(home):
    (home.voices / "buzz.onnx").write_bytes(b"not a model")
    with closing(Voice(Settings())) as voice:
        assert wav.seconds(voice.render("Over to Ben.")) > 0.4
        assert (voice.name, "buzz is damaged" in voice.problem) == ("pyttsx3", True)


def test_prepared_clauses_start_on_the_first_tick_as_one_sound_and_are_rendered_once(speaker):
    speaker.prepare(["31 points.", "Two werds, 12 points."])
    tick_until(speaker, lambda: speaker._rehearsal.clips.get("12 points."))
    speaker.say("Two werds, 31 points.")
    speaker.tick(0)
    assert (speaker.played, speaker.rendered) == (["Two werds,|31 points."], ["31 points.", "Two werds,", "12 points."])


def test_what_is_to_be_said_goes_before_hints_and_new_hints_before_old(speaker, monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_HINTS", 3)
    speaker.prepare(["Old.", "Dropped."])
    speaker.prepare(["New.", "Newer."])
    speaker.say("Now.")
    tick_until(speaker, lambda: len(speaker.rendered) == 4)
    assert speaker.rendered == ["now.", "new.", "newer.", "old."]


def test_hints_are_worked_out_off_the_loop_and_a_fault_in_them_stops_no_others(speaker):
    speaker.prepare(f"On {threading.current_thread().name[:13]}." for _ in range(1))
    speaker.prepare(str(1 / 0) for _ in range(1))
    tick_until(speaker, lambda: speaker.rendered)
    assert speaker.rendered == ["On natural voice."]


def test_a_clause_is_still_ready_after_a_restart_but_not_at_another_pace(speaker):
    speaker.say("Ann's turn.")
    play_out(speaker)
    speaker.close()
    for pace, rendered in ((165, []), (200, ["Ann's turn."])):
        with closing(listen(Speaker(Settings(sound=SoundSettings(words_per_minute=pace))))) as again:
            again.say("Ann's turn.")
            play_out(again)
            assert (again.played, again.rendered) == (["Ann's turn."], rendered)


def test_a_late_clip_is_waited_for_and_the_known_part_is_said_meanwhile(speaker):
    speaker.say("Was that:")
    play_out(speaker)
    render, let_go = speaker.voice.natural.worker.ask, threading.Event()
    speaker.voice.natural.worker.ask = lambda *request: let_go.wait(60) and render(*request)
    speaker.say("Was that: fruit?")
    for now in (0, 1, 60):
        speaker.tick(now)
    assert speaker.played == ["Was that:", "Was that:"]
    let_go.set()
    play_out(speaker)
    assert (speaker.played[2:], speaker.problem) == (["fruit?"], "")


def test_a_worker_that_keeps_dying_is_given_up_for_good_and_no_phrase_is_lost(speaker):
    def die(*_):
        deaths.append(1)
        raise WorkerError("it stopped")

    deaths = []
    speaker.say("Ann's turn.")
    play_out(speaker)
    speaker.voice.natural.worker.ask = die
    speaker.say("Bob's turn.")
    speaker.say("Ann's turn.")
    play_out(speaker)
    assert (speaker.played, len(deaths)) == (["Ann's turn.", "plain: Bob's turn.", "plain: Ann's turn."], MOST_FAILURES)
    assert "keeps failing" in speaker.problem


def test_a_slow_machine_keeps_its_voice_for_the_evening_and_then_keeps_to_the_plain_one(speaker, home, monkeypatch):
    speaker.voice.natural.worker.ask = lambda text, _: (sound_of(text), 4 * wav.seconds(sound_of(text)))
    tick_until(speaker, lambda: speed.work_per_second("buzz"))
    speaker.say("Ann's turn.")
    play_out(speaker)
    assert speaker.played == ["Ann's turn."]
    voice = Voice(Settings())
    assert (voice.natural, voice.name, voice.problem) == (None, "pyttsx3", "")
    assert "too slow for buzz: a second of speech takes it 4.0 s" in voice.remark
    assert Voice(Settings(sound=SoundSettings(voice="buzz"))).name == "buzz"
    monkeypatch.setattr(speed, "board_model", lambda: "Raspberry Pi 5")
    assert Voice(Settings()).name == "buzz"


def test_making_room_holds_back_hints_but_not_speech(speaker):
    speaker.make_room(True)
    speaker.prepare(["Hint."])
    speaker.say("Now.")
    play_out(speaker)
    tick_until(speaker, lambda: speaker.voice.natural.worker.start.called)
    assert (speaker.rendered, speaker.voice.natural.worker.stop.call_count) == (["now."], 1)
    speaker.make_room(False)
    tick_until(speaker, lambda: "hint." in speaker.rendered)


def test_a_clip_that_is_cut_off_to_make_room_is_no_failure():
    def cut_off(*_):
        voice.unload()
        raise WorkerError("it stopped")

    voice = NaturalVoice(library.VoiceFiles(Home.find().voices, "buzz"), 165)
    voice.worker.ask = cut_off
    for _ in range(MOST_FAILURES):
        with pytest.raises(WorkerError):
            voice.render("Hello.")
    assert voice.problem == ""


@needs_espeak
def test_a_damaged_copy_of_the_model_costs_only_time(home):
    setup = Setup(library.VoiceFiles(home.voices, "buzz"), 1)
    clip, _ = Synthesiser(setup)("Hello.")
    (graph,) = home.spoken.glob("*/graph.onnx")
    graph.write_bytes(b"damaged")
    assert Synthesiser(setup)("Hello.")[0] == clip


def test_a_press_drops_the_rest_of_a_phrase_and_a_muted_speaker_renders_nothing(speaker):
    speaker.say("One. Two. Three.")
    tick_until(speaker, lambda: speaker.played)
    speaker.set_volume(0)
    speaker.prepare(["Hint."])
    for _ in range(20):
        speaker.tick(0)
    assert (speaker.busy, speaker.played, "hint." in speaker.rendered) == (False, ["one."], False)


def test_the_cache_is_bounded_and_keeps_what_was_used_last(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", len(sound_of("a")))
    monkeypatch.setattr(cache, "PUTS_BETWEEN_TRIMS", 1)
    store = new_cache()
    for age, clause in enumerate("ab"):
        store.put(clause, sound_of(clause))
        os.utime(store._file(clause), (age, age))
    store.get("a")
    store.put("../c", sound_of("c"))
    assert [store.get(clause) for clause in ("a", "b", "../c")] == [sound_of("a"), None, sound_of("c")]


def test_the_cache_ignores_half_a_file_and_works_on_a_card_that_takes_no_writes(monkeypatch):
    new_cache().put("a", sound_of("abc"))
    (file,) = Home.find().spoken.glob("*.wav")
    for left in (sound_of("abc")[:-2], bytes(8), bytes(len(sound_of("abc")))):
        file.write_bytes(left)
        assert new_cache().get("a") is None
    monkeypatch.setenv("WORDWARDEN_HOME", str(file / "home"))
    unwritable = new_cache()
    unwritable.put("a", sound_of("a"))
    assert unwritable.get("a") == sound_of("a")


@pytest.mark.parametrize(
    ("setting", "name"),
    [("auto", "buzz"), ("buzz", "buzz"), ("pyttsx3", "pyttsx3"), ("gmw/en", "gmw/en"), (library.USUAL, "pyttsx3")],
)
def test_the_setting_chooses_the_voice(home, setting, name):
    settings = Settings(sound=SoundSettings(voice=setting))
    assert Voice(settings).name == name
    assert ("not installed" in Voice(settings).problem) == (setting == library.USUAL)


@needs_espeak
def test_a_lone_word_is_rendered_running_on_and_cut_at_the_pause(tmp_path):
    synthesiser = Synthesiser(Setup(library.VoiceFiles(write_voice(tmp_path, library.USUAL), library.USUAL), 1))
    word, pause, rest = np.ones(9000), np.zeros(500), np.ones(8000)
    synthesiser._network = Mock(return_value=np.concatenate([word, pause, rest]))
    assert np.count_nonzero(np.frombuffer(wav.decode(synthesiser("Kwak!")[0])[0], np.int16)) == len(word)


@needs_espeak
@pytest.mark.parametrize(
    ("clause", "ending"),
    [("Over to Meg.", " ."), ("Well done!", " !"), ("Meg?", " ?"), ("Over to Cara.", "."), ("meg.", RUN_ON)],
)
def test_the_usual_voice_alone_is_helped_to_finish_its_words(tmp_path, clause, ending):
    spoken = phonemes(clause, "en")
    for name, wanted in ((library.USUAL, spoken[:-1] + ending), ("buzz", spoken)):
        synthesiser = Synthesiser(Setup(library.VoiceFiles(write_voice(tmp_path, name), name), 1))
        synthesiser._network = Mock(return_value=np.ones(9, np.float32))
        synthesiser(clause)
        assert synthesiser._network.call_args.args[0]["input"].tolist() == [synthesiser._config.ids(wanted)]


def configured(folder, **changes):
    model = library.VoiceFiles(write_voice(folder), "buzz")
    model.config.write_text(json.dumps(json.loads(model.config.read_text()) | changes))
    return Synthesiser(Setup(model, 1))


@needs_espeak
def test_a_voice_with_several_speakers_uses_its_default_one(tmp_path):
    synthesiser = configured(tmp_path, default_speaker_id=7)
    synthesiser._network = Mock(return_value=np.ones(9, np.float32))
    synthesiser("Hello.")
    assert list(synthesiser._network.call_args.args[0]["sid"]) == [7]


def test_a_voice_that_takes_other_phonemes_is_refused_by_name(tmp_path):
    with pytest.raises(WorkRefusedError, match='buzz has the phoneme_type "pinyin"'):
        configured(tmp_path, phoneme_type="pinyin")


def test_vowels_that_a_voice_takes_as_one_reach_it_as_one():
    ids = {"_": [0], "^": [1], "$": [2], "a": [3], "i": [4], "ai": [5]}
    assert Config(Audio(22050), ids).ids("ai?") == [1, 0, 3, 0, 4, 0, 2]
    assert Config(Audio(22050), ids, vowel_clusters=[["a", "i"]]).ids("aia") == [1, 0, 5, 0, 3, 0, 2]
