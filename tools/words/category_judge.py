"""Trains the network that judges a category with no list, and writes category_judge.npz.

It learns from our own categories, each with its list hidden.
"""

import random
from collections.abc import Iterator
from pathlib import Path

from engine.words.categories.matching import is_topic
from engine.words.categories.meanings import meanings
from engine.words.categories.model import CONTEXT_INPUTS, DATA, understand
from engine.words.categories.wording import read_phrase
from engine.words.lists import all_lists
from tools.words.list_judge import wrong_answers
from tools.words.training import Example, train

NAMES_PER_CATEGORY = 2
MEMBERS_PER_LESSON = 30


def build(cache: Path) -> None:
    train(DATA, list(examples()), CONTEXT_INPUTS)


def examples() -> Iterator[Example]:
    chance = random.Random(0)
    for number, own in enumerate(all_lists()):
        phrases = [phrase for phrase in map(read_phrase, own.names) if phrase.is_plain and not phrase.is_property]
        for phrase in phrases[: 1 if is_topic(own) or own.holds_names else NAMES_PER_CATEGORY]:
            if model := understand(phrase, hidden_list=own.names[0]):
                members = [word for word in own.words if meanings().number(word) is not None]
                right = chance.sample(members, min(len(members), MEMBERS_PER_LESSON))
                wrong = [word for word, _ in wrong_answers(number, own, chance)][: 4 * len(right) // 3]
                for word in right + wrong:
                    if (found := meanings().number(word)) is not None:
                        yield model.measure(found), word in right
