"""How soon an evening's phrases start in the natural voice, and its worker's memory. It needs an installed voice.

The demo's games are played through the real loop, and all that the loop asks of the speaker is noted. That is replayed
to a real Speaker, with an empty cache, on a simulated clock. Each clause is really rendered once, and takes as long on
that clock as it took of the CPU, so a busy machine does not spoil the figures and a slower one can be imitated.
"""

import os
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import Mock, patch

from device.app import IDLE_SECONDS, App
from device.demo import script
from device.demo.pilot import HandClock
from device.games.kits import KITS
from device.hardware import mixer, speech, wav
from device.hardware.speech import Speaker
from device.hardware.voice import Voice
from device.hardware.worker import Worker
from device.home import Home
from device.settings import Settings
from tools.benchmarks.bench import device, memory

PACE = 3.0  # seconds between presses: a brisk table, which leaves little time to render ahead
SETTLING_IN = 30.0  # seconds from the first screen to the first press
LONGEST_JOB = 60.0  # seconds
PROMPT = 0.150  # seconds
PI_4 = 8  # times slower: an estimate
BUFFER_SECONDS = mixer.BUFFER / mixer.RATE
WORD_PAIRS = (("Nite!", "Nyte!"), ("Phone!", "Foan!"), ("Rays!", "Raiz!"), ("Quack!", "Kwak!"), ("Cheese!", "Cheez!"))


@dataclass(frozen=True)
class Call:
    at: float
    method: str
    phrases: tuple[str, ...] = ()


@dataclass
class Outcome:
    text: str
    due: float
    """When it was asked for, or when the phrase before it ended."""
    delay: float | None = None
    natural: bool = True
    """From start to finish."""


def finish_job(app: App) -> None:
    """The clock leaps from press to press, and must not leave a page's background work, and its hints, behind."""
    give_up = time.monotonic() + LONGEST_JOB
    while app.conductor.page.job and time.monotonic() < give_up:
        app.tick(IDLE_SECONDS)


def an_evening() -> list[Call]:
    clock, calls = HandClock(), list[Call]()
    noting = {
        "say": lambda _, text: calls.append(Call(clock.now, "say", (text,))),
        "prepare": lambda _, phrases: calls.append(Call(clock.now, "prepare", tuple(phrases))),
        "hush": lambda _: calls.append(Call(clock.now, "hush")),
        "tick": lambda *_: None,
    }
    with patch.multiple(Speaker, **noting), device("Confabulation", clock) as pilot:  # type: ignore[call-overload]
        pilot.pace, pilot.on_tick = PACE, lambda: finish_job(pilot.app)
        pilot.wait(SETTLING_IN)
        script.play(pilot, [KITS["Confabulation"], KITS["Skrabbil"]])
        pilot.wait(PACE)
        return list(calls)


def with_foresight(calls: list[Call]) -> list[Call]:
    """As if each phrase were hinted at, with no wrong guesses, as soon as the press before it was made."""
    presses = [0.0, *(call.at for call in calls if call.method == "hush")]
    hints: dict[float, tuple[str, ...]] = {}
    for call in calls:
        if call.method == "say":
            at = max((press for press in presses if press < call.at - 1), default=0.0)
            hints[at] = hints.get(at, ()) + call.phrases
    return sorted([*calls, *(Call(at, "prepare", said) for at, said in hints.items())], key=lambda call: call.at)


def cpu_seconds(worker: Worker) -> float:
    """With the programs that it has run."""
    times = Path(f"/proc/{worker.pid}/stat").read_text().split()[13:17]
    return sum(map(int, times)) / os.sysconf("SC_CLK_TCK")


def costed(worker: Worker, render: Callable[[str], bytes]) -> Callable[[str], tuple[bytes, float]]:
    @cache
    def sound_and_cost(text: str) -> tuple[bytes, float]:
        before = cpu_seconds(worker)
        return render(text), cpu_seconds(worker) - before

    return sound_and_cost


class Studio:
    """The real voices, and what each text costs them."""

    def __init__(self, voice: Voice) -> None:
        assert voice.natural
        voice.natural.render("A.")
        voice.render_plain("A.")
        self.loading = cpu_seconds(voice.natural.worker)
        self.natural = costed(voice.natural.worker, voice.natural.render)
        self.plain = costed(voice.worker, voice.render_plain)


@dataclass
class SimulatedCore(Executor):
    """Runs each job when the clock says that it would have finished."""

    clock: HandClock
    cost: Callable[[str], float]
    free_at: float = 0.0
    jobs: list[tuple[float, Future[Any], Callable[[], Any]]] = field(default_factory=list)

    def submit(self, job: Callable[..., Any], /, *args: Any, **_: Any) -> Future[Any]:
        self.free_at = max(self.free_at, self.clock.now) + self.cost(args[0])
        self.jobs.append((self.free_at, future := Future[Any](), lambda: job(*args)))
        return future

    def catch_up(self) -> None:
        while self.jobs and self.jobs[0][0] <= self.clock.now:
            _, future, job = self.jobs.pop(0)
            if not future.cancelled():
                future.set_result(job())


class Replay:
    """A real Speaker, between simulated cores and a simulated sound card."""

    def __init__(self, studio: Studio, slowdown: float, cache_folder: Path) -> None:
        self.outcomes: list[Outcome] = []
        self._waiting: list[tuple[speech.Phrase, Outcome]] = []
        self._clock, self._sounds_until = HandClock(), 0.0
        self._card = Mock(is_open=True, busy=False, play_phrase=self._play, close_if_dropped=lambda: False)
        with patch.object(speech, "Mixer", lambda _: self._card), patch.object(Home, "spoken", cache_folder):
            self._speaker = speaker = Speaker(Settings())
        assert speaker._rehearsal
        self._cores = (
            SimulatedCore(self._clock, lambda text: slowdown * studio.natural(text)[1], slowdown * studio.loading),
            SimulatedCore(self._clock, lambda text: slowdown * studio.plain(text)[1]),
        )
        speaker._rehearsal.executor, speaker._renderer = self._cores
        speaker._rehearsal.voice = Mock(problem="", render=lambda text: studio.natural(text)[0])
        speaker.voice = Mock(render_plain=lambda text: studio.plain(text)[0])

    def run(self, calls: Iterable[Call]) -> list[Outcome]:
        for call in calls:
            self._wait_until(call.at)
            if call.method == "prepare":
                self._speaker.prepare(call.phrases)
            elif call.method == "say":
                self._speaker.say(call.phrases[0])
                self._waiting.append((self._speaker._phrases[-1], Outcome(call.phrases[0], call.at)))
            else:
                self._hush()
        while self._speaker.busy:
            self._wait_until(self._clock.now + 1)
        return self.outcomes

    def _wait_until(self, moment: float) -> None:
        while self._clock.now < moment:
            self._card.busy = self._clock.now < self._sounds_until
            for core in self._cores:
                core.catch_up()
            self._speaker.tick(self._clock.now)
            self._clock.now = min(moment, self._clock.now + IDLE_SECONDS)

    def _play(self, sound: bytes) -> None:
        phrase, outcome = self._waiting[0]
        if outcome.delay is None:
            outcome.delay = self._clock.now - max(outcome.due, self._sounds_until) + BUFFER_SECONDS
            self.outcomes.append(outcome)
        outcome.natural = phrase.plain is None
        if not phrase.clauses:
            self._waiting.pop(0)
        self._sounds_until, self._card.busy = self._clock.now + wav.seconds(sound), True

    def _hush(self) -> None:
        """A phrase that a press cuts off before it starts counts as late, if it had been kept waiting."""
        for _, outcome in self._waiting[:1]:
            waited = self._clock.now - max(outcome.due, self._sounds_until)
            if outcome.delay is None and waited > PROMPT:
                outcome.delay, outcome.natural = waited, False
                self.outcomes.append(outcome)
        self._speaker.hush()
        self._waiting.clear()
        self._sounds_until, self._card.busy = self._clock.now, False


def report(title: str, outcomes: list[Outcome]) -> None:
    delays = [outcome.delay or 0 for outcome in outcomes]
    prompt = sum(delay <= PROMPT for delay in delays) / len(delays)
    natural = sum(outcome.natural for outcome in outcomes) / len(outcomes)
    print(
        f"{title}: {prompt:.0%} of {len(delays)} phrases start within {1000 * PROMPT:.0f} ms "
        f"(median {1000 * median(delays):.0f}, worst {1000 * max(delays):.0f}); {natural:.0%} are natural throughout"
    )


def main() -> None:
    with closing(Voice(Settings())) as voice:
        if voice.natural is None:
            raise SystemExit("Run `wordwarden voice install` first.")
        calls, studio = an_evening(), Studio(voice)

        def replay(calls: list[Call], slowdown: float) -> list[Outcome]:
            with tempfile.TemporaryDirectory() as folder:
                return Replay(studio, slowdown, Path(folder)).run(calls)

        for slowdown in (1, PI_4):
            report(f"Rendering x{slowdown}, the flow's hints", outcomes := replay(calls, slowdown))
            if slowdown == 1:
                print(*(f"  late: {each.text}" for each in outcomes if (each.delay or 0) > PROMPT), sep="\n")
            report(f"Rendering x{slowdown}, every phrase hinted a press ahead", replay(with_foresight(calls), slowdown))
        for kind, texts in zip(("Real words", "Werds"), zip(*WORD_PAIRS, strict=True), strict=True):
            sounds, costs = zip(*map(studio.natural, texts), strict=True)
            pace = sum(costs) / sum(map(wav.seconds, sounds))
            print(f"{kind}: {1000 * sum(costs) / len(costs):.0f} ms each to render, {pace:.2f} s a second of speech")
        studio.natural("Margaret and David and Sophie and Tom win with 1777 points between them all told")
        print(
            f"The worker: loads in {studio.loading:.1f} s, peak {memory('VmHWM', str(voice.natural.worker.pid)):.0f} MB"
        )


if __name__ == "__main__":
    main()
