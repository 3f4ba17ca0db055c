import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.settings import Settings, load_settings, rules

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "settings.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path)

    return load


def default_of(name):
    section, key = name.split(".")
    return getattr(getattr(Settings(), section), key)


def test_no_file_means_the_defaults(tmp_path):
    assert load_settings(tmp_path / "settings.toml") == (Settings(), ())


def test_the_installed_file_holds_every_key_at_its_default():
    path = ROOT / "systemd/settings.toml"
    listed = [f"{section}.{key}" for section, table in tomllib.loads(path.read_text()).items() for key in table]
    assert listed == list(rules())
    assert load_settings(path) == (Settings(), ())


def test_the_manual_gives_every_key_with_its_default():
    rows = re.findall(r"^\| `(\w+\.\w+)` \| `(.+?)` \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    documented = {name: tomllib.loads(f"value = {value}")["value"] for name, value in rows}
    assert documented == {name: default_of(name) for name in rules()}


def test_a_wrong_key_is_named_and_the_others_still_count(load):
    settings, problems = load('[sound]\nvolume = 400\n[display]\ntheme = "contrast"')
    assert (settings.sound.volume, settings.display.theme) == (80, "contrast")
    assert problems == ("settings.toml: sound.volume must be a whole number from 0 to 100. Using its default.",)


@pytest.mark.parametrize("value", ["[1]", "{a = 1}", "1.5", "nan", "1979-05-27", '""', '"a\\u0000"', "-7"])
def test_every_key_refuses_nonsense(load, value):
    settings, problems = load("\n".join(f"{name} = {value}" for name in rules()))
    assert settings == Settings()
    assert [problem.split()[1] for problem in problems] == list(rules())


def test_true_is_not_a_number(load):
    assert len(load("sound.volume = true\ndisplay.rotation = false")[1]) == 2


@pytest.mark.parametrize(
    "content", ["[sound]\nvolum = 5", "volume = 5", "[display]\nvolume = 5", "[Sound]\nVolume = 5"]
)
def test_a_misspelt_or_misplaced_key_gets_a_suggestion(load, content):
    assert load(content)[1][0].endswith("Did you mean volume, under [sound]?")


def test_capitals_and_quotes_around_numbers_do_not_matter(load):
    settings, problems = load(
        'camera.source = 2\nsound.volume = "0"\ndisplay.theme = "Contrast"\ndisplay.touch = false'
    )
    assert (settings.camera.source, settings.sound.volume, settings.display.theme) == ("2", 0, "contrast")
    assert (settings.display.touch, problems) == (False, ())


def test_two_parts_cannot_share_a_pin(load):
    settings, problems = load("buttons.yes_pin = 12\nbuttons.hold_ms = 900")
    assert "buttons.yes_pin and buzzer.pin are both GPIO 12" in problems[0]
    assert (settings.pins, settings.buttons.hold_ms) == (Settings().pins, 900)


def test_with_no_buzzer_its_pin_is_free(load):
    assert load('buttons.yes_pin = 12\nbuzzer.kind = "none"')[1] == ()


def test_broken_toml_names_the_line_and_its_key(load):
    settings, (problem,) = load("[display]\ntheme = contrast\n")
    assert settings == Settings()
    assert "line 2" in problem
    assert "theme = contrast" in problem


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_are_read(load, encoding):
    settings, problems = load('[camera]\r\nsource = "Zoë"\r\n'.encode(encoding))
    assert (settings.camera.source, problems) == ("Zoë", ())


def test_a_folder_in_place_of_the_file_is_reported(tmp_path):
    settings, (problem,) = load_settings(tmp_path)
    assert settings == Settings()
    assert "cannot be read" in problem


@pytest.mark.parametrize("content", [b"\0" * 500, b"a = " + b"[" * 5000, b"#" * 200_000, b"\xff\xfe\x00"])
def test_a_damaged_file_gives_the_defaults_and_one_problem(load, content):
    settings, problems = load(content)
    assert (settings, len(problems)) == (Settings(), 1)


@given(st.binary(max_size=60))
def test_no_bytes_stop_the_boot(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "random.toml"
    path.write_bytes(content)
    assert load_settings(path)[0] == Settings()
