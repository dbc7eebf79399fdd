import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.playing import answer_to, two_at_a_table


@pytest.fixture
def riddle(person):
    """Jo has asked, and Kit reads."""
    jo, kit = two_at_a_table(person, "Enigma", device=PHONE)
    jo.starts()
    jo.until_answered(lambda: jo.press("Ask for a riddle"))
    question = jo.play["riddle"]["question"]
    kit.sees(question)
    return jo, kit, answer_to(question)


def test_only_the_reader_sees_the_answer_until_the_riddle_is_over(riddle):
    jo, kit, answer = riddle
    kit.sees(f"Answer: {answer}")
    assert not any('"answer"' in frame for frame in jo.frames)
    jo.press("Give up")
    jo.sees(f"The answer was “{answer}”")


def test_a_clue_arrives_without_taking_away_a_half_typed_guess(riddle):
    jo, kit, answer = riddle
    jo.press("Clue")
    field = jo.page.get_by_label("Your answer")
    field.fill("half a th")
    kit.type("Make one up", "<b>Think</b> harder")
    jo.sees("Clue: <b>Think</b> harder")
    expect(field).to_have_value("half a th")
    expect(field).to_be_focused()
    jo.type("Your answer", answer)
    jo.sees("you roll next turn")


def test_the_reader_can_give_a_clue_from_the_card(riddle):
    jo, kit, _ = riddle
    jo.press("Clue")
    clue = kit.play["riddle"]["solution"]["clues"][0]
    kit.press(clue)
    jo.sees(f"Clue: {clue}")


def test_the_reader_has_the_last_word_on_a_guess_that_the_judge_refuses(riddle):
    jo, kit, _ = riddle
    jo.type("Your answer", "qwxz")
    kit.sees("Jo guessed “qwxz”")
    kit.press("Right")
    jo.sees("the reader allowed it")


def test_a_spoken_guess_goes_to_the_reader(riddle):
    jo, kit, _ = riddle
    jo.press("Said it aloud")
    kit.press("Wrong")
    kit.sees("Your turn")


def test_the_reader_can_accept_an_answer_that_was_simply_called_out(riddle):
    jo, kit, _ = riddle
    kit.press("I heard the right answer")
    jo.sees("Solved!")


def test_someone_alone_may_claim_a_refused_guess_and_the_log_says_so(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    jo.adds_bot()
    jo.starts()
    jo.press("Ask for a riddle")
    jo.type("Your answer", "qwxz")
    jo.press("Mine is right too")
    jo.sees("You claimed “qwxz”")


def test_on_a_shared_device_the_answer_is_covered_until_the_reader_uncovers_it(person):
    jo = person("Jo")
    jo.hosts("Enigma")
    jo.adds_here("Gran")
    jo.starts()
    jo.press("Ask for a riddle")
    for _ in range(2):
        jo.sees("Gran is reading")
        assert "Answer:" not in jo.text()
        jo.press("Gran only: uncover the answer")
        jo.sees("Answer:")
        jo.page.reload()


def test_a_double_click_rolls_once_and_a_tap_near_a_square_lands_on_it(person):
    jo, _ = two_at_a_table(person, "Enigma")
    jo.starts()
    jo.button("Roll").dblclick(delay=30)
    jo.sees("Tap where to land")
    box = jo.page.locator(".hero .target").bounding_box()
    square = jo.play["actions"][0]["value"]
    jo.page.mouse.click(box["x"] - 10, box["y"] - 10)
    jo.sees(f"moved to {square}")
    expect(jo.page.locator(".tile .lit")).to_have_count(2)
