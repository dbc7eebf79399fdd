import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import Person
from tests.needs import find_chromium, find_headless_shell, missing
from tests.serving import Served, setting

expect.set_options(timeout=20_000)

#: No page lives long enough to repay an optimising compiler, its threads or an emulated GPU.
LIGHT = ["--js-flags=--max-opt=1 --single-threaded", "--disable-gpu"]


@pytest.fixture(scope="package")
def launch():
    """Starts a browser. Playwright ends with this package, since other tests run their own event loops."""
    with sync_playwright() as playwright:

        def start(*arguments, whole=False):
            shell = None if whole or os.environ.get("CLEW_CHROMIUM") else find_headless_shell()
            path = shell or find_chromium() or missing("Chromium or Chrome")
            return playwright.chromium.launch(executable_path=path, args=[*LIGHT, *arguments])

        yield start


@pytest.fixture(scope="package")
def chromium(launch):
    return launch()


@pytest.fixture(scope="session")
def impatient(tmp_path_factory):
    """The address of a server at which someone who has gone counts as away at once."""
    prepare = setting({"clew.club.live.presence.GRACE": 0.2})
    with Served(tmp_path_factory.mktemp("club") / "clew.db", prepare=prepare) as served:
        yield served.url


@pytest.fixture
def person(chromium, server):
    """Makes a person with a browser of their own. No page may raise an error or call another host."""
    people = []

    def arrive(name, browser=chromium, url=server.url, **options):
        people.append(Person(browser, url, name, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [fault for each in people for fault in each.faults] == []
