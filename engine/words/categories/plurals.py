"""What a word scores as in Confabulation, where plurals count as their singular (rulings C3 and C4)."""

from dataclasses import dataclass

from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.matching import kind_asked_for, list_for, place_mentioned
from engine.words.lexicon import Lexicon, Trait
from engine.words.text import letters_of

_KEEPS_ITS_LENGTH = {
    Trait.NATURALLY_PLURAL: "naturally plural",
    Trait.INVARIANT: "the same in the singular",
    Trait.LOOKS_PLURAL: "not a plural",
    Trait.VERB_FORM: "a verb, not a plural",
}


@dataclass(frozen=True)
class Singular:
    scores_as: str  # letters only. It may be longer than the word (MICE is MOUSE): scoring takes the shorter length
    reason: str  # empty when there is nothing to say


def singular_of(lexicon: Lexicon, word: str, category: str = "") -> Singular:
    """An unknown word scores as itself. So does a plural that is natural in the category, as GLASSES is in clothes."""
    entry, letters = lexicon.entry(word), letters_of(word)
    if entry is None:
        return Singular(letters, "")
    if not entry.singular:
        return Singular(letters, next((why for trait, why in _KEEPS_ITS_LENGTH.items() if trait in entry.traits), ""))
    subject = split_letter_rule(category)[1]
    own = list_for(subject) or kind_asked_for(subject) or place_mentioned(subject) if subject else None
    if own and own.lists(letters):
        return Singular(letters, "a name, not a plural" if own.holds_names else "naturally plural")
    return Singular(entry.singular, f"counts as {spaced_singular(lexicon, word)}")


def spaced_singular(lexicon: Lexicon, word: str) -> str:
    """The singular in any category, spaced as the word is: BIRDSOFPREY gives BIRD OF PREY."""
    entry, spaced = lexicon.entry(word), lexicon.spaced(word)
    if entry is None or not entry.singular:
        return spaced
    parts = spaced.split()
    for place in range(len(parts)):
        before, after = "".join(parts[:place]), "".join(parts[place + 1 :])
        if entry.singular.startswith(before) and entry.singular[len(before) :].endswith(after):
            parts[place] = entry.singular[len(before) :].removesuffix(after)
            return " ".join(filter(None, parts))
    return entry.singular
