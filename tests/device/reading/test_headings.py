import re

import pytest

from device.reading.headings import is_heading, without_headings
from vision.reading import WrittenWord


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        (["ROBIN", "GARDEN BIRDS", "WREN"], ["WREN"]),
        (["ROBIN GARDEN BIRDS", "WREN", "ROBIN"], ["WREN", "ROBIN"]),
        (["GARDEN BIROS?", "GARDEN"], ["GARDEN"]),
        (["ROBINS"], ["ROBINS"]),
    ],
)
def test_the_name_at_the_top_and_the_category_are_dropped(lines, kept):
    words = [
        WrittenWord(text.rstrip("?"), not text.endswith("?"), (), (), number)
        for number, line in enumerate(lines)
        for text in line.split()
    ]
    assert [word.text for word in without_headings(words, "Róbin", "garden birds")] == kept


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
        ("Kitchen sink", "in the kitchen", False),
        ("Round table", "furniture", False),
        ("Round", "shapes", False),
        ("Harry", "Harry Potter", False),
    ],
)
def test_a_heading_in_the_players_own_words(plain, category, heading):
    words = [WrittenWord(text, True, (), ()) for text in re.findall("[A-Z]+", plain.upper().replace("'", ""))]
    assert is_heading(words, "", category, at_top=True, plain=plain) is heading
