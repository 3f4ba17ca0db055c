import gc
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from device.games.confabulation.reader.lists import open_list_reader
from engine.words.lexicon import Lexicon

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests spend some time waiting for browsers, workers and the disk."""
    return os.cpu_count() + 1


def pytest_configure(config):
    examples = 60 if config.getoption("--soak") else 20
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=examples)
    settings.load_profile("seeded")
    if hasattr(config, "workerinput"):
        import cv2  # After `device`, which must come before numpy.

        cv2.setNumThreads(1)  # The other workers keep the cores busy, so more threads only cost time.


def pytest_collection_modifyitems(config, items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker(pytest.mark.shared)
    if not config.getoption("--soak"):
        items[:] = quick(items)
    gc.freeze()  # Or each full collection walks every module and every test.


def quick(items):
    """Without the soaks or the real data, and with the first case of each sweep."""
    swept = set()
    for item in items:
        if item.get_closest_marker("soak") or item.get_closest_marker("shared"):
            continue
        if item.get_closest_marker("sweep"):
            if item.function in swept:
                continue
            swept.add(item.function)
        yield item


@pytest.fixture(scope="session")
def trials(request):
    """How many seeded random cases to try: `trials(2, soak=12)`."""
    return lambda few, *, soak: soak if request.config.getoption("--soak") else few


@pytest.fixture(scope="session")
def shared():
    """The labelled data beside the checkout."""
    if not (SHARED / "photos").is_dir():
        pytest.skip("needs ../shared")
    return SHARED


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the family's games."""
    monkeypatch.setenv("WORDWARDEN_HOME", str(tmp_path / "home"))


list_reader = cache(open_list_reader)


@pytest.fixture(scope="session", autouse=True)
def one_list_reader():
    """It takes a second to load, and holds nothing of a game."""
    with pytest.MonkeyPatch.context() as patch:
        for module in ("device.games.confabulation.reader.table", "device.cli.read_list"):
            patch.setattr(f"{module}.open_list_reader", list_reader)
        yield


@pytest.fixture(scope="session")
def reader():
    return list_reader(Lexicon())


@pytest.fixture
def networks(tmp_path, monkeypatch):
    """Made-up network adapters in place of this machine's."""
    from tests.device.hardware.networks import Networks

    return Networks(tmp_path / "networks", monkeypatch)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Run the long tests too.")
    parser.addoption("--gallery", type=Path, metavar="DIR", help="Draw every screen that the journeys reach into DIR.")
