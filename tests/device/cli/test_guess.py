import json

from click.testing import CliRunner

from device.cli import main
from device.home import Home


def run(*arguments, lines=None):
    return CliRunner().invoke(main, ["guess", *arguments], input=lines)


def test_each_werd_gets_five_guesses_and_says_whether_it_is_real():
    rhebait, genes = map(json.loads, run("rhebait", "Genes", "--json").stdout.splitlines())
    assert (rhebait["werd"], rhebait["real_word"], rhebait["guesses"][0]) == ("RHEBAIT", False, "REBATE")
    assert genes["real_word"]
    assert len(genes["guesses"]) == 5


def test_a_person_is_warned_of_a_real_word():
    assert "can be challenged" in run("genes").stdout
    assert "can be challenged" not in run("jeenz").stdout


def test_a_bad_line_is_refused_and_the_rest_are_answered():
    result = run("--json", lines=b"\xef\xbb\xbfrawk\r\nr2d2\r\n\r\n" + b"a" * 10_000 + b"\r\nzerro")
    assert ["error" in json.loads(line) for line in result.stdout.splitlines()] == [False, True, True, False]
    assert result.exit_code == 1


def test_the_family_file_counts():
    home = Home.find()
    home.folder.mkdir()
    home.family_words.write_text("rawk\n-rock\n")
    answer = json.loads(run("rawk", "--json").stdout)
    assert answer["real_word"]
    assert "ROCK" not in answer["guesses"]
