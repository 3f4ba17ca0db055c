"""Whether joined clips sound like one sentence. It needs an installed voice.

Each phrase is said twice: as the device joins it, and by the model in one go. Both are cut at their longest pause. A
listener would hear a join as an odd pause, or as a step in loudness or pitch from one part to the next.
"""

from collections.abc import Callable
from contextlib import closing
from statistics import mean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from device.hardware import wav
from device.hardware.natural.synthesiser import Synthesiser, phonemes
from device.hardware.natural.voice import Setup
from device.hardware.voice import Voice
from device.settings import Settings

PHRASES = {
    "At a comma": [
        ("Two werds,", "31 points."),
        ("Margaret,", "52 points."),
        ("Nobody else had:", "melon."),
        ("The category is:", "things in a kitchen."),
        ("Could it be:", "enough?"),
        ("David,", "you stand accused."),
        ("Out in front:", "Priya!"),
        ("This round:", "12 points."),
    ],
    "At a full stop": [
        ("14 points.", "Over to David."),
        ("Kween!", "24 points."),
        ("Don't tell!", "Tom can steal."),
        ("Atrocious.", "Well done!"),
        ("Is this a word?", "Rabit."),
        ("The final scores.", "Priya wins!"),
    ],
}
FRAME = 0.01  # seconds
QUIET = 0.05  # of the loudest frame
VOICE_RANGE = (120, 400)  # hertz
PITCH_FRAMES = 4

Samples = NDArray[np.float32]


def pitch(frames: Samples, rate: int) -> float:
    """The median, in semitones, of the louder stretches' strongest periods."""
    stretches = frames[: len(frames) // PITCH_FRAMES * PITCH_FRAMES].reshape(-1, PITCH_FRAMES * frames.shape[1])
    loud = stretches[stretches.std(axis=1) >= np.median(stretches.std(axis=1))]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2 * loud.shape[1])) ** 2)
    shortest, longest = rate // VOICE_RANGE[1], rate // VOICE_RANGE[0]
    return float(12 * np.log2(rate / np.median(shortest + likeness[:, shortest:longest].argmax(axis=1))))


def at_the_join(sound: Samples, rate: int) -> tuple[float, float, float]:
    """The pause in seconds, and the steps in decibels and in semitones."""
    size = round(FRAME * rate)
    frames = sound[: len(sound) // size * size].reshape(-1, size)
    heard = np.flatnonzero(frames.std(axis=1) > QUIET * frames.std(axis=1).max())
    at = int(np.diff(heard).argmax()) + 1
    before, after = frames[heard[:at]], frames[heard[at:]]
    pause = FRAME * (heard[at] - heard[at - 1] - 1)
    return pause, abs(20 * np.log10(after.std() / before.std())), abs(pitch(after, rate) - pitch(before, rate))


def main() -> None:
    with closing(Voice(Settings())) as voice:
        if voice.natural is None:
            raise SystemExit("Run `wordwarden voice install` first.")
        model = Synthesiser(Setup(voice.natural.model, 1))
        rate, language = model._config.audio.sample_rate, model._config.espeak.voice
        ways: dict[str, Callable[[tuple[str, str]], NDArray[Any]]] = {
            "joined": lambda parts: np.frombuffer(wav.decode(voice.render(" ".join(parts)))[0], "<i2"),
            "in one go": lambda parts: model._sound(" ".join(phonemes(part, language) for part in parts)),
        }
        for kind, phrases in PHRASES.items():
            for way, say in ways.items():
                found = [at_the_join(say(parts).astype(np.float32), rate) for parts in phrases]
                pause, loudness, tone = map(mean, zip(*found, strict=True))
                print(
                    f"{kind}, {way}: a pause of {pause:.2f} s, and steps of {loudness:.1f} dB and {tone:.1f} semitones"
                )


if __name__ == "__main__":
    main()
