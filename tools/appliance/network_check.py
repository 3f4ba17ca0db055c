"""The boot check's phones and Wi-Fi, on real NetworkManager and simulated radios. All of it is inside the guest."""

import re

import cv2

from tools.appliance.guest import Guest, wait_for
from tools.appliance.report import check
from vision.photo import load_photo

NEIGHBOURS = "/src/tools/appliance/neighbours.sh"
HOTSPOT, HOME, CABLE, LAPTOP = "10.42.77.1", "192.168.1.50", "192.168.7.2", "192.168.7.1"
# Keys from a page with a code, while no phone has a seat.
STOP_PHONES = "down down ret"
SWITCH_TO_HOTSPOT = "down ret ret"


def scan(guest: Guest, name: str) -> str:
    guest.screenshot(name)
    return str(cv2.QRCodeDetectorAruco().detectAndDecode(load_photo(guest.folder / f"{name}.png"))[0])


def await_code(guest: Guest, name: str, start: str) -> str:
    """The QR code on the screen, once it starts like this. Empty if it never does."""
    return scan(guest, name) if wait_for(lambda: guest.run("sleep 1") or scan(guest, name).startswith(start)) else ""


def reaches(guest: Guest, address: str) -> bool:
    return "1 packets received" in guest.run(f"ip netns exec phone busybox ping -c 1 -W 2 {address}")


def check_hotspot(guest: Guest, join_by_phone: str) -> None:
    guest.run(f"{NEIGHBOURS} add-radios")
    guest.press_each(join_by_phone)
    guest.run("sleep 2")
    check("with no network, no code is shown", not scan(guest, "3a-no-network"))
    guest.press_each("ret")
    login = re.fullmatch("WIFI:T:WPA;S:(.+);P:(.+);;", await_code(guest, "3b-wifi-code", "WIFI:"))
    check("YES brings the hotspot's code", login)
    assert login
    lease = guest.run(f"{NEIGHBOURS} join {login[1]} {login[2]}")
    check(f"a second radio joins with it, and gets no router: {lease}", re.search(r"address=10\S+ router= dns=", lease))
    guest.run(f"{NEIGHBOURS} plug-in-laptop")
    guest.press_each("ret")
    address = await_code(guest, "3c-game-code", "http")
    check("the next code holds the hotspot's address, with Ethernet in too", address.startswith(f"http://{HOTSPOT}:"))
    check("the phone loads the page", "<html" in guest.run(f"ip netns exec phone busybox wget -q -O - {address}"))

    guest.run(f"ip netns exec phone ip route add default via {HOTSPOT}")
    check("the phone cannot reach the Ethernet, though the box forwards packets", not reaches(guest, LAPTOP))
    guest.run("ip rule delete priority 5")
    check("it is the hotspot's routing rule that prevents it", reaches(guest, LAPTOP))


def check_coming_home(guest: Guest, join_by_phone: str) -> None:
    """It leaves the hotspot on, for the power cut."""
    guest.press_each(STOP_PHONES)
    check("Stop phones ends the hotspot", wait_for(lambda: HOTSPOT not in guest.run("sleep 1; ip address")))
    guest.press_each(join_by_phone)
    check("the code then holds the Ethernet address", await_code(guest, "3d-ethernet", f"http://{CABLE}:"))
    guest.run(f"{NEIGHBOURS} start-router")
    guest.run("nmcli connection add type wifi ssid Home wifi-sec.key-mgmt wpa-psk wifi-sec.psk home-password; sync")
    guest.run("sleep 5; nmcli device wifi rescan")
    check("when home Wi-Fi comes, the code follows by itself", await_code(guest, "3e-home", f"http://{HOME}:"))
    check("power saving is off", "off" in guest.run("iw dev wlan0 get power_save"))

    guest.press_each(SWITCH_TO_HOTSPOT)
    check("the hotspot replaces home Wi-Fi when asked", await_code(guest, "3f-switched", "WIFI:"))
    guest.press_each("down ret")  # Switch my Wi-Fi off
    check("home Wi-Fi comes back after it", await_code(guest, "3g-home-again", f"http://{HOME}:"))
    guest.press_each(SWITCH_TO_HOTSPOT)
    check("the hotspot starts a third time", await_code(guest, "3f-switched", "WIFI:"))
    guest.press_each("left")


def check_home_after_a_power_cut(guest: Guest) -> None:
    guest.run(f"{NEIGHBOURS} add-radios; {NEIGHBOURS} start-router; sleep 5; nmcli device wifi rescan")
    check("it is back on home Wi-Fi", wait_for(lambda: HOME in guest.run("sleep 1; ip address")))
