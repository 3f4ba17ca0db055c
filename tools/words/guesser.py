"""Writes guesser.npz: the words that may be guessed, as a tree of units, and the chances of each misspelling."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from engine.words.guessing.search import DATA, Stray
from engine.words.lexicon import Trait
from tools.words.output import save_arrays
from tools.words.pronunciations import from_espeak, recorded
from tools.words.spelling_model import SPELLERS, SpellingModel
from tools.words.units import Unit, cut_into_units
from tools.words.vocabulary import glossary, vocabulary, zipf

STEPS_PER_ZIPF = 20  # familiarity is stored in a byte, where 0 means that no word ends at the node
FEWEST_USES = 4  # a rarer unit is a quirk of one word, and is kept only as letters


@dataclass
class Node:
    unit: int = 0
    familiarity: int = 0
    best: int = 0
    children: dict[int, "Node"] = field(default_factory=dict)


def build(cache: Path) -> None:
    words = sorted(word for word, traits in vocabulary().items() if _may_be_guessed(word, traits))
    by_rule = from_espeak(words, cache)
    _write(cut_into_units([(word, sounds) for word in words for sounds in recorded(word)[:2] or [by_rule[word]]]))


def _write(words: list[tuple[str, list[Unit]]]) -> None:
    counts = Counter(unit for _, units in words for unit in units)
    model = SpellingModel(counts)
    odd = {unit for unit, count in counts.items() if count < FEWEST_USES and len(unit.letters) == 1}
    kept = {unit: unit._replace(sound="") if unit in odd else unit for unit in counts}
    numbers = {unit: number for number, unit in enumerate(sorted(set(kept.values())))}
    nodes = _tree([(_familiarity(word), [numbers[kept[unit]] for unit in units]) for word, units in words])
    tables = [[model.chances(unit, speller) for unit in numbers] for speller in SPELLERS]
    spellings = sorted({spelling for table in tables for chances in table for spelling in chances})
    familiarity = np.array([node.familiarity for node in nodes], np.uint8)
    weights = np.array([10 ** (speller.fondness * np.arange(256) / STEPS_PER_ZIPF) for speller in SPELLERS])
    weights[:, 0] = 0
    save_arrays(
        DATA,
        spellings=[spelling.upper() for spelling in spellings],
        unit_letters=[unit.letters.upper() for unit in numbers],
        units=np.array([node.unit for node in nodes], np.uint16),
        child_counts=np.array([len(node.children) for node in nodes], np.uint16),
        familiarity=familiarity,
        best=np.array([node.best for node in nodes], np.uint8),
        chances=np.array([[[row.get(each, 0) for row in table] for each in spellings] for table in tables], np.float16),
        weights=(weights / weights[:, familiarity].sum(axis=1, keepdims=True) * len(words)).astype(np.float32),
        shares=np.array([speller.share for speller in SPELLERS], np.float32),
        swaps=np.array([speller.swapped for speller in SPELLERS], np.float32),
        strays=np.array([[speller.strays[kind] for kind in Stray] for speller in SPELLERS], np.float32),
    )


def _may_be_guessed(word: str, traits: Trait) -> bool:
    if traits & (Trait.RUDE | Trait.MISSPELLED) or len(word) > 20:
        return False
    return Trait.EVERYDAY in traits or (glossary().get(word, 99) <= 60 and zipf(word) > 1)


def _familiarity(word: str) -> int:
    """Frequency, lowered for names, and for words that only large dictionaries hold."""
    size = glossary().get(word)
    penalty = 2.0 if size is None else max(0, size - 20) / 30
    return round(STEPS_PER_ZIPF * (2 + min(max(zipf(word), 1.5), 6.0) - penalty))


def _tree(words: list[tuple[int, list[int]]]) -> list[Node]:
    """The nodes, breadth first."""
    root = Node()
    for familiarity, units in words:
        node = root
        for unit in units:
            node = node.children.setdefault(unit, Node(unit))
            node.best = max(node.best, familiarity)
        node.familiarity = familiarity
    nodes = [root]
    for node in nodes:
        nodes += node.children.values()
    return nodes
