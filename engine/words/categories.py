"""Does a word fit a category? The answer is yes, no, or ask the table, with a reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.words.category_text import category_key, read_phrase
from engine.words.letter_rules import split_letter_rule
from engine.words.lexicon import Lexicon, Trait, listed
from engine.words.own_categories import all_categories, category_cards, own_category
from engine.words.phrases import head_place, split_in_two
from engine.words.plurals import singular_of
from engine.words.text import letters_of

if TYPE_CHECKING:
    from engine.words.category_model import CategoryModel, Opinion

__all__ = ["Fit", "Verdict", "category_answers", "category_cards", "category_key", "category_words", "judge_category"]

WORDS_TO_TRY_FOR_A_LETTER_RULE = 8000
COMMON_ANSWER_WEIGHT = 6.0
USUAL_FREQUENCY = 3.5  # Zipf, of an answer that has a weight of 1
RAREST_FREQUENCY = 2.0  # what a phrase or a rarer word is taken to have


class Verdict(StrEnum):
    YES = auto()
    NO = auto()
    ASK = auto()


@dataclass(frozen=True)
class Fit:
    verdict: Verdict
    reason: str  # short, and never repeats the word, which may be rude


@dataclass(frozen=True)
class Limits:
    """Between these chances that a word fits, the table is asked."""

    no_below: float
    yes_from: float


FOR_A_KIND = Limits(0.20, 0.80)
FOR_AN_OUTSIDER = Limits(0.20, 0.98)  # FEATHER is close to the birds, but WordNet would have it among them
FOR_A_TOPIC = Limits(0.04, 0.88)  # almost anything may turn up in a garage
FOR_A_NAME = Limits(0, 0.93)  # any word may be the name of a film
FOR_A_PROPERTY = Limits(0, 1)  # nearness of meaning cannot tell what is red or sticky


def judge_category(lexicon: Lexicon, category: str, word: str) -> Fit:
    """The category is any text: a kind of thing, a topic, or a rule about letters."""
    letters, singular = letters_of(word), singular_of(lexicon, word, category).scores_as
    rule, rest = split_letter_rule(category)
    if rule and not (rule.holds(letters) or rule.holds(singular)):
        return Fit(Verdict.NO, rule.broken)
    if rule and not rest:
        return Fit(Verdict.YES, rule.kept)
    own = own_category(rest)
    if own and (own.lists(letters) or own.lists(singular)):
        return Fit(Verdict.YES, "on the category's list")
    if own and own.rules_out(singular):
        return Fit(Verdict.NO, "close, but not one of them")
    parts = (lexicon.spaced(word) if lexicon.entry(word) else split_in_two(letters) or word).split()
    if len(parts) > 1:
        return judge_category(lexicon, rest, parts[head_place(parts)])
    return _judge_by_meaning(lexicon, rest, {letters, singular})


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
    common: frozenset[str] = frozenset()
    if rule and not rest:
        words = lexicon.everyday_words(WORDS_TO_TRY_FOR_A_LETTER_RULE)
        words = [word for word in words if lexicon.in_glossary(word) and singular_of(lexicon, word).scores_as == word]
    elif own := own_category(rest):
        words, common = list(own.words), own.common
    else:
        words = [word for word in _examples(rest) if lexicon.has(word, Trait.NOUN)]
    return {
        word: _familiarity(word) * (COMMON_ANSWER_WEIGHT if word in common else 1)
        for word in words
        if len(word) >= 3 and lexicon.may_suggest(word) and (not rule or rule.holds(letters_of(word)))
    }


def _familiarity(word: str) -> float:
    """Doubles for each tenfold rise in frequency."""
    entry = listed(word)
    return 2 ** (max(entry.frequency if entry else 0, RAREST_FREQUENCY) - USUAL_FREQUENCY)


def _judge_by_meaning(lexicon: Lexicon, text: str, forms: set[str]) -> Fit:
    category = _understand(text)
    if category is None:
        return Fit(Verdict.ASK, "I can't judge this category")
    opinions = [opinion for form in sorted(forms) if (opinion := category.opinion(form))]
    if not opinions:
        return Fit(Verdict.ASK, "I don't know what it means")
    best = max(opinions, key=lambda opinion: opinion.chance)
    limits = _limits(text, category, best)
    if best.chance >= limits.yes_from:
        if best.kind and not lexicon.is_rude(best.kind):
            return Fit(Verdict.YES, f"a kind of {best.kind.lower()}")
        return Fit(Verdict.YES, f"much like {best.companion}" if lexicon.may_suggest(best.companion) else "it fits")
    if best.chance >= limits.no_below or best.vouched_for:
        return Fit(Verdict.ASK, "it might fit")
    return Fit(Verdict.NO, "I see no link to the category")


def _limits(text: str, category: "CategoryModel", opinion: "Opinion") -> Limits:
    phrase = read_phrase(text)
    if phrase.is_property:
        return FOR_A_PROPERTY
    if phrase.named_freely and not own_category(text):
        return FOR_A_NAME
    if category.is_topic:
        return FOR_A_TOPIC
    return FOR_AN_OUTSIDER if category.is_well_covered and not opinion.vouched_for and not opinion.kind else FOR_A_KIND


@lru_cache(maxsize=8)
def _examples(text: str) -> tuple[str, ...]:
    phrase = read_phrase(text)
    category = None if phrase.is_property or phrase.named_freely else _understand(text)
    return tuple(category.examples()) if category else ()


@lru_cache(maxsize=8)
def _understand(text: str) -> "CategoryModel | None":
    from engine.words.category_model import understand  # numpy takes a tenth of a second to load

    own = own_category(text)
    if own is None:
        return understand(read_phrase(text), (), all_categories())
    others = [other for other in all_categories() if other is not own]
    return next(filter(None, (understand(read_phrase(name), own.words, others) for name in own.names)), None)
