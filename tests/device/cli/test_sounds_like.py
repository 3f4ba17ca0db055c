import json

import pytest
from click.testing import CliRunner

from device.cli import main


def run(*arguments, lines=None):
    return CliRunner().invoke(main, ["sounds-like", *arguments], input=lines)


def test_a_person_gets_the_verdict_and_its_reason():
    assert run("rays", "Raise").stdout == "RAYS and RAISE: yes, they sound the same\n"


def test_pairs_are_read_from_standard_input():
    result = run("--json", lines="rays raze\r\nrays\trace\nrays, reiiyhz\n")
    assert [json.loads(line)["same"] for line in result.stdout.splitlines()] == [True, False, None]
    assert result.exit_code == 0


def test_a_line_without_a_pair_is_refused_and_the_rest_are_answered():
    result = run("--json", lines="rays\nto 2\nto too\n")
    alone, digit, pair = map(json.loads, result.stdout.splitlines())
    assert "two words" in alone["error"]
    assert "digits" in digit["error"]
    assert (pair["a"], pair["b"], pair["same"]) == ("TO", "TOO", True)
    assert result.exit_code == 1


@pytest.mark.parametrize("words", [["rays"], ["to", "too", "two"]])
def test_any_other_number_of_words_is_a_wrong_call(words):
    assert run(*words).exit_code == 2
