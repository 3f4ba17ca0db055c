import json

import pytest
from click.testing import CliRunner

from device.cli import main


def answers(*arguments, data=None):
    result = CliRunner().invoke(main, [*arguments, "--json"], input=data, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()], result.exit_code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(("command", "key"), [("word", "word"), ("guess", "werd")])
def test_standard_input_is_read_as_the_family_file_is(command, key, encoding):
    found, status = answers(command, data="# Ours\rcafé\r\r\u2022 dog\t\r".encode(encoding))
    assert ([answer[key] for answer in found], status) == (["CAFE", "DOG"], 0)


@pytest.mark.parametrize("command", ["word", "guess"])
def test_words_parted_by_a_tab_are_refused_not_joined(command):
    (refused, judged), status = answers(command, data="cat\tdog\nhen\n")
    assert ("line of its own" in refused["error"], "error" in judged, status) == (True, False, 1)


def test_a_refusal_names_a_tab_and_unreadable_bytes_in_words():
    assert CliRunner().invoke(main, ["word"], input="cat\tdog\n").stderr.startswith("cat<tab>dog: ")
    assert CliRunner().invoke(main, ["word", "ca\udc81t"]).stderr.startswith("ca<unreadable byte>t: ")
    result = CliRunner().invoke(main, ["word"], input=b"ca\x81t\n")
    assert (result.exit_code, "Standard input has unreadable bytes" in result.stderr) == (1, True)


def test_a_tab_may_part_a_pair():
    assert answers("sounds-like", data="rays\traze\r\r")[0][0]["same"] is True


@pytest.mark.parametrize("command", ["word", "guess", "sounds-like"])
def test_an_overlong_line_is_refused_without_being_repeated_in_full(command):
    (refused,), status = answers(command, data="cat dog" + " " * 300_000 + "s")
    assert ("error" in refused, len(json.dumps(refused)) < 1500, status) == (True, True, 1)


def test_a_phrase_is_one_answer_scored_by_its_letters():
    (found,), _ = answers("word", "polar bears", "--category", "animals")
    assert (found["word"], found["scores_as"], found["shown_as"]) == ("POLARBEARS", "POLARBEAR", "POLAR BEARS")
    assert (found["known"], found["category"], found["points"]) == (True, "yes", 6)


def test_a_line_of_several_answers_is_one_object_with_their_sum():
    (found,), _ = answers("word", "--category", "animals", "lion tiger bear lions")
    assert (found["word"], found["points"]) == ("LIONTIGERBEARLIONS", 4)
    assert [answer["points"] for answer in found["answers"]] == [1, 2, 1, 0]


def test_a_trimmed_answer_stays_as_written_and_scores_as_its_part():
    (found,), _ = answers("word", "--category", "animals", "big brown dogs")
    assert (found["word"], found["scores_as"], found["points"], found["marked"]) == ("BIGBROWNDOGS", "DOG", 1, True)
