"""What a word scores as in Confabulation, where plurals count as their singular (rulings C3 and C4)."""

from dataclasses import dataclass

from engine.words.lexicon import Lexicon, Trait

_KEEPS_ITS_LENGTH = {
    Trait.NATURALLY_PLURAL: "naturally plural",
    Trait.INVARIANT: "the same in the singular",
    Trait.LOOKS_PLURAL: "not a plural",
    Trait.VERB_FORM: "a verb, not a plural",
}


@dataclass(frozen=True)
class Singular:
    scores_as: str  # may be longer than the word (MICE is MOUSE): scoring takes the shorter length
    reason: str  # empty when there is nothing to say


def singular_of(lexicon: Lexicon, word: str) -> Singular:
    """An unknown word scores as itself."""
    entry = lexicon.entry(word)
    if entry is None:
        return Singular(word, "")
    if entry.singular:
        return Singular(entry.singular, f"counts as {entry.singular}")
    return Singular(word, next((reason for trait, reason in _KEEPS_ITS_LENGTH.items() if trait in entry.traits), ""))
