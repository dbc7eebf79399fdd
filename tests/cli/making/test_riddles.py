"""``clew riddles``."""

import json

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.riddles import builtin_pack

DOUBTFUL = "Left,Middle,Right\nWhat falls all day long?,wet,rain\nWhat rises from a fire?,grey,smoke\n"


@pytest.fixture
def check(tmp_path):
    def run(*packs, options="--json"):
        paths = [tmp_path / f"{number}.csv" for number in range(len(packs))]
        for path, pack in zip(paths, packs, strict=True):
            path.write_text(pack, encoding="utf-8")
        arguments = ["riddles", "check", *map(str, paths), *options.split()]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        lines = result.stdout.splitlines()
        return result.exit_code, [
            json.loads(line) for line in lines
        ] if "--json" in options else result.output

    return run


def test_the_built_in_pack_is_the_default(check):
    status, (report,) = check()
    assert (status, report["skipped"]) == (0, [])
    assert [card["question"] for card in report["riddles"]] == [card.question for card in builtin_pack()]


def test_what_is_printed_can_be_read_back(check):
    _, (report,) = check()
    without_ids = [{key: card[key] for key in card.keys() - {"id"}} for card in report["riddles"]]
    assert check(json.dumps(report)) == (0, [report | {"riddles": without_ids}])


def test_skipped_rows_are_listed_and_are_no_failure(check):
    pack = "Question,Answer,Hint\nWhat falls?,rain,Wet\nWhat rises?,,\n"
    card = {"question": "What falls?", "answer": "rain", "also": [], "clues": ["Wet"], "level": None}
    assert check(pack) == (
        0,
        [{"riddles": [card], "skipped": [{"line": 3, "reason": "no answer"}], "notes": []}],
    )
    assert (
        "1 riddle, 1 skipped\n  What falls? → rain\n  Skipped line 3: no answer."
        in check(pack, options="")[1]
    )


def test_a_file_without_riddles_cannot_be_read_and_the_next_still_is(check):
    status, reports = check("hello", "Why? Because")
    assert (status, [next(iter(report)) for report in reports]) == (2, ["error", "riddles"])


def test_doubtful_columns_ask_for_a_choice(check):
    status, (report,) = check(DOUBTFUL)
    assert status == 2
    assert all(words in report["error"] for words in ("--question-column", "--answer-column", "3: “Right”"))


@pytest.mark.parametrize("choice", ["--question-column 1 --answer-column 3", "--answer-column right"])
def test_a_column_is_chosen_by_number_or_heading(check, choice):
    status, (report,) = check(DOUBTFUL, options=f"--json {choice}")
    assert (status, [card["answer"] for card in report["riddles"]]) == (0, ["rain", "smoke"])


@pytest.mark.parametrize(("pack", "column"), [(DOUBTFUL, "0"), (DOUBTFUL, "Top"), ("Why? Because", "1")])
def test_a_column_that_is_not_there_is_a_wrong_call(check, pack, column):
    status, (report,) = check(pack, options=f"--json --answer-column {column}")
    assert (status, "no column" in report["error"]) == (2, True)


def test_lang_names_a_built_in_pack(check):
    status, [report] = check(options="--lang es --json")
    assert (status, [card["id"] for card in report["riddles"]]) == (
        0,
        [card.id for card in builtin_pack("es")],
    )


def test_a_language_without_a_pack_is_refused(check):
    status, [report] = check(options="--lang tlh --json")
    assert (status, "no riddles in the language 'tlh'" in report["error"]) == (2, True)
    assert check(DOUBTFUL, options="--lang es")[0] == 2
