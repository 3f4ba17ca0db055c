from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from vision.cards.packing import best_packing


def disjoint(groups):
    return sum(map(len, groups)) == len(set().union(*groups))


def test_two_fair_groups_beat_the_better_one_that_straddles_them():
    assert sorted(best_packing([{0, 1}, {1, 2}, {2, 3}], [5, 8, 5])) == [0, 2]


@given(st.lists(st.tuples(st.frozensets(st.integers(0, 9), min_size=1, max_size=4), st.integers(-3, 9)), max_size=8))
def test_no_other_choice_scores_more(scored):
    chosen = [scored[index] for index in best_packing([group for group, _ in scored], [score for _, score in scored])]
    choices = (choice for count in range(len(scored) + 1) for choice in combinations(scored, count))
    best = max(sum(score for _, score in choice) for choice in choices if disjoint([group for group, _ in choice]))
    assert disjoint([group for group, _ in chosen])
    assert sum(score for _, score in chosen) == best
