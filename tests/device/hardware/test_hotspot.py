"""The game's side and the root script's, together. tools/appliance/boot.sh runs them on NetworkManager and radios."""

import configparser
import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from device.hardware.hotspot import REQUEST_VARIABLE, START_SECONDS, Hotspot
from device.hardware.network import HOTSPOT_ADDRESS
from device.settings import PhoneSettings, Settings

SCRIPT = Path(__file__).parents[3] / "systemd" / "hotspot.sh"
# Stand-ins for the system's tools. Files in the test's folder say how they behave.
TOOLS = """
nmcli() {
    echo "$*" >>calls
    case "$*" in
        *device) [[ ! -e no-manager ]] && printf 'ethernet:eth0\\nwifi:wlan0\\nwifi-p2p:p2p-dev-wlan0\\n' ;;
        "radio wifi") if [[ -e no-country ]]; then echo disabled; else echo enabled; fi ;;
        *"connection up"*) [[ ! -e bad-firmware ]] ;;
    esac
}
dnsmasq() { echo "$*" >dhcp; [[ ! -e no-dhcp ]] && exec sleep 20; }
ip() { [[ -e radio-lost ]] || echo "3: wlan0 inet 10.42.77.1/24"; }
"""


@pytest.fixture
def hotspot(networks):
    return Hotspot(Settings(), time.monotonic)


@pytest.fixture
def start_unit(networks, tmp_path):
    """Runs the script as wordwarden-hotspot.service does."""
    started = []

    def start_unit():
        places = f"REQUEST='{networks.request}' ANSWERS='{networks.answers}' SECRET=secret PROFILE=profile"
        script = f"""
            source '{SCRIPT}'; {TOOLS}
            {places} LOOK_SECONDS=0.05
            run & wait $! && SERVICE_RESULT=success
            clean_up
        """
        started.append(subprocess.Popen(["bash", "-c", script], cwd=tmp_path, start_new_session=True))
        return started[-1]

    yield start_unit
    for unit in started:
        with suppress(ProcessLookupError):
            os.killpg(unit.pid, signal.SIGKILL)
        unit.wait(60)


def await_answer(hotspot):
    deadline = time.monotonic() + 20
    while not (hotspot.login or hotspot.problem) and time.monotonic() < deadline:
        time.sleep(0.01)
    return hotspot.login


def test_it_has_a_password_of_its_own_shares_nothing_and_leaves_nothing_behind(hotspot, start_unit, tmp_path):
    hotspot.start()
    unit = start_unit()
    name, password = await_answer(hotspot)
    profile = configparser.ConfigParser()
    profile.read(tmp_path / "profile")
    assert (profile["wifi"]["ssid"], profile["wifi-security"]["psk"], len(password)) == (name, password, 12)
    assert (profile["connection"]["autoconnect"], profile["ipv4"]["method"]) == ("false", "manual")
    assert profile["ipv4"]["address1"] == f"{HOTSPOT_ADDRESS}/24"
    assert profile["ipv4"]["routing-rule1"].endswith("iif wlan0 type prohibit")
    assert (tmp_path / "profile").stat().st_mode & 0o077 == 0
    assert password not in (tmp_path / "calls").read_text()  # Any user can read a command line.
    hotspot.stop()
    assert unit.wait(20) == 0
    assert (tmp_path / "calls").read_text().endswith("connection delete wordwarden-hotspot\n")
    assert (hotspot.login, hotspot.problem, (tmp_path / "profile").exists()) == (None, "", False)


def test_the_password_is_kept_for_next_time_and_made_again_if_it_is_damaged(hotspot, start_unit, tmp_path):
    def next_login():
        hotspot.start()
        unit, login = start_unit(), await_answer(hotspot)
        hotspot.stop()
        unit.wait(20)
        return login

    first = next_login()
    assert next_login() == first
    (tmp_path / "secret").write_bytes(bytes(29))
    assert next_login()[1] != first[1]


@pytest.mark.parametrize(
    ("fault", "clue"),
    [
        ("no-manager", "NetworkManager"),
        ("no-country", "country"),
        ("bad-firmware", "did not start"),
        ("no-dhcp", "addresses"),
        ("radio-lost", "has stopped"),
    ],
)
def test_a_failure_is_explained_and_not_tried_for_ever(hotspot, start_unit, networks, tmp_path, fault, clue):
    (tmp_path / fault).touch()
    hotspot.start()
    start_unit().wait(20)
    assert (hotspot.login, clue in hotspot.problem) == (None, True)
    assert not networks.request.exists()
    assert not (tmp_path / "profile").exists()
    hotspot.start()
    assert hotspot.problem == ""


def test_nothing_in_the_request_reaches_the_script(hotspot, start_unit, networks, tmp_path):
    networks.request.write_text("ssid=Mine")
    start_unit()
    assert await_answer(hotspot)
    assert "Mine" not in (tmp_path / "profile").read_text()


def test_a_unit_that_never_answers_is_a_problem(networks):
    now = 0
    hotspot = Hotspot(Settings(), lambda: now)
    hotspot.start()
    assert (hotspot.wanted, hotspot.login, hotspot.problem) == (True, None, "")
    now = START_SECONDS + 1
    assert "installer" in hotspot.problem


def test_a_restarted_game_finds_the_hotspot_still_on(hotspot, networks):
    hotspot.start()
    networks.grant_hotspot()
    restarted = Hotspot(Settings(), time.monotonic)
    assert (restarted.wanted, restarted.login is None) == (True, False)


def test_there_is_none_where_it_would_not_be_served_or_on_a_laptop_or_without_a_radio(hotspot, networks, monkeypatch):
    assert hotspot.available
    assert not Hotspot(Settings(phones=PhoneSettings(host="192.168.1.21")), time.monotonic).available
    monkeypatch.delenv(REQUEST_VARIABLE)
    laptop = Hotspot(Settings(), time.monotonic)
    laptop.start()
    assert (laptop.available, "installed box" in laptop.problem) == (False, True)
    networks.remove("wlan0")
    assert not hotspot.available
