import pytest

from device.reading.headings import without_headings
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
