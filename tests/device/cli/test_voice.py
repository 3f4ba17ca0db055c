"""`wordwarden voice` and `wordwarden say`, with a hub of our own on loopback."""

import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from click.testing import CliRunner

from device.cli import main
from device.cli.voice import stock_texts
from device.hardware import wav
from device.hardware.natural import install, library, speed
from device.hardware.natural.cache import ClipCache
from device.hardware.voice import Voice, clip_texts
from device.home import Home
from device.settings import Settings
from tests.device.hardware.natural.made_up import needs_espeak, write_voice

USUAL = library.USUAL


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "--json"], catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def in_use():
    return {voice["voice"]: voice["in_use"] for voice in run("voice")[1]}


def installed():
    return sorted(file.name for file in Home.find().voices.glob("*.onnx*"))


@pytest.fixture(autouse=True)
def small_stock(monkeypatch):
    monkeypatch.setattr("device.cli.voice.stock_texts", lambda: ["undone.", "31 points."])


class Hub(SimpleHTTPRequestHandler):
    """It honours a request for the rest of a file, if its server `takes_ranges`."""

    def do_GET(self):
        start, file = int(self.headers["Range"][len("bytes=") : -1]), Path(self.translate_path(self.path))
        if not (start and self.server.takes_ranges and file.exists()):
            return super().do_GET()
        self.send_response(206)
        self.end_headers()
        return self.wfile.write(file.read_bytes()[start:])


@pytest.fixture
def hub(tmp_path, monkeypatch, request):
    """The folder in which it offers the usual voice."""
    folder = write_voice(tmp_path / "hub" / install.REPOSITORY / "resolve" / install.COMMIT / "en", USUAL)
    monkeypatch.setattr(install, "FOLDER", "en")
    for file in folder.iterdir():
        data = file.read_bytes()
        monkeypatch.setitem(install.DOWNLOADS, file.name, (len(data), hashlib.sha256(data).hexdigest()))
    with HTTPServer(("127.0.0.1", 0), partial(Hub, directory=tmp_path / "hub")) as server:
        server.takes_ranges = getattr(request, "param", True)
        server.handle_error = lambda *_: None  # A download that is given up resets its connection.
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


def test_a_voice_is_fetched_once_and_again_only_if_it_is_damaged(hub):
    assert in_use() == {"pyttsx3": True}
    assert "wordwarden voice install" in CliRunner().invoke(main, ["voice"]).stdout
    assert (run("voice", "install")[0], in_use()) == (0, {USUAL: True, "pyttsx3": False})
    model = Home.find().voices / f"{USUAL}.onnx"
    model.write_bytes(b"damaged")
    assert (run("voice", "install", USUAL)[0], model.read_bytes()) == (0, (hub / model.name).read_bytes())
    (hub / model.name).unlink()
    assert (run("voice", "install")[0], installed()) == (0, [model.name, f"{model.name}.json"])


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[::-1]), "checksum"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "cut short"),
        (lambda file: file.write_bytes(bytes(1_000_000)), "checksum"),
        (lambda file: file.unlink(), "could not be fetched"),
    ],
    ids=["changed", "cut short", "too long", "missing"],
)
def test_a_bad_download_installs_nothing(hub, spoil, why):
    spoil(hub / f"{USUAL}.onnx")
    status, (answer,) = run("voice", "install")
    assert (status, why in answer["error"], installed()) == (1, True, [])


@pytest.mark.parametrize("hub", [True, False], ids=["ranges", "whole files"], indirect=True)
def test_a_download_that_was_cut_off_carries_on_from_there(hub):
    model = hub / f"{USUAL}.onnx"
    whole = model.read_bytes()
    model.write_bytes(whole[:100])
    assert run("voice", "install")[0] == 1
    model.write_bytes(bytes(100) + whole[100:])  # Starting again would now fail the checksum.
    assert (run("voice", "install")[0], (Home.find().voices / model.name).read_bytes()) == (0, whole)


def test_a_change_on_the_hub_s_branch_breaks_nothing_and_a_mirror_may_have_only_the_branch(hub):
    branch = write_voice(hub.parents[1] / "main/en", USUAL)
    model = branch / f"{USUAL}.onnx"
    model.write_bytes(b"retrained")
    assert run("voice", "install")[0] == 0
    (Home.find().voices / model.name).unlink()
    (hub / model.name).replace(model)
    assert (run("voice", "install")[0], len(installed())) == (0, 2)


@needs_espeak
@pytest.mark.parametrize(("slowest", "natural"), [(float("inf"), True), (0, False)])
def test_installing_renders_the_stock_unless_the_machine_is_too_slow(hub, monkeypatch, slowest, natural):
    monkeypatch.setattr(speed, "SLOWEST", slowest)
    said = CliRunner().invoke(main, ["voice", "install"]).stdout
    assert (in_use()[USUAL], "too slow" not in said) == (natural, natural)
    monkeypatch.setattr(speed, "SLOWEST", float("inf"))
    assert bool(ClipCache(Voice(Settings()).natural).get("31 points.")) == natural


def test_the_stock_holds_every_game_s_lines_and_the_usual_scores():
    assert set(clip_texts(["Pencils down!", "2 werds, 31 points.", "All seven tiles!", "Undone."])) < set(stock_texts())


def test_an_unknown_name_an_empty_folder_and_an_unwritable_home_are_explained(hub, tmp_path):
    assert USUAL in run("voice", "install", "nobody" * 100)[1][0]["error"]
    assert "holds no voice" in run("voice", "install", tmp_path)[1][0]["error"]
    Home.find().folder.write_text("a file")
    assert "Cannot install" in run("voice", "install")[1][0]["error"]


@needs_espeak
def test_a_voice_from_a_folder_speaks_and_a_broken_one_does_not_replace_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_voice(tmp_path / "stick")
    assert (run("voice", "install", "stick")[0], in_use()["buzz"]) == (0, True)
    (tmp_path / "stick/buzz.onnx.json").write_text("{}")
    assert "no Piper voice" in run("voice", "install", "stick")[1][0]["error"]
    monkeypatch.setenv("WORDWARDEN_HOME", "home")
    assert run("say", "Zoë [[wins]], 31!", "--out", "said.wav") == (0, [{"text": "Zoë [[wins]], 31!", "voice": "buzz"}])
    assert wav.seconds((tmp_path / "said.wav").read_bytes()) > 0.1


@needs_espeak
def test_say_plays_in_the_plain_voice_when_no_other_is_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    assert run("say", "Yes") == (0, [{"text": "Yes", "voice": "pyttsx3"}])
    assert any((tmp_path / "heard.raw").read_bytes())


def test_say_explains_what_it_cannot_do(tmp_path, monkeypatch):
    monkeypatch.setattr("device.hardware.voice.Voice.render", lambda *_: wav.encode(bytes(100), 22050))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    calls = {
        "nothing to say": [" <> "],
        "too long": ["word " * 300],
        "Cannot write": ["Yes", "--out", tmp_path / "no/such.wav"],
        "no sound": ["Yes"],
    }
    for why, arguments in calls.items():
        status, (answer,) = run("say", *arguments)
        assert (status, why in answer["error"]) == (1, True)
