"""Riddles in each player's language, on phones and the TV."""

from playwright.sync_api import expect

from clew.riddles.builtin import builtin_pack, pack_languages
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.people import SMALL_PHONE, TV


def in_language(person, lang):
    """The card that is on a screen in Spanish, in another language."""
    spanish = next(card for card in builtin_pack("es") if card.question == person.play["riddle"]["question"])
    return next(card for card in builtin_pack(lang) if card.id == spanish.id)


def test_each_screen_has_the_card_in_its_own_language(person):
    ana, kit, tv = (
        person("Ana", device=SMALL_PHONE),
        person("Kit", device=SMALL_PHONE),
        person("TV", device=TV),
    )
    code = ana.opens("enigma")
    kit.sits_at(code)
    ana.catch_up(kit.table["length"])
    ana.until_answered(
        lambda: ana.page.get_by_label("Your riddles are in").select_option(index=pack_languages().index("es"))
    )
    kit.sees("Everyone gets the same riddle in their own")
    ana.visits(code)
    tv.watches_on_tv(code)
    ana.ask({"type": "configure", "first": ana.table["seats"][0]["id"]}, {"type": "start"})
    ana.until_answered(lambda: ana.press("Ask for a riddle"))
    spanish, english = in_language(ana, "es"), in_language(ana, "en")
    for each, lang, card in (ana, "es", spanish), (kit, "es", spanish), (tv, "en", english):
        expect(each.page.locator(f".riddle-question[lang={lang}]")).to_have_text(card.question)
    expect(kit.page.locator(".answer bdi")).to_have_text([spanish.answer, english.answer])
    assert_fits(kit)
    assert_accessible(kit)
    ana.press("Clue")
    kit.press(spanish.clues[0])
    tv.sees(english.clues[0])
    ana.type("Your answer", english.answer)
    expect(tv.page.locator(".last-riddle")).to_contain_text(english.question)
    ana.catch_up(tv.table["length"])
    assert ana.play["stage"] == "swap"


def test_a_page_tells_the_table_when_its_language_has_changed(person):
    ana = person("Ana")
    code = ana.opens("enigma")
    ana.ask({"type": "language", "seat": ana.table["seats"][0]["id"], "lang": "it", "of_page": True})
    ana.sees("Clew has no riddles in")
    ana.until_answered(lambda: ana.visits(code))
    assert ana.table["seats"][0]["lang"] == "en"
