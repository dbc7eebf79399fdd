import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import Person
from tests.needs import find_chromium, missing
from tests.serving import Served

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium():
    path = find_chromium() or missing("Chromium or Chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("club") / "clew.db") as served:
        yield served


@pytest.fixture
def person(chromium, server):
    """Makes a person with a browser of their own. No page may raise an error or call another host."""
    people = []

    def arrive(name, **options):
        people.append(Person(chromium, options.pop("url", server.url), name, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [fault for each in people for fault in each.faults] == []
