"""Cuts words into units, each some letters and the sound they make: ROCK is R, O, CK."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tools.words.lists import read_sections
from tools.words.pronunciations import Sounds, is_vowel

ROUNDS = 2
SAMPLE_STEP = 8
ODD_SPELLING = 1e-7  # any letter may make any sound, as a last resort
ODD_SILENCE = 1e-5


class Unit(NamedTuple):
    letters: str
    sound: str  # CMUdict symbols without stress: "K", "K S", or "" for a silent letter
    weak: bool  # an unstressed vowel, or a consonant with no vowel after it
    place: str  # "first", "middle" or "last"


@cache
def spellings() -> dict[str, dict[str, bool]]:
    """Each sound's spellings, and whether people reach for them when they write by ear."""
    return {
        sound: {spelling.rstrip("*"): spelling.endswith("*") for spelling in listed}
        for sound, listed in read_sections("spellings.txt").items()
    }


def cut_into_units(words: list[tuple[str, Sounds]]) -> list[tuple[str, list[Unit]]]:
    """Learns from a sample how common each spelling is, then gives every word its likeliest cut, if it has one."""
    shares = {(letters, sound): 0.01 for sound, listed in spellings().items() for letters in listed} | {("e", ""): 0.02}
    for _ in range(ROUNDS):
        counts = Counter(unit[:2] for word, sounds in words[::SAMPLE_STEP] for unit in _cut(word, sounds, shares))
        shares = {pair: (counts[pair] + 1) / counts.total() for pair in shares}
    return [(word, units) for word, sounds in words if (units := _cut(word, sounds, shares))]


def _cut(word: str, sounds: Sounds, shares: dict[tuple[str, str], float]) -> list[Unit]:
    bare = [sound.rstrip("012") for sound in sounds]
    # By letters used and then sounds used: the best chance so far, and the places where it was cut.
    best: list[dict[int, tuple[float, tuple[tuple[int, int], ...]]]] = [{} for _ in range(len(word) + 1)]
    best[0][0] = (1.0, ((0, 0),))
    for at in range(len(word)):
        floor = max(chance for chance, _ in best[at].values()) * ODD_SPELLING / 100
        for heard, (chance, cuts) in best[at].items():
            if chance < floor:
                continue
            for said in range(heard, min(heard + 2, len(bare)) + 1):
                sound = " ".join(bare[heard:said])
                for end in range(at + 1, min(at + 4, len(word)) + 1):
                    fallback = (ODD_SILENCE, ODD_SPELLING, 0)[said - heard] if end == at + 1 else 0
                    longer = chance * shares.get((word[at:end], sound), fallback)
                    if longer > best[end].get(said, (0.0,))[0]:
                        best[end][said] = (longer, (*cuts, (end, said)))
    cuts = best[-1].get(len(bare), (0, ()))[1]
    return [_unit(word, sounds, *start, *stop) for start, stop in pairwise(cuts)]


def _unit(word: str, sounds: Sounds, at: int, heard: int, end: int, said: int) -> Unit:
    own = sounds[heard:said]
    if any(map(is_vowel, own)):
        weak = any(sound.endswith("0") for sound in own)
    else:
        weak = bool(own) and at > 0 and not any(map(is_vowel, sounds[said : said + 1]))
    place = "first" if at == 0 else "last" if end == len(word) else "middle"
    return Unit(word[at:end], " ".join(sound.rstrip("012") for sound in own), weak, place)
