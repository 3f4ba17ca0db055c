import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_collection_modifyitems(config, items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker(pytest.mark.shared)
    if not config.getoption("--soak"):
        items[:] = quick(items)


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
def shared():
    """The labelled data beside the checkout."""
    if not (SHARED / "photos").is_dir():
        pytest.skip("needs ../shared")
    return SHARED


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the family's games."""
    monkeypatch.setenv("WORDWARDEN_HOME", str(tmp_path / "home"))


@pytest.fixture
def networks(tmp_path, monkeypatch):
    """Made-up network adapters in place of this machine's."""
    from tests.device.hardware.networks import Networks

    return Networks(tmp_path / "networks", monkeypatch)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Run the long tests too.")
    parser.addoption("--gallery", type=Path, metavar="DIR", help="Draw every screen that the journeys reach into DIR.")
