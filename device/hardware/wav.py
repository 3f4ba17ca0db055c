"""WAV data in memory: one channel, 16 bits."""

import io
import wave
from collections.abc import Sequence

HEADER = 44  # bytes
SAMPLE = 2  # bytes


def encode(frames: bytes, rate: int) -> bytes:
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, SAMPLE, rate, 0, "NONE", ""))
        file.writeframes(frames)
    return data.getvalue()


def decode(sound: bytes) -> tuple[bytes, int]:
    """The frames, and how many there are to a second."""
    with wave.open(io.BytesIO(sound)) as file:
        return file.readframes(file.getnframes()), file.getframerate()


def joined(parts: Sequence[tuple[bytes, float]]) -> bytes:
    """Each sound, and then so many seconds of silence. They must all have one rate."""
    data = bytearray()
    for sound, pause in parts:
        frames, rate = decode(sound)
        data += frames + bytes(SAMPLE * round(rate * pause))
    return encode(bytes(data), rate)


def seconds(sound: bytes) -> float:
    frames, rate = decode(sound)
    return len(frames) / SAMPLE / rate


def is_whole(sound: bytes) -> bool:
    """It is as long as its header says. That count starts after the first eight bytes."""
    return len(sound) >= HEADER and len(sound) == 8 + int.from_bytes(sound[4:8], "little")
