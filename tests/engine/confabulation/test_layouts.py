import csv
import random
from collections import Counter
from string import ascii_uppercase

import pytest

from engine.confabulation.cards import parse_hand
from engine.confabulation.layouts import Search, find_layout
from engine.errors import WordError
from tests.engine.confabulation.tabletop import AROUND, brute_force, faces, overlaps, showing, spells


@pytest.mark.parametrize(
    ("cards", "with_overlap", "without"),
    [
        ("C...A...T", True, True),
        ("C.T....A.", False, False),
        ("....C....,AT.......", True, False),
        ("....C....,.T..A....", False, False),
        ("C.T......,A........", True, True),
        ("C.......T,A........", True, False),
    ],
)
def test_the_rulings_examples_of_cat(cards, with_overlap, without):
    hand = parse_hand(cards)
    for overlap, expected in ((True, with_overlap), (False, without)):
        found = find_layout(hand, "CAT", overlap=overlap)
        assert found.spellable is expected
        assert spells(hand, "CAT", found.layout) if expected else found.layout is None


@pytest.mark.parametrize(
    ("cards", "word", "reason"),
    [
        ("CAT......", "CAKE", "your cards have no K"),
        ("TRE......", "TREE", "your cards have only one E"),
        ("EEL......", "EELE", "your cards have only two Es"),
        ("ZAP......", "NAP", "your cards have no N"),
        ("QuIT......", "QUIT", "your cards have no U (a Qu face is only a Q)"),
        ("CAT......", "C.T", "your cards have no ."),
        ("....C....,.T..A....", "CAT", "your cards cannot join C-A"),
        ("BAC....K.,....S....,....T....", "STACK", "your cards cannot join S-T"),
        ("AAAAAAAAA", "A" * 10_000, "your cards have only nine As"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_its_reason(cards, word, reason):
    assert find_layout(parse_hand(cards), word) == Search(False, None, reason)


def test_the_house_rule_is_named_when_it_is_all_that_stands_in_the_way():
    assert find_layout(("....C....", "AT......."), "CAT", overlap=False).reason == "your cards would have to overlap"


def test_a_qu_face_is_the_single_letter_q():
    assert find_layout(parse_hand("IRA..Qu..."), "IRAQ").spellable
    assert find_layout(parse_hand("QuUI..T..."), "QUIT").spellable


def test_case_and_stray_spaces_do_not_matter_but_there_must_be_a_word():
    assert find_layout(("CAT......",), " cat ").spellable
    with pytest.raises(WordError, match="no word"):
        find_layout(("CAT......",), " ")


def test_out_of_effort_is_show_us_and_never_impossible():
    hand = ("C.......T", "A........")
    answers = [find_layout(hand, "CAT", effort=effort) for effort in range(0, 400, 7)]
    assert answers[0] == Search(None, None, "show us")
    assert {answer.spellable for answer in answers} == {None, True}


def test_a_layout_uses_few_cards_and_no_needless_overlap():
    assert [placed.card for placed in find_layout(("C........", "A........", "..TCA...."), "CAT").layout.cards] == [2]
    hand = ("C.......T", "A........", "T........")
    assert not overlaps(hand, find_layout(hand, "CAT").layout)


def test_a_word_may_fill_ten_cards():
    hand = tuple(letter * 9 for letter in "ABCDEFGHIJ")
    word = "".join(letter * 3 for letter in "ABCDEFGHIJ")
    assert spells(hand, word, find_layout(hand, word).layout)


def scattered(rng, cards, length):
    """A word whose letters are strewn over mostly blank cards, so that both answers are common."""
    word = "".join(rng.choices("ABCDEFGHIJKL", k=length))
    cells = list((word + "".join(rng.sample(word, rng.randint(0, 2)))).ljust(9 * cards, "."))[: 9 * cards]
    rng.shuffle(cells)
    return tuple("".join(cells[start : start + 9]) for start in range(0, len(cells), 9)), word


@pytest.mark.parametrize("overlap", [True, False])
@pytest.mark.parametrize(("cards", "lengths"), [(1, (2, 5)), (2, (3, 8)), (3, (4, 7)), (4, (4, 4))])
def test_the_search_agrees_with_brute_force(cards, lengths, overlap, trials):
    rng = random.Random(cards)
    answers = Counter()
    for _ in range(trials(15, soak=40)):
        hand, word = scattered(rng, cards, rng.randint(*lengths))
        found = find_layout(hand, word, overlap=overlap)
        assert found.spellable is brute_force(hand, word, overlap), (hand, word)
        if found.spellable:
            assert spells(hand, word, found.layout)
            assert overlap or not overlaps(hand, found.layout)
        answers[found.spellable] += 1
    assert min(answers[True], answers[False]) >= 2


def test_any_walk_over_a_heap_of_cards_is_found_again(trials):
    rng = random.Random(1)
    for _ in range(trials(40, soak=150)):
        hand = tuple("".join(rng.choices(ascii_uppercase, k=9)) for _ in range(rng.randint(2, 10)))
        heap = [(card, rng.randrange(5), rng.randrange(5), rng.randrange(4)) for card in range(len(hand))]
        table = showing([faces(card) for card in hand], heap)
        path = [rng.choice(sorted(table))]
        while len(path) < 12:
            ahead = {(path[-1][0] + down, path[-1][1] + across) for down, across in AROUND} & table.keys() - set(path)
            if not ahead:
                break
            path.append(rng.choice(sorted(ahead)))
        word = "".join(table[square] for square in path)
        found = find_layout(hand, word)
        assert found.spellable, (hand, word)
        assert spells(hand, word, found.layout)


def test_the_labelled_hands(shared):
    with (shared / "words" / "hands.tsv").open() as rows:
        for row in csv.DictReader(rows, delimiter="\t"):
            assert find_layout(parse_hand(row["hand"]), row["word"]).spellable is (row["spellable"] == "1"), row


def test_a_word_too_hard_to_search_is_still_refused_for_a_part_that_cannot_be_laid():
    hand = parse_hand("OIITREOAN,JERNCRFCI,OCIEOHILE,ANRLUNYON,EDSUGBLYS,TFLRAMLTL")
    assert find_layout(hand, "MINDFULNESS", effort=20_000) == Search(False, None, "your cards cannot join S-S")
