"""What a list is expected to say, before its ink is looked at."""

from collections.abc import Callable, Mapping

from vision.handwriting.vocabulary import LONGEST, PrefixTree, is_usable, letter_codes

LISTED = 0.7
"""The share of a list's answers that a long enough list of expected ones holds."""
_UNLISTED_WEIGHT = 150
"""Stands for the answers that a short list lacks. Without it, MATCH among the months could only be MARCH."""


class Prior:
    """`answers` are those expected, each with a weight of about 1. A phrase has its spaces.

    `fit` says how many times likelier any other word is here than in English at large, and `possible` is a factor,
    up to 1, on every reading. `stands_alone` says that a word is an answer in itself, and so need be no part of a
    phrase. Without `phrases`, every word is an answer.
    """

    def __init__(
        self,
        answers: Mapping[str, float],
        *,
        fit: Callable[[str], float] = lambda _: 1.0,
        possible: Callable[[str], float] = lambda _: 1.0,
        stands_alone: Callable[[str], bool] = lambda _: False,
        phrases: bool = True,
    ) -> None:
        self.fit, self.possible, self.stands_alone, self.phrases = fit, possible, stands_alone, phrases
        self.spaced = {letters: answer for answer in answers if is_usable(letters := answer.replace(" ", ""))}
        total = sum(answers.values()) + _UNLISTED_WEIGHT
        self.shares = {letters: LISTED * answers[answer] / total for letters, answer in self.spaced.items()}
        self.unlisted_share = 1 - LISTED if answers else 1.0
        self.tree = PrefixTree(letter_codes(list(self.shares), LONGEST + 1))
