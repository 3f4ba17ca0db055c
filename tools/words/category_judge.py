"""Trains the network that judges an answer which no list holds, and writes category_judge.npz.

Each of our lists teaches it twice: with some answers taken off the list, and with the whole list left out.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import torch

from engine.words.categories.answer import meaning_of
from engine.words.categories.list_index import list_index
from engine.words.categories.matching import is_topic, kind_list
from engine.words.categories.meanings import meanings
from engine.words.categories.profile import DATA, Profile, profile_of
from engine.words.categories.subject import subjects_of
from engine.words.categories.vectors import Floats
from engine.words.lists import CategoryList, all_lists, every_answer
from engine.words.text import letters_of
from tools.words.output import save_arrays

RIGHT_ANSWERS = 24  # in a lesson, at most. A third more are wrong.
# Wrong answers are drawn in these proportions.
STRANGERS, SIBLINGS, NEAR_MISSES, UNLISTED, OF_THE_BROADER_KIND = 26, 6, 4, 5, 6
SIBLING_LISTS = 12
MOST_OVERLAP = 0.08  # Lists that share more of their words than this give no wrong answers for each other.
SOURCE_HIDDEN = 0.35  # how often a wrong answer is taken off its own list, or being on no list would prove a word right

NETWORKS = 4  # Their odds are averaged, so that the limits in fit.py depend little on the luck of one training.
HIDDEN = 16
DROPOUT = 0.2
STEPS = 4000
BATCH = 512

Example = tuple[Floats, Floats, bool]  # traits, evidence, and whether the answer fits

_meaning_of = cache(meaning_of)


def build(cache_folder: Path) -> None:
    train(list(examples()))


def examples() -> Iterator[Example]:
    chance = random.Random(0)
    for number, own in enumerate(all_lists()):
        for profile, right in _lessons(own, chance):
            wrong = _wrong_answers(number, own, chance)[: 4 * len(right) // 3]
            for word, source in [*((word, -1) for word in right), *wrong]:
                if profile and (meaning := _meaning_of(word)):
                    hidden = source if chance.random() < SOURCE_HIDDEN else -1
                    yield (
                        *profile.measure(replace(meaning, lists=meaning.lists[meaning.lists != hidden])),
                        word in right,
                    )


def _lessons(own: CategoryList, chance: random.Random) -> Iterator[tuple[Profile | None, list[str]]]:
    # The answers that a list leaves out are seldom its commonest.
    rarer = sorted(set(own.own_words) - own.common)
    if taken_off := chance.sample(rarer, min(len(rarer) // 5, RIGHT_ANSWERS)):
        rest = " ".join(word.replace(" ", "_") for word in own.words if word not in taken_off)
        yield (
            profile_of(
                own.title, CategoryList(own.title, "* " * own.is_subject + rest, holds_names=own.holds_names), ()
            ),
            taken_off,
        )
    if names := [name for name in own.names if subjects_of(name)]:
        right = chance.sample(own.words, min(len(own.words), RIGHT_ANSWERS))
        yield profile_of(chance.choice(names), None, [own.title]), right


def _wrong_answers(number: int, own: CategoryList, chance: random.Random) -> list[tuple[str, int]]:
    """Each with the number of the list that it came from, or -1."""
    index, lists = list_index(), all_lists()
    shared = index.shared_with([letters_of(word) for word in own.words])
    unrelated = np.flatnonzero(shared <= MOST_OVERLAP * np.minimum(index.sizes, len(own.words))).tolist()
    unrelated = [other for other in unrelated if lists[other].own_words]
    sources = chance.choices(unrelated, k=STRANGERS)
    if not is_topic(own.title, own):  # A city is no country, however alike their vectors are.
        likeness = index.centres @ index.centres[number]
        sources += chance.choices(sorted(unrelated, key=lambda other: -likeness[other])[:SIBLING_LISTS], k=SIBLINGS)
    found = [(chance.choice(lists[source].own_words), source) for source in sources]
    broader = (kind_list(own.title) or own).words
    for words, count in ((own.near_misses, NEAR_MISSES), (_unlisted_nouns(), UNLISTED), (broader, OF_THE_BROADER_KIND)):
        found += [(word, -1) for word in chance.sample(words, min(len(words), count))]
    return [(word, source) for word, source in chance.sample(found, len(found)) if not own.lists(word)]


@cache
def _unlisted_nouns() -> list[str]:
    known = meanings()
    common = np.flatnonzero(known.frequencies >= 3).tolist()
    return sorted({known.name(word) for word in common if len(known.senses(word)[0])} - every_answer().keys())


def train(examples: list[Example]) -> None:
    """The networks are saved side by side, as one wider network that takes the measurements unscaled."""
    torch.manual_seed(0)
    inputs = torch.tensor(np.array([[*traits, *evidence] for traits, evidence, _ in examples], np.float32))
    answers = torch.tensor([float(fits) for _, _, fits in examples])
    # Lessons with a list have fewer answers than those without, and should count for as much.
    has_list = inputs[:, 0] > 0  # the first trait
    shares = torch.where(has_list, 1 / has_list.sum(), 1 / (~has_list).sum())
    mean, spread = inputs.mean(dim=0), inputs.std(dim=0) + 1e-6
    layers = [_trained((inputs - mean) / spread, answers, shares, len(examples[0][0])) for _ in range(NETWORKS)]
    hidden_weights = (torch.cat([hidden.weight.data for hidden, _ in layers]) / spread).T
    save_arrays(
        DATA,
        hidden_weights=hidden_weights.numpy(),
        hidden_bias=(torch.cat([hidden.bias.data for hidden, _ in layers]) - mean @ hidden_weights).numpy(),
        weights=torch.cat([output.weight.data[0] for _, output in layers]).numpy() / NETWORKS,
        bias=torch.stack([output.bias.data for _, output in layers]).mean(dim=0).numpy(),
    )


def _trained(
    inputs: torch.Tensor, answers: torch.Tensor, shares: torch.Tensor, first_evidence: int
) -> tuple[torch.nn.Linear, torch.nn.Linear]:
    """More evidence for a word may never lower its chance, which keeps the network off the quirks of our lists."""
    hidden, output = torch.nn.Linear(inputs.shape[1], HIDDEN), torch.nn.Linear(HIDDEN, 1)
    network = torch.nn.Sequential(torch.nn.Dropout(DROPOUT), hidden, torch.nn.Tanh(), output, torch.nn.Flatten(0))
    optimiser = torch.optim.Adam(network.parameters(), lr=0.01, weight_decay=1e-4)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for batch in torch.multinomial(shares, STEPS * BATCH, replacement=True).split(BATCH):
        optimiser.zero_grad()
        odds = network(inputs[batch])
        torch.autograd.backward(torch.nn.functional.binary_cross_entropy_with_logits(odds, answers[batch]))
        optimiser.step()
        schedule.step()
        hidden.weight.data[:, first_evidence:].clamp_(min=0)
        output.weight.data.clamp_(min=0)
    return hidden, output
