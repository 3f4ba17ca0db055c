"""How well whisper-base makes out names, numbers and werds in each voice. It needs torch, transformers and a voice.

A name or werd is heard if the transcript holds something that sounds the same, so "Anne" counts for "Ann".
"""

import re
import subprocess
from contextlib import closing

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from device.hardware import wav
from device.hardware.voice import Voice
from device.settings import Settings

LISTENER = "openai/whisper-base"
LISTENER_RATE = 16000
MOST_TOKENS = 80
REPEATS = 2  # The natural voice never says a thing in quite the same way twice.
PHRASES_AT_ONCE = 4  # Whisper's time goes on a 30-second window, but with many more it may stick on one number.

NAMES = (
    "Margaret David Sophie Tom Ann Bob Cara Priya Mohammed Olivia Zoë Grandma Hugh Isla Keith Yusuf "
    "Emily Frank Greta Harry Ian Jade Leo Martha Neil Polly Raj Scott Theo Vera Will Yasmin"
)
NUMBERS = (13, 30, 14, 40, 15, 50, 16, 60, 17, 70, 18, 80, 19, 90, 127, 206, *range(21, 101, 5))
WERDS = (
    "kwak:quack nyte:night cheez:cheese foan:phone skool:school peepul:people bizzy:busy wurd:word "
    "enuff:enough laff:laugh kween:queen rong:wrong munny:money sirkul:circle brij:bridge ruff:rough "
    "taybul:table dogg:dog hedd:head peetsa:pizza nife:knife worter:water frend:friend karsul:castle "
    "sizzers:scissors luv:love jirarf:giraffe bredd:bread sokk:sock trubbul:trouble yott:yacht thum:thumb"
)
TRIALS = {
    "names": [(f"Over to {name}.", name) for name in NAMES.split()],
    # Each has a name or a score of its own, because Whisper drops phrases that repeat.
    "numbers": [
        (f"{name}, {number} points.", str(number)) for name, number in zip(NAMES.split(), NUMBERS, strict=True)
    ],
    "werds": [
        (f"{werd.title()}! {points} points.", word)
        for (werd, word), points in zip((pair.split(":") for pair in WERDS.split()), NUMBERS, strict=True)
    ],
}


def sound_of(text: str) -> str:
    """Phonemes without stress or spaces."""
    command = ["espeak-ng", "-q", "--ipa", "--stdin", "-v", "en-us"]
    words = ". ".join(re.findall(r"\w+", text))  # Each on its own, since a word's sound depends on its neighbours.
    spoken = subprocess.run(command, input=words, capture_output=True, text=True, check=True).stdout
    return re.sub(r"[\s\u02c8\u02cc]", "", spoken)


def for_listener(sound: bytes) -> NDArray[np.float32]:
    """Resampled, with a second of silence after it."""
    frames, rate = wav.decode(sound)
    samples = np.concatenate([np.frombuffer(frames, "<i2") / np.iinfo(np.int16).max, np.zeros(rate)])
    length = len(samples) * LISTENER_RATE // rate
    return (np.fft.irfft(np.fft.rfft(samples), length) * length / len(samples)).astype(np.float32)


def main() -> None:
    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(LISTENER)
    model = WhisperForConditionalGeneration.from_pretrained(LISTENER)

    def transcribe(sounds: list[bytes]) -> str:
        audio = np.concatenate([for_listener(sound) for sound in sounds])
        features = processor(audio, sampling_rate=LISTENER_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=MOST_TOKENS)
        return processor.batch_decode(tokens, skip_special_tokens=True)[0]

    with closing(Voice(Settings())) as voice:
        if voice.natural is None:
            raise SystemExit("Run `wordwarden voice install` first.")
        for name, render, repeats in ((voice.name, voice.render, REPEATS), ("eSpeak NG", voice.render_plain, 1)):
            for kind, once in TRIALS.items():
                heard, trials = 0, once * repeats
                for start in range(0, len(trials), PHRASES_AT_ONCE):
                    group = trials[start : start + PHRASES_AT_ONCE]
                    transcript = transcribe([render(phrase) for phrase, _ in group])
                    missed = [wanted for _, wanted in group if sound_of(wanted) not in sound_of(transcript)]
                    heard += len(group) - len(missed)
                    if missed:
                        print(f"  missed {', '.join(missed)} in:{transcript}", flush=True)
                print(f"{name}, {kind}: {heard} of {len(trials)}", flush=True)


if __name__ == "__main__":
    main()
