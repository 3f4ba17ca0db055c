"""Weighs what our lists and the learned judge say about a known word, and gives a verdict with its reason."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from engine.words.categories.matching import is_topic, kind_list, list_for, near_list, quality_list
from engine.words.categories.wording import category_key, may_be_a_subject, read_phrase
from engine.words.lexicon import Lexicon
from engine.words.lists import CategoryList, category_cards

if TYPE_CHECKING:
    from engine.words.categories.profile import Opinion, Profile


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


ON_THE_LIST = Fit(Verdict.YES, "on the category's list")
MIGHT_FIT = Fit(Verdict.ASK, "it might fit")
UNKNOWN_MEANING = Fit(Verdict.ASK, "I don't know what it means")
NO_LINK = Fit(Verdict.NO, "I see no link to the category")

# These were chosen with the results on real answers in view. They lean towards asking, since refusing a good
# answer takes points unasked.
LIMITS = {
    "listed kind": Limits(0.034, 0.6),
    "listed names": Limits(0.2, 0.75),
    "listed titles": Limits(0, 0.9),  # Any word may be the name of a film.
    "card's topic": Limits(0.02, 0.88),  # These are wide subjects, where players reach furthest.
    "listed topic": Limits(0.045, 0.97),
    "kind": Limits(0.14, 0.56),
    "narrowed kind": Limits(0.22, 0.58),
    "names": Limits(0, 0.5),
    "topic": Limits(0.13, 0.81),
    "near topic": Limits(0.18, 0.87),  # The judge is poor at telling which of the near list's words fit.
    "clause": Limits(0.03, 0.76),  # It may have been misread.
}
CAUTION = 0.4  # scales the lower limit for an answer whose meaning is only a guess
SUBJECT_CHANCE = 0.4  # from which a word may have to do with a subject


class Category:
    """The lists with the titles in `left_out` are not consulted, which measures how a category with no list fares."""

    def __init__(self, text: str, left_out: frozenset[str]) -> None:
        self._text, self._left_out = text, left_out
        self._own = self._usable(list_for(text))
        others = (None, None, None) if self._own else (near_list(text), kind_list(text), quality_list(text))
        self._near, self._kind, self._quality = map(self._usable, others)

    def fit(self, lexicon: Lexicon, written: str, singular: str) -> Fit:
        """Both forms have their spaces."""
        fit = self._fit(lexicon, (written, singular))
        if fit.verdict is Verdict.NO and self._is_of_the_subject((written, singular)):
            return Fit(Verdict.ASK, "it has to do with the subject")
        return fit

    def _fit(self, lexicon: Lexicon, forms: tuple[str, str]) -> Fit:
        if _holds(self._own, forms) or (_holds(self._kind, forms) and _holds(self._quality, forms)):
            return ON_THE_LIST
        if self._own and any(map(self._own.rules_out, forms)):
            return Fit(Verdict.NO, "close, but not one of them")
        fit = self._judged(lexicon, forms)
        if self._kind:
            # Whatever the rest of "animals that purr" means, a TABLE is no animal, and a CAT may be right.
            of_its_kind = category_for(self._kind.title, self._left_out).fit(lexicon, *forms)
            if of_its_kind.verdict is Verdict.NO:
                return MIGHT_FIT if fit.verdict is Verdict.YES else of_its_kind
            if self._quality or (of_its_kind.verdict is Verdict.YES and fit.verdict is Verdict.NO):
                return MIGHT_FIT
        return fit

    def answers(self, lexicon: Lexicon) -> list[str]:
        """Those that surely fit: its list or, with no list, the examples that it would accept."""
        if self._own:
            return list(self._own.words)
        if self._kind and self._quality:
            return [word for word in self._kind.words if self._quality.lists(word)]
        examples = sorted(self._near.common) if self._near else []
        if self._profile and self._sort in ("kind", "topic") and not read_phrase(self._text).is_property:
            examples += sorted(self._profile.examples)
        return [word for word in examples if self.fit(lexicon, word, word).verdict is Verdict.YES]

    @property
    def is_understood(self) -> bool:
        return bool(self._own or self._kind or self._near or self._profile)

    def _judged(self, lexicon: Lexicon, forms: tuple[str, str]) -> Fit:
        opinion, limits = self._opinion(forms), LIMITS[self._sort]
        if opinion is None:
            return UNKNOWN_MEANING if self._profile else Fit(Verdict.ASK, "I can't judge this category")
        if opinion.chance >= limits.yes_from and opinion.may_accept:
            may_be_named = lexicon.may_suggest(opinion.companion)
            return Fit(Verdict.YES, f"much like {lexicon.spaced(opinion.companion)}" if may_be_named else "it fits")
        if _holds(self._near, forms) or not opinion.may_refuse:
            return MIGHT_FIT
        return NO_LINK if opinion.chance < limits.no_below * (CAUTION if opinion.is_guess else 1) else MIGHT_FIT

    def _opinion(self, forms: tuple[str, str]) -> "Opinion | None":
        opinions = filter(None, map(self._profile.opinion, set(forms))) if self._profile else ()
        return max(opinions, key=lambda opinion: opinion.chance, default=None)

    @cached_property
    def _sort(self) -> str:
        """Its key in LIMITS."""
        own, phrase = self._own, read_phrase(self._own.title if self._own else self._text)
        if own and own.holds_names:
            return "listed titles" if phrase.asks_for_titles else "listed names"
        if own and not is_topic(own.title, own):
            return "listed kind"
        if own:
            return "card's topic" if any(own.title in card for card in category_cards()) else "listed topic"
        if phrase.named_freely:
            return "names"
        if self._near and is_topic(self._text):
            return "near topic"
        if not phrase.is_plain:
            return "clause"
        if is_topic(self._text):
            return "topic"
        return "narrowed kind" if self._kind else "kind"

    @cached_property
    def _profile(self) -> "Profile | None":
        from engine.words.categories.profile import profile_of  # numpy takes a tenth of a second to load.

        # A near heading's list would speak for all its words, and only some of them fit.
        left_out = [*self._left_out, *([self._near.title] if self._near else [])]
        return profile_of(self._own.title if self._own else self._text, self._own, left_out)

    def _is_of_the_subject(self, forms: tuple[str, str]) -> bool:
        """A REFEREE is no sport, but "sport" may ask for anything to do with it (ruling C7)."""
        if is_topic(self._text, self._own):
            return False
        subject = f"things to do with {category_key(self._text)}"
        if _holds(self._usable(list_for(subject)), forms):
            return True
        opinion = category_for(subject, self._left_out)._opinion(forms) if may_be_a_subject(self._text) else None
        return opinion is not None and opinion.chance >= SUBJECT_CHANCE

    def _usable(self, found: CategoryList | None) -> CategoryList | None:
        return None if found is None or found.title in self._left_out else found


@lru_cache(maxsize=4)
def category_for(text: str, left_out: frozenset[str]) -> Category:
    return Category(text, left_out)


def _holds(found: CategoryList | None, forms: tuple[str, str]) -> bool:
    return found is not None and any(map(found.lists, forms))
