"""With every word of the catalogue lengthened and disguised, no text is cut off and no English is left."""

import re

import pytest

from clew.riddles import builtin_pack
from tests.browser.languages import tour
from tests.browser.people import SMALL_PHONE, TV

#: Clew's own fonts have all of these letters, so the widths are the same on any machine.
DISGUISE = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áьçďéŧğĥíĵķĺмñóþġŕšţúÿŵхýžÁВÇĎÉŦĞĤÍĴĶĹМÑÓÞØŔŠŢÚŸŴХÝŽ",
)

_CUT_OFF = """() => {
    const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const shown = document.querySelector("dialog[open]") ?? document.body;
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, range = document.createRange();
        if (!/[à-ž]/.test(text.data) || !shown.contains(text)) continue;
        if (!parent.checkVisibility({visibilityProperty: true})) continue;
        if (parent.closest(".unseen, .unseen-until-focus, select, textarea, title")) continue;
        range.selectNode(text);
        const box = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        let scrollsDown = false;
        for (let outer = parent; outer; outer = outer.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(outer), edge = outer.getBoundingClientRect();
            if (overflowX === "auto" && overflowY !== "auto") break;
            scrollsDown ||= overflowY === "auto" || outer === document.documentElement;
            if (overflowX === "visible" && !outer.matches("button, .button, html")) continue;
            if (outer.matches("[role=region][tabindex]")) break;  // A wide table scrolls.
            const across = box.left < edge.left - 1.5 || box.right > edge.right + 1.5;
            if (across || (!scrollsDown && (box.top < edge.top - slack || box.bottom > edge.bottom + slack)))
                faults.push(`cut off by .${outer.classList[0] ?? outer.tagName}: ${text.data}`);
        }
    }
    for (const button of shown.querySelectorAll("button:not(.unseen-until-focus *)")) {
        const {left, right} = button.getBoundingClientRect();
        if (left < -1 || right > innerWidth + 1) faults.push(`off the screen: ${button.ariaLabel}`);
    }
    const page = document.scrollingElement;
    if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    if (document.querySelector(".frame.fits") && page.scrollHeight > innerHeight) faults.push("it scrolls");
    return faults;
}"""

_ALL_TEXT = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [document.title];
    while (texts.nextNode())
        if (!texts.currentNode.parentElement.closest("style, #too-old"))
            found.push(texts.currentNode.data);
    for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"])
        for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
    return found;
}"""

CARD_TEXTS = sorted(
    {
        text
        for card in builtin_pack()
        for text in (card.question, card.answer, *card.also, *card.clues)
        if text[2:]
    },
    key=len,
    reverse=True,
)


def lengthened(pattern):
    """A message about a third longer, with no plain Latin letter outside its ICU syntax."""
    pieces, depth = [], 0
    for piece in re.split("([{}])", pattern):
        depth += (piece == "{") - (piece == "}")
        literal = depth % 2 == 0
        pieces.append(re.sub("[A-Za-z]+", _longer_word, piece) if literal else piece)
    return "".join(pieces)


def _longer_word(word):
    return (word[0] + word[0][1 : 1 + round(len(word[0]) / 3)].lower()).translate(DISGUISE)


def in_long_words(arrive, device):
    """Someone whose browser is in Ukrainian, so that its own dates and lists have no Latin letters."""

    def serve(route):
        words = route.fetch(url=route.request.url.replace("uk.json", "en.json")).json()
        words["messages"] = {key: lengthened(text) for key, text in words["messages"].items()}
        route.fulfill(json=words | {"languages": dict.fromkeys(words["languages"], "Українська")})

    person = arrive(tour.HOST, device=device, locale="uk")
    person.context.route("**/uk.json", serve)
    return person


def english_on(person):
    found = []
    for text in person.page.evaluate(_ALL_TEXT):
        text = re.sub(
            r"\S*127\.0\.0\.1\S*|\b[A-Z0-9]{4,}\b|Clew|Chrome|Linux|macOS", "", text
        )  # Addresses and names.
        if re.search("[A-Za-z]{3}", text):
            for card_text in CARD_TEXTS:
                text = text.replace(card_text, "")
            found += [f"English: {text}"] * bool(re.search("[A-Za-z]{3}", text))
    return found


def faults_at(stops, *people):
    faults = {}
    for stop in stops:
        for person in people:
            person.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            for fault in person.page.evaluate(_CUT_OFF) + english_on(person):
                faults.setdefault(fault, f"{stop} at {person.page.viewport_size['width']}")
    return [f"{where}, {fault}" for fault, where in faults.items()]


@pytest.mark.parametrize("stops", [tour.pages, tour.teaching])
def test_the_pages_outside_a_table(person, stops):
    phone = in_long_words(person, SMALL_PHONE)
    faults = faults_at(stops(phone), phone)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kind", tour.TABLES)
def test_a_whole_game(person, kind):
    phone, tv = in_long_words(person, SMALL_PHONE), in_long_words(person, TV)
    faults = faults_at(tour.table(kind, phone, tv), phone, tv)
    assert not faults, "\n".join(faults)


def test_the_checks_find_what_they_are_for(person):
    phone = in_long_words(person, SMALL_PHONE)
    next(tour.pages(phone))
    phone.page.evaluate(
        """document.querySelector("main").insertAdjacentHTML("beforeend",
        '<p class="one-line" aria-label="Roll again">Ŕóĺĺ ţĥé ďíé</p>');
        document.querySelector("main > p:last-child").style.width = "2rem";"""
    )
    assert faults_at(["home"], phone) == [
        "home at 360, cut off by .one-line: Ŕóĺĺ ţĥé ďíé",
        "home at 360, English: Roll again",
    ]
