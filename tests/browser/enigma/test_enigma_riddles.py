"""A riddle, for everyone whom it concerns."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, heard
from tests.browser.enigma.steps import asks, start
from tests.browser.people import SMALL_PHONE, TV

_IS_ALL_IN_SIGHT = """(text) => text.scrollHeight <= text.clientHeight + 1
    && text.getBoundingClientRect().top >= 0"""


@pytest.fixture
def riddle(person):
    """Jo has asked, and Kit reads."""
    jo, kit = person("Jo", device=SMALL_PHONE), person("Kit", device=SMALL_PHONE)
    start(jo, kit)
    answer = asks(jo)
    kit.sees(jo.play["riddle"]["question"])
    return jo, kit, answer


def test_only_the_reader_sees_the_answer_until_the_riddle_is_over(riddle):
    jo, kit, answer = riddle
    kit.sees(f"Answer: {answer}")
    assert not any('"answer"' in frame for frame in jo.frames)
    for each in jo, kit:
        assert_fits(each)
        assert_accessible(each)
        assert jo.play["riddle"]["question"] in heard(each)
        assert not any("Answer:" in line for line in heard(each))
    jo.press("Give up")
    jo.sees(f"The answer was “{answer}”")


def test_a_clue_arrives_without_taking_away_a_half_typed_guess(riddle):
    jo, kit, answer = riddle
    jo.press("Clue")
    field = jo.page.get_by_label("Your answer")
    field.fill("half a th")
    kit.sees("Jo wants a clue")
    assert_fits(kit)
    assert_accessible(kit)
    kit.type("Make one up", "<b>Think</b> harder")
    jo.sees("Clue: <b>Think</b> harder")
    expect(field).to_have_value("half a th")
    expect(field).to_be_focused()
    jo.type("Your answer", answer)
    jo.sees("you roll next turn")


def test_the_keyboard_covers_neither_the_riddle_nor_its_clue(riddle):
    jo, kit, _ = riddle
    jo.press("Clue")
    clue = kit.play["riddle"]["solution"]["clues"][0]
    kit.press(clue)
    jo.sees(f"Clue: {clue}")
    jo.page.set_viewport_size({"width": 360, "height": 340})
    expect(jo.page.locator(".top")).to_be_hidden()
    jo.page.wait_for_function(_IS_ALL_IN_SIGHT, arg=jo.page.locator(".riddle-text").element_handle())
    assert_fits(jo)
    jo.page.set_viewport_size(SMALL_PHONE["viewport"])
    expect(jo.page.locator(".top")).to_be_visible()


def test_the_reader_has_the_last_word_and_the_verdict_is_announced_with_its_guess(riddle):
    jo, kit, answer = riddle
    jo.type("Your answer", "qwxz")
    kit.sees("Jo guessed “qwxz”")
    kit.press("Right")
    jo.sees("Solved!")
    assert f"You guessed “qwxz”, and the reader allowed it. The answer was “{answer}”." in heard(jo)


def test_a_spoken_guess_goes_to_the_reader_who_can_also_accept_one_that_is_just_called_out(riddle):
    jo, kit, _ = riddle
    jo.press("Said it aloud")
    kit.press("Wrong")
    asks(kit)
    jo.press("I heard the right answer")
    kit.sees("Solved!")


def test_a_refused_guess_waits_for_a_reader_who_is_away(person, impatient):
    jo, kit = (person(name, url=impatient, device=SMALL_PHONE) for name in ("Jo", "Kit"))
    start(jo, kit)
    asks(jo)
    kit.page.goto("about:blank")
    jo.sees("Kit is away, and has the card back on returning.")
    jo.type("Your answer", "qwxz")
    jo.sees("Wait for Kit to come back and decide, or give up.")
    expect(jo.button("Give up")).to_be_visible()
    assert_fits(jo)
    kit.visits(jo.table["code"])
    kit.press("Right")
    jo.sees("Solved!")


def test_someone_alone_may_claim_a_refused_guess_and_the_log_says_so(person):
    jo = person("Jo", device=SMALL_PHONE)
    start(jo, bots=1)
    jo.press("Ask for a riddle")
    jo.type("Your answer", "qwxz")
    jo.sees("That is not the answer")
    assert_fits(jo)
    jo.press("Mine is right too")
    jo.sees("You claimed “qwxz”")


def test_on_a_shared_device_the_answer_is_covered_until_the_reader_uncovers_it(person):
    jo = person("Jo", device=SMALL_PHONE)
    start(jo, here=["Gran"])
    asks(jo)
    for cover in jo.page.reload, lambda: jo.press("Cover the answer"):
        jo.page.get_by_label("Your answer").fill("half a th")
        assert "Answer:" not in jo.text()
        jo.press("Gran only: uncover the answer")
        jo.sees("Answer:")
        assert_fits(jo)
        cover()
    expect(jo.page.get_by_label("Your answer")).to_have_value("half a th")
    assert "Answer:" not in jo.text()
    assert_accessible(jo)


def test_someone_who_declines_to_read_guesses_along_and_the_tv_shows_it_once_it_is_settled(person):
    jo, kit, max_ = person("Jo"), person("Kit", device=SMALL_PHONE), person("Max")
    tv = person("TV", device=TV)
    tv.watches_on_tv(start(jo, kit, max_))
    kit.sees("You are next")
    kit.page.locator("nav .code").press("Enter")
    kit.until_answered(kit.page.get_by_label("I read riddles for others").click)
    kit.press("Close")
    asks(jo)
    tv.sees("Max is reading")
    tv.sees("Kit has not guessed")
    expect(tv.page.locator(".gallery .board-lit")).to_have_count(3)
    kit.type("Your own guess", "qwxz")
    kit.sees("locked in")
    tv.sees("Kit has guessed")
    assert not any("qwxz" in frame for each in (tv, jo, max_) for frame in each.frames)
    assert not any('"answer"' in frame for frame in tv.frames)
    assert_fits(tv)
    assert_accessible(tv)
    jo.press("Give up")
    tv.sees("Kit guessed “qwxz”, which was wrong.")
    assert_fits(tv)
    assert_accessible(tv)
    score = "Side score: 0 of 1 right"
    expect(tv.page.get_by_label(score)).to_be_visible()
    kit.press("The race")
    expect(kit.page.get_by_label(score)).to_be_visible()
    assert_accessible(kit)
    jo.ask({"type": "stop"})
    expect(jo.page.get_by_label(score)).to_be_visible()


def test_a_tv_in_the_readers_own_browser_is_sent_no_answer(person):
    jo, kit = person("Jo"), person("Kit")
    kit.watches_on_tv(start(jo, kit))
    kit.frames.clear()
    asks(jo)
    kit.sees(jo.play["riddle"]["question"])
    assert not any('"answer"' in frame for frame in kit.frames)
