"""The phone page in real headless Chromium. Seats that only keep it company speak plain HTTP, which is cheaper."""

import os
import shutil
import socket

import pytest
from playwright.sync_api import sync_playwright

from tests.journeys.browser import BrowserPhone

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
FRUGAL = ["--disable-gpu", "--disable-software-rasterizer"]


@pytest.fixture(scope="module")
def window(gallery):
    """A window is costly, so the tests share one. Storage goes by the port, so each test has its own."""
    if not (CHROMIUM or os.environ.get("CI")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *FRUGAL])
        window = browser.new_context(has_touch=True, device_scale_factor=2 if gallery.folder else 1)
        window.new_page()  # Keeps it open.
        yield window
        browser.close()


@pytest.fixture
def device(switch_on):
    """On a port that it keeps through a restart."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return switch_on(port=port, phones=True)


@pytest.fixture
def open_page(window, device, gallery):
    phones = []

    def open_page(name=None, **options):
        own_storage = window.browser.new_context(has_touch=True) if phones else window
        phones.append(BrowserPhone(own_storage, device, gallery.folder, **options))
        if name:
            phones[-1].join(name)
        return phones[-1]

    yield open_page
    for phone in phones:
        (phone.page if phone.page.context is window else phone.page.context).close()
    assert [error for phone in phones for error in phone.errors] == []
