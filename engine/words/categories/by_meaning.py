"""Judges an answer in a category that has no list, by what the category's words mean."""

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.words.categories.fit import MIGHT_FIT, NO_LINK, UNKNOWN_MEANING, Fit, Limits, Verdict, much_like
from engine.words.categories.wording import read_phrase
from engine.words.lexicon import Lexicon
from engine.words.spelling.phrases import what_it_is
from engine.words.text import letters_of

if TYPE_CHECKING:
    from engine.words.categories.model import CategoryModel, Opinion

FOR_A_KIND = Limits(0.15, 0.80)
FOR_AN_OUTSIDER = Limits(0.15, 0.98)  # FEATHER is close to the birds, but WordNet would have it among them
FOR_A_TOPIC = Limits(0.16, 0.92)  # almost anything may turn up in a garage
FOR_A_NAME = Limits(0, 0.93)  # any word may be the name of a film
FOR_A_CLAUSE = Limits(0, 0.95)  # it may have been misread
FOR_A_PROPERTY = Limits(0, 1)  # nearness of meaning cannot tell what is red or sticky


def judge_by_meaning(lexicon: Lexicon, text: str, written: str, singular: str) -> Fit:
    category = _understand(text)
    if category is None:
        return Fit(Verdict.ASK, "I can't judge this category")
    forms = sorted({letters_of(written), letters_of(singular), singular})
    opinions = [opinion for form in forms if (opinion := category.opinion(form))]
    if not opinions:
        return _judge_by_parts(lexicon, text, singular, category) if " " in singular else UNKNOWN_MEANING
    best = max(opinions, key=lambda opinion: opinion.chance)
    limits = _limits(text, category, best)
    if best.chance >= limits.yes_from:
        if best.kind and not lexicon.is_rude(best.kind):
            return Fit(Verdict.YES, f"a kind of {best.kind.lower()}")
        return much_like(lexicon, best.companion)
    return NO_LINK if best.chance < limits.no_below and best.may_refuse else MIGHT_FIT


def _judge_by_parts(lexicon: Lexicon, text: str, phrase: str, category: "CategoryModel") -> Fit:
    """A phrase is what its head is, so TABLE SALT is no furniture. Any of its words may tie it to a topic."""
    fit = judge_by_meaning(lexicon, text, what_it_is(phrase), what_it_is(phrase))
    if fit.verdict is Verdict.NO and category.is_topic:
        others = (judge_by_meaning(lexicon, text, part, part).verdict for part in phrase.split())
        return fit if all(verdict is Verdict.NO for verdict in others) else MIGHT_FIT
    return fit


def _limits(text: str, category: "CategoryModel", opinion: "Opinion") -> Limits:
    phrase = read_phrase(text)
    if phrase.is_property:
        return FOR_A_PROPERTY
    if phrase.named_freely:
        return FOR_A_NAME
    if not phrase.is_plain:
        return FOR_A_CLAUSE
    if category.is_topic:
        return FOR_A_TOPIC
    return FOR_AN_OUTSIDER if category.is_well_covered and not opinion.vouched_for and not opinion.kind else FOR_A_KIND


@lru_cache(maxsize=8)
def examples(text: str) -> tuple[str, ...]:
    phrase = read_phrase(text)
    category = _understand(text) if phrase.is_plain and not (phrase.is_property or phrase.named_freely) else None
    return tuple(category.examples()) if category else ()


@lru_cache(maxsize=8)
def _understand(text: str) -> "CategoryModel | None":
    from engine.words.categories.model import understand  # numpy takes a tenth of a second to load

    return understand(read_phrase(text))
