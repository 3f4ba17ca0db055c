"""Uses the installed unit as a family would, in the guest that boot.sh has packed into the folder named as argument."""

import json
import re
import sys
import time
from array import array
from contextlib import closing
from pathlib import Path

from tools.appliance import network_check
from tools.appliance.guest import Guest, wait_for
from tools.appliance.rehearsal import Keys, rehearse
from tools.appliance.report import check

STATE = "/var/lib/wordwarden"
OVERRIDE = "/run/systemd/system/wordwarden.service.d"
YES_LABEL = "40 1080"  # panel pixels: the foot of the turned picture, on the right
BLANK_PNG = 5000  # bytes; a screen of one colour packs smaller than this
WAV_HEADER, WAV_RATE = 44, 44100


def unit(guest: Guest, name: str) -> str:
    return guest.run(f"systemctl show --property={name} --value wordwarden")


def await_game(guest: Guest) -> bool:
    return wait_for(lambda: unit(guest, "ActiveState") == "active")


def journal(guest: Guest) -> str:
    return guest.run("journalctl --boot --unit wordwarden --output cat")


def history(guest: Guest) -> str:
    return guest.run("wordwarden history --json")


def loud_seconds(guest: Guest) -> float:
    """How much of the recording so far is sound, in twentieths of a second."""
    data = guest.recording.read_bytes()[WAV_HEADER:]
    left = array("h", data[: len(data) // 4 * 4])[::2]
    step = WAV_RATE // 20
    return sum(max(left[start : start + step]) > 200 for start in range(0, len(left), step)) / 20


def check_first_screen(guest: Guest) -> None:
    check("the unit starts", await_game(guest))
    check("it is not root", guest.run(f"stat --format %U /proc/{unit(guest, 'MainPID')}") == "wordwarden")
    check("no login prompt takes its keys", guest.run("systemctl is-active getty@tty1") == "inactive")
    guest.run("sleep 2")
    first = guest.screenshot("1-first")
    check("it draws on a portrait screen with no desktop", len(first) > BLANK_PNG)
    guest.press_each("left")
    check("a key changes the screen", guest.screenshot("2-menu") != first)


def check_starting_a_game(guest: Guest, keys: Keys) -> None:
    guest.run("(cd /src && python3 -m tools.appliance.touch /run/tap &); until [ -p /run/tap ]; do sleep 1; done")
    guest.press_each(keys.seat_players)
    guest.run(f"echo {YES_LABEL} >/run/tap; sleep 5")
    check("a name is typed, and a touch on YES starts the game", "Ann" in history(guest))
    guest.press_each(keys.play_nyte)
    guest.run("sleep 5")
    guest.screenshot("4-turn")
    before = loud_seconds(guest)
    guest.press_each("up")
    guest.run("sleep 8")
    spoken = loud_seconds(guest) - before
    check(f"asked to repeat itself, it speaks for {spoken:.1f} s", spoken > 1)


def cut_power_after_a_turn(guest: Guest) -> None:
    question = guest.screenshot("5-announced")
    guest.press("ret")
    while guest.screenshot("5-announced") == question:
        time.sleep(0.05)
    guest.close()


def check_watchdog(guest: Guest) -> None:
    hung = unit(guest, "MainPID")
    guest.run("sleep 25")
    check("the loop keeps the watchdog fed", unit(guest, "MainPID") == hung)
    guest.run(f"kill -STOP {hung}")
    wait_for(lambda: unit(guest, "MainPID") not in (hung, "0"))
    check("the watchdog restarts a hung game", await_game(guest) and "Watchdog timeout" in journal(guest))


def doctor(guest: Guest, options: str = "") -> dict[str, str]:
    """The faults, by part."""
    lines = guest.run(f"cd /root; wordwarden doctor --json {options} 2>/dev/null").splitlines()
    return {found["part"]: found["advice"] for found in map(json.loads, lines) if not found["ok"]}


def check_doctor(guest: Guest) -> None:
    faults = doctor(guest, "--report report.txt")
    check(f"doctor finds only the camera missing: {faults}", list(faults) == ["camera"])
    report = guest.run("cat /root/report.txt")
    (guest.folder / "report.txt").write_text(report)
    timings = len(re.findall(r"\d, then \d", report))
    check("its report has three timings and no name", timings == 3 and "Ann" not in report)
    check("the screen has vsync", "with vsync" in report)
    blas = guest.run("readlink -f /usr/lib/*/libblas.so.3")
    check("numpy has OpenBLAS", "openblas" in blas)
    check("the game comes back after doctor", await_game(guest))
    guest.run("systemctl stop wordwarden; mv /usr/lib/*/libEGL.so.1* /root; ldconfig")
    advice = doctor(guest).get("display", "")
    check(f"without Mesa, doctor says: {advice}", "libegl1" in advice)
    guest.run("mv /root/libEGL.so.1* /usr/lib/x86_64-linux-gnu; ldconfig")


def check_wrong_pygame(guest: Guest) -> None:
    guest.run(f"mkdir {OVERRIDE}; printf '[Service]\\nEnvironment=PYTHONPATH=/opt/other/pygame' >{OVERRIDE}/other.conf")
    guest.run("systemctl daemon-reload; systemctl restart wordwarden; sleep 1")
    guest.screenshot("7-wrong-pygame")
    check("PyPI's pygame gets a plain error", "install pygame-ce" in journal(guest))
    guest.run(f"systemctl stop wordwarden; rm -r {OVERRIDE}; systemctl daemon-reload")


def check_bad_settings_and_shutdown(guest: Guest, keys: Keys) -> None:
    guest.run(f"rm {STATE}/games*; sed -i 's/^volume.*/volume = 900/' {STATE}/settings.toml")
    guest.run("systemctl start wordwarden; sleep 2")
    guest.screenshot("8-bad-settings")
    check("a bad settings file does not stop it", unit(guest, "ActiveState") == "active")
    guest.press_each(f"left {keys.ask_to_shut_down}")
    guest.screenshot("9-shut-down")
    guest.press("ret")
    check("the menu powers the machine off", wait_for(lambda: guest.process.poll() == 0))


def main() -> None:
    folder, keys = Path(sys.argv[1]), rehearse()
    with closing(Guest(folder, "first-boot")) as guest:
        check_first_screen(guest)
        network_check.check_hotspot(guest, keys.join_by_phone)
        network_check.check_coming_home(guest, keys.join_by_phone)
        check_starting_a_game(guest, keys)
        cut_power_after_a_turn(guest)
    with closing(Guest(folder, "second-boot")) as guest:
        check("it boots again after a power cut", await_game(guest))
        check("the turn announced just before the cut is kept", '"Ann": 14' in history(guest))
        guest.screenshot("6-resumed")
        network_check.check_home_after_a_power_cut(guest)
        check_watchdog(guest)
        check_doctor(guest)
        check_wrong_pygame(guest)
        check_bad_settings_and_shutdown(guest, keys)


if __name__ == "__main__":
    main()
