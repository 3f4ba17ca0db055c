"""Trains the network that says how likely a word is to fit a category, and writes category_judge.npz.

It learns from our own categories, mostly with their lists hidden, so that it learns how to judge any category.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from engine.words.category_model import CONTEXT_INPUTS, DATA, understand
from engine.words.category_text import read_phrase
from engine.words.meanings import meanings
from engine.words.own_categories import OwnCategory, all_categories
from tools.words.output import save_arrays

NAMES_PER_CATEGORY = 3
MEMBERS_PER_LESSON = 30
MOST_OVERLAP = 0.04  # categories that share more of their words than this give no negative examples for each other
HIDDEN = 32
STEPS = 2500
BATCH = 512

Example = tuple[list[float], bool]


def build(cache: Path) -> None:
    train([example for lesson in lessons() for example in lesson])


def lessons() -> Iterator[list[Example]]:
    chance = random.Random(0)
    unlisted = _unlisted_nouns()
    for category in all_categories():
        members = chance.sample(category.words, len(category.words))
        strangers = _strangers(category)
        strangers += chance.sample(unlisted, len(strangers) // 2)
        for name in category.names[:NAMES_PER_CATEGORY]:
            asked = chance.sample(members, min(len(members), MEMBERS_PER_LESSON))
            others = [*category.near_misses, *chance.sample(strangers, MEMBERS_PER_LESSON)]
            # Near misses come with short lists, whose members are repeated to keep the two answers even.
            yield _lesson(category, name, [], asked * (len(others) // len(asked)), others)
        held_out = len(members) // 3
        others = [*category.near_misses[:held_out], *chance.sample(strangers, held_out + held_out // 2)]
        yield _lesson(category, category.names[0], members[held_out:], members[:held_out], others)


def _unlisted_nouns() -> list[str]:
    """Without these among the wrong answers, the network learns that a word on no other list always fits."""
    known = meanings()
    common = np.flatnonzero(known.frequencies >= 3).tolist()
    everyday = {known.name(number) for number in common if len(known.senses(number)[0])}
    return sorted(everyday.difference(*(category.words for category in all_categories())))


def _strangers(category: OwnCategory) -> list[str]:
    members = set(category.words)
    unrelated = (
        other.words
        for other in all_categories()
        if len(members.intersection(other.words)) <= MOST_OVERLAP * min(len(members), len(other.words))
    )
    return sorted(set().union(*unrelated) - members)


def _lesson(own: OwnCategory, name: str, seeds: list[str], members: list[str], others: list[str]) -> list[Example]:
    category = understand(read_phrase(name), seeds, [other for other in all_categories() if other is not own])
    numbered = [(meanings().number(word), word in members) for word in members + others]
    return [(category.measure(number), fits) for number, fits in numbered if category and number is not None]


def train(examples: list[Example]) -> None:
    """More evidence for a word may never lower its chance, which keeps the network off the quirks of our lists."""
    torch.manual_seed(0)
    inputs = torch.tensor([measurements for measurements, _ in examples], dtype=torch.float32)
    answers = torch.tensor([float(fits) for _, fits in examples])
    mean, spread = inputs.mean(dim=0), inputs.std(dim=0)
    hidden, output = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    network = torch.nn.Sequential(torch.nn.Dropout(0.15), hidden, torch.nn.Tanh(), output, torch.nn.Flatten(0))
    optimiser = torch.optim.Adam(network.parameters(), lr=0.02, weight_decay=3e-4)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(inputs), (BATCH,))
        optimiser.zero_grad()
        odds = network((inputs[batch] - mean) / spread)
        torch.autograd.backward(torch.nn.functional.binary_cross_entropy_with_logits(odds, answers[batch]))
        optimiser.step()
        schedule.step()
        hidden.weight.data[:, CONTEXT_INPUTS:].clamp_(min=0)
        output.weight.data.clamp_(min=0)
    hidden_weights = (hidden.weight.data / spread).T
    save_arrays(
        DATA,
        hidden_weights=hidden_weights.numpy(),
        hidden_bias=(hidden.bias.data - mean @ hidden_weights).numpy(),
        weights=output.weight.data[0].numpy(),
        bias=output.bias.data.numpy(),
    )
