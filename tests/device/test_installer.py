"""What can be checked without root. tools/appliance runs the installer and the unit for real."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from device.hardware import hotspot
from device.hardware.buzzer import BOOT_CONFIG
from device.hardware.display import MESA_PACKAGES
from device.hardware.system import POWER_OFF_VARIABLE, is_raspberry_pi

SYSTEMD = Path(__file__).parents[2] / "systemd"
FAKE_PYTHON = 'if [ "$1" = -c ]; then echo $version; else cp -r made/. .venv; echo $version >.venv/version; fi'


def in_installer(command, *arguments):
    script = f'source "{SYSTEMD}/install.sh"; {command}'
    return subprocess.run(["bash", "-c", script, "test", *arguments], capture_output=True, text=True, timeout=60)


def values(unit, key):
    return re.findall(rf"^{key}=(.*)$", (SYSTEMD / unit).read_text(), re.MULTILINE)


def test_numpy_is_pinned_to_the_systems_whatever_the_project_pins(tmp_path):
    pins = tmp_path / "constraints.txt"
    pins.write_text("click==8.3\nnumpy==2.4.6 ; python_version<'3.12'\nnumpydoc==1\nopencv-python-headless==5.1")
    chosen = in_installer('constraints 1.24.2 "$1"', pins).stdout.split()
    assert chosen == ["click==8.3", "numpydoc==1", "numpy==1.24.2", "opencv-python-headless==4.11.0.86"]


def test_it_installs_every_mesa_package_that_the_self_check_names():
    assert {*MESA_PACKAGES.values(), "libgl1-mesa-dri"} <= set(in_installer('echo "${PACKAGES[@]}"').stdout.split())


def test_it_creates_the_user_and_groups_that_the_unit_names():
    created = in_installer('echo "$ACCOUNT"; echo "${DEVICE_GROUPS[@]}"').stdout.splitlines()
    assert created == values("wordwarden.service", "User") + values("wordwarden.service", "SupplementaryGroups")


def test_a_wrong_option_prints_the_usage():
    answer = subprocess.run([SYSTEMD / "install.sh", "--remove"], capture_output=True, text=True, timeout=60)
    assert (answer.returncode, "--uninstall" in answer.stderr) == (2, True)


def test_the_unit_works_in_its_state_directory_where_lgpio_can_write():
    (state,) = values("wordwarden.service", "StateDirectory")
    assert values("wordwarden.service", "WorkingDirectory") == [f"/var/lib/{state}"]
    assert f"WORDWARDEN_HOME=/var/lib/{state}" in values("wordwarden.service", "Environment")


def test_the_shutdown_unit_watches_the_file_that_the_menu_makes():
    (watched,) = values("wordwarden-poweroff.path", "PathExists")
    assert f"{POWER_OFF_VARIABLE}={watched}" in values("wordwarden.service", "Environment")
    assert [Path(watched).parent] == [Path("/run", name) for name in values("wordwarden.service", "RuntimeDirectory")]


def test_the_hotspot_unit_watches_the_file_that_the_menu_makes_and_answers_where_the_game_reads():
    (watched,) = values("wordwarden-hotspot.path", "PathExists")
    assert f"{hotspot.REQUEST_VARIABLE}={watched}" in values("wordwarden.service", "Environment")
    assert values("hotspot.sh", "REQUEST") == [watched]
    (folder,) = values("wordwarden-hotspot.service", "RuntimeDirectory")
    assert values("hotspot.sh", "ANSWERS") == [f"/run/{folder}"] == [str(hotspot.ANSWERS)]


def test_it_installs_every_unit():
    units = {path.name for path in SYSTEMD.glob("wordwarden*") if path.suffix in (".service", ".path")}
    assert set(in_installer('echo "${UNITS[@]}"').stdout.split()) == units


def test_the_buzzers_boot_line_is_added_once_replaced_and_removed(tmp_path):
    assert values("install.sh", "BOOT_CONFIG") == [str(BOOT_CONFIG)]
    original = "dtoverlay=vc4-kms-v3d\ngpio=26=op,dl\n[pi5]\ndtparam=pciex1\n"
    (config := tmp_path / "config.txt").write_text(original)

    def lines_added(line):
        assert in_installer('BOOT_CONFIG=$1; set_boot_line "$2"', config, line).returncode == 0
        assert config.read_text().startswith(original)
        return [line for line in config.read_text().removeprefix(original).splitlines() if not line.startswith("#")]

    assert lines_added("gpio=12=op,dh") == lines_added("gpio=12=op,dh") == ["[all]", "gpio=12=op,dh"]
    assert lines_added("gpio=16=op,dh") == ["[all]", "gpio=16=op,dh"]
    assert lines_added("") == lines_added("kernel=other.img") == []
    assert config.read_text() == original


@pytest.mark.parametrize(("country", "said"), [("GB", "country is GB"), ("00", "do_wifi_country")])
def test_it_checks_the_wifi_country_and_turns_power_saving_off(tmp_path, country, said):
    tools = f"nmcli() {{ :; }}; iw() {{ printf 'global\\ncountry {country}: DFS\\nphy#0\\ncountry 99: DFS\\n'; }}"
    answer = in_installer(f"{tools}; WIFI_SETTINGS=$1; set_up_wifi", tmp_path / "conf.d" / "wifi.conf")
    assert said in answer.stdout
    assert "wifi.powersave=2" in (tmp_path / "conf.d" / "wifi.conf").read_text()


@pytest.fixture
def start(tmp_path):
    """Runs a copy of ./start, on a system whose tools are stand-ins. Its `wordwarden voice install` fails."""
    for name in ("start", "tools/environment.sh", "systemd/install.sh", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(SYSTEMD.parent / name, tmp_path / name)
    scripts = {
        "bin/getconf": "echo $BITS",
        "bin/dpkg-query": "echo install ok installed",
        **{f"bin/python{name}": "exit 127" for name in ("3.11", "3.12", "3.14")},
        "bin/python3": f"version=$USUAL; {FAKE_PYTHON}",
        "bin/python3.13": f'version=$OTHER; [ "$version" ] && {FAKE_PYTHON}',
        "made/bin/python": 'echo "python $*"',
        "made/bin/wordwarden": 'echo "wordwarden $*"; exit 1',
    }
    for name, script in scripts.items():
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}")
        path.chmod(0o755)

    def start(bits, usual="3.11", other=""):
        environment = {
            "PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}",
            "BITS": str(bits),
            "USUAL": usual,
            "OTHER": other,
        }
        return subprocess.run([tmp_path / "start"], env=environment, capture_output=True, text=True, timeout=20)

    return start


def test_start_explains_a_32_bit_system_before_it_installs_anything(start, tmp_path):
    answer = start(32)
    assert (answer.returncode, answer.stderr.count("\n"), "32-bit" in answer.stderr) == (1, 1, True)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.skipif(is_raspberry_pi(), reason="there it asks the system's own Python")
def test_start_tries_the_voice_once_and_plays_without_it(start):
    first, second = start(64), start(64)
    assert "wordwarden voice install\nCarrying on" in first.stderr
    assert (second.stderr, first.stdout, second.stdout) == ("", *["python -P -m device.welcome\n"] * 2)


@pytest.mark.skipif(is_raspberry_pi(), reason="there it asks the system's own Python")
@pytest.mark.parametrize("usual", ["3.9", "3.15"])
def test_start_passes_over_a_python_that_has_no_wheels_or_says_what_to_install(start, tmp_path, usual):
    answer = start(64, usual)
    assert (answer.returncode, "Install 3.14" in answer.stderr, (tmp_path / ".venv").exists()) == (1, True, False)
    assert (start(64, usual, "3.13").returncode, (tmp_path / ".venv/version").read_text()) == (0, "3.13\n")


def test_the_hotspot_is_on_a_channel_that_every_phone_can_see():
    assert values("hotspot.sh", "channel") == ["6"]


def test_the_installer_carries_on_without_the_voice():
    answer = in_installer("fresh=/nowhere; runuser() { return 1; }; install_voice; echo went on")
    assert (answer.returncode, "plain voice" in answer.stdout, answer.stdout.endswith("went on\n")) == (0, True, True)
