import re

import pytest

from device.games.confabulation.reader.headings import is_heading
from vision.reading import WrittenWord


@pytest.mark.parametrize(
    ("line", "at_top", "heading"),
    [
        ("ROBIN", True, True),
        ("ROBIN", False, False),
        ("ROBINS", True, False),
        ("GARDEN BIRDS", False, True),
        ("ROBIN GARDEN BIRDS", True, True),
        ("GARDEN BIROS?", True, True),
        ("GARDEN", True, False),
    ],
)
def test_the_name_at_the_top_and_the_category_anywhere_are_headings(line, at_top, heading):
    words = [WrittenWord(text.rstrip("?"), not text.endswith("?"), 1, (), ()) for text in line.split()]
    assert is_heading(words, "Róbin", "garden birds", at_top=at_top) is heading


@pytest.mark.parametrize(
    ("plain", "category", "heading"),
    [
        ("Round 1: Animals", "animals", True),
        ("Round two", "animals", True),
        ("Ann's animals", "animals", True),
        ("Bob - Animals", "animals", True),
        ("Kitchen things", "in the kitchen", True),
        ("Category: Animal", "animals", True),
        ("My list", "animals", True),
        ("Grocery list", "foods", True),
        ("Dinner ideas", "foods", True),
        ("Things to eat", "foods", True),
        ("My pets", "animals", True),
        ("Stranger Things", "TV shows", False),
        ("Kitchen sink", "in the kitchen", False),
        ("Round table", "furniture", False),
        ("Round", "shapes", False),
        ("Harry", "Harry Potter", False),
    ],
)
def test_a_heading_in_the_players_own_words(plain, category, heading):
    words = [WrittenWord(text, True, 1, (), ()) for text in re.findall("[A-Z]+", plain.upper().replace("'", ""))]
    assert is_heading(words, "", category, at_top=True, plain=plain, answers={"STRANGERTHINGS"}) is heading


@pytest.mark.parametrize("at_top", [True, False])
def test_an_underlined_line_is_a_heading_at_the_top_though_it_fits(at_top):
    greens = [WrittenWord("GREENS", True, 1, (), ())]
    assert is_heading(greens, "", "vegetables", at_top=at_top, underlined=True, answers={"GREENS"}) is at_top
