import msgspec
import pytest
from playwright.sync_api import expect

from clew.enigma.boards.sets import shipped_set
from clew.games import GAMES, read_record
from clew.lab.simulation import simulate
from tests.browser.playing import two_at_a_table


def opens(person, tmp_path, game, bots):
    record = next(iter(simulate(GAMES[game], bots, 1, seed=3))).record
    (tmp_path / "game.json").write_bytes(record.to_json())
    jo = person("Jo")
    jo.page.goto(jo.url + "review")
    jo.page.get_by_label("Open a game record").set_input_files(tmp_path / "game.json")
    jo.sees(f"Step 0 of {len(record.events)}")
    return jo, record


def test_a_two_player_review_charts_the_chances_and_names_the_costliest_choices(person, tmp_path):
    jo, record = opens(person, tmp_path, "enigma", ["greedy", "random"])
    jo.sees("The chance of winning")
    jo.sees("solve 60% of riddles")
    jo.page.get_by_role("button", name="It was better to").first.click()
    assert "Step 0 of" not in jo.text()
    jo.press("To the end")
    jo.sees(f"{record.names[record.replay().outcome.winners[0]]}: 100.0% to win")


def test_a_larger_review_shows_the_turns_left_for_each(person, tmp_path):
    jo, _ = opens(person, tmp_path, "enigma", ["greedy"] * 8)
    assert jo.text().count("turns to go") == 1 + 8


@pytest.mark.parametrize("step", [7, 30])
def test_a_minotaur_review_shows_the_position_after_any_step(person, tmp_path, step):
    jo, record = opens(person, tmp_path, "minotaur", ["random", "explorer"])
    for _ in range(step):
        jo.page.keyboard.press("ArrowRight")
    for run, shown in zip(
        list(record.positions())[step].runs, jo.page.locator("svg.paper").all(), strict=True
    ):
        assert f"On {run.square}," in shown.get_attribute("aria-label")
        assert shown.locator(".thread").get_attribute("d").count(",") == len(run.thread)
    expect(jo.page.locator(".shortest")).to_have_count(2)


def test_a_host_brings_boards_a_player_takes_a_hint_and_anyone_downloads_the_record(person, tmp_path):
    jo, kit = two_at_a_table(person, "Enigma")
    (tmp_path / "boards.json").write_bytes(msgspec.json.encode(shipped_set(8)).replace(b"Amber", b"Ochre"))
    jo.page.get_by_text("More options").click()
    jo.page.get_by_label("Open a board file").set_input_files(tmp_path / "boards.json")
    kit.sees("Ochre")
    jo.until_answered(jo.page.get_by_label("Allow hints").check)
    jo.starts()
    jo.press("Hint")
    jo.sees("The way out:")
    assert jo.page.locator(".hero .route").count() > 1
    jo.until_answered(lambda: jo.press("Roll"))
    expect(jo.page.locator(".hero .route")).to_have_count(0)
    jo.from_menu("End the game")
    kit.page.get_by_role("link", name="Step through the game").click()
    with kit.page.expect_download() as download:
        kit.page.get_by_text("Download the record").click()
    record = read_record(download.value.path().read_bytes())
    assert (record.setup["rows"], len(record.events)) == (8, 1)
