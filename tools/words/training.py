"""What the two category judges share in training."""

from functools import cache

import numpy as np
import torch

from engine.words.categories.meanings import meanings
from engine.words.lists import every_answer
from tools.words.output import save_arrays

HIDDEN = 32
STEPS = 2500
BATCH = 512

Example = tuple[list[float], bool]


@cache
def unlisted_nouns() -> list[str]:
    """Without these among the wrong answers, the network learns that a word on no other list always fits."""
    known = meanings()
    common = np.flatnonzero(known.frequencies >= 3).tolist()
    everyday = {known.name(number) for number in common if len(known.senses(number)[0])}
    return sorted(everyday - every_answer().keys())


def train(name: str, examples: list[Example], context_inputs: int) -> None:
    """More evidence for a word may never lower its chance, which keeps the network off the quirks of our lists."""
    torch.manual_seed(0)
    inputs = torch.tensor([measurements for measurements, _ in examples], dtype=torch.float32)
    answers = torch.tensor([float(fits) for _, fits in examples])
    mean, spread = inputs.mean(dim=0), inputs.std(dim=0) + 1e-6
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
        hidden.weight.data[:, context_inputs:].clamp_(min=0)
        output.weight.data.clamp_(min=0)
    hidden_weights = (hidden.weight.data / spread).T
    save_arrays(
        name,
        hidden_weights=hidden_weights.numpy(),
        hidden_bias=(hidden.bias.data - mean @ hidden_weights).numpy(),
        weights=output.weight.data[0].numpy(),
        bias=output.bias.data.numpy(),
    )
