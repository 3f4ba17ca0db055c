import json

import cv2
import pytest
from click.testing import CliRunner

from device.cli import main
from tools.benchmarks.tabletop import Laid, Page, photograph


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


def lists_in(line):
    return {each["player"]: [word["word"] for word in each["words"]] for each in json.loads(line)["lists"]}


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    """In the second, Ann writes underneath and Ben beside."""
    ann, ben = ["Ann", "tiger", "rabbit"], ["Ben", "zebra", "horse"]
    sheets = [([ann], [ben]), ([[*ann, "lemon", "apple"]], [ben, ["melon", "grape"]])]
    paths = [tmp_path_factory.mktemp("table") / f"{number}.jpg" for number in range(2)]
    for number, (left, right) in enumerate(sheets):
        things = [Laid(Page(left).picture(), 200, 220, 30 * number), Laid(Page(right).picture(), 550, 220, 180)]
        cv2.imwrite(str(paths[number]), photograph(things, seed=number))
    return paths


def test_a_game_of_two_rounds_survives_a_photo_that_is_missing(rounds, tmp_path):
    categories = [f"--category={name}" for name in ("animals", "colours", "fruit")]
    photos = rounds[0], tmp_path / "missing.jpg", rounds[1]
    result = run("read", "table", *photos, "--player=Ben", "--player=Cara", "--player=Ann", *categories, "--json")
    first, missing, second = result.stdout.splitlines()
    assert lists_in(first) == {"Ben": ["ZEBRA", "HORSE"], "Ann": ["TIGER", "RABBIT"]}
    assert lists_in(second) == {"Ben": ["MELON", "GRAPE"], "Ann": ["LEMON", "APPLE"]}
    assert [(each["points"], each["sure"]) for each in json.loads(second)["lists"]] == [(4, True), (4, True)]
    assert (result.exit_code, "error" in json.loads(missing)) == (1, True)


def test_with_no_players_the_lists_are_numbered(rounds, tmp_path):
    result = run("read", "table", *rounds, "--annotate", tmp_path)
    titles = [line for line in result.stdout.splitlines() if line[:1].isdigit()]
    assert titles == ["1 (a guess)", "2 (a guess)", "1", "2"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["0.seen.jpg", "1.seen.jpg"]


def test_score_says_when_it_takes_two_sheets_for_one_players(rounds):
    assert "2 sheets are in view" in json.loads(run("score", "--list", rounds[0], "--json").stdout)["advice"]


@pytest.mark.parametrize(
    ("options", "problem"),
    [(["--category=a", "--category=b"], "once for each photo"), (["--player=Ann", "--player=ann"], "name")],
)
def test_options_that_cannot_be_meant_are_refused(options, problem):
    result = run("read", "table", "a.jpg", *options)
    assert (result.exit_code, problem in result.stderr) == (2, True)
