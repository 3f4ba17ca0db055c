"""Pronunciations in CMUdict's symbols ("K", "AE1", "T"), from CMUdict and from the espeak-ng library."""

import ctypes
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from tools.words.vocabulary import glossary, solid

Sounds = tuple[str, ...]

_VOWELS = (
    "a AE|a# AH|aa AE|A: AA|A@ AA R|A~ AA N|0 AA|O AO|O: AO|O2 AO|O@ AO R|O~ AO N|o@ AO R|o AO|oU OW|OI OY|aU AW|aI AY|"
    "aI@ AY AH|aI3 AY ER|E EH|e EH|e@ EH R|eI EY|I IH|I2 IH|I# IH|i IY|i: IY|i:: IY|i@ IY AH|i@3 IH R|U UH|U@ UH R|"
    "u UW|u: UW|V AH|@ AH|@2 AH|@5 AH|@- AH|@L AH L|3 ER|3: ER|n- AH N"
)
_CONSONANTS = "tS CH|dZ JH|T TH|D DH|S SH|Z ZH|N NG|h HH|j Y|x K|? T|t# T|t2 T|l# L|r- R"
ESPEAK_SYMBOLS = {symbol: sounds for symbol, *sounds in map(str.split, f"{_VOWELS}|{_CONSONANTS}".split("|"))} | {
    letter: [letter.upper()] for letter in "bdfgklmnprstvwz"
}


def is_vowel(sound: str) -> bool:
    return sound[0] in "AEIOU"


@cache
def from_dictionary() -> dict[str, list[Sounds]]:
    """Only CMUdict's data file is read: the code of the package that carries it is under the GPL."""
    found = defaultdict(list)
    for line in Path(str(distribution("cmudict").locate_file("cmudict/data/cmudict.dict"))).read_text().splitlines():
        entry, *sounds = line.partition("#")[0].split()
        found[re.sub(r"\(\d\)", "", entry)].append(tuple(sounds))
    # THEY'RE is played as THEYRE, but WE'RE must not lend its sound to WERE.
    return {solid(entry): sounds for entry, sounds in found.items() if "." not in entry} | dict(found)


def from_espeak(words: Iterable[str], cache_folder: Path) -> dict[str, Sounds]:
    """American pronunciations by rule, for any spelling."""
    path = cache_folder / "espeak.json"
    spoken: dict[str, str] = json.loads(path.read_text()) if path.exists() else {}
    words = list(words)
    if missing := [word for word in words if word not in spoken]:
        spoken |= {word: _transcribe(word) for word in missing}
        path.write_text(json.dumps(spoken))
    return {word: _translate(spoken[word]) for word in words}


def _translate(transcription: str) -> Sounds:
    sounds: list[str] = []
    for symbol in transcription.split():
        stress = {"'": "1", ",": "2"}.get(symbol[0], "0")
        for sound in ESPEAK_SYMBOLS.get(symbol.strip("',;_"), []):
            if is_vowel(sound):
                sounds.append(sound + stress)
                stress = "0"
            elif not (sound == "R" and sounds and sounds[-1][:2] in ("R", "ER")):  # espeak's linking R
                sounds.append(sound)
    return tuple(sounds)


def _transcribe(word: str) -> str:
    text = ctypes.c_char_p(word.encode())
    utf8, space_between_sounds = 1, ord(" ") << 8
    return str(_espeak().espeak_TextToPhonemes(ctypes.byref(text), utf8, space_between_sounds).decode())


@cache
def _espeak() -> ctypes.CDLL:
    library = ctypes.CDLL("libespeak-ng.so.1")
    no_audio = 2
    library.espeak_Initialize(no_audio, 0, None, 0)
    library.espeak_SetVoiceByName(b"en-us")
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


def recorded(word: str) -> list[Sounds]:
    """The dictionary's pronunciations, or its stem's with the ending put on: RAZES from RAZE."""
    dictionary = from_dictionary()
    if word in dictionary:
        return dictionary[word]
    for ending in ("s", "ed", "ing"):
        if word.endswith(ending) and not word.endswith("ss"):
            base = word.removesuffix(ending)
            stem = base if ending == "s" or base + "e" not in dictionary else base + "e"
            if stem in dictionary and stem in glossary():
                return [sounds + _ending_sounds(ending, sounds[-1]) for sounds in dictionary[stem]]
    return []


def _ending_sounds(ending: str, after: str) -> Sounds:
    voiceless = after in ("P", "T", "K", "F", "TH", "S", "SH", "CH")
    if ending == "s":
        return ("IH0", "Z") if after in ("S", "Z", "SH", "ZH", "CH", "JH") else ("S" if voiceless else "Z",)
    if ending == "ed":
        return ("IH0", "D") if after in ("T", "D") else ("T" if voiceless else "D",)
    return ("IH0", "NG")
