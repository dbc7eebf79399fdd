"""Every screen, in both themes: nothing for axe-core, large controls, and a fit on a small phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.needs import missing

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
    ({id, nodes}) => `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`
)"""
_TOO_SMALL = """[...document.querySelectorAll("a, button, input, select, summary")].filter((control) => {
    const {width, height} = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5;
}).map((control) => control.outerHTML.slice(0, 90))"""


@pytest.fixture
def examine():
    """Examines someone's screen, once it shows a text. All that was found fails the test at its end."""
    source = AXE.read_text() if AXE.exists() else missing("axe-core")
    found = []

    def examine(person, text):
        person.sees(text)
        page = person.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        faults = page.evaluate(_TOO_SMALL)
        for theme in "dark", "light":
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            faults += [f"{theme} {violation}" for violation in page.evaluate(_VIOLATIONS)]
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append("It scrolls sideways.")
        found.extend(f"{text}: {fault}" for fault in faults)

    yield examine
    assert found == []


def fits(person):
    """Whether the board and every control of the current choice are in sight."""
    height = person.page.viewport_size["height"]
    parts = person.page.locator(".hero > svg, .now :is(.primary, .tile, .compass, .tools)").all()
    return all(
        box["y"] >= 0 and box["y"] + box["height"] <= height
        for box in (part.bounding_box() for part in parts)
    )


def test_the_home_page(person, examine):
    jo = person("Jo", device=SMALL_PHONE)
    jo.page.goto(jo.url)
    examine(jo, "Invited to a table?")
    jo.press("Look and sound")
    examine(jo, "Automatic")
    jo.press("Close")
    jo.press("Play on paper")
    examine(jo, "Download the PDF")
    for page, text in (
        ("review", "Choose a record"),
        ("XXXXXXXX", "No table has"),
    ):
        jo.page.goto(jo.url + page)
        examine(jo, text)


def test_twelve_pieces_differ_without_colour_or_initials(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    for _ in range(11):
        jo.adds_bot()
    looks = jo.page.locator(".seats .piece path").evaluate_all(
        "(shapes) => shapes.map((shape) => shape.getAttribute('d') + getComputedStyle(shape).fill)"
    )
    assert len(set(looks)) == 12
