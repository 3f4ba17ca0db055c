"""Uses the installed unit as a family would, in the guest that boot.sh has packed into the folder named as argument."""

import json
import sys
import time
from array import array
from contextlib import closing
from pathlib import Path

import cv2

from tools.appliance.guest import Guest, wait_for
from tools.appliance.report import check
from vision.photo import load_photo

STATE = "/var/lib/wordwarden"
OVERRIDE = "/run/systemd/system/wordwarden.service.d"
GUEST_ADDRESS = "http://10.0.2.15:8642/"
YES_LABEL = "40 1080"  # panel pixels: the foot of the turned picture, on the right
BLANK_PNG = 5000  # bytes; a screen of one colour packs smaller than this
WAV_HEADER, WAV_RATE = 44, 44100

# Keys, as QEMU names them. The first three start from the top of the main menu.
JOIN_BY_PHONE = "down down down ret"
SEAT_THREE_PLAYERS = "down ret ret a n n ret down ret ret down down down"
ASK_TO_SHUT_DOWN = "down " * 9 + "ret"
PLAY_NYTE = "ret h down down left ret n y t e ret ret"


def unit(guest: Guest, name: str) -> str:
    return guest.run(f"systemctl show --property={name} --value wordwarden")


def await_game(guest: Guest) -> bool:
    return wait_for(lambda: unit(guest, "ActiveState") == "active")


def journal(guest: Guest) -> str:
    return guest.run("journalctl --boot --unit wordwarden --output cat")


def history(guest: Guest) -> str:
    return guest.run("wordwarden history --json")


def press(guest: Guest, keys: str) -> None:
    for key in keys.split():
        guest.press(key)
        guest.run("sleep 1")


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
    press(guest, "left")
    check("a key changes the screen", guest.screenshot("2-menu") != first)


def check_phone_page(guest: Guest) -> None:
    press(guest, JOIN_BY_PHONE)
    guest.run("sleep 3")
    guest.screenshot("3-join")
    address = cv2.QRCodeDetector().detectAndDecode(load_photo(guest.folder / "3-join.png"))[0]
    check("the QR code holds the machine's address on the network", address.startswith(GUEST_ADDRESS))
    fetch = f"from urllib.request import urlopen; print(urlopen('{address}').read())"
    check("the phone page answers through the sandbox", "<html" in guest.run(f'python3 -c "{fetch}"'))
    press(guest, "left")


def check_starting_a_game(guest: Guest) -> None:
    guest.run("(cd /src && python3 -m tools.appliance.touch /run/tap &); until [ -p /run/tap ]; do sleep 1; done")
    press(guest, SEAT_THREE_PLAYERS)
    guest.run(f"echo {YES_LABEL} >/run/tap; sleep 5")
    check("a name is typed, and a touch on YES starts the game", "Ann" in history(guest))
    press(guest, PLAY_NYTE)
    guest.run("sleep 5")
    guest.screenshot("4-turn")
    before = loud_seconds(guest)
    press(guest, "up")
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


def doctor(guest: Guest) -> dict[str, str]:
    """The faults, by part."""
    lines = guest.run("wordwarden doctor --json 2>/dev/null").splitlines()
    return {found["part"]: found["advice"] for found in map(json.loads, lines) if not found["ok"]}


def check_doctor(guest: Guest) -> None:
    faults = doctor(guest)
    check(f"doctor finds only the camera missing: {faults}", list(faults) == ["camera"])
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


def check_bad_settings_and_shutdown(guest: Guest) -> None:
    guest.run(f"rm {STATE}/games*; sed -i 's/^volume.*/volume = 900/' {STATE}/settings.toml")
    guest.run("systemctl start wordwarden; sleep 2")
    guest.screenshot("8-bad-settings")
    check("a bad settings file does not stop it", unit(guest, "ActiveState") == "active")
    press(guest, f"left {ASK_TO_SHUT_DOWN}")
    guest.screenshot("9-shut-down")
    guest.press("ret")
    check("the menu powers the machine off", wait_for(lambda: guest.process.poll() == 0))


def main() -> None:
    folder = Path(sys.argv[1])
    with closing(Guest(folder, "first-boot")) as guest:
        check_first_screen(guest)
        check_phone_page(guest)
        check_starting_a_game(guest)
        cut_power_after_a_turn(guest)
    with closing(Guest(folder, "second-boot")) as guest:
        check("it boots again after a power cut", await_game(guest))
        check("the turn announced just before the cut is kept", '"Ann": 14' in history(guest))
        guest.screenshot("6-resumed")
        check_watchdog(guest)
        check_doctor(guest)
        check_wrong_pygame(guest)
        check_bad_settings_and_shutdown(guest)


if __name__ == "__main__":
    main()
