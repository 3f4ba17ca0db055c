"""How people misspell: the chance of each unit of a word being written in each way.

Nothing here is learned from misspellings. A sound's spellings are counted in the dictionary, and the rates are set
by judgement.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from string import ascii_lowercase

from engine.words.guessing.search import LONG, LONGEST_SPELLING, SHORT, Stray
from tools.words.pronunciations import is_vowel
from tools.words.units import Unit, spellings

Chances = dict[str, float]

VOWEL_LETTERS = "aeiou"
LONG_SOUNDS = ("EY", "IY", "AY", "OW", "UW", "Y UW")
SHORT_SOUNDS = ("AE", "EH", "IH", "AA", "AH", "UH")
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
LOOK_ALIKE = ("bd", "pq", "mn", "nu", "gq", "ao", "uv", "vw", "il", "hn", "gj", "cs", "iy")
SOUND_ALIKE = (
    "P B|T D|K G|F V|S Z|TH DH|SH ZH|CH JH|CH SH|S SH|JH ZH|M N|N NG|TH F|DH V|TH T|DH D|L W|R W|L R|B V|CH T|JH D|"
    "JH G|IH EH|IH IY|EH AE|EH EY|EH IY|AE AH|AE AA|AA AH|AA AO|AO OW|UH UW|UH AH|OW UW|OW AW|AY IH|AY EY|"
    "ER AH|ER AO|OY AY"
)


@dataclass(frozen=True)
class Speller:
    """One way of getting words wrong. The rates are per unit, before allowing for how hard the unit is."""

    share: float  # of all misspellings
    by_ear: float  # another spelling of the same sound
    misheard: float  # a spelling of a similar sound
    mistyped: float  # one wrong letter
    dropped: float
    swapped: float
    strays: dict[Stray, float]  # the chance of one particular extra letter
    fondness: float  # for common words: a word's weight is its frequency to this power
    wrong_length: float  # how much less likely a vowel is where it reads as the wrong length: HOP for HOPE


def _strays(*rates: float) -> dict[Stray, float]:
    return dict(zip(Stray, rates, strict=True))


SPELLERS = (
    # Someone who spells every sound as it is heard
    Speller(
        0.65, 0.6, 0.003, 0.0003, 0.001, 0.0003, _strays(0.01, 0.04, 0.002, 0.002, 3e-4, 0.002, 1e-4, 1e-4), 0.35, 0.1
    ),
    # A good speller's slip
    Speller(
        0.19, 0.06, 0.006, 0.004, 0.016, 0.008, _strays(0.012, 0.03, 0.008, 0.003, 0.002, 7e-4, 0.001, 3e-4), 0.45, 0.7
    ),
    # A child writing by ear
    Speller(
        0.13, 0.35, 0.06, 0.02, 0.07, 0.02, _strays(0.02, 0.12, 0.02, 0.008, 0.008, 0.003, 0.005, 0.0015), 0.5, 0.5
    ),
    # A Skrabbil player using up tiles
    Speller(0.03, 0.60, 0.04, 0.002, 0.008, 0.003, _strays(0.15, 0.15, 0.04, 0.08, 0.01, 0.06, 0.004, 0.004), 0.7, 0.3),
)


class SpellingModel:
    def __init__(self, counts: Counter[Unit]) -> None:
        self.seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for unit, count in counts.items():
            self.seen[unit.sound, unit.place][unit.letters] += count
        self.neighbours = defaultdict(list)
        for a, b in map(str.split, SOUND_ALIKE.split("|")):
            self.neighbours[a].append(b)
            self.neighbours[b].append(a)

    def chances(self, unit: Unit, speller: Speller) -> Chances:
        """The chance of each way of writing the unit, the empty one included."""
        vowel = any(map(is_vowel, unit.sound.split()))
        care = 0.4 if unit.place == "first" else 1.0  # people rarely get the start of a word wrong
        doubt = (2.0 if unit.weak else 1.3) if vowel else 1.0 if len(unit.letters) == 1 else 1.6
        errors = _mix(
            (speller.by_ear * doubt * care**0.5, self._respelled(unit)),
            (speller.misheard * (2.0 if vowel else 1.0) * care, self._misheard(unit, vowel)),
            (speller.mistyped * care, _mistyped(unit.letters)),
            (speller.dropped * _droppability(unit, vowel) * care**2, {"": 1.0}),
            (speller.dropped * 3 * (len(unit.letters) > 1), _shortened(unit.letters)),
        )
        if not unit.sound:
            errors[""] += speller.by_ear
        wrong = sum(errors.values())
        chances = _mix((1 / max(1, wrong / 0.9), errors), (max(0.1, 1 - wrong), {unit.letters: 1.0}))
        return chances | _by_length(chances, unit, speller)

    def _respelled(self, unit: Unit) -> Chances:
        chances = self._by_ear(unit.sound, unit.place, unit.weak)
        if unit.place == "last" and unit.letters in ("ce", "ge"):  # the E may stay: JUISE
            return _mix((0.6, chances), (0.4, _joined(chances, {"e": 1.0})))
        if unit.letters == "ck":  # it is a doubled letter to the ear
            return _mix((0.9, chances), (0.1, _evenly(["kk", "cc"])))
        # The dictionary gives FEAR and FAIR the vowels of FIT and FED, but people hear those of FEE and FAY.
        heard = {"IH": "IY", "EH": "EY"}.get(unit.sound)
        if heard and not unit.weak and unit.letters not in ("e", "i", "y") and unit.letters in spellings()[heard]:
            return _mix((0.5, chances), (0.5, self._by_ear(heard, unit.place)))
        return chances

    def _by_ear(self, sound: str, place: str, weak: bool = False) -> Chances:
        if not sound:
            return _evenly(list(VOWEL_LETTERS + "y"), 0.15)
        listed = spellings()[sound]
        usual = _normalised({letters: (self.seen[sound, place][letters] + 0.1) ** 0.6 for letters in listed})
        obvious = _evenly([letters for letters, starred in listed.items() if starred] or list(listed))
        chances = _mix((0.7, usual), (0.3, obvious))
        if " " in sound:
            first, second = sound.split()
            parts = self._by_ear(first, "middle", weak), self._by_ear(second, place, weak)
            return _mix((0.5, chances), (0.5, _joined(*parts)))
        if weak and sound in ("AH", "IH", "ER", "EH"):  # the vowel that every letter spells
            murmur = {"e": 0.27, "a": 0.22, "i": 0.22, "o": 0.1, "u": 0.1, "er": 0.07, "y": 0.02}
            share = 0.15 if sound == "ER" else 0.5
            return _mix((1 - share, chances), (share, murmur))
        return chances

    def _misheard(self, unit: Unit, vowel: bool) -> Chances:
        others = [other for sound in unit.sound.split() for other in self.neighbours[sound]]
        near = _mix(*((1 / len(others), self._by_ear(other, unit.place)) for other in others))
        return _mix((0.5, near), (0.5, _evenly(list(VOWEL_LETTERS)))) if vowel else near


def _by_length(chances: Chances, unit: Unit, speller: Speller) -> Chances:
    """The chances of each lone vowel again, where the letters after it make it short or long."""
    is_long, is_short = unit.sound in LONG_SOUNDS, unit.sound in SHORT_SOUNDS and not unit.weak
    return {
        letter + length: chances.get(letter, 0) * (speller.wrong_length if is_wrong else 1)
        for letter in VOWEL_LETTERS
        for length, is_wrong in ((SHORT, is_long), (LONG, is_short))
    }


def _droppability(unit: Unit, vowel: bool) -> float:
    if not unit.sound:
        return 4.0
    if vowel:
        return 2.5 if unit.weak and unit.place == "middle" else 0.7
    if unit.weak:
        return 2.0 if unit.sound in ("R", "N", "L", "NG") else 1.2
    return 0.7


def _mistyped(letters: str) -> Chances:
    if len(letters) > 1:
        return _shortened(letters)  # the wrong letter then counts as a stray
    keys = [row[max(row.index(letters) - 1, 0) : row.index(letters) + 2] for row in KEYBOARD if letters in row]
    near = sorted(set("".join(keys + [pair for pair in LOOK_ALIKE if letters in pair])) - {letters})
    return _mix((0.4, _evenly(near)), (0.6, _evenly(list(ascii_lowercase))))


def _shortened(letters: str) -> Chances:
    return _evenly([letters[:at] + letters[at + 1 :] for at in range(len(letters))])


def _joined(first: Chances, second: Chances) -> Chances:
    pairs = ((a + b, x * y) for a, x in first.items() for b, y in second.items())
    return _mix(*((chance, {both: 1.0}) for both, chance in pairs if chance > 0.003 and len(both) <= LONGEST_SPELLING))


def _evenly(options: list[str], total: float = 1.0) -> Chances:
    return _mix(*((total / len(options), {option: 1.0}) for option in options))


def _normalised(weights: Chances) -> Chances:
    return _mix((1 / sum(weights.values()), weights))


def _mix(*parts: tuple[float, Chances]) -> Chances:
    mixed: Chances = defaultdict(float)
    for share, chances in parts:
        for spelling, chance in chances.items():
            mixed[spelling] += share * chance
    return mixed
