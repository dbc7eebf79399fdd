"""Printing a kit's parts and a kept maze from the site."""

from tests.browser.checks import assert_accessible
from tests.paper.pages import pages, words


def downloaded(person):
    with person.page.expect_download() as download:
        person.press("Download the PDF")
    return [words(page) for page in pages(download.value.path().read_bytes())]


def picks(person, label, option):
    person.page.get_by_label(label, exact=True).select_option(label=option)


def test_the_dialog_prints_a_part_the_one_sheet_kit_and_a_kept_maze(person):
    jo = person("Jo")
    jo.page.goto(jo.url)
    plan = {"width": 6, "height": 5, "walls": [], "start": "A1", "finish": "E6"}
    assert jo.page.request.post(f"{jo.url}api/minotaur/kept", data={"name": "Den", "plan": plan}).ok
    jo.press("Print")
    picks(jo, "What to print", "Riddle cards")
    picks(jo, "Level", "Tough")
    picks(jo, "Number of cards", "12")
    assert_accessible(jo)
    assert [text.count(" tough ") for text in downloaded(jo)] == [12]

    jo.page.get_by_role("radio", name="Minotaur").check()
    picks(jo, "Ready-made mazes", "2")
    assert_accessible(jo)
    assert downloaded(jo)
    picks(jo, "Squares on a side", "20")
    picks(jo, "What to print", "All on one sheet")
    assert [text[:14] for text in downloaded(jo)] == ["Fold the sheet"]
    picks(jo, "What to print", "Keys alone")
    picks(jo, "Maze", "Den")
    (key,) = downloaded(jo)
    assert "5 6 A B C D E" in key

    jo.page.goto(f"{jo.url}editor")
    jo.press("My mazes")
    jo.press("Print Den")
    assert [text[:10] for text in downloaded(jo)] == ["Map for ma", "Key to maz"]
