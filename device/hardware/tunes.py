"""Each cue as notes, for the buzzer and the speaker alike. The rhythms differ too: an active buzzer has one pitch."""

from typing import NamedTuple

from device.flow.cues import Cue


class Note(NamedTuple):
    hertz: int  # 0 is a rest
    seconds: float


# A passive buzzer is loudest near 2 kHz.
C5, E5, G5, C6, E6, G6, C7 = 523, 659, 784, 1047, 1319, 1568, 2093


def _detached(*notes: tuple[int, float], gap: float = 0.04) -> tuple[Note, ...]:
    with_rests = [part for note in notes for part in (Note(*note), Note(0, gap))]
    return tuple(with_rests[:-1])


TUNES: dict[Cue, tuple[Note, ...]] = {
    Cue.COUNT: _detached((C6, 0.12)),
    Cue.GO: _detached((C7, 0.45)),
    Cue.WARNING: _detached((G6, 0.09), (G6, 0.09), gap=0.07),
    Cue.TIME_UP: _detached((C7, 0.4), (C7, 0.4), (C7, 0.9), gap=0.1),
    Cue.DRUM_ROLL: _detached(*((330 + 20 * beat, 0.04) for beat in range(16)), gap=0.035),
    Cue.RIGHT: _detached((E6, 0.08), (C7, 0.22)),
    Cue.WRONG: _detached((E5, 0.22), (C5, 0.4)),
    Cue.STEAL: _detached((G6, 0.06), (E6, 0.06), (C6, 0.06), (C7, 0.2)),
    Cue.FANFARE: _detached((G5, 0.11), (C6, 0.11), (E6, 0.11), (G6, 0.24), (E6, 0.11), (G6, 0.55)),
}
