"""What must hold of any screen: it fits, and axe-core finds nothing in either theme."""

from pathlib import Path

from tests.needs import missing

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

#: The theme is chosen as another tab would, so that the page draws itself again. If that changes neither the
#: markup nor what is shown, only the rules about colour can find anything new.
_RUN_AXE = """async () => {
    const preferences = JSON.parse(localStorage["clew:preferences"] ?? "{}");
    const choose = (theme) => {
        localStorage["clew:preferences"] = JSON.stringify({...preferences, theme});
        dispatchEvent(new Event("storage"));
        return new Promise((drawn) => setTimeout(drawn));
    };
    const content = () => document.body.innerHTML + document.body.innerText;
    const run = async (options) => {
        const {violations} = await axe.run({resultTypes: ["violations"], preload: false, ...options});
        const {theme} = document.documentElement.dataset;
        return violations.flatMap(({id, nodes}) =>
            nodes.map(({target, failureSummary}) => `In ${theme}, ${id}: ${target}: ${failureSummary}`));
    };
    await document.fonts.ready;
    const before = content(), found = await run();
    await choose(["notebook", "light"].includes(preferences.theme) ? "night" : "notebook");
    found.push(...await run(content() === before && {runOnly: ["color-contrast", "link-in-text-block"]}));
    await choose(preferences.theme);
    return found;
}"""

_OUT_OF_SIGHT = """async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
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


def assert_accessible(*people):
    for page in (person.page for person in people):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8") if AXE.exists() else missing("axe-core"))
        violations = page.evaluate(_RUN_AXE)
        assert not violations, violations


def assert_fits(person):
    """Nothing scrolls, and no control or text is off the screen."""
    faults = person.page.evaluate(_OUT_OF_SIGHT)
    assert not faults, faults


def heard(person):
    """All that a screen reader has been told."""
    return person.page.locator("#announcements p").all_text_contents()


def assert_fit_and_accessible(*people):
    for person in people:
        assert_fits(person)
        assert_accessible(person)
