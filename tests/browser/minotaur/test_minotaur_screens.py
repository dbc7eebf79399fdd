"""What each screen shows of a game of Minotaur, and what it keeps secret."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fit_and_accessible, assert_fits
from tests.browser.minotaur.exploring import CORRIDOR, begin, configure, does, hands_in, square_of, steps
from tests.browser.people import SMALL_PHONE, TV

SECRETS = "main .mark-treasure, main .mark-minotaur, main .sheet.lit"


def assert_knows_no_secret(person):
    expect(person.page.locator(".torchlit")).to_have_count(2)
    expect(person.page.locator(SECRETS)).to_have_count(0)
    assert not any('"walls"' in frame for frame in person.frames)


def test_only_a_designer_sees_their_maze_until_the_end_shows_both(person):
    jo, kit = person("W" * 20, device=SMALL_PHONE), person("M" * 20)
    gran, tv = person("Gran", device=SMALL_PHONE), person("TV", device=TV)
    code = begin(jo, kit)
    gran.visits(code)
    tv.watches_on_tv(code)
    gran.sees("You are watching")
    jo.sees("is 3 steps from your minotaur")
    expect(jo.page.locator(".map-board .sheet-labels text")).to_have_text([*"ABCDE12345"])
    expect(jo.page.locator(".map-board .mark-treasure")).to_have_count(0)
    assert_fit_and_accessible(jo, gran, tv)
    jo.page.set_viewport_size({"width": 844, "height": 390})
    assert_fits(jo)
    jo.press(f"Show {kit.name}’s map large")
    expect(jo.page.locator(".map-board .mark-treasure")).to_have_count(1)
    for each in gran, tv:
        assert_knows_no_secret(each)
    kit.from_menu("Resign")
    for each in jo, gran, tv:
        expect(each.page.locator("main .mark-treasure")).to_have_count(2)


def test_a_shared_device_shows_only_what_is_explored_and_a_fight_shows_its_odds(person):
    jo = person("Jo", device=SMALL_PHONE)
    begin(jo, "Gran", mode="tally")
    assert_knows_no_secret(jo)
    while jo.play["maps"][0]["stage"] != "fight":
        steps(jo, "W" if square_of(jo) == "A5" else "N")
    jo.sees("Jo, roll a 1 to get by.")
    assert_fit_and_accessible(jo)


def test_the_tv_says_who_is_still_drawing_and_shows_no_maze(person):
    jo, tv = person("Jo"), person("TV", device=TV)
    code = jo.opens(
        "minotaur", {"type": "sit", "name": "Gran"}, configure(width=5, height=5), {"type": "start"}
    )
    tv.watches_on_tv(code)
    hands_in(jo, 0, CORRIDOR)
    expect(tv.page.locator(".tv-secret")).to_have_text(["The maze is ready.", "Drawing in secret…"])
    expect(tv.page.locator(SECRETS)).to_have_count(0)
    assert_fit_and_accessible(tv)


def test_the_rules_follow_the_house_rules_in_the_lobby_and_in_play(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.opens("minotaur", {"type": "bot", "level": "easy"}, configure(dealt=True))
    jo.choose("Knock-backs that lose", "3")
    jo.choose("Turn limit", "20")
    jo.until_answered(lambda: jo.page.get_by_label("Minotaurs fight every time").press("Space"))
    assert_accessible(jo)
    for _ in "lobby", "play":
        jo.press("Rules")
        for rule in (
            "drawn for you",
            "3 knock-backs and you are out",
            "after 20 turns",
            "every time",
            "a race",
        ):
            expect(jo.page.get_by_role("dialog")).to_contain_text(rule)
        jo.press("Close")
        if jo.table["lobby"]:
            jo.ask({"type": "start"})
    jo.sees("Turn 1 of 20")
    jo.sees("3 knock-backs left")


def test_with_the_pencil_rule_nothing_is_drawn_or_walked_for_you_and_your_own_map_is_kept(person):
    jo = person("Jo", device=SMALL_PHONE)
    begin(jo, "Gran", mode="tally", house_rules={"pencil": True})
    assert_fit_and_accessible(jo)
    does(jo, lambda: jo.press("Roll"))
    steps(jo, "W")
    assert square_of(jo) == "A4"
    walls = jo.page.locator(".drawing-sheet .wall-top")
    blank = walls.get_attribute("d")
    assert blank.count("M") == 1
    jo.page.locator(".drawing-sheet").press("Shift+ArrowUp")
    jo.page.reload()
    expect(walls).to_have_attribute("d", f"{blank}M30 40h10")
    assert square_of(jo) == "A4"


def test_the_plain_notebook_gives_nothing_away(person):
    jo = person("Jo", device=SMALL_PHONE)
    jo.context.add_init_script("""localStorage["clew:preferences"] = '{"plain": true}'""")
    begin(jo, "Gran", mode="tally")
    while jo.play["maps"][0]["stage"] != "fight":
        steps(jo, "W" if square_of(jo) == "A5" else "N")
    expect(jo.page).to_have_title("● Notes")
    expect(jo.button("Fight")).to_be_visible()
    expect(jo.page.locator(".lair")).to_have_count(0)
    assert_fit_and_accessible(jo)
