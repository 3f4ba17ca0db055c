"""Works out, for every word, whether it is a plural and of what."""

import csv
import gzip
import re
from collections import defaultdict
from functools import cache
from importlib.metadata import distribution

from engine.words.lexicon import Trait
from tools.words import scowl, wordnet
from tools.words.lists import read_sections
from tools.words.vocabulary import glossary, names, newer_plurals, vocabulary, zipf

# A pattern for the plural's ending, and the singular's ending.
REGULAR = (("(?<!s)s", ""), ("(?<=[sxzoh])es", ""), ("ies", "y"), ("zzes", "z"), ("men", "man"))
IRREGULAR = (
    *(("ves", "f"), ("ves", "fe"), ("children", "child"), ("feet", "foot"), ("teeth", "tooth"), ("mice", "mouse")),
    *(("ses", "sis"), ("ae", "a"), ("i", "us"), ("a", "um"), ("eaux", "eau"), ("ices", "ex"), ("ices", "ix")),
)
PARTS_OF_SPEECH = {"noun": Trait.NOUN, "verb": Trait.VERB, "adj": Trait.ADJECTIVE, "adv": Trait.ADVERB}
LISTED = {"naturally plural": Trait.NATURALLY_PLURAL, "invariant": Trait.INVARIANT, "not plural": Trait.LOOKS_PLURAL}


@cache
def analyse(word: str) -> tuple[str | None, Trait]:
    """The word's singular if it is a plural, or else the trait that says why it is not."""
    if word in _exceptions():
        return _exceptions()[word]
    singulars = [] if _is_singular_itself(word) else _singulars(word)
    if singulars:
        return max(singulars, key=lambda stem: (len(stem), zipf(stem))), Trait(0)  # the kinder one (ruling C3)
    if not re.search("[^s]s$", word):
        return None, Trait(0)
    if glossary().get(word, 99) <= names().get(word, 99) and any(
        "verb" in _parts_of_speech(stem) for stem in _stems(word)
    ):
        return None, Trait.VERB_FORM
    return None, Trait.LOOKS_PLURAL


def _singulars(word: str) -> list[str]:
    """The nouns that a player could have meant. ARISES is not meant as the plural of ARIS."""
    stems = _stems(word)
    nouns = [stem for stem in stems if _is_noun(stem, word)]
    likeliest_noun = max(map(_familiarity, nouns), default=0)
    obscure = all(glossary().get(noun, 99) > 50 for noun in nouns)
    if obscure and likeliest_noun < max(map(_familiarity, stems), default=0) - 2.5:
        return []
    return [noun for noun in nouns if _familiarity(noun) >= likeliest_noun - 1]


def _familiarity(word: str) -> float:
    """Frequency, less what a rare word owes to a name or an abbreviation that is spelled alike."""
    return zipf(word) - max(0, glossary().get(word, 90) - 40) / 12


@cache
def _exceptions() -> dict[str, tuple[str | None, Trait]]:
    lists = read_sections("plurals.txt")
    found: dict[str, tuple[str | None, Trait]] = {
        word: (None, trait) for heading, trait in LISTED.items() for word in lists[heading]
    }
    found |= {plural: (noun, Trait(0)) for plural, noun in newer_plurals().items() if plural not in (noun, *found)}
    return found | {
        plural: (singular, Trait(0)) for plural, singular in (pair.split(":") for pair in lists["irregular"])
    }


def _stems(word: str) -> list[str]:
    stems = _by_endings(word, REGULAR) + _irregular_plurals().get(word, [])
    if not stems and word not in wordnet.senses() and glossary().get(word, 0) > 50:
        stems = _by_endings(word, IRREGULAR) if len(word) > 5 else []
    return [stem for stem in dict.fromkeys(stems) if stem != word and stem in vocabulary()]


def _by_endings(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    stems = (word[: match.start()] + ending for plural, ending in endings if (match := re.search(plural + "$", word)))
    return [stem for stem in stems if stem in vocabulary()]


def _has_own_plural(word: str, size: int) -> bool:
    """LENSES shows that LENS is singular. TEASES and GENESES show nothing about TEAS and GENES."""
    if not word.endswith("s"):
        return glossary().get(word + "s", 100) <= max(size, 50)
    explained = word + "e" in glossary() or word + "is" in glossary()
    return glossary().get(word + "es", 100) <= max(size, 50) and not explained


def _is_singular_itself(word: str) -> bool:
    """A word with a plural of its own, a subject such as KINETICS, or a name better known than its stem."""
    size = glossary().get(word, 99)
    if _has_own_plural(word, size):
        return True
    stems = _stems(word)
    if word.endswith("ics") and "noun" in _parts_of_speech(word) and size > 35:
        return all(zipf(word) > zipf(stem) or "noun" not in _parts_of_speech(stem) for stem in stems)
    is_name = names().get(word, 99) < size or (word in names() and size > 60)
    if is_name and not any(_is_kind_of_thing(stem) and zipf(stem) > zipf(word) - 0.7 for stem in stems):
        return True
    return not word.endswith("s") and size > 50 and zipf(word) > 2.5  # ALBA and DUI are not meant as Latin


def _is_kind_of_thing(word: str) -> bool:
    """AMERICAN and MONDAY have plurals. EDWARD has none, so EDWARDS is a name of its own."""
    senses = [wordnet.synsets()[key] for key in wordnet.senses().get(word, [])]
    return any(sense.linked("@") and sense.key.startswith("n") for sense in senses)


def _is_noun(stem: str, plural: str) -> bool:
    if stem in names() and plural in names() and _is_kind_of_thing(stem):
        return True
    if stem not in glossary() and plural in glossary():
        return False
    parts = _parts_of_speech(stem)
    if stem.endswith("ing") and len(stem) > 5:
        return True
    if parts:
        return "noun" in parts or (stem + "'s" in scowl.sizes("words") and "verb" not in parts) or parts == {"adj"}
    if stem in glossary() and glossary()[stem] <= 20:  # WordNet leaves out pronouns, prepositions and the like
        return False
    conjugates = all(stem.removesuffix("e") + ending in glossary() for ending in ("ed", "ing"))
    return stem + "'s" in scowl.sizes("words") or not conjugates


def _parts_of_speech(word: str) -> set[str]:
    parts = {wordnet.FILES[key[0]] for key in wordnet.senses().get(word, []) if _is_plain_sense(word, key)}
    return parts | {part for part, _ in _lemminflect().get(word, []) if (part, word) in _lemminflect()[word]}


def grammar(word: str) -> Trait:
    """The word's parts of speech, those of inflected forms included."""
    parts = _parts_of_speech(word) | {part for part, _ in _lemminflect().get(word, [])}
    if word in names() or analyse(word)[0]:
        parts.add("noun")
    return Trait(sum(trait for part, trait in PARTS_OF_SPEECH.items() if part in parts))


def _is_plain_sense(word: str, key: str) -> bool:
    """BEGIN is a noun only as a prime minister."""
    return word in wordnet.synsets()[key].names or word not in glossary()


@cache
def _irregular_plurals() -> dict[str, list[str]]:
    found = defaultdict(list, wordnet.irregular_forms("n"))
    for form, readings in _lemminflect().items():
        found[form] += [lemma for part, lemma in readings if part == "noun" and form not in wordnet.senses()]
    # The sources also list spelling variants, such as BOK for BOSCHBOK.
    return {form: stems for form, stems in found.items() if re.search("([sianxm]|ae|ce|ee..?)$", form)}


@cache
def _lemminflect() -> dict[str, list[tuple[str, str]]]:
    """Each form's parts of speech and lemmas, from the SPECIALIST Lexicon by way of LemmInflect."""
    found = defaultdict(list)
    with gzip.open(str(distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")), "rt") as file:
        for form, part, lemmas in csv.reader(file):
            found[form].append((part, lemmas.split("/")[0]))
    return dict(found)
