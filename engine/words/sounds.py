"""Do two words sound exactly alike? Any homophone is a right guess in Skrabbil."""

from dataclasses import dataclass

from engine.words.lexicon import Lexicon
from engine.words.spelling.word_list import listed
from engine.words.store import query

# Only pronunciations that two or more words share are stored, each as a number.
_SHARED = "SELECT max(a.sure AND b.sure) FROM sounds a JOIN sounds b USING (sound) WHERE a.word = ? AND b.word = ?"


@dataclass(frozen=True)
class Likeness:
    same: bool | None  # None leaves it to the table
    reason: str


def compare_sounds(lexicon: Lexicon, a: str, b: str) -> Likeness:
    """Any pronunciation of each will do, so READ sounds like both RED and REED, which differ."""
    if a == b:
        return Likeness(True, "they are the same word")
    for place, word in (("first", a), ("second", b)):
        if listed(word) is None:
            why = (
                "is the family's own, and I can't pronounce it" if lexicon.is_known(word) else "is not in the word list"
            )
            return Likeness(None, f"the {place} word {why}")
    [(sure,)] = query(_SHARED, a, b)
    if sure is None:
        return Likeness(False, "they sound different")
    return Likeness(True, "they sound the same") if sure else Likeness(None, "it depends on who says them")


def sounds_same(lexicon: Lexicon, a: str, b: str) -> bool | None:
    return compare_sounds(lexicon, a, b).same
