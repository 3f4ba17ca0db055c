"""Tells a clear misspelling, which scores nothing, from a name or a new word that the device lacks (ruling C6)."""

from functools import lru_cache

from engine.words.categories.judge import Verdict, asks_for_names, category_answers, judge_category
from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.wording import read_phrase
from engine.words.guessing import slips
from engine.words.lexicon import Lexicon, Spelling
from engine.words.spelling.word_list import listed_misspelling
from engine.words.text import letters_of

SHORTEST_IN_CATEGORY = 4  # letters
LISTED_FREQUENCY = 3.5  # Zipf. An answer on the category's list counts as at least this common.


@lru_cache(maxsize=256)
def intended(lexicon: Lexicon, word: str, category: str = "") -> str:
    """The right spelling if the word is clearly a misspelling, or else "". A phrase comes back with its spaces."""
    if lexicon.spelling(word) is not Spelling.UNKNOWN:
        return ""
    letters, subject = letters_of(word), split_letter_rule(category)[1]
    if any(part.head in ("NAME", "SURNAME", "NICKNAME") for part in read_phrase(subject).parts):
        return ""  # People spell their own names as they like.
    if listed_misspelling(letters):
        return slips.corrected(lexicon, letters)
    if found := _among_the_answers(lexicon, letters, subject):
        return found
    if asks_for_names(subject):
        return ""  # GORILLAZ is no mistake.
    right = slips.corrected(lexicon, word)
    if not subject:
        return right
    if right:  # TOMME, written for a cheese, was not meant as TOME.
        return right if slips.is_beyond_doubt(word) or _fit(lexicon, subject, right) is not Verdict.NO else ""
    # Two slips are believed if the word that they give suits the category.
    right = slips.two_slips_from(lexicon, letters)
    return right if right and _fit(lexicon, subject, right) is Verdict.YES else ""


def _fit(lexicon: Lexicon, category: str, word: str) -> Verdict:
    return judge_category(lexicon, category, word).verdict


def _among_the_answers(lexicon: Lexicon, letters: str, category: str) -> str:
    if len(letters) < SHORTEST_IN_CATEGORY or not category:
        return ""
    opening = slips.rough_sound(letters[:2])
    weights = {
        answer: weight
        for answer, weight in category_answers(lexicon, category).items()
        if answer[0] == letters[0] or slips.rough_sound(answer[:2]) == opening
    }
    if letters.endswith("S"):
        for answer, weight in list(weights.items()):
            plurals = (answer + "S", answer + "ES", answer[:-1] + "IES")
            weights |= dict.fromkeys(filter(lexicon.is_known, plurals), weight)

    def sounds_alike(answer: str) -> bool:
        return slips.rough_sound(letters_of(answer)) == slips.rough_sound(letters)

    def is_no_word_of_its_own(answer: str) -> bool:
        """RABBITT is a surname too, but not among the animals."""
        is_plain = len(letters) >= slips.SURE_FROM and sounds_alike(answer) and not asks_for_names(category)
        return is_plain or slips.is_rarer(letters, max(lexicon.frequency(answer), LISTED_FREQUENCY))

    near = (each for each in weights if slips.is_slip(letters, letters_of(each), any_letter_from=slips.SHORTEST))
    return min(
        filter(is_no_word_of_its_own, near),
        key=lambda each: (not sounds_alike(each), slips.distance(letters, letters_of(each)), -weights[each]),
        default="",
    )
