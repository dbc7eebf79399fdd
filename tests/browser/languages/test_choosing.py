"""Each screen's own language: following the browser, the picker, right to left, and input methods."""

import re

from playwright.sync_api import expect

from clew.i18n import say, speaking
from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.enigma import steps
from tests.browser.minotaur.exploring import begin
from tests.browser.people import SMALL_PHONE


def said(lang, key, **arguments):
    with speaking(lang):
        return say(key, **arguments)


def fetched(person):
    names = person.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return {name.rpartition("/")[2] for name in names if re.search(r"\.(json|woff2)$", name)}


def test_a_language_is_picked_by_its_own_name_and_kept_without_staying_in_the_address(person):
    jo = person("Jo", device=SMALL_PHONE, locale="es-MX")
    jo.page.goto(jo.url)
    jo.sees(said("es", "home.friends"))
    jo.page.locator("button:has(.icon-globe)").press("Enter")
    expect(jo.page.get_by_role("dialog")).to_contain_text(said("es", "language.model-written"))
    assert_accessible(jo)
    assert fetched(jo) == {"es.json", "rubik-latin-wght-normal.woff2", "alegreya-latin-500-normal.woff2"}
    jo.press("日本語")
    jo.sees(said("ja", "home.friends"))
    assert jo.page.url == jo.url
    jo.page.goto(jo.url + "editor")
    jo.sees(said("ja", "editor.title"))


def test_each_screen_at_a_table_has_its_own_story_and_refusals(person):
    jo, kit = person("Jo", locale="de"), person("Kit", locale="fr")
    code = jo.opens("enigma")
    kit.visits(code)
    kit.type(said("fr", "ui.your-name"), "\u200b")
    kit.sees(said("fr", "name.blank"))
    kit.until_answered(lambda: kit.type(said("fr", "ui.your-name"), "Kit"))
    jo.ask({"type": "configure", "first": 1}, {"type": "start"}, {"type": "resign", "seat": 1})
    for screen, lang in (jo, "de"), (kit, "fr"):
        line = said(lang, "enigma.told.resign", you=screen is jo, name="Jo")
        expect(screen.page.locator("#announcements")).to_contain_text(line)


def test_arabic_mirrors_the_page_but_not_the_compass_and_keeps_a_latin_name_apart(person):
    jo = person("Jo!", device=SMALL_PHONE, locale="ar")
    begin(jo, "Gran")
    jo.until_answered(lambda: jo.press(said("ar", "minotaur.play.roll")))
    left_of = lambda selector: jo.page.locator(selector).first.bounding_box()["x"]  # noqa: E731
    assert left_of(".top nav") < left_of(".top h1")
    assert left_of(".compass-W") < left_of(".compass-E")
    assert_fits(jo)
    assert any("\u2068Jo!\u2069" in line for line in [*heard(jo), jo.text()])


def test_the_enter_that_ends_an_input_methods_word_sends_no_guess(person):
    jo = person("Jo")
    steps.start(jo, bots=1)
    steps.asks(jo)
    field, before = jo.page.get_by_label("Your answer"), jo.table["length"]
    field.focus()
    keyboard = jo.context.new_cdp_session(jo.page)
    keyboard.send("Input.imeSetComposition", {"text": "かさ", "selectionStart": 2, "selectionEnd": 2})
    jo.page.keyboard.press("Enter")
    jo.ask({"type": "configure", "pace": "fast"})
    assert jo.table["length"] == before + 1
    keyboard.send("Input.insertText", {"text": "傘"})
    expect(field).to_have_value("傘")
    field.press("Enter")
    jo.sees("You guessed “傘”")
