import pytest

from engine.crossword.gcg import replay
from engine.errors import RuleError

RECORD = """#player1 ann Ann
>ann: ABEHIRT 8D RHEBAIT +0 0
>bob: ELRTUY? K7 ULRYTE +0 0
>bob: ELRTUY? -- -31 0
>ann: AAAAAAA -AAA +0 0
>bob: ELRTUY? i5 ULRITe +0 0
>ann: AAAAAAA - +0 0
>bob: (challenge) +5 0
>ann: AAAAAAA 9H A.A +0 0
>ann: (QZ) +40 0
"""


def test_each_play_is_scored_from_its_tiles():
    assert replay(RECORD) == [("RHEBAIT", 76), ("ULRYTE", 31), ("ULRITE", 7), ("ATA", 7)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a shopping list", "not a GCG record"),
        (">ann: AB 8H A.B +0 0", "Line 1: There is no tile at I8"),
        (">ann: AB 8H AB +0 0\n>bob: C H8 XC +0 0", "Line 2: H8 holds A, not X"),
        (">ann: AB 99H AB +0 0", "off the board"),
        (">ann: AB -- -4 0", "no play to withdraw"),
        (">ann: what?", "not a move"),
    ],
)
def test_a_fault_is_named_with_its_line(text, fault):
    with pytest.raises(RuleError, match=fault):
        replay(text)
