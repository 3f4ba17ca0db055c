"""Pictures a category by a few seed words, and measures how like them another word is."""

from collections import Counter

import numpy as np

from engine.words.categories.anchor import Anchor
from engine.words.categories.meanings import Floats, Numbers, meanings, unit

SEEDS = 20
NEAREST = 3
LEAST_FREQUENCY = 2.3  # Zipf, for a seed or an example


def find_seeds(anchor: Anchor, favour: Floats) -> list[int]:
    """The everyday words nearest to the name, once each has had its favour added."""
    known = meanings()
    everyday = np.flatnonzero(known.frequencies >= LEAST_FREQUENCY)
    ranked: list[int] = everyday[np.argsort(-(anchor.nearness + favour)[everyday])[: 5 * SEEDS]].tolist()
    # The vectors put SPORTY and SPORTSMAN close to SPORT because of their letters.
    fresh = [seed for seed in ranked if not any(known.name(seed).startswith(word[:5]) for word in anchor.part.words)]
    return (fresh or ranked)[:SEEDS]


class Seeds:
    def __init__(self, numbers: Numbers, names: Floats, below: Floats) -> None:
        known = meanings()
        self.numbers = numbers
        self.words = known.vectors(known.word_rows[numbers])
        self.centre = unit(self.words.mean(axis=0))
        senses = [self._sense_meant(seed, names, below) for seed in numbers if len(known.senses(seed)[0])]
        self._senses = known.vectors(known.sense_rows[senses]) if senses else self.words
        self._sense_centre = unit(self._senses.mean(axis=0))
        lineages = Counter(ancestor for sense in senses for ancestor in known.ancestors(sense))
        everything = known.family_sizes.max()
        # An ancestor says more the more seeds it has, and the fewer other senses.
        self._kinship = {
            ancestor: (count - 1) / len(numbers) * float(np.log(everything / max(known.family_sizes[ancestor], 1)))
            for ancestor, count in lineages.items()
        }
        self.traits = [
            float((self.words @ self.centre).mean()),
            float((self._senses @ self._sense_centre).mean()),
            float((self.words @ names.T).max(axis=1).mean()),
            max(self._kinship.values(), default=0),
        ]

    def measure_word(self, word: Floats) -> list[float]:
        return [float(self.centre @ word), float(_mean_of_nearest(self.words @ word))]

    def measure_senses(self, senses: Numbers, vectors: Floats) -> list[Floats]:
        lineages = (meanings().ancestors(sense) for sense in senses)
        kinship = [max(self._kinship.get(ancestor, 0) for ancestor in lineage) for lineage in lineages]
        return [vectors @ self._sense_centre, _mean_of_nearest(vectors @ self._senses.T), np.array(kinship or [0])]

    def _sense_meant(self, seed: int, names: Floats, below: Floats) -> int:
        known = meanings()
        senses, shares = known.senses(seed)
        vectors = known.vectors(known.sense_rows[senses])
        fit = vectors @ self.centre + (vectors @ names.T).max(axis=1) + 0.3 * below[senses] + 0.1 * shares
        return int(senses[np.argmax(fit)])


def _mean_of_nearest(likeness: Floats) -> Floats:
    nearest: Floats = np.sort(likeness, axis=-1)[..., -NEAREST:].mean(axis=-1)
    return nearest
