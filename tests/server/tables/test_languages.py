"""Which language a page and a kit come in."""

import re

import httpx
import pytest

from tests.serving import Served


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("club") / "clew.db") as served:
        yield served.url


def browser(url, languages):
    return httpx.Client(base_url=url, headers={"accept-language": languages}, trust_env=False)


def language_of(page):
    return re.search(r'<html lang="(\w+)" dir="(\w+)"', page.text).groups()


@pytest.mark.parametrize(
    ("accepted", "served"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", ("es", "ltr")),
        ("nl-BE, fr;q=0.8", ("fr", "ltr")),
        ("ar-EG", ("ar", "rtl")),
        ("zh-Hans-CN", ("zh", "ltr")),
        ("est, *", ("en", "ltr")),
        ("", ("en", "ltr")),
    ],
)
def test_a_page_follows_the_browser_and_names_only_its_own_catalogue(url, accepted, served):
    with browser(url, accepted) as client:
        page = client.get("")
    assert language_of(page) == served
    assert re.findall(r"/(\w+)\.json", page.text) == [served[0]]


def test_a_pick_is_remembered_but_not_that_of_a_tv(url):
    with browser(url, "de") as client:
        asked = "?lang=ja", "editor", "BBBB?tv&lang=uk", "", "?lang=../x"
        assert [language_of(client.get(path))[0] for path in asked] == ["ja", "ja", "uk", "ja", "ja"]
