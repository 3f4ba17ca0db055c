"""Whether this machine is quick enough for a natural voice. It is timed once, and the result is kept with the clips."""

from contextlib import suppress
from pathlib import Path

from device.hardware import wav
from device.hardware.natural.voice import NaturalVoice
from device.hardware.system import board_model
from device.home import Home

SLOWEST = 2.5  # seconds of work for each second of speech. Beyond it, a table is often kept waiting for a new word.
TRIAL = "The category is animals."
TRIALS = 2  # The first also pays for reading the model from the card.


def time_voice(voice: NaturalVoice) -> None:
    """Raises WorkerError."""
    trials = (voice.render_timed(TRIAL) for _ in range(TRIALS))
    work, file = min(cost / wav.seconds(clip) for clip, cost in trials), _file(voice.model.name)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(str(work))


def work_per_second(name: str) -> float | None:
    """Seconds for each second of speech. None if the voice has not been timed on this machine."""
    try:
        return float(_file(name).read_text())
    except (OSError, ValueError):
        return None


def why_too_slow(name: str) -> str:
    """Nothing, if the voice is quick enough or has not been timed."""
    work = work_per_second(name)
    if work is None or work <= SLOWEST:
        return ""
    return (
        f"This machine is too slow for {name}: a second of speech takes it {work:.1f} s, and the limit is {SLOWEST} s. "
        "The plain voice speaks, unless sound.voice names that one."
    )


def _file(name: str) -> Path:
    """It names the model of Pi, since a card may be moved to another."""
    return Home.find().spoken / f"{name} on {board_model() or 'a PC'}.timing"
