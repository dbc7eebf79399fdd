"""What a test needs from the machine."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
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
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)
_TOOLS = Path(__file__).parents[1] / ".tools"


def missing(what):
    """Skips a test that cannot run here. In CI it fails instead."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}. Run scripts/test.")


def pettingzoo():
    """PettingZoo's own checks. On a Python that it has no release for, the test is skipped, in CI too."""
    if sys.version_info >= (3, 15):
        return pytest.importorskip("pettingzoo.test")
    return import_module("pettingzoo.test")


def find_chromium():
    """CLEW_CHROMIUM, an installed Chromium or Chrome, or Playwright's own. None if there is none."""
    for name in filter(None, (os.environ.get("CLEW_CHROMIUM"), *_CHROMIUMS)):
        if found := shutil.which(name):
            return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def find_headless_shell():
    """Chromium without its windows, which opens a page in a third of the time. None if there is none."""
    return shutil.which("chromium-headless-shell")


def find_nginx():
    """An installed nginx. None if there is none."""
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def find_caddy():
    """An installed Caddy. None if there is none."""
    return shutil.which("caddy")


def find_postgres():
    """A folder with a PostgreSQL server that runs, and not only its clients. None if there is none."""
    for folder in _postgres_folders():
        with suppress(OSError, subprocess.CalledProcessError):
            for program in "initdb", "postgres":
                subprocess.run([folder / program, "-V"], check=True, capture_output=True, **unprivileged())
            return folder
    return None


def unprivileged():
    """The arguments with which `subprocess` starts a program that refuses to run as root."""
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": [], "cwd": "/"}


def _postgres_folders():
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    if shutil.which("pg_config"):
        yield Path(subprocess.getoutput("pg_config --bindir"))
    for pattern in _POSTGRES_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    yield _TOOLS / "postgres" / "bin"
