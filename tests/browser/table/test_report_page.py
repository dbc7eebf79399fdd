import openpyxl
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_large_controls
from tests.browser.enigma.steps import answer_to
from tests.browser.enigma_party.steps import guesses, start
from tests.browser.people import SMALL_PHONE


def test_a_teacher_reads_saves_and_deletes_a_report_and_a_pupil_sees_only_their_own_miss(person):
    teacher, kit, ana = person("Jo"), person("Kit", device=SMALL_PHONE), person("Ana", device=SMALL_PHONE)
    start(teacher, kit, ana, plays=False, hide_wrong=True)
    guesses(kit, "=qwxz()")
    answer = answer_to(kit.play["riddle"]["question"])
    guesses(ana, "<b>zxwq</b>")
    teacher.ask({"type": "stop"})

    kit.sees("Your misses")
    assert_fits(kit)
    assert "Report" not in kit.text()
    kit.press("Your misses")
    kit.sees(f"Answer: {answer}You answered: =qwxz()")
    assert "zxwq" not in kit.text()
    assert_accessible(kit)

    teacher.page.get_by_role("link", name="Report").press("Enter")
    assert_large_controls(teacher, "2 players, 1 question, 0% right")
    expect(teacher.page.locator(".answer-line")).to_have_text(["=qwxz() Wrong1Kit", "<b>zxwq</b> Wrong1Ana"])
    assert_accessible(teacher)
    ana.page.goto(teacher.page.url)
    ana.sees("Only the host who opened this table")
    with teacher.page.expect_download() as download:
        teacher.press("Excel (XLSX)")
    with download.value.path().open("rb") as file:
        assert [cell.value for cell in openpyxl.load_workbook(file)["Players"]["A"]] == ["Name", "Ana", "Kit"]

    teacher.page.goto(teacher.url)
    teacher.page.locator("a[href^='report']").press("Enter")
    teacher.press("Delete the table")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Delete the table").press("Enter")
    teacher.sees("The table is deleted")
    kit.sees("This table is gone")
    assert "=qwxz()" not in kit.text()
