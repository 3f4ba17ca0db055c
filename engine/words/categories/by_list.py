"""Judges an answer in a category that has a list."""

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.words.categories.fit import MIGHT_FIT, NO_LINK, UNKNOWN_MEANING, Fit, Limits, Verdict, much_like
from engine.words.categories.matching import is_topic, kind_asked_for
from engine.words.categories.wording import read_phrase
from engine.words.lexicon import Lexicon
from engine.words.lists import CategoryList, all_lists, category_cards
from engine.words.spelling.phrases import what_it_is

if TYPE_CHECKING:
    from engine.words.categories.list_model import ListModel

# For a word that is left out of its category's list. They were chosen with the results on real answers in view.
FOR_A_LISTED_KIND = Limits(0.09, 0.75)
FOR_A_CARDS_TOPIC = Limits(0.08, 0.85)  # these are wide subjects, where players reach furthest
FOR_A_LISTED_TOPIC = Limits(0.24, 0.95)
FOR_LISTED_NAMES = Limits(0.15, 0.9)
FOR_LISTED_TITLES = Limits(0, 0.93)  # any word may be the name of a film
DOUBTFUL_PHRASE = 0.2  # below this chance, a phrase is no more of a kind than its head is


def judge_by_list(lexicon: Lexicon, own: CategoryList, written: str, singular: str) -> Fit:
    if own.lists(written) or own.lists(singular):
        return Fit(Verdict.YES, "on the category's list")
    if own not in all_lists() and (broader := kind_asked_for(own.title)):
        fit = judge_by_list(lexicon, broader, written, singular)
        return MIGHT_FIT if fit.verdict is Verdict.YES else fit
    if own.rules_out(written) or own.rules_out(singular):
        return Fit(Verdict.NO, "close, but not one of them")
    opinions = [opinion for form in sorted({written, singular}) if (opinion := _list_model(own).opinion(form))]
    if not opinions:
        return UNKNOWN_MEANING
    best = max(opinions, key=lambda opinion: opinion.chance)
    limits = _limits_for_list(own)
    if best.chance >= limits.yes_from:
        return much_like(lexicon, best.companion)
    if best.chance < DOUBTFUL_PHRASE and " " in singular and limits is FOR_A_LISTED_KIND:
        fit = judge_by_list(lexicon, own, what_it_is(singular), what_it_is(singular))
        if fit.verdict is Verdict.NO:
            return fit
    return NO_LINK if best.chance < limits.no_below and best.may_refuse else MIGHT_FIT


def _limits_for_list(own: CategoryList) -> Limits:
    if own.holds_names:
        return FOR_LISTED_TITLES if read_phrase(own.names[0]).asks_for_titles else FOR_LISTED_NAMES
    if not is_topic(own):
        return FOR_A_LISTED_KIND
    return FOR_A_CARDS_TOPIC if any(own.names[0] in card for card in category_cards()) else FOR_A_LISTED_TOPIC


@lru_cache(maxsize=4)
def _list_model(own: CategoryList) -> "ListModel":
    from engine.words.categories.list_model import ListModel  # numpy takes a tenth of a second to load

    return ListModel(own)
