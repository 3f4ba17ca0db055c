import random
from collections import Counter
from itertools import combinations, product
from statistics import median
from string import ascii_uppercase

import pytest

from engine.confabulation.best_words import best_words
from engine.confabulation.cards import turned
from engine.confabulation.deck import differences, recognise, word_cards
from engine.words.lexicon import Lexicon
from tools.deck.faces import APART, spells
from tools.deck.vocabulary import likely_words


def test_there_are_cards_for_eight_players_and_every_letter_is_on_one():
    assert len(word_cards()) >= 48
    assert {len(card) for card in word_cards()} == {9}
    assert set("".join(word_cards())) == set(ascii_uppercase)


def test_no_card_is_like_another_or_like_itself_turned():
    faces = [turned(card, turns) for card in word_cards() for turns in range(4)]
    assert min(differences(a, b) for a, b in combinations(faces, 2)) >= APART


@pytest.mark.soak
def test_no_card_spells_a_rude_word():
    rude = Lexicon().is_rude
    assert spells(rude, "SHXXIXXXT")
    assert not [card for card in word_cards() if spells(rude, card)]


def test_one_misread_letter_is_mended_at_any_turn_and_two_are_not():
    rng = random.Random(0)
    for card, turns in product(word_cards(), range(4)):
        face = turned(card, turns)
        read = list(face)
        for cell, expected in zip(rng.sample(range(9), 2), (face, None), strict=True):
            read[cell] = rng.choice(ascii_uppercase.replace(face[cell], ""))
            assert recognise("".join(read)) == expected
    assert recognise(word_cards()[0].lower()) == word_cards()[0]


def test_a_strangers_cards_are_left_alone():
    rng = random.Random(0)
    letters = "".join(word_cards())
    strangers = ["".join(rng.choices(letters, k=9)) for _ in range(300)]
    assert not any(map(recognise, [*strangers, "", "CAT", word_cards()[0] + "A"]))


@pytest.mark.soak
def test_a_typical_hand_has_plenty_of_words_in_every_category():
    rng = random.Random(0)

    def found(words):
        hand = tuple(rng.sample(word_cards(), 6))
        held = Counter("".join(hand))
        shortest = [word for word in sorted(words, key=len) if Counter(word) <= held][:10]
        return len(best_words(hand, shortest, count=10))

    typical = {category: median(found(words) for _ in range(3)) for category, words in likely_words().items()}
    assert not {category: count for category, count in typical.items() if count < 8}
