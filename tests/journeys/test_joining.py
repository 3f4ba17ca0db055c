"""The join pages as the network comes and goes, through the real loop. The adapters and the root unit are made up."""

from dataclasses import replace
from urllib.parse import urlsplit

import cv2
import pygame
import pytest

from device.hardware.hotspot import REQUEST_VARIABLE
from device.screens import draw
from device.settings import PhoneSettings
from device.shell.seats import Seat
from tests.device.hardware.networks import LOGIN


@pytest.fixture
def box(switch_on, networks):
    """Switched on with no network, and listening on every one, as it is installed."""
    device = switch_on()
    device.settings = replace(device.settings, phones=PhoneSettings(port=0))
    device.restart()
    return device


def open_join_page(box):
    box.press("Menu")
    box.choose("Join by phone")


def scan(box):
    """What a phone's camera reads from the screen."""
    box.wait(1)
    draw(box.app.rig.display.canvas, box.view)
    pixels = pygame.surfarray.array3d(box.app.rig.display.canvas).swapaxes(0, 1)
    return cv2.QRCodeDetectorAruco().detectAndDecode(pixels)[0]


def offered_host(box):
    return urlsplit(scan(box)).hostname


def start_hotspot(box, networks):
    open_join_page(box)
    box.press("Make Wi-Fi")
    networks.grant_hotspot()
    box.wait_for("join Wi-Fi")


def seat(box, name):
    with box.evening.phones.changing() as seats:
        seats.seats.append(Seat(name, "token"))


def test_with_no_network_it_says_so_and_then_follows_the_address(box, networks):
    open_join_page(box)
    assert (box.view.panel.headline, box.view.figure) == ("There is no network", None)
    networks.connect("eth0", "10.0.0.5")
    assert offered_host(box) == "10.0.0.5"
    networks.connect("wlan0", "192.168.1.21")
    assert offered_host(box) == "192.168.1.21"
    networks.connect("wlan0", "192.168.1.99")
    assert offered_host(box) == "192.168.1.99"
    networks.remove("eth0")
    networks.connect("wlan0", state="down")
    box.wait_for("no network")
    assert not networks.request.exists()


def test_one_code_joins_the_hotspot_and_the_next_opens_the_game_until_phones_stop(box, networks):
    open_join_page(box)
    box.press("Make Wi-Fi")
    box.wait(5)
    assert box.screen == "starting Wi-Fi"
    networks.grant_hotspot()
    assert scan(box) == f"WIFI:T:WPA;S:{LOGIN[0]};P:{LOGIN[1]};;"
    box.press("Next code")
    assert offered_host(box) == "10.42.77.1"
    assert "Turn mobile data off." in box.view.panel.lines
    box.press("Wi-Fi code")
    assert scan(box).startswith("WIFI:")
    box.press("Seats and Wi-Fi")
    box.choose("Stop phones")
    assert not networks.request.exists()


def test_it_asks_before_leaving_a_working_network_and_frees_the_seats(box, networks):
    networks.connect("wlan0", "192.168.1.21")
    open_join_page(box)
    seat(box, "Ann")
    box.press("Seats and Wi-Fi")
    box.choose("Make my own Wi-Fi")
    assert not networks.request.exists()
    box.press("Make Wi-Fi")
    networks.grant_hotspot()
    box.wait_for("join Wi-Fi")
    assert box.evening.phones.joined == []
    box.press("Seats and Wi-Fi")
    box.choose("Switch my Wi-Fi off")
    networks.connect("wlan0", "192.168.1.21")
    assert (networks.request.exists(), offered_host(box)) == (False, "192.168.1.21")


def test_a_hotspot_that_fails_says_why_and_can_be_tried_again_or_given_up(box, networks):
    start_hotspot(box, networks)
    networks.fail_hotspot("The hotspot did not start. Check the Wi-Fi country with raspi-config.")
    box.wait_for("Wi-Fi failed")
    assert "country" in box.view.panel.lines[0]
    box.press("Try again")
    assert (box.screen, networks.request.exists()) == ("starting Wi-Fi", True)
    box.press("Cancel")
    assert (box.screen, networks.request.exists()) == ("no network", False)


@pytest.mark.parametrize("in_a_game", [True, False])
def test_the_hotspot_outlasts_a_restart_of_the_program_only_if_phones_are_in_a_game(box, networks, in_a_game):
    start_hotspot(box, networks)
    if in_a_game:
        seat(box, "Ann")
        box.start("Skrabbil", 2)
    box.restart()
    assert networks.request.exists() == in_a_game


def test_a_laptop_with_no_network_is_offered_no_hotspot(box, monkeypatch):
    monkeypatch.delenv(REQUEST_VARIABLE)
    box.restart()
    open_join_page(box)
    assert (box.screen, box.view.buttons) == ("no network", ("Back", "Seats", ""))
