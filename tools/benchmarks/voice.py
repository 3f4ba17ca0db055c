"""How soon an evening's phrases start in the natural voice. It needs an installed voice.

usage: python -m tools.benchmarks.voice [TIMES_SLOWER] [--phrases] [--no-stock]

It is the first evening after installing or, with --no-stock, after deleting the cache.

The evening is played through the real loop and Speaker, on a simulated clock. Each clip is really rendered once, and
takes as long on that clock as it took of the processor, times the slowdown. So a busy machine does not spoil the
figures. Readings and cues take no time on that clock, which leaves the voice less time than it would really have.
"""

import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import Mock, patch

from device.app import IDLE_SECONDS, App
from device.cli.voice import stock_texts
from device.demo.pilot import HandClock, Pilot
from device.hardware import speech, wav
from device.hardware.natural import cache
from device.hardware.natural.voice import NaturalVoice
from device.hardware.voice import Voice
from device.hardware.worker import Worker
from device.settings import Settings
from tools.benchmarks import evening
from tools.benchmarks.bench import BUFFER_SECONDS, KEPT, PI_4, cpu_seconds, device, fresh_clips
from vision.photo import load_photo

PACE = 1.5  # seconds before a press, and then the table lets the voice finish
PROMPT = 0.3  # seconds
QUIET_STEP = 0.25  # seconds that the clock leaps while the voice has nothing to do
SILENT_RATE = 1000  # samples a second, of the silence that stands in for a clip


class Studio:
    """How long each clip is, and what it costs the real voice. That is kept from one run to the next."""

    def __init__(self, voice: NaturalVoice) -> None:
        self.voice = voice
        self._file = KEPT / f"{voice.model.name} {cache.FORMAT}.json"
        self._known: dict[str, tuple[float, float]] = json.loads(self._file.read_text()) if self._file.exists() else {}
        voice.render("A.")  # The first worker ever also unpacks the model.
        voice.unload()
        voice.render("")
        assert voice.worker.pid
        self.loading = cpu_seconds(voice.worker.pid)

    def clip(self, text: str) -> tuple[bytes, float]:
        if text not in self._known:
            clip, cost = self.voice.render_timed(text)
            self._known[text] = wav.seconds(clip), cost
        seconds, cost = self._known[text]
        return wav.encode(bytes(wav.SAMPLE * round(seconds * SILENT_RATE)), SILENT_RATE), cost

    def close(self) -> None:
        KEPT.mkdir(exist_ok=True)
        self._file.write_text(json.dumps(self._known))
        self.voice.close()


class SimulatedWorker(Executor):
    """Takes the rehearsal's steps at once, but keeps back each clip until the clock says that it would be ready."""

    def __init__(self, studio: Studio, slowdown: float, clock: HandClock, clips: cache.ClipCache) -> None:
        self._studio, self._slowdown, self._clock = studio, slowdown, clock
        self._free_at = slowdown * studio.loading
        self._put, self._rendered = clips.put, list[tuple[str, bytes]]()
        clips.put = lambda text, clip: self._rendered.append((text, clip))  # type: ignore[method-assign]
        self.step: Future[Any] | None = None

    def ask(self, text: str, _timeout: float) -> tuple[bytes, float]:
        clip, cost = self._studio.clip(text)
        self._free_at = max(self._free_at, self._clock.now) + self._slowdown * cost
        return clip, cost

    def start(self) -> None:
        self._free_at = self._clock.now + self._slowdown * self._studio.loading

    def submit(self, job: Callable[..., Any], /, *args: Any, **_: Any) -> Future[Any]:
        job(*args)
        self.step = Future()
        return self.step

    def catch_up(self) -> None:
        if self.step and self._clock.now >= self._free_at:
            while self._rendered:
                self._put(*self._rendered.pop())
            self.step.set_result(None)
            self.step = None


@dataclass
class Heard:
    text: str
    asked: float
    delay: float | None = None
    longest_gap: float = 0.0
    """The longest that the table waited for a clip once the phrase had begun."""
    natural: bool = True


class SimulatedCard:
    """Takes the mixer's place, and times each phrase."""

    is_open, problem = True, ""

    def __init__(self, clock: HandClock) -> None:
        self.heard: list[Heard] = []
        self.waiting: list[tuple[speech.Phrase, Heard]] = []
        self._clock, self._sounds_until = clock, 0.0

    def __getattr__(self, _: str) -> Callable[..., None]:
        return lambda *_: None

    @property
    def busy(self) -> bool:
        return self._clock.now < self._sounds_until

    def play_phrase(self, sound: bytes) -> None:
        phrase, heard = self.waiting[0]
        self._note_silence(heard)
        heard.natural &= phrase.plain is None
        if phrase.plain or not phrase.clauses:
            self.waiting.pop(0)
        self._sounds_until = self._clock.now + wav.seconds(sound)

    def stop(self) -> None:
        """A phrase that a press cuts off still counts, for as long as it had kept the table waiting."""
        if self.waiting and not self.busy:
            self._note_silence(self.waiting[0][1])
        self.waiting.clear()
        self._sounds_until = min(self._sounds_until, self._clock.now)

    def _note_silence(self, heard: Heard) -> None:
        silence = self._clock.now - max(heard.asked, self._sounds_until) + BUFFER_SECONDS
        if heard.delay is None:
            heard.delay = silence
            self.heard.append(heard)
        else:
            heard.longest_gap = max(heard.longest_gap, silence)


class Listener(Pilot):
    """Moves the clock in the loop's own steps while the voice is at work, and notes how long each screen is up."""

    def __init__(self, app: App, clock: HandClock, worker: SimulatedWorker) -> None:
        super().__init__(app, PACE, lets_it_speak=True)
        self._clock, self._worker = clock, worker
        self.readings: list[list[float]] = []
        """For each round of Confabulation: the seconds spent on its marks, and then on its ceremony."""
        self._reading = False

    def wait(self, seconds: float) -> None:
        until = self._clock.now + seconds
        while self._clock.now < until:
            speaking, page = self.app.rig.speaker.busy, self.app.conductor.page
            step = min(until - self._clock.now, IDLE_SECONDS if speaking or self._worker.step else QUIET_STEP)
            self._time_the_reading(step if speaking or page.timer else 0)
            self._worker.catch_up()
            super().wait(max(step, 1e-6))
            self._wait_while(lambda: self.app.conductor.page.job is not None)

    def _time_the_reading(self, seconds: float) -> None:
        if self.screen == "lists" and not self._reading:
            self._reading = True
            self.readings.append([0, 0])
        self._reading &= self.screen != "round over"
        if self._reading:
            self.readings[-1][self.screen != "lists"] += seconds


@contextmanager
def simulated(studio: Studio, slowdown: float) -> Iterator[tuple[Listener, SimulatedCard]]:
    clock = HandClock()
    card = SimulatedCard(clock)
    with (
        patch.object(speech, "Mixer", lambda _: card),
        patch.object(App, "_draw"),
        device("Confabulation", clock) as pilot,
    ):
        speaker = pilot.app.rig.speaker
        assert speaker._rehearsal
        speaker._rehearsal.executor = worker = SimulatedWorker(studio, slowdown, clock, speaker._rehearsal.clips)
        speaker._rehearsal.voice.worker = Mock(Worker, ask=worker.ask, start=worker.start)
        say = speaker.say

        def noting(text: str) -> None:
            say(text)
            card.waiting.append((speaker._phrases[-1], Heard(text, clock.now)))

        speaker.say = noting  # type: ignore[method-assign]
        yield Listener(pilot.app, clock, worker), card


def play_and_report(studio: Studio, slowdown: float) -> None:
    with simulated(studio, slowdown) as (pilot, card):

        def show(photo: Path) -> None:
            pilot.app.evening.readers.practice_camera = lambda: load_photo(photo)

        evening.play(pilot, show, evening.photos())
    delays, gaps = [each.delay or 0 for each in card.heard], [each.longest_gap for each in card.heard]
    print(
        f"{len(delays)} phrases, {sum(each.natural for each in card.heard)} of them natural throughout.\n"
        f"  {sum(delay <= PROMPT for delay in delays) / len(delays):.1%} start within {PROMPT} s; "
        f"the latest takes {max(delays):.2f} s.\n"
        f"  {sum(gap > PROMPT for gap in gaps)} then pause for longer than that; the longest is {max(gaps):.2f} s."
    )
    for marks, ceremony in pilot.readings:
        print(f"  Reading out a round takes {marks + ceremony:.0f} s, of which the marks take {marks:.0f}.")
    for each, delay, gap in zip(card.heard, delays, gaps, strict=True):
        if max(delay, gap) > PROMPT or "--phrases" in sys.argv:
            print(f"    at {each.asked:.1f} s: starts after {delay:.2f} s, pauses {gap:.2f} s: {each.text}")


def main(slowdown: float) -> None:
    voice = Voice(Settings()).natural
    if voice is None:
        raise SystemExit("Run `wordwarden voice install` first.")
    with closing(Studio(voice)) as studio, fresh_clips():
        if "--no-stock" not in sys.argv:
            clips, stock = cache.ClipCache(studio.voice), {text: studio.clip(text) for text in stock_texts()}
            for text, (clip, _) in stock.items():
                clips.put(text, clip)
            work = slowdown * sum(cost for _, cost in stock.values())
            print(f"At install: {len(stock)} clips, in {work:.0f} s of one core at x{slowdown:g}.")
        play_and_report(studio, slowdown)


if __name__ == "__main__":
    numbers = [argument for argument in sys.argv[1:] if not argument.startswith("--")]
    main(float(numbers[0]) if numbers else PI_4)
