import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.needs import find_chromium, missing
from tests.server.hosting.cloudflared import Cloudflared


@pytest.fixture(scope="module")
def chromium():
    """A browser in which the names of the tests' sites lead to loopback."""
    path = find_chromium() or missing("Chromium or Chrome")
    with sync_playwright() as playwright:
        options = ["--host-resolver-rules=MAP games.example 127.0.0.1", "--no-proxy-server"]
        options.append("--ignore-certificate-errors")  # The sites sign their own, and have a service worker.
        yield playwright.chromium.launch(executable_path=path, args=options)


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("The stand-in is a script.")
    return Cloudflared(tmp_path, monkeypatch)
