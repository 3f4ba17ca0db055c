"""Tells a clear misspelling, which scores nothing, from a name or a new word that the device lacks (ruling C6)."""

from functools import lru_cache

from engine.words.categories.judge import Verdict, asks_for_names, category_answers, judge_category
from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.wording import read_phrase
from engine.words.guessing.slips import (
    SHORTEST,
    corrected,
    distance,
    is_beyond_doubt,
    is_rarer,
    is_slip,
    listed_misspelling,
    rough_sound,
)
from engine.words.lexicon import Lexicon, Spelling
from engine.words.text import letters_of

SHORTEST_IN_CATEGORY = 4
LISTED_FREQUENCY = 3.5  # Zipf: what an answer to the category counts as, at least


@lru_cache(maxsize=256)
def intended(lexicon: Lexicon, word: str, category: str = "") -> str:
    """The right spelling if the word is clearly a misspelling, or else "". A phrase comes back with its spaces."""
    if lexicon.spelling(word) is not Spelling.UNKNOWN:
        return ""
    letters, subject = letters_of(word), split_letter_rule(category)[1]
    if any(part.head in ("NAME", "SURNAME", "NICKNAME") for part in read_phrase(subject).parts):
        return ""  # people spell their own names as they like
    if listed_misspelling(letters):
        return corrected(lexicon, letters)
    if found := _among_the_answers(lexicon, letters, subject):
        return found
    right = "" if asks_for_names(subject) else corrected(lexicon, word)  # GORILLAZ is no mistake
    if right and subject and not is_beyond_doubt(word):  # TOMME, written for a cheese, was not meant as TOME
        return "" if judge_category(lexicon, subject, right).verdict is Verdict.NO else right
    return right


def _among_the_answers(lexicon: Lexicon, letters: str, category: str) -> str:
    if len(letters) < SHORTEST_IN_CATEGORY or not category:
        return ""
    answers = category_answers(lexicon, category)
    singulars = [
        answer for answer in answers if answer[0] == letters[0] or rough_sound(answer[:2]) == rough_sound(letters[:2])
    ]
    forms = {answer: answers[answer] for answer in singulars}
    if letters.endswith("S"):
        plurals = (
            (each, answer) for answer in singulars for each in (answer + "S", answer + "ES", answer[:-1] + "IES")
        )
        forms |= {plural: answers[answer] for plural, answer in plurals if lexicon.is_known(plural)}
    slips = [
        form
        for form in forms
        if is_slip(letters, letters_of(form), any_letter_from=SHORTEST)
        and is_rarer(letters, max(lexicon.frequency(form), LISTED_FREQUENCY))
    ]
    alike = [form for form in slips if rough_sound(letters_of(form)) == rough_sound(letters)]
    return min(alike or slips, key=lambda form: (distance(letters, letters_of(form)), -forms[form]), default="")
