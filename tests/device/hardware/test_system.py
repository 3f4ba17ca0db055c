import socket
import subprocess
import sys
from pathlib import Path

import pytest

from device.app import open_app
from device.hardware.system import BACKGROUND, Watchdog, can_shut_down, shut_down
from device.home import Home
from device.settings import CameraSettings, Settings
from tests.device.store.saving import from_fixture


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's whole path must be short.
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.settimeout(1)
        yield listener


def test_the_watchdog_is_fed_four_times_in_each_time_out(systemd):
    watchdog = Watchdog()
    watchdog.ready()
    for second in range(20):
        watchdog.feed(second)
    watchdog.close()
    assert [systemd.recv(100) for _ in range(6)] == [b"READY=1", *[b"WATCHDOG=1"] * 4, b"STOPPING=1"]


def test_the_watchdog_waits_for_a_mend_of_the_saved_games_and_no_longer(systemd):
    home = Home.find()
    from_fixture(home.folder, 2).write_bytes(b"damaged")
    with open_app(home, Settings(camera=CameraSettings(source="none")), lambda: 0) as app:
        assert "was damaged" in app.evening.store.database.repair
    told = [systemd.recv(100) for _ in range(3)]
    assert told == [b"EXTEND_TIMEOUT_USEC=600000000", b"WATCHDOG_USEC=600000000", b"WATCHDOG_USEC=20000000"]


def test_a_deaf_systemd_never_blocks_the_loop(systemd):
    watchdog = Watchdog()
    for minute in range(2000):
        watchdog.feed(60 * minute)
    assert systemd.recv(100) == b"WATCHDOG=1"


def test_every_thread_gives_way_to_the_loop_whenever_it_was_started():
    program = """
import os
from concurrent.futures import ThreadPoolExecutor
from device.hardware.system import put_this_thread_first
early, late, before = ThreadPoolExecutor(1), ThreadPoolExecutor(1), os.nice(0)
early.submit(int).result()
put_this_thread_first()
print(before, os.nice(0), early.submit(os.nice, 0).result(), late.submit(os.nice, 0).result())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[3])
    before, loop, *others = map(int, printed.split())
    assert (loop, others) == (before, [max(before, BACKGROUND)] * 2)


def test_a_laptop_is_never_shut_down(monkeypatch):
    monkeypatch.delenv("WORDWARDEN_POWER_OFF", raising=False)
    assert not can_shut_down()
    assert "installed device" in shut_down()


def test_shutting_down_makes_the_file_that_systemd_waits_for(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDWARDEN_POWER_OFF", str(request := tmp_path / "run" / "power-off"))
    assert "Could not shut down" in shut_down()
    request.parent.mkdir()
    assert (can_shut_down(), shut_down(), request.exists()) == (True, "", True)
