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


@pytest.mark.parametrize("line", range(1, 10))
def test_a_move_without_its_mark_is_still_read(line):
    lines = RECORD.splitlines()
    lines[line] = lines[line].removeprefix(">")
    assert replay("\n".join(lines)) == replay(RECORD)


def test_a_note_may_run_over_several_lines():
    note = "#note Two ideas\nbest: 8D BREATHE was there\n\nso was a pass\n>bob"
    assert replay(RECORD.replace(">bob", note, 1)) == replay(RECORD)


@pytest.mark.parametrize("swap", ["AIIIOUU -IIUU", "AIIIOUU -4", "-IIUU", "AIIIOUU -"])
def test_a_swap_needs_no_score(swap):
    assert replay(f">ann: {swap}\n>bob: EILQRTU 8F QUILT +28 28") == [("QUILT", 28)]


def test_a_game_with_players_and_no_moves_has_no_plays():
    assert replay("#player1 ann Ann\n#player2 bob Bob\n") == []


@pytest.mark.parametrize(
    ("record", "points"),
    [
        (">ann: quizabc 8h quiz +0 0", [44]),
        (">ann: 8h quiz +0 0\n>bob: h8 .i +0 0", [44, 11]),
        (">ann: QUIZABC 8H quiz +0 0", [44]),
        (">ann: qui?abc 8h quiz +0 0", [24]),
        (">ann: QUIZ 8H QUIZ +0 0\n>bob: I H8 .i +0 0", [44, 11]),
        (">ann: QUIZ 8H QUIZ +0 0\n>bob: I? H8 .i +0 0", [44, 10]),
        (">ann: QUIZ 8H QUIZ +0 0\n>bob: H8 .i +0 0", [44, 10]),
        (">ann: ??ABCDE 8H ab +0 0", [0]),
    ],
)
def test_lower_case_is_a_blank_only_where_it_can_be(record, points):
    assert [scored for _, scored in replay(record)] == points


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a shopping list", "not a GCG record"),
        ("# Shopping\n\nmilk: 2 pints", "not a GCG record"),
        ("#!/bin/sh", "not a GCG record"),
        ("", "not a GCG record"),
        ("#player1 ann Ann\nmilk and eggs", "Line 2: This is not a move"),
        (">ann: AB 8H AB +0 0\n#note good\nbob C H8 .C +4 4", "Line 3: This is not a move"),
        (">ann: ?aelp 8h apple +0 0", "Line 1: It is not clear which tile is the blank"),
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
