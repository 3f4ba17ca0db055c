"""The learned judge: how likely is an answer to fit a category, although no list says that it does?

A category is pictured by its wording and by examples. The examples are its list or, if it has none, borrowed words.
The answer, its facts and its other lists are measured against both, and a small network weighs the measurements.
Changing a measurement means training the network again, with tools/words/category_judge.py.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.answer import KIND_SIZES, Meaning, meaning_of
from engine.words.categories.borrowing import borrowed_examples, shares_by_likeness
from engine.words.categories.facts import facts
from engine.words.categories.list_index import list_index
from engine.words.categories.matching import is_topic, kind_list
from engine.words.categories.meanings import ASSOCIATION, meanings
from engine.words.categories.subject import Subject, subjects_of
from engine.words.categories.vectors import Floats, unit
from engine.words.categories.wording import Role, read_phrase, tokens_of
from engine.words.lists import CategoryList
from engine.words.store import data_file
from engine.words.text import letters_of

DATA = "category_judge.npz"
FEWEST_EXAMPLES = 4  # with a vector
NEAREST = (1, 3, 10)  # An answer is compared with this many of the examples that are most like it.
BORNE_OUT = 0.4  # how well a thing's facts must match each word of the wording
RELATED_FROM = 0.3  # likeness to the category's wording
RIVAL_BELOW = 0.6  # A list whose centre is less like the examples' than this is about something else.
STRANGERS = 2.0  # A kind with few listed words proves little, so each is taken to have this many that do not fit.
SMOOTHING = 0.2  # added to a count before its logarithm is taken


@dataclass(frozen=True)
class Opinion:
    chance: float
    is_guess: bool  # The answer's meaning is only a guess.
    may_accept: bool
    may_refuse: bool
    companion: str  # the example that is most like the answer


def profile_of(text: str, own: CategoryList | None, left_out: Collection[str]) -> "Profile | None":
    """None if there is too little to go on. The lists with the titles in `left_out` are not consulted."""
    subjects = subjects_of(text)
    shown = np.array([title not in left_out and not (own and title == own.title) for title in list_index().titles])
    examples = own.words if own else [word for subject in subjects for word in borrowed_examples(subject, shown)]
    if np.count_nonzero(meanings().numbers([letters_of(word) for word in examples]) >= 0) < FEWEST_EXAMPLES:
        return None
    return Profile(text, subjects, own, set(map(letters_of, examples)), shown)


class Profile:
    def __init__(
        self, text: str, subjects: list[Subject], own: CategoryList | None, examples: set[str], shown: NDArray[np.bool_]
    ) -> None:
        known, index, phrase = meanings(), list_index(), read_phrase(text)
        self.examples, self._shown = examples, shown

        # The examples.
        numbers = np.unique(known.numbers(list(examples)))
        self._numbers = numbers = numbers[numbers >= 0]
        self._vectors = known.word_vectors(numbers)
        mean = self._vectors.mean(axis=0)
        self._centre = unit(mean)
        # The direction that best parts them from all other listed words (Fisher's discriminant).
        direction = index.precision @ (mean - index.mean)
        self._direction = direction / np.sqrt(direction @ (mean - index.mean))
        # For each of WordNet's kinds, the share of its listed words that are examples. The sense -1 has none.
        below = known.count_below(numbers)
        purity = np.minimum(below / (index.listed_below + STRANGERS), 1)
        self._purity = np.append(purity, [0]) ** (1 / 3)

        # The wording. Where it is not understood, the examples stand in for it.
        self._is_unlisted_topic = own is None and is_topic(text)
        roles = {role for each in subjects for role in each.part.roles}
        self._is_qualified_kind = not own and bool(kind_list(text)) and not roles <= {Role.IS, Role.GOES_WITH}
        self._is_inside = self._is_unlisted_topic and roles == {Role.GOES_WITH} and "IN" in tokens_of(text)
        self._words = {word for part in phrase.parts for word in part.words}
        kinds = (int(each.kinds[0, 1]) for each in map(meaning_of, self._words) if each)
        self._kinds = {kind for kind in kinds if kind >= 0 and index.listed_below[kind] < KIND_SIZES[-1]}
        self._subjects = np.array([each.vector for each in subjects] or [self._centre])
        self._members = np.append(np.max([each.members for each in subjects] or [0 * purity], axis=0), [0])

        # What each other list has in common with the category.
        self._by_examples = index.centres @ self._centre
        self._by_wording = np.max([each.likeness_of_lists for each in subjects] or [0.7 * self._by_examples], axis=0)
        shared = index.shared_with(list(examples))
        expected = index.sizes * shared.sum() / index.sizes.sum()
        self._kinship = np.array(
            [
                self._by_examples,
                self._by_wording,
                np.sqrt(shared / index.sizes),
                np.sqrt(shared / len(examples)),
                np.log((shared + SMOOTHING) / (expected + SMOOTHING)),
                index.shared_with(list(self._words)) / max(len(self._words), 1),
            ]
        )
        self._votes = np.array([shares_by_likeness(self._by_wording, shown), (shared / len(examples)) ** 2])
        self._blend = sum((index.blend(each.vector, each.form, shown) for each in subjects), 0 * self._by_examples)
        self._blend_direction = index.direction_of(self._blend)

        # How well each thing with facts suits the category.
        fact_likeness = facts().likeness_to(list(examples))
        self._matches = np.max([each.fact_matches for each in subjects] or [0 * fact_likeness], axis=0)
        self._by_facts = np.vstack([self._matches, fact_likeness[1:]])

        self._traits = [
            own is not None,
            is_topic(text, own),
            phrase.named_freely or bool(own and own.holds_names),
            phrase.is_property,
            phrase.is_plain,
            any(each.is_narrowed for each in subjects),
            np.log1p(self._members.sum()),
            np.log(len(examples)),
            len(numbers) / len(examples),
            np.linalg.norm(mean),  # how alike the examples are
            (mean - index.mean) @ self._direction,  # how unlike other words
            (below * purity).max() / len(numbers),  # how nearly one branch of WordNet's tree
            np.log((shared[shown].sum() + 1) / len(examples)),
            self._by_wording[shown].max(),
            (self._subjects @ self._centre).max(),
            self._matches[2].max(),
            np.log1p((self._matches[0] > 0.5).sum()),
            fact_likeness[0].sum() / len(examples),
        ]

    def opinion(self, answer: str) -> Opinion | None:
        """None if nothing is known of what the answer means."""
        meaning = meaning_of(answer)
        if meaning is None:
            return None
        hidden_weights, hidden_bias, weights, bias = _network()
        odds = np.tanh(np.concatenate(self.measure(meaning)) @ hidden_weights + hidden_bias) @ weights + bias[0]
        likeness = self._vectors @ meaning.vectors[0] - (self._numbers == meanings().number(letters_of(answer)))
        companion = meanings().name(self._numbers[likeness.argmax()])
        chance = float(1 / (1 + np.exp(-odds)))
        return Opinion(
            chance, meaning.is_guess, self._may_accept(answer, meaning), self._may_refuse(meaning), companion
        )

    def _may_accept(self, answer: str, meaning: Meaning) -> bool:
        """Some words are much like the examples without fitting: COUNTRY among countries, a YACHT in a submarine."""
        is_like_the_place = not self._kinds.isdisjoint(meanings().lineage(int(meaning.senses[0])))
        if answer in self._words or meaning.is_filler or (self._is_unlisted_topic and is_like_the_place):
            return False
        # Its facts would say if a DOG purred, or if a WHALE were found in a submarine.
        if self._is_qualified_kind or (self._is_inside and facts().is_local[meaning.thing]):
            return bool(self._matches[2, meaning.thing] >= BORNE_OUT)
        return True

    def _may_refuse(self, meaning: Meaning) -> bool:
        """Borrowed examples are everyday words. A PERISCOPE is unlike them all, but plainly goes with SUBMARINE."""
        relation = (meaning.vectors @ self._subjects.T).max()
        return not (self._is_unlisted_topic and relation >= RELATED_FROM)

    def measure(self, meaning: Meaning) -> tuple[Floats, Floats]:
        """Traits of the category and the answer, and then evidence: the higher any of that, the likelier a fit."""
        lists = meaning.lists[self._shown[meaning.lists]]
        vector = meaning.vectors[0]
        kinship = self._kinship[:, lists] if len(lists) else np.zeros((len(self._kinship), 1))
        evidence = [
            *self._measure_meaning(meaning),
            *self._measure_rivals(vector),
            self._blend_direction @ vector,
            self._blend[lists].sum(),
            *self._by_facts[:, meaning.thing],
            *kinship.max(axis=1),
            *kinship.mean(axis=1),
            *np.sqrt(self._votes[:, lists].sum(axis=1)),
            bool(meaning.modifiers) and meaning.head in self.examples,
            not self.examples.isdisjoint(meaning.modifiers),
            meaning.head in self._words,
            not self._words.isdisjoint(meaning.modifiers),
        ]
        is_known = (meaning.thing >= 0, vector[ASSOCIATION].any(), bool(len(lists)))
        traits = [*self._traits, *meaning.traits, *is_known, np.log1p(len(lists))]
        return np.array(traits, np.float32), np.array(evidence, np.float32)

    def _measure_meaning(self, meaning: Meaning) -> list[float]:
        """For the answer as a word, for its best sense, and for its senses on average."""
        vectors = meaning.vectors
        likeness = np.array(
            [
                *_nearest(vectors @ self._vectors.T),
                vectors @ self._centre,
                (vectors - list_index().mean) @ self._direction,
                (vectors @ self._subjects.T).max(axis=1),
            ]
        )
        by_sense = np.vstack([likeness[:, 1:], self._members[meaning.senses], self._purity[meaning.kinds].T])
        return [*likeness[:, 0], *by_sense.max(axis=1), *by_sense @ meaning.weights]

    def _measure_rivals(self, vector: Floats) -> list[float]:
        """Does the answer belong better to some other list? An EEL is much like the snakes, but more like the fish."""
        likeness = np.where(self._shown, list_index().centres @ vector, -1)
        shares = shares_by_likeness(likeness, self._shown)
        return [
            -np.log1p(np.count_nonzero(likeness > self._centre @ vector)),
            -likeness.max(),
            -likeness[self._by_examples < RIVAL_BELOW].max(),
            float(shares @ self._by_examples),
            float(shares @ self._by_wording),
        ]


def _nearest(likeness: Floats) -> list[Floats]:
    best_first = -np.sort(-likeness)
    return [best_first[..., :count].mean(axis=-1) for count in NEAREST]


@cache
def _network() -> tuple[Floats, ...]:
    with np.load(data_file(DATA)) as data:
        return tuple(data[layer] for layer in ("hidden_weights", "hidden_bias", "weights", "bias"))
