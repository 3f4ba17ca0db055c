"""Does a word fit a category? The answer is yes, no, or ask the table, with a reason."""

from collections.abc import Mapping
from functools import lru_cache

from engine.words.categories.fit import MIGHT_FIT, UNKNOWN_MEANING, Fit, Verdict, category_for
from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.matching import list_for
from engine.words.categories.plurals import singular_of, spaced_singular
from engine.words.categories.wording import category_key, read_phrase
from engine.words.guessing.slips import corrected, is_beyond_doubt
from engine.words.lexicon import Lexicon, Spelling
from engine.words.lists import category_cards
from engine.words.spelling.phrases import split_in_two
from engine.words.spelling.word_list import listed
from engine.words.text import letters_of

__all__ = ["Fit", "Verdict", "category_answers", "category_cards", "category_key", "category_words", "judge_category"]

WORDS_TO_TRY_FOR_A_LETTER_RULE = 8000
COMMON_ANSWER_WEIGHT = 6.0
USUAL_FREQUENCY = 3.5  # Zipf, of an answer that has a weight of 1
RAREST_FREQUENCY = 2.0  # what a phrase or a rarer word is taken to have


@lru_cache(maxsize=1024)
def judge_category(lexicon: Lexicon, category: str, word: str, left_out: frozenset[str] = frozenset()) -> Fit:
    """The category is any text: a kind of thing, a topic, or a rule about letters.

    The lists with the titles in `left_out` are not consulted, which shows how a category with no list fares.
    """
    letters, singular = letters_of(word), singular_of(lexicon, word, category).scores_as
    rule, rest = split_letter_rule(category)
    if rule and not (rule.holds(letters) or rule.holds(singular)):
        return Fit(Verdict.NO, rule.broken)
    if rule and not rest:
        return Fit(Verdict.YES, rule.kept)

    def fit_of(answer: str) -> Fit:
        return category_for(rest, left_out).fit(lexicon, lexicon.spaced(answer), spaced_singular(lexicon, answer))

    if lexicon.spelling(word) is not Spelling.UNKNOWN:
        return fit_of(word)
    # A plain slip is refused if its word would be. Cutting a word in two may speak for it, but not against it.
    if is_beyond_doubt(word) and not asks_for_names(rest) and (right := corrected(lexicon, word)):
        fit = fit_of(right)
        return MIGHT_FIT if fit.verdict is Verdict.YES else fit
    fit = fit_of(split_in_two(word) or word)
    return UNKNOWN_MEANING if fit.verdict is Verdict.NO else fit


def is_understood(category: str) -> bool:
    """If not, every word is left to the table."""
    rule, rest = split_letter_rule(category)
    return bool(rule and not rest) or category_for(rest, frozenset()).is_understood


def asks_for_names(category: str) -> bool:
    own = list_for(category)
    return own.holds_names if own else read_phrase(category).named_freely


def category_words(lexicon: Lexicon, category: str) -> list[str]:
    """The single words among `category_answers`, commonest in English first."""
    words = (word for word in category_answers(lexicon, category) if " " not in word)
    return sorted(words, key=lambda word: (-lexicon.frequency(word), word))


@lru_cache(maxsize=8)
def category_answers(lexicon: Lexicon, category: str) -> Mapping[str, float]:
    """Singular answers that surely fit, never rude or banned, each weighted by how often people may give it.

    A phrase has its spaces. An ordinary answer weighs about 1, and the mapping is empty if none is known.
    """
    rule, rest = split_letter_rule(category)
    own = list_for(rest)
    common = own.common if own else frozenset()
    if rule and not rest:
        words = lexicon.everyday_words(WORDS_TO_TRY_FOR_A_LETTER_RULE)
        words = [word for word in words if lexicon.in_glossary(word) and singular_of(lexicon, word).scores_as == word]
    else:
        words = category_for(rest, frozenset()).answers(lexicon)
    return {
        word: _familiarity(word) * (COMMON_ANSWER_WEIGHT if word in common else 1)
        for word in words
        if len(word) >= 3 and lexicon.may_suggest(word) and (not rule or rule.holds(letters_of(word)))
    }


def unload_judge() -> None:
    """Lets go of its tables, which load again when they are next needed."""
    from engine.words.categories import answer, facts, list_index, meanings  # numpy is slow to load.

    tables = (facts.facts, list_index.list_index, meanings.meanings)
    for cached in (*tables, category_for, answer.meaning_of, meanings.Meanings.lineage):
        cached.cache_clear()


def _familiarity(word: str) -> float:
    """Doubles for each tenfold rise in frequency."""
    entry = listed(word)
    return 2 ** (max(entry.frequency if entry else 0, RAREST_FREQUENCY) - USUAL_FREQUENCY)
