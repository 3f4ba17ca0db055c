"""Dealing from our own deck (C19): hands that can each spell something in the category, and about equally much."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from statistics import mean

from engine.confabulation.arranging import Effort, OutOfEffortError
from engine.confabulation.cards import Hand
from engine.confabulation.deck import word_cards
from engine.confabulation.scoring import SHORTEST, points_for
from engine.confabulation.search import search
from engine.confabulation.state import Confabulation
from engine.errors import RuleError
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon

LIKELY_WORDS = 100
"""A hand is worth the points that it can make from this many of the category's likeliest answers."""
LONGEST_LIKELY_WORD = 10
CLOSE_ENOUGH = 0.05
"""How far a hand's worth may be from the aim, as a share of it."""
LEAST_AIM = 3

_TRIAL_HANDS = 20
_SWAPS = 1500
_EFFORT = 300_000
"""Search steps for a whole deal, which bound its time."""
_EFFORT_FOR_A_WORD = 1_500
"""A word that takes the search longer than this is one that few people would find."""


def hand_size(cards: int, hands: int) -> int:
    """No card is in two hands, so a full table may get fewer than it asked for."""
    return min(cards, len(word_cards()) // max(hands, 1))


def wants_a_hand(game: Confabulation, player: int, *, by_default: bool) -> bool:
    """The player's own choice comes first, and then the table's."""
    choice = dict(game.rules.deals_to).get(game.players[player], game.rules.deals)
    return by_default if choice is None else choice


def likely_words(lexicon: Lexicon, category: str) -> list[str]:
    """Likeliest first. Where the category's answers are not known, everyday words stand in for them."""
    answers = category_answers(lexicon, category) if category else {}
    ranked = sorted(answers, key=lambda word: (-answers[word], word)) or lexicon.everyday_words(5 * LIKELY_WORDS)
    return [word for word in ranked if word.isalpha() and SHORTEST <= len(word) <= LONGEST_LIKELY_WORD][:LIKELY_WORDS]


def deal(
    players: Sequence[int], cards: int, words: Sequence[str], chance: Random, *, overlap: bool, kept: Mapping[int, Hand]
) -> dict[int, Hand]:
    """A hand for each player. Those in `kept` keep theirs, and the others' are made to match.

    The deck is shuffled and dealt, and then cards are swapped while that evens the hands out. That is done first by
    counting letters, which is quick, and then by laying the words out, for as long as the effort lasts.
    """
    stock = [card for card in word_cards() if not any(card in hand for hand in kept.values())]
    wanting = [player for player in players if player not in kept]
    if len(wanting) * cards > len(stock):
        raise RuleError(f"The deck has too few cards for {len(players)} hands of {cards}.")
    if not wanting:
        return dict(kept)
    judge = _Judge(words, overlap=overlap)
    trials = sorted(judge.by_letters(tuple(chance.sample(stock, cards))) for _ in range(_TRIAL_HANDS))
    aim = mean(map(judge.by_letters, kept.values())) if kept else trials[_TRIAL_HANDS * 3 // 4]  # A good hand.
    chance.shuffle(stock)
    piles = [[stock.pop() for _ in range(cards)] for _ in wanting]
    _even_out(piles, stock, judge.by_letters, aim, chance)
    with suppress(OutOfEffortError):
        aim = mean(judge.by_layouts(tuple(hand)) for hand in list(kept.values()) or piles)
        _even_out(piles, stock, judge.by_layouts, aim, chance)
    return {**kept, **{player: tuple(pile) for player, pile in zip(wanting, piles, strict=True)}}


def _even_out(
    piles: list[list[str]], stock: list[str], worth: Callable[[Hand], int], aim: float, chance: Random
) -> None:
    """The hand that is furthest from the aim tries a card from the stock or from another hand, again and again."""
    aim = max(aim, LEAST_AIM)

    def miss(hand: Sequence[str]) -> float:
        """Squared, so that two middling hands beat a rich one and a poor one."""
        return (worth(tuple(hand)) / aim - 1) ** 2

    for _ in range(_SWAPS):
        worst = max(piles, key=miss)
        others = [(pile, at) for pile in (*piles, stock) if pile is not worst for at in range(len(pile))]
        if miss(worst) <= CLOSE_ENOUGH**2 or not others:
            return
        (other, theirs), ours = chance.choice(others), chance.randrange(len(worst))
        gives, takes = worst.copy(), other.copy()
        gives[ours], takes[theirs] = other[theirs], worst[ours]
        before = miss(worst) + (0 if other is stock else miss(other))
        if miss(gives) <= before and (other is stock or miss(gives) + miss(takes) <= before):
            worst[:], other[:] = gives, takes


class _Judge:
    """What a hand is worth, in points: `by_letters` is a quick upper bound, and `by_layouts` lays the words out."""

    def __init__(self, words: Sequence[str], *, overlap: bool) -> None:
        self._letters = {word: _letters_in(word) for word in words}
        self._overlap = overlap
        self._effort = Effort(_EFFORT)
        self._spelled_by: dict[str, list[set[str]]] = {word: [] for word in words}
        self.by_letters = cache(self._by_letters)
        self.by_layouts = cache(self._by_layouts)

    def _by_letters(self, hand: Hand) -> int:
        return sum(points_for(len(word)) for word in self._has_the_letters(hand))

    def _by_layouts(self, hand: Hand) -> int:
        return sum(points_for(len(word)) for word in self._has_the_letters(hand) if self._spells(hand, word))

    def _has_the_letters(self, hand: Hand) -> list[str]:
        held = _letters_in("".join(hand))
        return [word for word, needed in self._letters.items() if needed <= held]

    def _spells(self, hand: Hand, word: str) -> bool:
        """A swap changes one card, so most words can still be spelled with the cards that spelled them before."""
        if any(cards.issubset(hand) for cards in self._spelled_by[word]):
            return True
        effort, layout = Effort(_EFFORT_FOR_A_WORD), None
        with suppress(OutOfEffortError):
            layout = search(hand, word, effort, overlap=self._overlap, most_cards=len(hand))
        self._effort.spend(_EFFORT_FOR_A_WORD - effort.left)
        if layout:
            self._spelled_by[word].append({hand[placed.card] for placed in layout.cards})
        return layout is not None


def _letters_in(text: str) -> set[str]:
    """BEE has "B", "E" and "EE", so that a word's set is within a hand's if the hand has all its letters."""
    return {letter * times for letter, count in Counter(text).items() for times in range(1, count + 1)}
