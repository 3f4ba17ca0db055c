import pytest

from engine.words.lexicon import Lexicon
from engine.words.sounds import compare_sounds, sounds_same
from engine.words.spelling.family import FamilyWords


@pytest.mark.parametrize(
    ("guess", "accepted"),
    [("RAYS", True), ("RAISE", True), ("RAZE", True), ("RAZES", False), ("RAIDS", False), ("RACE", False)],
)
def test_the_rulebooks_guesses_at_rays(lexicon, guess, accepted):
    assert sounds_same(lexicon, "RAYS", guess) is accepted


@pytest.mark.parametrize(
    ("pair", "same"),
    [
        ("GENES JEANS", True),
        ("RAZES RAISES", True),
        ("COLOR COLOUR", True),
        ("PROFIT PROPHET", True),
        ("READ RED", True),
        ("READ REED", True),
        ("RED REED", False),
        ("INSIGHT INCITE", False),
        ("WERE WEIR", False),
        ("SAW SORE", None),
        ("COOP COUP", None),
        ("RAYS REIIYHZ", None),
    ],
)
def test_pairs_either_way_round(lexicon, pair, same):
    a, b = pair.split()
    assert sounds_same(lexicon, a, b) is sounds_same(lexicon, b, a) is same


def test_a_doubt_says_why():
    lexicon = Lexicon(FamilyWords(added=frozenset({"ZORBLE"})))
    assert compare_sounds(lexicon, "SAW", "SORE").reason == "it depends on who says them"
    assert compare_sounds(lexicon, "NYTE", "NIGHT").reason == "the first word is not in the word list"
    assert "second word is the family's own" in compare_sounds(lexicon, "WARBLE", "ZORBLE").reason
