"""How likely an answer is to fit one of our own categories, although its list leaves it out.

The answer is measured against the listed words by meaning, by WordNet's tree, and by the other lists that hold it.
tools/words/list_judge.py trains the network that weighs the measurements.
"""

from dataclasses import dataclass

import numpy as np

from engine.words.categories.list_index import list_index
from engine.words.categories.matching import is_topic
from engine.words.categories.meanings import Floats, Numbers, meanings, unit
from engine.words.categories.neighbours import measure_rivals
from engine.words.categories.network import chance_from
from engine.words.categories.wording import category_key, singular_token
from engine.words.lists import CategoryList
from engine.words.spelling.phrases import head_place, what_it_is
from engine.words.spelling.word_list import is_plain_word, listed
from engine.words.text import letters_of

DATA = "list_judge.npz"
CONTEXT_INPUTS = 16  # the measurements after these are evidence: the higher, the likelier a fit
NEAREST = 10
FEWEST_WORDS = 4  # with a vector, for a list to be judged by
HEAD_WEIGHT = 1.5  # of a phrase's head in its vector, where each other word has 1
PURITY_DOUBT = 2.0  # a kind with few listed words proves little, so each is taken to have this many strangers too
KIND_SIZES = (3, 30, 300)  # listed words in a narrow, a middling and a broad kind: OWL, BIRD, ANIMAL
SMOOTHING = 0.2  # added to a count before its logarithm is taken


@dataclass(frozen=True)
class Meaning:
    """What is known of a singular word or phrase."""

    answer: str
    vector: Floats | None  # None for a word that only our lists have
    senses: Numbers
    shares: Floats  # of its uses, by sense
    lists: Numbers  # those that hold it
    is_guesswork: bool  # neither WordNet nor a list has it, so its vector may reflect little more than its letters


@dataclass(frozen=True)
class ListOpinion:
    chance: float
    may_refuse: bool
    companion: str  # the listed word that is most like it


def meaning_of(answer: str) -> Meaning | None:
    known, index = meanings(), list_index()
    lists = index.lists_with(letters_of(answer))
    parts = [singular_token(part) for part in answer.split()]
    head = parts[head_place(answer.split())]
    whole = known.numbers([answer, letters_of(answer)])
    kind = known.numbers([singular_token(what_it_is(answer))])
    if whole.max() >= 0:
        numbers, weights, kind = whole[whole >= 0][:1], np.ones(1), whole[whole >= 0]
    else:
        numbers = np.append(known.numbers(parts), kind)
        weights = np.array([1] * len(parts) + [HEAD_WEIGHT - 1])[numbers >= 0]
        numbers = numbers[numbers >= 0]
    if not len(numbers) and not len(lists):
        return None
    vector = unit(weights.astype(np.float32) @ known.vectors(known.word_rows[numbers])) if len(numbers) else None
    senses, shares = known.senses(int(kind[0]))
    return Meaning(answer, vector, senses, shares, lists, not (len(senses) or len(lists) or is_plain_word(head)))


class ListModel:
    def __init__(self, category: CategoryList) -> None:
        known, index = meanings(), list_index()
        self._category = category
        self._name_words = {word for name in category.names[:2] for word in category_key(name).split()}
        letters = [letters_of(word) for word in category.words]
        numbers = np.unique(known.numbers(letters))
        self._numbers = numbers[numbers >= 0]
        self._vectors = known.vectors(known.word_rows[self._numbers])
        self._total = self._vectors.sum(axis=0)
        self._below = known.count_below(self._numbers)
        self._shared = index.shared_with(letters)
        self._others = np.array([title != category.names[0] for title in index.titles])
        self._centres = index.centres[self._others]
        self._agreement = self._centres @ unit(self._total)
        purity = self._below / (index.listed_below + PURITY_DOUBT)
        self._traits = [
            is_topic(category),
            category.holds_names,
            float(np.log(len(letters))),
            len(self._numbers) / len(letters),
            float(np.linalg.norm(self._total)) / max(len(self._numbers), 1),
            float((self._below * purity).max()) / max(len(self._numbers), 1),  # is the list one branch of the tree?
            float(np.log((self._shared.sum() + 1) / index.sizes.sum())),  # how much of any list is on this one
            self._measure_side(self._vectors, self._total, len(self._numbers)).mean() if len(self._numbers) else 0,
        ]

    def opinion(self, answer: str) -> ListOpinion | None:
        """None if nothing is known of what the answer means."""
        meaning = meaning_of(answer)
        if meaning is None or not (measurements := self.measure(meaning)):
            return None
        companion = (
            "" if meaning.vector is None else meanings().name(self._numbers[np.argmax(self._vectors @ meaning.vector)])
        )
        return ListOpinion(chance_from(DATA, measurements), not meaning.is_guesswork, companion)

    def measure(self, meaning: Meaning) -> list[float]:
        """The network's inputs, if there is anything to go on. A listed answer is measured as if it were left out."""
        known = meanings()
        lists = meaning.lists[self._others[meaning.lists]]
        if len(self._numbers) < FEWEST_WORDS or (meaning.vector is None and not len(lists)):
            return []
        vector = unit(list_index().centres[lists].sum(axis=0)) if meaning.vector is None else meaning.vector
        is_listed = self._category.lists(meaning.answer)
        itself = self._numbers == known.number(letters_of(meaning.answer))
        words = self._vectors[~itself] if itself.any() else self._vectors
        total = self._total - self._vectors[itself].sum(axis=0)
        centre = unit(total)
        senses = known.vectors(known.sense_rows[meaning.senses]) if len(meaning.senses) else vector[None]
        weights = meaning.shares / meaning.shares.sum() if len(meaning.senses) else np.ones(1)
        both = np.vstack([vector, senses])
        nearest = -np.sort(-both @ words.T)[:, :NEAREST]
        sides = self._measure_side(both, total, len(words))
        kinds = self._measure_kinds(meaning, is_counted=bool(itself.any()))
        by_sense = [nearest[1:, :3].mean(axis=1), senses @ centre, sides[1:], *kinds]
        entry = listed(letters_of(meaning.answer))
        return [
            *self._traits,
            " " in meaning.answer,
            meaning.vector is None,
            bool(len(meaning.senses)),
            float(meaning.shares.sum()),
            float(np.log1p(len(meaning.senses))),
            entry.frequency if entry else 0,
            bool(len(lists)),
            float(np.log1p(len(lists))),
            *(float(nearest[0, :count].mean()) for count in (1, 3, NEAREST)),
            float(centre @ vector),
            float(sides[0]),
            -float(np.log1p(np.count_nonzero(self._centres @ vector > centre @ vector))),
            *measure_rivals(self._centres, vector, self._agreement),
            *(float(values.max()) for values in by_sense),
            *(float(values @ weights) for values in by_sense),
            *self._measure_lists(lists, is_listed),
            *self._measure_parts(meaning.answer.split()),
        ]

    @staticmethod
    def _measure_side(vectors: Floats, total: Floats, count: int) -> Floats:
        """How far each lies from all listed words towards this list, in standard deviations (Fisher's rule)."""
        index = list_index()
        offset = total / count - index.mean
        direction = index.precision @ offset
        sides = (vectors - index.mean) @ direction / np.sqrt(direction @ offset)
        return np.asarray(sides, np.float32)

    def _measure_kinds(self, meaning: Meaning, *, is_counted: bool) -> list[Floats]:
        """By sense: how much of its best kind is on this list, and how much of its nearest kind of each size."""
        known, everyone = meanings(), list_index().listed_below
        lineages = [list(known.ancestors(int(sense))) for sense in meaning.senses]
        found = np.zeros((1 + len(KIND_SIZES), max(len(lineages), 1)), np.float32)
        own_count: dict[int, float] = {}
        for lineage, weight in zip(lineages, known.weigh_shares(meaning.shares).tolist(), strict=True):
            own_count |= {kind: own_count.get(kind, 0) + weight for kind in lineage}
        for place, lineage in enumerate(lineages):
            own = np.array([own_count[kind] for kind in lineage])
            ours = np.maximum(self._below[lineage] - own * is_counted, 0)
            listed_words = np.maximum(everyone[lineage] - own * bool(len(meaning.lists)), ours)
            purity = ours / (listed_words + PURITY_DOUBT)
            nearest = np.where(listed_words >= np.array(KIND_SIZES)[:, None], listed_words, np.inf).argmin(axis=1)
            found[:, place] = np.append(purity.max(), purity[nearest]) ** (1 / 3)  # small shares differ in importance
        return list(found)

    def _measure_lists(self, lists: Numbers, is_listed: bool) -> list[float]:
        """How much the other lists that hold the answer have in common with this one."""
        if not len(lists):
            return [0.0] * 8
        index = list_index()
        shared, sizes = np.maximum(self._shared[lists] - is_listed, 0), index.sizes[lists]
        of_theirs = np.sqrt(shared / sizes)
        of_ours = np.sqrt(shared / len(self._category.words))
        lift = np.log((shared + SMOOTHING) / (sizes * (self._shared.sum() / index.sizes.sum()) + SMOOTHING))
        agreement = index.centres[lists] @ unit(self._total)
        return [float(value) for each in (of_theirs, of_ours, lift, agreement) for value in (each.max(), each.mean())]

    def _measure_parts(self, parts: list[str]) -> list[float]:
        """Is the phrase's head listed, as in GOLDEN EAGLE? Is another word, and does the head name the category?"""
        others = [singular_token(part) for part in parts]
        head = others.pop(head_place(parts))
        if not others:
            return [False] * 4
        other_listed = any(map(self._category.lists, others))
        return [
            self._category.lists(head),
            other_listed,
            head in self._name_words,
            not self._name_words.isdisjoint(others),
        ]
