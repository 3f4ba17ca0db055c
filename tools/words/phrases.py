"""The phrases that name one thing: from three dictionaries, and our own. Each has a word that says what it is."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from engine.words.lists import CategoryList, all_lists
from engine.words.spelling.phrases import head_place
from engine.words.spelling.word_list import Trait
from tools.words import dictionaries, wordnet
from tools.words.variants import usual_spellings
from tools.words.vocabulary import solid, vocabulary, zipf

MOST_WORDS = 4
LEAST_FREQUENCY = 2.0  # Zipf, of each word; it keeps out the Latin names of species
LEAST_EDICT_FREQUENCY = 2.8
MOST_STEPS_UP = 3  # further up the tree, a kind says too little: ORGANISM
_RANKS = ("genus", "family", "order", "class", "subclass", "suborder", "subfamily", "superfamily", "phylum", "division")
# Wiktionary has BIG DOG and OLD BIRD as idioms, but a player who writes one is padding.
_PADDING = ("a", "an", "the", "big", "little", "small", "large", "old", "young", "good", "bad", "fat", "happy", "mad")
_OFTEN_ON_ONE_LINE = ("Animals", "Fruit", "Vegetables", "Colours", "Vehicles")
_END_OF_SUBJECT = re.compile(r"[,;:(.]| (?:of|in|on|at|to|for|from|with|by|or|and|that|which|who|where|\w+ing|\w+ed)\b")

Phrase = tuple[list[str], str]  # its words, and its kind where its head would mislead


def phrases() -> Iterator[tuple[str, str, str]]:
    """Rows of its letters, the places of its spaces as characters from "A" up, and its kind. Later sources win."""
    found = {}
    theirs = (each for each in (*_in_edict(), *_in_wiktionary(), *_in_wordnet()) if not _is_two_answers(each[0]))
    for written, kind in (*_our_own(), *theirs):
        if "".join(written) in vocabulary() and not _is_spaced_in_wordnet(written):
            continue
        for words in ([usual_spellings().get(word, word) for word in written], written):
            spaces = "".join(chr(ord("A") + len("".join(words[:count]))) for count in range(1, len(words)))
            found["".join(words).upper()] = (spaces, kind.upper())
    return ((letters, *found[letters]) for letters in sorted(found))


def _our_own() -> Iterator[Phrase]:
    for line in files("tools.words.lists").joinpath("phrases.txt").read_text("utf-8").splitlines():
        if match := re.fullmatch(r"(\w+)(:| \+) (.*)", line):
            for other in (word for token in match[3].split() for word in _expanded(token)):
                phrase = f"{other} {match[1]}" if match[2] == ":" else f"{match[1]} {other}"
                words = [solid(word) for word in re.split("[_ ]", phrase.lower())]
                if not words[0].endswith(words[-1]):  # not CHEESECAKE CAKE
                    yield words, ""


def _expanded(token: str) -> list[str]:
    if not token.startswith("@"):
        return [token]
    named = _list_titled(token.lstrip("@").replace("_", " "))
    return [word for word in named.own_words if " " not in word] if token.startswith("@@") else sorted(named.common)


@cache
def _list_titled(title: str) -> CategoryList:
    return next(each for each in all_lists() if each.title == title)


def _in_edict() -> Iterator[Phrase]:
    """Its translations may be mere descriptions, such as "powerful photograph", so the first word must not describe."""
    for pair in sorted(dictionaries.edict_pairs()):
        words = pair.split()
        first, head = (wordnet.senses().get(word, []) for word in words)
        is_familiar = min(map(zipf, words)) >= LEAST_EDICT_FREQUENCY
        if is_familiar and first and head and head[0].startswith("n") and not any(map(_describes, first)):
            yield words, ""


def _describes(key: str) -> bool:
    """An adjective that only means "to do with" some noun, such as DENTAL, does not."""
    return key.startswith("r") or (key.startswith("a") and not wordnet.synsets()[key].linked("\\"))


def _in_wiktionary() -> Iterator[Phrase]:
    for entry, definition in dictionaries.wiktionary_nouns().items():
        words = [solid(word) for word in re.split("[ -]", entry)]
        if _is_playable(words) and words[0] not in _PADDING:
            # A COUCH POTATO is "a person who...". A definition that uses the head shows that it does not mislead.
            subject = "".join(_END_OF_SUBJECT.split(definition)[0].split()[-1:])
            is_noun = any(key.startswith("n") for key in wordnet.senses().get(subject, ()))
            yield words, subject if is_noun and _head(words) not in definition else ""


def _in_wordnet() -> Iterator[Phrase]:
    for lemma, keys in wordnet.senses().items():
        words, synset = [solid(word) for word in re.split("[_-]", lemma)], wordnet.synsets()[keys[0]]
        is_taxon = words[0] in _RANKS and bool(synset.linked("%m"))
        if keys[0].startswith("n") and _is_playable(words) and not is_taxon:
            yield words, _kind(words, synset)


def _is_spaced_in_wordnet(words: list[str]) -> bool:
    """NEWYORK is among the words, but is shown with its space. HOTDOG is a word in its own right."""
    is_lemma = "_".join(words) in wordnet.senses() or "-".join(words) in wordnet.senses()
    return is_lemma and Trait.COMMON not in vocabulary()["".join(words)]


def _is_two_answers(words: list[str]) -> bool:
    """There is a MONKEY DOG and a BIG FISH, but whoever writes one is far likelier to mean two animals, or a fish."""
    first, second = words[0].upper(), words[-1].upper()
    kinds = map(_list_titled, _OFTEN_ON_ONE_LINE)
    return len(words) == 2 and any(each.lists(second) and (each.lists(first) or words[0] in _PADDING) for each in kinds)


def _is_playable(words: list[str]) -> bool:
    are_familiar = all(re.fullmatch("[a-z]+", word) and zipf(word) >= LEAST_FREQUENCY for word in words)
    return 2 <= len(words) <= MOST_WORDS and are_familiar


def _head(words: list[str]) -> str:
    return words[head_place([word.upper() for word in words])]


def _kind(words: list[str], synset: wordnet.Synset) -> str:
    """Nothing for POLAR BEAR, which is a bear, but FRANKFURTER for HOT DOG and CITY for NEW YORK."""
    line = [synset]
    while line[-1].parents and len(line) <= MOST_STEPS_UP:
        line.append(wordnet.synsets()[line[-1].parents[0]])
    if any(_head(words) in map(str.lower, kin.names) for kin in line):
        return ""
    names = ((name.lower(), kin.key) for kin in line for name in kin.names if name.lower() in vocabulary())
    return next((name for name, key in names if wordnet.senses()[name][0] == key and zipf(name) >= LEAST_FREQUENCY), "")
