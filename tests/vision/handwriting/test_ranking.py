import itertools
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vision.handwriting.boxes import Box
from vision.handwriting.ctc import NO_LETTER, Decoder
from vision.handwriting.marks import InkMark
from vision.handwriting.prior import Prior
from vision.handwriting.ranking import Ranker
from vision.handwriting.slips import Slip, slip_between
from vision.handwriting.vocabulary import LETTERS, Vocabulary

WORDS = ["CAT", "COT", "CAST", "COAT", "CART", "HORSE", "HOUSE", "MOUSE", "MOOSE", "CHOICE", "DUCK"]
VOCABULARY = Vocabulary(WORDS, {"OKAPI", "MUCK"}.__contains__, lambda text: text != "MUCK")


def frames(*slots):
    """A frame for each slot, which is a letter or the chances of several or of "", and an empty frame after it."""
    rows = np.full((2 * len(slots), NO_LETTER + 1), 1e-5)
    rows[1::2, NO_LETTER] = 1
    for row, slot in zip(rows[::2], slots, strict=True):
        for letter, chance in ({slot: 1} if isinstance(slot, str) else slot).items():
            row[LETTERS.index(letter) if letter else NO_LETTER] = chance
    return rows / rows.sum(axis=1, keepdims=True)


def ranked(*slots, vocabulary=VOCABULARY, prior=None, page_clarity=0):
    ranker = Ranker(vocabulary, prior, page_clarity)
    return ranker.rank([ranker.look(frames(*slots))])


def mark(ranking, **options):
    return InkMark(Box(0, 0, 1, 1), ranking=ranking, **options)


@given(st.integers(0, 10_000), st.integers(1, 5))
def test_chances_match_a_count_of_every_path(seed, length):
    symbols = [0, 1, NO_LETTER]
    rows = np.zeros((length, NO_LETTER + 1))
    rows[:, symbols] = np.random.default_rng(seed).dirichlet([2, 2, 2], length)
    totals = Counter()
    for path in itertools.product(symbols, repeat=length):
        text = "".join(LETTERS[symbol] for symbol, _ in itertools.groupby(path) if symbol != NO_LETTER)
        totals[text] += math.prod(row[symbol] for row, symbol in zip(rows, path, strict=True))
    del totals[""]
    decoder = Decoder(rows)
    assert np.exp(decoder.log_chances(list(totals))) == pytest.approx(list(totals.values()))
    assert decoder.likeliest(2, 8) == [text for text, _ in totals.most_common(2)]


def test_a_search_within_the_vocabulary_finds_only_its_words():
    found = Decoder(frames(*"COST")).likeliest(3, 20, VOCABULARY.tree)
    assert set(found) == {"COT", "CAST", "COAT"}


@pytest.mark.parametrize("word", ["CAT", "MOOSE", "OKAPI"])
def test_a_clear_word_in_a_neat_hand_is_sure_however_rare(word):
    ranking = ranked(*word, page_clarity=0.9)
    assert (ranking.text, mark(ranking).is_sure_of_ink) == (word, True)


def test_a_rare_word_that_looks_like_a_common_one_needs_plainer_ink():
    vocabulary = Vocabulary(["LIVE", "FIRE"], {"LIRE"}.__contains__)

    def sure(*slots):
        return mark(ranked(*slots, vocabulary=vocabulary)).is_sure_of_ink

    assert sure(*"FI", {"R": 0.995, "V": 0.005}, "E")
    assert not sure(*"LI", {"R": 0.995, "V": 0.005}, "E")


@pytest.mark.parametrize("prior", [None, Prior({"CHOICE": 6})])
def test_a_clear_misspelling_stands_as_written(prior):
    ranking = ranked(*"CHOISE", prior=prior)
    assert ranking.readings()[:2] == ["CHOISE", "CHOICE"]
    assert not mark(ranking).is_sure_of_ink


def test_a_likely_misspelling_is_offered_but_not_passed():
    ranking = ranked(*"CHOI", {"S": 0.7, "C": 0.3}, "E")
    assert ranking.text == "CHOICE"
    assert "CHOISE" in ranking.readings()[:3]
    assert not mark(ranking).is_sure_of_ink


def test_a_word_that_barely_leads_a_misspelling_is_sure_only_in_capitals():
    ranking = ranked(*"CHOI", {"S": 0.3, "C": 0.7}, "E")
    assert not mark(ranking).is_sure_of_ink
    assert mark(ranking, in_capitals=True).is_sure_of_ink


def test_the_prior_settles_a_doubt_and_leaves_a_clear_stray():
    animals, doubtful = Prior({"HORSE": 6, "MOUSE": 6}), (*"HO", {"U": 0.6, "R": 0.4}, *"SE")
    assert ranked(*doubtful).text == "HOUSE"
    assert ranked(*doubtful, prior=animals).text == "HORSE"
    assert ranked(*"HOUSE", prior=animals).text == "HOUSE"


def test_an_expected_answer_need_not_be_in_the_vocabulary():
    ranking = ranked(*"SNA", {"P": 0.4, "F": 0.6}, "E", prior=Prior({"SNAPE": 1}))
    assert (ranking.text, mark(ranking).is_sure_answer) == ("SNAPE", True)


def test_the_hand_counts_against_a_word_that_it_cannot_spell():
    no_a = Prior({}, possible=lambda text: 0.03 if "A" in text else 1)
    assert ranked("C", {"A": 0.6, "O": 0.4}, "T", prior=no_a).text == "COT"
    assert ranked(*"CAT", prior=no_a).text == "CAT"


def test_chances_fall_and_leave_room_for_a_reading_that_was_not_proposed():
    chances = list(ranked({"C": 0.5, "G": 0.5}, {"A": 0.6, "O": 0.4}, "T").chances.values())
    assert chances == sorted(chances, reverse=True)
    assert 0.5 < sum(chances) < 1


def test_a_reading_too_short_to_score_is_never_a_sure_answer():
    assert not mark(ranked(*"IF", vocabulary=Vocabulary(["IF"], bool))).is_sure_answer


@pytest.mark.parametrize(
    ("written", "meant", "slip"),
    [
        ("BANANNA", "BANANA", Slip.DOUBLED),
        ("RABIT", "RABBIT", Slip.UNDOUBLED),
        ("ISREAL", "ISRAEL", Slip.SWAPPED),
        ("LIBARY", "LIBRARY", Slip.DROPPED),
        ("ELEPHENT", "ELEPHANT", Slip.ROUND_VOWEL),
        ("TRUMPIT", "TRUMPET", Slip.BY_EAR),
        ("JAKET", "JACKET", Slip.DROPPED),
        ("DOLFIN", "DOLPHIN", Slip.BY_EAR),
        ("TROWSERS", "TROUSERS", Slip.RESPELLED),
        ("SANDLE", "SANDAL", Slip.RESPELLED),
        ("HAUD", "HAND", Slip.ODD),
        ("HEART", "HAND", None),
        ("HAND", "HAND", None),
    ],
)
def test_kinds_of_slip(written, meant, slip):
    assert slip_between(written, meant) is slip


def test_a_slip_of_the_ear_is_likelier_than_one_of_shape():
    assert Slip.BY_EAR.share > 10 * Slip.ODD.share


@pytest.mark.parametrize(
    ("slots", "written", "expected"),
    [
        ((*"TRUMP", {"I": 0.99, "E": 0.01}, "T"), "TRUMPIT", "TRUMPET"),
        ((*"BANAN", {"N": 0.9, "": 0.1}, "A"), "BANANNA", "BANANA"),
        (("C", {"O": 0.9995, "A": 0.0005}, "T"), "COT", "CAT"),
    ],
)
def test_plain_ink_is_not_mended_into_an_expected_answer(slots, written, expected):
    ranking = ranked(*slots, prior=Prior({expected: 6}), page_clarity=0.7)
    assert ranking.readings()[:2] == [written, expected]


@pytest.mark.parametrize(
    "slots", [(*"TRUMP", {"I": 0.9, "E": 0.1}, "T"), (*"TRUM", {"M": 0.45, "": 0.55}, *"PET"), "TRUMPTE"]
)
def test_an_expected_answer_is_not_sure_while_the_ink_may_be_its_misspelling(slots):
    ranking = ranked(*slots, prior=Prior({"TRUMPET": 6}), page_clarity=0.7)
    assert ranking.text != "TRUMPET" or not mark(ranking).is_sure_answer


def test_a_usual_misreading_casts_no_doubt_on_an_expected_answer():
    ranking = ranked("M", {"A": 0.9, "O": 0.1}, *"UTH", prior=Prior({"MOUTH": 6}))
    assert (ranking.text, mark(ranking).is_sure_answer) == ("MOUTH", True)


def test_a_clear_misspelling_with_two_slips_stands_as_written():
    assert ranked(*"BROCOLLI", prior=Prior({"BROCCOLI": 6}), page_clarity=0.9).text == "BROCOLLI"


def test_a_scrawl_is_given_as_its_letters_and_not_as_the_answer_that_it_is_least_unlike():
    slots = "NMUWR", "UAEIY", "VUNRI", "RCZNX", "ILETC"
    guess = ranked(*(dict.fromkeys(each, 0.1) | {each[0]: 0.3} for each in slots), prior=Prior({"MOUSE": 1}))
    assert guess.text == "MOUSE"
    assert guess.without_guessing().readings()[:2] == ["NUVRI", "MOUSE"]
    plain = ranked(*"MO", {"V": 0.8, "U": 0.2}, *"SE", prior=Prior({"MOUSE": 1}))
    assert plain.without_guessing().text == "MOUSE"


def test_a_refused_word_is_given_only_when_plainly_written():
    assert "MUCK" not in ranked({"M": 0.6, "D": 0.4}, *"UCK").readings()
    assert ranked(*"MUCK").text == "MUCK"


@pytest.mark.parametrize("words", [[], ["CAFÉ", "", "YO-YO", "X" * 80]])
def test_a_vocabulary_with_nothing_usable_still_reads(words):
    vocabulary = Vocabulary(words, lambda text: False)
    assert ranked(*"CAT", vocabulary=vocabulary, prior=Prior(dict.fromkeys(words, 1))).text == "CAT"
