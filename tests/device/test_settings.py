import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.settings import (
    MOST_PHOTOS_MB,
    MOST_PROBLEMS,
    PhoneSettings,
    Settings,
    StorageSettings,
    load_settings,
    rules,
)

ROOT = Path(__file__).parents[2]
CAUTIOUS = Settings(storage=StorageSettings(MOST_PHOTOS_MB), phones=PhoneSettings(host="127.0.0.1"))
"""The defaults, but deleting no photo and open to no network."""
GOOD = '[buttons]\nyes_pin = 16\n[storage]\nkeep_photos_mb = 5000\n[phones]\nhost = "127.0.0.1"\n'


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


def test_the_installed_file_holds_every_key_at_its_default(load):
    path = ROOT / "systemd/settings.toml"
    listed = [f"{section}.{key}" for section, table in tomllib.loads(path.read_text()).items() for key in table]
    assert listed == list(rules())
    assert load(path.read_bytes()) == (Settings(), ())


def test_the_manual_gives_every_key_with_its_default():
    rows = re.findall(r"^\| `(\w+\.\w+)` \| `(.+?)` \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    documented = {name: tomllib.loads(f"value = {value}")["value"] for name, value in rows}
    assert documented == {name: default_of(name) for name in rules()}


def test_a_wrong_key_is_named_and_the_others_still_count(load):
    settings, problems = load('[sound]\nvolume = 400\n[display]\ntheme = "contrast"')
    assert (settings.sound.volume, settings.display.theme) == (80, "contrast")
    assert problems == ("settings.toml: sound.volume must be a whole number from 0 to 100. It is left as it was.",)


@pytest.mark.parametrize("value", ["[1]", "{a = 1}", "1.5", "nan", "1979-05-27", '""', '"a\\u0000"', "-7"])
def test_every_key_refuses_nonsense(load, value):
    settings, problems = load("\n".join(f"{name} = {value}" for name in rules()))
    assert settings == CAUTIOUS
    assert [problem.split()[1] for problem in problems[:-1]] == list(rules())[:MOST_PROBLEMS]
    assert problems[-1].endswith(f"{len(rules()) - MOST_PROBLEMS} more mistakes.")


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


@pytest.mark.parametrize("was_good", [True, False])
@pytest.mark.parametrize(
    "slip",
    [
        GOOD + "[display]\nfullscreen = True\n",
        GOOD + "[phones]\nport = 9000\n",
        GOOD.replace("[storage]", "[storage"),
        GOOD.replace("[storage]", ""),
        GOOD.replace("5000", '"5 GB"'),
        GOOD.replace("5000", "5,000"),
        GOOD.replace("keep_photos", "keep_photo"),
        GOOD.replace('"127.0.0.1"', "127.0.0.1"),
        GOOD.replace("host", "hots"),
    ],
)
def test_a_slip_deletes_no_photo_opens_no_network_and_moves_no_pin(load, slip, was_good):
    if was_good:
        load(GOOD)
    for _ in range(2):
        settings, problems = load(slip)
        assert (settings.phones.host, settings.buttons.yes_pin, len(problems)) == ("127.0.0.1", 16, 1)
        assert settings.storage.keep_photos_mb == MOST_PHOTOS_MB or "5000" in slip
        assert settings.storage.keep_photos_mb >= 5000


@pytest.mark.parametrize("slip", [b"\0", "sound.volume = 400", "sound.volume = loud", "buttons.no_pin = 16"])
def test_the_last_good_settings_stand_until_the_file_is_mended(load, slip):
    load("sound.volume = 30\nbuttons.yes_pin = 16\nbuttons.no_pin = 17")
    settings, _ = load(slip if isinstance(slip, bytes) else f"buttons.yes_pin = 16\n{slip}")
    assert (settings.buttons.no_pin, settings.phones.host) == (17, "0.0.0.0")
    assert settings.sound.volume == (80 if slip == "buttons.no_pin = 16" else 30)
    assert load("") == (Settings(), ())


def test_photos_that_were_switched_off_stay_off(load):
    load("storage.keep_photos_mb = 0")
    assert load("oops")[0].storage.keep_photos_mb == 0


def test_broken_toml_names_the_line_and_its_key(load):
    settings, (problem,) = load("[display]\ntheme = contrast\n")
    assert settings == CAUTIOUS
    assert "line 2" in problem
    assert "theme = contrast" in problem


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_are_read(load, encoding):
    settings, problems = load('[camera]\r\nsource = "Zoë"\r\n'.encode(encoding))
    assert (settings.camera.source, problems) == ("Zoë", ())


def test_utf_8_that_looks_odd_is_still_utf_8(load):
    assert load('# \u8328\u998b\u6da3\u5b98\n[camera]\nsource = "Zoë"\n')[0].camera.source == "Zoë"


def test_a_folder_in_place_of_the_file_is_reported(tmp_path):
    settings, (problem,) = load_settings(tmp_path)
    assert settings == CAUTIOUS
    assert "cannot be read" in problem


@pytest.mark.parametrize("content", [b"\0" * 500, b"a = " + b"[" * 5000, b"#" * 2_000_000, b"\x81"], ids=range(4))
def test_a_damaged_file_gives_the_defaults_and_one_problem(load, content):
    settings, problems = load(content)
    assert (settings, len(problems)) == (CAUTIOUS, 1)


@given(st.binary(max_size=60))
def test_no_bytes_stop_the_boot(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "random.toml"
    path.write_bytes(content)
    assert load_settings(path)[0].pins == Settings().pins
