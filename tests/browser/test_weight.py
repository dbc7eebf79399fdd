"""What a browser has to fetch, as it comes over the wire."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import hand_in_a_generated_maze

_FETCHED = """() => performance.getEntries()
    .filter(({name, encodedBodySize}) => encodedBodySize && !name.includes("/api/"))
    .map(({name, encodedBodySize}) => [name, encodedBodySize])"""


@pytest.mark.parametrize("game", ["Enigma", "Minotaur"])
def test_the_first_page_is_within_60_kb_and_a_whole_game_within_120(person, game):
    jo = person("Jo")
    jo.page.goto(jo.url)
    jo.sees("Invited to a table?")
    fetched = dict(jo.page.evaluate(_FETCHED))
    assert 10_000 < sum(fetched.values()) <= 60_000
    jo.hosts(game)
    jo.adds_bot()
    jo.starts()
    if game == "Minotaur":
        hand_in_a_generated_maze(jo)
    expect(jo.button("Roll")).to_be_visible()
    jo.from_menu("Resign")
    jo.sees("Game over")
    fetched |= dict(jo.page.evaluate(_FETCHED))
    print(game, sum(fetched.values()))
    assert sum(fetched.values()) <= 120_000


def test_files_are_cached_for_good_under_an_edition_and_the_page_never(person):
    jo = person("Jo")
    assert jo.page.goto(jo.url).headers["cache-control"] == "no-store"
    address = jo.page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    manifest = jo.page.request.get(address)
    assert "immutable" in manifest.headers["cache-control"]
    assert all(jo.page.request.get(f"{address}/../{icon['src']}").ok for icon in manifest.json()["icons"])
    assert jo.page.request.get(f"{jo.url}static/older/main.js").status == 404
