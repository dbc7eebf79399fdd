"""What a test needs from the machine."""

import os
import shutil
from pathlib import Path

import pytest

_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def missing(what):
    """Skips a test that cannot run here. In CI it fails instead."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}. Run scripts/test.")


def find_chromium():
    """CLEW_CHROMIUM, an installed Chromium or Chrome, or Playwright's own. None if there is none."""
    for name in filter(None, (os.environ.get("CLEW_CHROMIUM"), *_CHROMIUMS)):
        if found := shutil.which(name):
            return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None
