"""Ruling C1 done the slow, obvious way, sharing no code with the search."""

from itertools import pairwise, product

import numpy as np

AROUND = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def faces(card):
    """The card at each clockwise turn, as {(row, col): letter}."""
    grid = np.array(list(card)).reshape(3, 3)
    return [{cell: str(letter) for cell, letter in np.ndenumerate(np.rot90(grid, -turns))} for turns in range(4)]


def showing(hand_faces, stack):
    """The letters seen from above. The stack is (card, row, col, turns), bottom first."""
    return {
        (top + row, left + col): letter
        for card, top, left, turns in stack
        for (row, col), letter in hand_faces[card][turns].items()
    }


def stack_of(layout):
    return [(placed.card, placed.row, placed.col, placed.turns) for placed in layout.cards]


def overlaps(hand, layout):
    return len(showing([faces(card) for card in hand], stack_of(layout))) < 9 * len(layout.cards)


def spells(hand, word, layout):
    table = showing([faces(card) for card in hand], stack_of(layout))
    return (
        len({placed.card for placed in layout.cards}) == len(layout.cards)
        and len(set(layout.path)) == len(layout.path)
        and all((b[0] - a[0], b[1] - a[1]) in AROUND for a, b in pairwise(layout.path))
        and "".join(table.get(square, "?") for square in layout.path) == word
    )


def brute_force(hand, word, overlap):
    """Walk letter by letter, onto a card that is down or a new one slid in at any turn and any height."""
    hand_faces = [faces(card) for card in hand]

    def stacks(stack, square, letter):
        yield stack
        for card, turns in product(set(range(len(hand))) - {placed[0] for placed in stack}, range(4)):
            for (row, col), printed in hand_faces[card][turns].items():
                if printed == letter:
                    for height in range(len(stack) + 1):
                        yield [*stack[:height], (card, square[0] - row, square[1] - col, turns), *stack[height:]]

    def owner(stack, square):
        for card, top, left, _ in reversed(stack):
            if 0 <= square[0] - top < 3 and 0 <= square[1] - left < 3:
                return card
        return None

    def letter_on(stack, square):
        uppermost = owner(stack, square)
        for card, top, left, turns in stack:
            if card == uppermost:
                return hand_faces[card][turns][square[0] - top, square[1] - left]
        return None

    def walk(stack, path, owners):
        if len(path) == len(word):
            return True
        letter = word[len(path)]
        squares = [(path[-1][0] + down, path[-1][1] + across) for down, across in AROUND] if path else [(0, 0)]
        for square in (square for square in squares if square not in path):
            for new in stacks(stack, square, letter):
                added = {placed[0] for placed in new} - set(owners)
                if (added and owner(new, square) not in added) or [owner(new, old) for old in path] != owners:
                    continue
                if not path and new and new[0][3]:
                    continue  # Turning the whole table changes nothing.
                fits = letter_on(new, square) == letter and (overlap or len(showing(hand_faces, new)) == 9 * len(new))
                if fits and walk(new, [*path, square], [*owners, owner(new, square)]):
                    return True
        return False

    return walk([], [], [])
