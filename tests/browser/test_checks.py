"""The checks that other tests rely on find what they are for."""

import pytest

from tests.browser.checks import assert_accessible

FAULTS = """() => {
    const sheet = document.styleSheets[0];
    sheet.insertRule("[data-theme=notebook] #faint { color: #eee; background: #fff }", sheet.cssRules.length);
    document.querySelector("main").insertAdjacentHTML("afterbegin", "<p id=faint>Faint</p><button></button>");
}"""


def test_axe_finds_a_fault_of_markup_and_one_of_the_other_themes_colours(person):
    jo = person("Jo")
    jo.page.goto(jo.url + "BBBB")
    jo.sees("No table has that code")
    jo.page.evaluate(FAULTS)
    with pytest.raises(
        AssertionError, match=r"In night, button-name(?s:.*)In notebook, color-contrast: #faint"
    ):
        assert_accessible(jo)


def test_both_halves_of_a_double_tap_arrive_with_their_own_times(person):
    jo = person("Jo")
    jo.page.set_content("<button onclick='(window.taps ??= []).push(event.timeStamp)'>Tap</button>")
    jo.page.wait_for_timeout(100)  # No tap is dated before its page.
    jo.taps_twice(jo.button("Tap"), 60)
    first, second = jo.page.evaluate("taps")
    assert second - first == pytest.approx(60, abs=5)
