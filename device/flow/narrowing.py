"""Choosing one of many on three buttons: each press keeps a third of what is left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, combinations
from typing import TypeVar

from device.flow.page import Action, Choice, Page

T = TypeVar("T")

Groups = Sequence[Sequence[T]]

LARGEST_GROUP = 15  # Three rows of five keys are all that fit over a button.


def span(names: Sequence[str]) -> str:
    """A button's label for a run of options."""
    return names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"


def thirds(options: Sequence[T]) -> Groups[T]:
    cuts = [math.ceil(len(options) * third / 3) for third in range(4)]
    return [options[cuts[third] : cuts[third + 1]] for third in range(3)]


def equally_likely(options: Sequence[T], weight: Callable[[T], float], parts: int = 3) -> Groups[T]:
    """Runs of about the same weight, so that a likely option takes fewer presses. The order is kept."""
    if len(options) <= parts:
        return [options[at : at + 1] for at in range(parts)]
    before = [0.0, *accumulate(map(weight, options))]

    def runs(cuts: tuple[int, ...]) -> list[tuple[int, int]]:
        return list(zip((0, *cuts), (*cuts, len(options)), strict=True))

    def unevenness(cuts: tuple[int, ...]) -> float:
        if any(end - start > LARGEST_GROUP for start, end in runs(cuts)):
            return math.inf
        return sum((before[end] - before[start]) ** 2 for start, end in runs(cuts))

    best = min(combinations(range(1, len(options)), parts - 1), key=unevenness)
    return [options[start:end] for start, end in runs(best)]


def narrow(
    options: Sequence[T],
    label: Callable[[Sequence[T]], str],
    show: Callable[[Groups[T]], Page],
    chosen: Callable[[T], Page],
    back: Action,
    split: Callable[[Sequence[T]], Groups[T]] = thirds,
) -> Page:
    """`show` makes the page for three groups, and this gives it its buttons. Holding NO goes back one press."""
    groups = split(options)
    here = partial(narrow, options, label, show, chosen, back, split)

    def keep(group: Sequence[T]) -> Choice | None:
        if not group:
            return None
        further = partial(narrow, group, label, show, chosen, here, split)
        return Choice(label(group), further if group[1:] else partial(chosen, group[0]), repeats=True, device_only=True)

    return replace(show(groups), no=keep(groups[0]), more=keep(groups[1]), yes=keep(groups[2]), undo=back)
