"""What must hold of any screen: it fits, and axe-core finds nothing in either theme."""

from pathlib import Path

from tests.needs import missing

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_RUN_AXE = """async () => (await axe.run()).violations.flatMap(({id, nodes}) =>
    nodes.map(({target, failureSummary}) => `${id}: ${target}: ${failureSummary}`))"""

#: As another tab would, so that the page draws itself again.
_CHOOSE_THEME = """(theme) => {
    const preferences = JSON.parse(localStorage["clew:preferences"] ?? "{}");
    localStorage["clew:preferences"] = JSON.stringify({...preferences, theme});
    dispatchEvent(new Event("storage"));
}"""

_OUT_OF_SIGHT = """() => {
    const page = document.scrollingElement;
    const scrolls = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
    const faults = scrolls ? ["the page scrolls"] : [];
    for (const each of document.querySelectorAll(".frame :is(button, a, input, p, h2)")) {
        const box = each.getBoundingClientRect();
        if (!box.width || each.closest(".unseen, .unseen-until-focus")) continue;
        if (box.top < -1 || box.left < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1)
            faults.push(each.outerHTML.slice(0, 120));
    }
    return faults;
}"""

_TOO_SMALL = """[...document.querySelectorAll("a, button, input, select, summary")].filter((control) => {
    const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
    return width && !control.closest(".unseen-until-focus") && Math.min(width, height) < 43.5;
}).map((control) => control.outerHTML.slice(0, 120))"""


def assert_large_controls(person, text):
    """Once the screen shows a text, each of its controls is at least 44 pixels each way."""
    person.sees(text)
    small = person.page.evaluate(_TOO_SMALL)
    assert not small, small


def assert_accessible(person):
    page = person.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") if AXE.exists() else missing("axe-core"))
    before = page.evaluate('JSON.parse(localStorage["clew:preferences"] ?? "{}").theme')
    for theme in ("night", "notebook") if before in ("notebook", "light") else ("notebook", "night"):
        page.evaluate(_CHOOSE_THEME, theme)
        violations = page.evaluate(_RUN_AXE)
        assert not violations, f"In {theme}: {violations}"


def assert_fits(person):
    """Nothing scrolls, and no control or text is off the screen."""
    faults = person.page.evaluate(_OUT_OF_SIGHT)
    assert not faults, faults


def heard(person):
    """All that a screen reader has been told."""
    return person.page.locator("#announcements p").all_text_contents()
