"""What a word scores as in Confabulation, where plurals count as their singular (rulings C3 and C4)."""

from dataclasses import dataclass

from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.matching import kind_list, list_for, near_list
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
    spaced: str
    reason: str  # empty when there is nothing to say

    @property
    def scores_as(self) -> str:
        """It may be longer than the word, as MOUSE is than MICE. Scoring takes the shorter length."""
        return letters_of(self.spaced)


def singular_of(lexicon: Lexicon, word: str, category: str = "") -> Singular:
    """An unknown word scores as itself. So does a plural that is natural in the category, as GLASSES is in clothes."""
    entry, spaced = lexicon.entry(word), lexicon.spaced(word)
    if entry is None:
        return Singular(spaced, "")
    if not entry.singular:
        return Singular(spaced, next((why for trait, why in _KEEPS_ITS_LENGTH.items() if trait in entry.traits), ""))
    subject = split_letter_rule(category)[1]
    own = list_for(subject) or near_list(subject) or kind_list(subject) if subject else None
    if own and own.lists(word):
        return Singular(spaced, "a name, not a plural" if own.holds_names else "naturally plural")
    singular = spaced_singular(lexicon, word)
    return Singular(singular, f"counts as {singular}")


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
