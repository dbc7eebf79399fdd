"""My mazes, and import and export."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.editor.drawing import drag, from_more, has_walls, keeps, pastes
from tests.mazes import EASY


def test_a_drawing_that_cannot_be_read_is_explained_in_front_and_nothing_is_lost(designer):
    drag(designer, (1, 1), (1, 3))
    pastes(designer, "Not a maze at all")
    dialog = designer.page.get_by_role("dialog", name="Import or export")
    expect(dialog.get_by_role("alert")).to_contain_text("no maze drawing here")
    expect(dialog.get_by_label("The maze as text")).to_have_value("Not a maze at all")
    has_walls(designer, 2)
    assert_accessible(designer)


def test_cancelling_the_file_picker_leaves_the_dialog_open_and_a_file_is_then_read(designer):
    from_more(designer, "Import or export")
    picker = designer.page.get_by_label("Open a file")
    picker.dispatch_event("cancel")
    expect(designer.button("Use this drawing")).to_be_visible()
    picker.set_input_files({"name": "maze.txt", "mimeType": "text/plain", "buffer": EASY.encode()})
    designer.sees("meets every rule")
    from_more(designer, "Import or export")
    expect(designer.page.get_by_label("The maze as text")).to_have_value(EASY.strip())


def test_a_maze_is_kept_under_two_names_and_removing_one_can_be_undone(designer):
    long = "W" * 60
    pastes(designer, EASY)
    designer.sees("meets every rule")
    from_more(designer, "My mazes")
    keeps(designer, "Sprint")
    keeps(designer, long)
    names = designer.page.locator(".kept-maze b")
    expect(names).to_have_text([long, "Sprint"])
    assert designer.page.locator(".dialog-body").last.evaluate(
        "(body) => body.scrollWidth <= body.clientWidth"
    )
    assert_accessible(designer)
    designer.press("Remove Sprint")
    expect(names).to_have_text([long])
    designer.page.get_by_role("alert").get_by_role("button", name="Undo").press("Enter")
    expect(names).to_have_text(["Sprint", long])


def test_a_kept_maze_is_handed_in_at_a_later_table_of_its_size(designer):
    from_more(designer, "My mazes")
    keeps(designer, "Nine")
    designer.page.reload()
    pastes(designer, EASY)
    designer.sees("meets every rule")
    from_more(designer, "My mazes")
    keeps(designer, "Sprint")
    small = {"type": "configure", "options": {"width": 5, "height": 5}}
    designer.opens("minotaur", {"type": "bot", "level": "easy"}, small, {"type": "start"})
    from_more(designer, "My mazes")
    designer.page.locator(".kept-maze", has_text="Nine").press("Enter")
    designer.sees("That maze is 9 × 9, and this table plays 5 × 5.")
    designer.page.locator(".kept-maze", has_text="Sprint").press("Enter")
    designer.press("Hand it in")
    expect(designer.button("Hand it in")).to_have_count(0)
    assert designer.play["keys"][1]["finish"] == "A4"
