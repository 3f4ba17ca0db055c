"""Finds the words most likely to have been misspelled as a given werd.

A word is a chain of units, each some letters and the sound they make: ROCK is R, O, CK. For each style of speller the
data gives the chance of a unit being written as any short spelling. A beam search down a tree of all the words' units
adds up the ways of writing each word as the werd. tools/words/spelling_model.py makes the tables.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.words.store import data_file

DATA = "guesser.npz"
BEAM = 190
HOPELESS = 2e-6  # a path this much less likely than the best word so far is dropped
LONGEST_WERD = 20  # later letters are ignored; the board is 15 wide
LONGEST_SPELLING = 4
VOWELS = "AEIOUY"
LONG_VOWELS = {"A": "AI", "E": "EE", "I": "IE", "O": "OA", "U": "OO"}
SHORT, LONG = "<", ">"  # these follow a lone vowel in the table of spellings, where the werd shows its length
MISREADING = 0.05  # how much less likely a reading is if it splits a pair of vowels
REREADING = 0.3  # the chance that a letter stands in for a plainer spelling of its sound

# Each letter used multiplies a chance by this, so that paths which have got further through the werd compare fairly.
LETTER_BONUS = 7.0

Floats = NDArray[np.float32]


class Stray(IntEnum):
    """Kinds of letter that stand for nothing in the word."""

    REPEAT = 0
    FINAL_E = 1
    SILENT_E = 2
    BESIDE_VOWEL = 3
    VOWEL = 4
    H_OR_W = 5
    SOFT_CONSONANT = 6
    CONSONANT = 7


@dataclass(frozen=True)
class Style:
    share: float  # of all misspellings
    chances: NDArray[np.float16]  # by spelling and unit; spelling 0 is the empty one
    strays: Floats  # by Stray
    swap: float  # the chance of two letters changing places
    weights: Floats  # by familiarity: how likely such a speller is to mean a word


@dataclass(frozen=True)
class SpellingModel:
    spellings: dict[str, int]
    unit_letters: list[str]
    units: NDArray[np.uint16]  # by tree node, breadth first
    first_child: NDArray[np.int32]  # a node's children end where the next node's begin
    familiarity: NDArray[np.uint8]  # by tree node: that of the word which ends there
    best_familiarity: NDArray[np.uint8]  # the highest at or below the node
    styles: list[Style]

    def word_at(self, node: int) -> str:
        letters = ""
        while node:
            letters = self.unit_letters[self.units[node]] + letters
            node = int(self.first_child.searchsorted(np.int32(node), side="right")) - 1
        return letters


@lru_cache(maxsize=256)
def likely_words(werd: str, limit: int = 40) -> tuple[str, ...]:
    model, werd = _model(), werd[:LONGEST_WERD]
    moves = _moves(model, werd)
    found, best = [], 0.0
    for style in model.styles:
        found.append(_search(model, style, *_steps(style, moves, werd), end=len(werd), best=best))
        best = max(best, float(found[-1][1].max(initial=0)))
    nodes, places = np.unique(np.concatenate([nodes for nodes, _ in found]), return_inverse=True)
    totals = np.bincount(places, np.concatenate([chances for _, chances in found]), len(nodes))
    ranked = nodes[np.argsort(-totals, kind="stable")[:limit]]
    return tuple(dict.fromkeys(model.word_at(int(node)) for node in ranked))


def _search(
    model: SpellingModel, style: Style, start: Floats, steps: Floats, *, end: int, best: float
) -> tuple[NDArray[np.int64], Floats]:
    """The tree nodes of the words reached, and the chance that each was meant and written so.

    `best` is the highest chance that another style has found.
    """
    outlook = steps.sum(axis=2)
    nodes, states = np.zeros(1, np.int64), start[None]
    words, chances = [], []
    while len(nodes):
        first = model.first_child[nodes]
        counts = model.first_child[nodes + 1] - first
        parents = np.repeat(np.arange(len(nodes)), counts)
        children = np.arange(len(parents)) + (first - np.cumsum(counts) + counts)[parents]
        if len(children) > BEAM:
            # take() gathers rows several times as fast as indexing does.
            promise = np.einsum("ns,ns->n", states.take(parents, 0), outlook.take(model.units.take(children), 0))
            kept = np.argpartition(promise * style.weights.take(model.best_familiarity.take(children)), -BEAM)[-BEAM:]
            parents, children = parents[kept], children[kept]
        nodes, states = children, (states.take(parents, 0)[:, None] @ steps.take(model.units[children], 0))[:, 0]
        chance = states[:, end] * style.weights.take(model.familiarity.take(nodes)) * style.share
        words.append(nodes[chance > 0])
        chances.append(chance[chance > 0])
        best = max(best, float(chance.max(initial=0)))
        best_weights = style.weights.take(model.best_familiarity.take(nodes))
        hopeful = states.max(axis=1) * best_weights * style.share > HOPELESS * best
        nodes, states = nodes[hopeful], states[hopeful]
    return np.concatenate(words), np.concatenate(chances)


@dataclass(frozen=True)
class Moves:
    """The ways of reading a spelling from one state of the werd to another."""

    spellings: list[int]  # rows of a style's chances; the first is the empty spelling
    plain: Floats  # by spelling, state and state reached
    swapped: Floats  # likewise, for readings in which two letters change places


def _steps(style: Style, moves: Moves, werd: str) -> tuple[Floats, Floats]:
    """The opening chance of each state, and each unit's chance of leading from state to state."""
    size = moves.plain.shape[1]
    skips = np.eye(size, dtype=np.float32)
    for place in reversed(range(len(werd))):
        skips[place] += style.strays[stray_kind(werd, place)] * LETTER_BONUS * skips[place + 1]
    written = moves.plain + style.swap * moves.swapped
    written[1:] = written[1:] @ skips
    steps = style.chances[moves.spellings].astype(np.float32).T @ written.reshape(len(written), -1)
    return skips[0], steps.reshape(-1, size, size)


def _moves(model: SpellingModel, werd: str) -> Moves:
    edges = _edges(werd)
    moves: dict[int, Floats] = defaultdict(lambda: np.zeros((2, len(edges), len(edges)), np.float32))
    for state in range(len(edges)):
        for letters, reached, weight, swaps in _readings(edges, state):
            spelling = letters + _vowel_length(werd[state:]) if letters == werd[state : state + 1] != "" else letters
            if spelling in model.spellings and swaps <= 1:
                # After a vowel, E belongs to the vowel: MAED is MADE, and not MAD with an ending.
                is_misread = letters in ("ED", "ES") and 0 < state < len(werd) and werd[state - 1] in "AEIO"
                moves[model.spellings[spelling]][swaps, state, reached] += weight * (MISREADING if is_misread else 1)
    plain, swapped = np.array(list(moves.values())).swapaxes(0, 1)
    return Moves(list(moves), plain, swapped)


class Edge(NamedTuple):
    letters: str
    reached: int
    weight: float
    swaps: int = 0


Edges = list[list[Edge]]


def _edges(werd: str) -> Edges:
    """The werd as a graph of letters. State n has used n letters; later states lie on detours through two letters."""
    edges: Edges = [[Edge(letter, place + 1, LETTER_BONUS)] for place, letter in enumerate(werd)] + [[]]
    for place, letter in enumerate(werd):
        following = werd[place + 1 : place + 2]
        if following not in ("", letter):
            edges[place].append(Edge(following, len(edges), LETTER_BONUS, swaps=1))
            edges.append([Edge(letter, place + 2, LETTER_BONUS)])
        if plainer := _plainer_spelling(werd[place:]):
            edges[place].append(Edge(plainer, place + 1, REREADING * LETTER_BONUS))
        if letter == "X" or (letter == "Q" and following != "U"):  # one letter for two units, as in SOX and QEEN
            edges[place].append(Edge("K", len(edges), REREADING * LETTER_BONUS))
            edges.append([Edge("S" if letter == "X" else "W", place + 1, 1.0)])
    return edges


def _plainer_spelling(rest: str) -> str | None:
    """What later letters make of the first: GENES has the sounds of JEENS."""
    if re.match("[CG][EIY]", rest):
        return "S" if rest[0] == "C" else "J"
    return LONG_VOWELS.get(rest[0]) if re.fullmatch(".[^AEIOU]E[SD]?", rest) else None


def _vowel_length(rest: str) -> str:
    """What later letters say of a vowel that starts the text: it is short in HOP and HOPPER, and long in HOPE."""
    if re.match(r"[AEIOU]([^AEIOUYWHR]S?$|([^AEIOUY])\2|CK)", rest):
        return SHORT
    return LONG if re.fullmatch("[AEIOU][^AEIOUYWX]E[SD]?", rest) else ""


def _readings(edges: Edges, state: int) -> list[Edge]:
    """Every path from the state that is short enough to be one spelling, the empty one first."""
    paths = [Edge("", state, 1.0)]
    for path in paths:
        if len(path.letters) < LONGEST_SPELLING:
            paths += [
                Edge(path.letters + letters, reached, path.weight * weight, path.swaps + swaps)
                for letters, reached, weight, swaps in edges[path.reached]
            ]
    return paths


def stray_kind(werd: str, place: int) -> Stray:
    letter, before, after = werd[place], werd[max(place - 1, 0) : place], werd[place + 1 : place + 2]
    if letter == before:
        return Stray.REPEAT
    if letter == "E" and werd[place + 1 :] in ("", "S"):
        return Stray.FINAL_E
    if letter in VOWELS:
        if set(before + after) & set(VOWELS):
            return Stray.BESIDE_VOWEL
        return Stray.SILENT_E if letter == "E" else Stray.VOWEL
    if letter in "HW":
        return Stray.H_OR_W
    return Stray.SOFT_CONSONANT if letter in "RNLSTC" and before else Stray.CONSONANT


@cache
def _model() -> SpellingModel:
    with np.load(data_file(DATA)) as data:
        columns = (data[name] for name in ("shares", "chances", "strays", "swaps", "weights"))
        styles = [Style(*row) for row in zip(*columns, strict=True)]
        first_child = np.concatenate([[1], 1 + np.cumsum(data["child_counts"])]).astype(np.int32)
        spellings = {spelling: row for row, spelling in enumerate(data["spellings"].tolist())}
        letters = data["unit_letters"].tolist()
        return SpellingModel(spellings, letters, data["units"], first_child, data["familiarity"], data["best"], styles)
