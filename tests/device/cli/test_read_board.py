import json

import cv2
import pytest
from click.testing import CliRunner

from device.cli import main
from device.cli.boards import describe_board
from tests.vision.board.tabletop import across, down, drawn_board, rows_of

FIRST = across(7, 7, "WERD")
SECOND = down(8, 10, "O?")


@pytest.fixture
def read(tmp_path):
    def run(kind, *boards, options=("--json",)):
        paths = [tmp_path / f"{number}.jpg" for number in range(len(boards))]
        for path, tiles in zip(paths, boards, strict=True):
            if tiles is not None:
                cv2.imwrite(str(path), drawn_board(rows_of(tiles)))
        return CliRunner().invoke(main, ["read", kind, *map(str, paths), *options], catch_exceptions=False)

    return run


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_missing_photo_does_not_stop_the_others(read):
    result = read("board", None, FIRST)
    missing, found = answers(result)
    assert result.exit_code == 1
    assert "no such file" in missing["error"]
    assert (found["rows"], found["unsure"]) == (list(rows_of(FIRST)), [])


def test_a_game_is_scored_turn_by_turn(read):
    empty, first, same, second = answers(read("game", {}, FIRST, FIRST, FIRST | SECOND))
    assert (empty["placed"], same["placed"], same["points"]) == ([], [], 0)
    assert (first["werds"], first["points"]) == ([{"text": "WERD", "points": 16}], 16)
    assert (second["placed"], second["werds"]) == ([[8, 10, "O"], [9, 10, "?"]], [{"text": "DO?", "points": 3}])
    assert not any("problem" in answer for answer in (empty, first, same, second))


def test_an_illegal_play_is_reported_with_its_problem(read):
    _, gapped = answers(read("game", FIRST, FIRST | {(8, 8): "A", (10, 8): "T"}))
    assert gapped["placed"] == [[8, 8, "A"], [10, 8, "T"]]
    assert "gap at I10" in gapped["problem"]


def test_two_plays_in_one_photo_are_named(read):
    assert "two plays" in answers(read("game", FIRST, FIRST | SECOND | down(8, 7, "IZ")))[1]["problem"]


def test_tiles_taken_off_for_good_are_forgotten(read):
    *_, withdrawn, later = answers(read("game", FIRST, FIRST | down(8, 10, "OG"), FIRST, FIRST | down(8, 7, "IZ")))
    assert "O at K9, G at K10" in withdrawn["problem"]
    assert later["rows"] == list(rows_of(FIRST | down(8, 7, "IZ")))
    assert "problem" not in later


def test_a_person_gets_a_grid_and_an_annotated_copy(read, tmp_path):
    result = read("game", FIRST, options=("--annotate", str(tmp_path / "seen")))
    assert " W  E  R  D " in result.stdout
    assert "WERD 16: 16 points" in result.stdout
    assert (tmp_path / "seen/0.seen.jpg").exists()


def test_doubtful_squares_are_marked_and_explained():
    text = describe_board({"rows": rows_of(FIRST), "unsure": [(7, 10)], "rivals": [("O", ".")], "advice": ""})
    assert "R [D]" in text
    assert text.endswith("Check K8: D, or perhaps O or empty")
