"""Writes facts.npz from the text files in tools/words/things, which are model-labelled:

    [food | supermarket | | | eat]
    honey syrup: sweet sticky | jar breakfast | sugar | drip | pour spread

A line gives five groups of facts about the things before its colon: what they are; the places, people and occasions
that they go with; what they have or are made of; what they do; and what is done with them. A heading in square brackets
adds its facts to every line under it. A thing may be on several lines, and _ is a space. Every fact is one plain word.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from engine.words.categories.facts import DATA
from engine.words.categories.meanings import meanings
from engine.words.categories.wording import Role, singular_token
from tools.words.output import save_arrays

FOLDER = Path(__file__).with_name("things")
LOCAL_KINDS = ("ANIMAL", "VEHICLE", "PLACE")  # Each is found in few places, so its facts can name them.

Fact = tuple[Role, int]  # the word's number among the meanings


def build(cache: Path) -> None:
    known: dict[str, set[Fact]] = defaultdict(set)
    for path in FOLDER.glob("*.txt"):
        shared: set[Fact] = set()
        for line in path.read_text("utf-8").upper().splitlines():
            if line.startswith("["):
                shared = _facts_in(line.strip("[]"))
            elif line and not line.startswith("#"):
                names, text = line.split(":")
                for name in names.split():
                    known[singular_token(name.replace("_", ""))] |= shared | _facts_in(text)
    things = sorted(known)
    roles, words = np.array([fact for thing in things for fact in sorted(known[thing])]).T
    vocabulary, terms = np.unique(words, return_inverse=True)
    local = {(Role.IS, _number(kind)) for kind in LOCAL_KINDS}
    save_arrays(
        DATA,
        names=np.array(things, np.bytes_),
        words=meanings().numbers(things).astype(np.int32),
        counts=[len(known[thing]) for thing in things],
        is_local=[not local.isdisjoint(known[thing]) for thing in things],
        roles=roles.astype(np.uint8),
        terms=terms.astype(np.uint16),
        vocabulary=vocabulary.astype(np.int32),
    )


def _facts_in(text: str) -> set[Fact]:
    groups = zip(Role, text.split("|"), strict=True)
    return {(role, _number(word)) for role, group in groups for word in group.split()}


def _number(word: str) -> int:
    for form in (word, singular_token(word)):
        if (number := meanings().number(form)) >= 0:
            return number
    raise ValueError(f"{word} cannot be a fact, since its meaning is not known")
