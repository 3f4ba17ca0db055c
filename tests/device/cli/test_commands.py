"""`word`, `score`, `replay`, `history`, `play` and `demo`, as they are called."""

import csv
import json
import os
import select
import subprocess
import sys
import urllib.request
import wave
from contextlib import closing

import cv2
import pytest
from click.testing import CliRunner

from device.cli import main
from device.games.confabulation.practice import HANDS, LISTS
from device.home import Home
from device.practice.pictures import hand_photo, list_photo
from device.store import Database, Store
from engine.log import game_from
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Rules
from tests.engine.skrabbil.plays import Game, across
from tests.vision.handwriting.test_reader import crop, written

WORDWARDEN = [sys.executable, "-c", "from device.cli import main; main()"]


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, [*map(str, arguments)], input=stdin, catch_exceptions=False)


def answers(*arguments, stdin=None, status=0):
    result = run(*arguments, "--json", stdin=stdin)
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_word_judges_each_line_of_its_input_and_goes_on_after_a_bad_one():
    found = answers("word", stdin=f"\ufeff Mountains \r\n\nr2d2\n{'a' * 10_000}\ncafé\nyo-yo\nrabit\n", status=1)
    assert [answer.get("points", "error" in answer) for answer in found] == [5, True, True, 1, 1, 0]
    assert (found[0]["scores_as"], found[0]["known"], found[-1]["known"]) == ("MOUNTAIN", True, False)


def test_word_reports_the_category_and_the_layout():
    cat, cats, hat = answers("word", "cat", "cats", "hat", "--category", "animals", "--hand", "c...a..ht")
    assert (cat["category"], cat["spellable"], len(cat["layout"]["path"])) == ("yes", True, 3)
    assert (cats["spellable"], cats["layout"], cats["points"]) == (False, None, 1)
    assert (hat["category"], hat["points"]) == ("no", 0)
    assert "[C]" in run("word", "cat", "--hand", "c...a...t").stdout


@pytest.mark.parametrize(
    "call", [["word", "--hand", "abc"], ["word", "--category", " "], ["score"], ["play", "--phones", "x"], ["nope"]]
)
def test_a_wrong_call_exits_2(call):
    assert run(*call).exit_code == 2


def test_score_counts_best_guesses_and_sure_words_apart(tmp_path):
    cv2.imwrite(str(tmp_path / "list.png"), list_photo(["Animals", *LISTS[0], "RABIT", "OX"]))
    cv2.imwrite(str(tmp_path / "cards.png"), hand_photo(HANDS[0]))
    call = ["score", "--list", tmp_path / "list.png", "--cards", tmp_path / "cards.png", "--category", "animals"]
    (found,) = answers(*call)
    assert [word["sure"] for word in found["words"]] == [True] * 6 + [False]
    assert (found["sure_points"], found["words"][4]["spellable"]) == (7, False)
    assert found["points"] == sum(word["points"] for word in found["words"])
    assert found["words"][4]["reason"] == "your cards have no Z"


def test_score_prints_each_word_with_its_reason(tmp_path):
    cv2.imwrite(str(tmp_path / "word.png"), crop(written("horses")))
    assert "counts as HORSE" in run("score", "--list", tmp_path / "word.png").stdout


def test_score_names_the_photo_that_it_cannot_read(tmp_path):
    (found,) = answers("score", "--list", tmp_path / "list.png", "--cards", tmp_path / "cards.png", status=1)
    assert found["file"].endswith("cards.png")
    assert found["error"]


def test_replay_goes_on_after_a_missing_file(tmp_path):
    (tmp_path / "game.gcg").write_bytes(">zoë: ABEHIRT 8D RHEBAIT +0 0\r\n".encode("utf-16"))
    missing, found = answers("replay", tmp_path / "none.gcg", tmp_path / "game.gcg", status=1)
    assert ("No such file" in missing["error"], found["plays"]) == (True, [76])


def test_history_exports_names_as_text(tmp_path):
    assert run("history").stdout == "No games yet.\n"
    names = ("=1+1", "<script>x</script>", 'Zoë, "Z"')
    game = Game()
    game.log = [skrabbil.start(names, Rules())]
    log = game.guessed(across("KWAK", "H8")).do(skrabbil.end).log
    with closing(Store(Database.open(Home.find().games))) as store:
        game_id = store.begin(log[0])
        for number in range(1, len(log)):
            store.append(game_id, number, log[number], game_from(log[:number]), game_from(log[: number + 1]))
    (found,) = answers("history", "--export", tmp_path / "out")
    assert (found["game"], found["finished"]) == ("skrabbil", True)
    assert found["scores"] == dict(zip(names, (30, 30, 0), strict=True))
    page = (tmp_path / "out/game-0001-skrabbil.html").read_text()
    assert all(part in page for part in ("&lt;script&gt;", "KWAK", "<polyline", "Longest word"))
    assert not any(part in page for part in ("<script", "src=", "href="))
    with (tmp_path / "out/scores.csv").open(encoding="utf-8-sig") as file:
        assert [row["player"] for row in csv.DictReader(file)] == ["'=1+1", *names[1:]]


def without_a_display():
    return {
        name: value
        for name, value in os.environ.items()
        if name not in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    }


@pytest.mark.skipif(os.access("/dev/dri", os.F_OK), reason="this machine has a screen")
@pytest.mark.soak
def test_with_no_display_play_fails_plainly_and_the_start_command_runs_the_demo():
    played = subprocess.run(WORDWARDEN, env=without_a_display(), capture_output=True, text=True, timeout=120)
    assert (played.returncode, played.stdout, "Traceback" in played.stderr) == (1, "", False)
    assert "Nothing can be shown" in played.stderr
    first_page_only = "from device.demo import script; script.play = lambda pilot, kits: pilot.wait(1)"
    start = "import runpy; runpy.run_module('device.welcome', run_name='__main__')"
    welcome = [sys.executable, "-c", f"{first_page_only}; {start}"]
    started = subprocess.run(welcome, env=without_a_display(), capture_output=True, text=True, timeout=600)
    assert started.returncode == 0, started.stderr
    assert "here is the demo" in started.stdout
    assert "You need no deck" in started.stdout


def test_play_prints_the_join_address_and_turns_away_a_second_copy():
    with subprocess.Popen(
        [*WORDWARDEN, "play", "--phones", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True
    ) as device:
        try:
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert select.select([device.stdout], [], [], 60)[0], "No address was printed"
            with opener.open(device.stdout.readline().strip(), timeout=60) as response:
                assert b"<title>Wordwarden" in response.read()
            second = run("play")
            assert (second.exit_code, "already running" in second.stderr) == (1, True)
            device.terminate()
            assert device.wait(60) == 0
        finally:
            device.kill()


def test_the_demo_plays_both_games_into_its_own_folder(tmp_path):
    assert run("demo", "--out", tmp_path / "demo").exit_code == 0
    with closing(Store(Database.open_to_read(Home(tmp_path / "demo/home").games))) as store:
        results = [(saved.summary.finished, [side.points for side in saved.summary.sides]) for saved in store.games()]
    assert results == [(True, [7, 7, 6]), (True, [86, 140, 28])]
    assert not Home.find().games.exists()
    assert len(list((tmp_path / "demo").glob("*.png"))) > 50
    transcript = (tmp_path / "demo/transcript.txt").read_text()
    phrases = sorted((tmp_path / "demo").glob("*.wav"))
    assert len(phrases) == transcript.count("Says:") > 20, "Speech needs espeak-ng"
    with wave.open(str(phrases[0])) as sound:
        assert len(set(sound.readframes(sound.getnframes()))) > 100


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_numpy_starts_no_threads_to_spin_on_the_other_cores():
    code = "import device.cli, numpy, os; print(len(os.listdir('/proc/self/task')))"
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True, timeout=60) == "1\n"
