"""Sharing letters out among cards that touch: the best set of groups in which no member is used twice."""

from collections import defaultdict
from collections.abc import Collection, Sequence

BEAM = 300
"""Partial answers kept at each step. The search is exact until there are more."""


def best_packing(groups: Sequence[Collection[int]], scores: Sequence[float]) -> list[int]:
    """The indices of disjoint groups with the highest total score. Quickest if near members have near numbers."""
    starting: dict[int, list[int]] = defaultdict(list)
    for index, group in enumerate(groups):
        if scores[index] > 0:
            starting[min(group)].append(index)
    masks = [sum(1 << member for member in group) for group in groups]
    worth = max((score / len(group) for group, score in zip(groups, scores, strict=True)), default=0)
    # Choices that leave the same members free from here on have the same future, so only the best is kept.
    states: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}
    for member in sorted(starting):
        following: dict[int, tuple[float, tuple[int, ...]]] = {}
        for used, (total, chosen) in states.items():
            fitting = [index for index in starting[member] if not used & masks[index]]
            steps = [(used | masks[index], (total + scores[index], (*chosen, index))) for index in fitting]
            for taken, state in [(used, (total, chosen)), *steps]:
                ahead = taken >> member + 1 << member + 1
                following[ahead] = max(following.get(ahead, state), state)
        ranked = sorted(following.items(), key=lambda item: worth * item[0].bit_count() - item[1][0])
        states = dict(ranked[:BEAM])
    return list(max(states.values())[1])
