"""What can be checked without root. tools/appliance runs the installer and the unit for real."""

import re
import subprocess
from pathlib import Path

from device.hardware.display import MESA_PACKAGES
from device.hardware.system import POWER_OFF_VARIABLE

SYSTEMD = Path(__file__).parents[2] / "systemd"


def in_installer(command, *arguments):
    script = f'source "{SYSTEMD}/install.sh"; {command}'
    return subprocess.run(["bash", "-c", script, "test", *arguments], capture_output=True, text=True)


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
    answer = subprocess.run([SYSTEMD / "install.sh", "--remove"], capture_output=True, text=True)
    assert (answer.returncode, "--uninstall" in answer.stderr) == (2, True)


def test_the_unit_works_in_its_state_directory_where_lgpio_can_write():
    (state,) = values("wordwarden.service", "StateDirectory")
    assert values("wordwarden.service", "WorkingDirectory") == [f"/var/lib/{state}"]
    assert f"WORDWARDEN_HOME=/var/lib/{state}" in values("wordwarden.service", "Environment")


def test_the_shutdown_unit_watches_the_file_that_the_menu_makes():
    (watched,) = values("wordwarden-poweroff.path", "PathExists")
    assert f"{POWER_OFF_VARIABLE}={watched}" in values("wordwarden.service", "Environment")
    assert [Path(watched).parent] == [Path("/run", name) for name in values("wordwarden.service", "RuntimeDirectory")]
