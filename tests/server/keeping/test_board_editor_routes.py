"""What the board editor asks for, and the words that it needs."""

import pytest

from clew.server.assets import assets


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("shipped", {"rows": 20}, "boards.rows"),
        ("check", {"rows": 6, "boards": [{"tracks": []}]}, "boards.rows"),
        ("fill", {"set": {"rows": 7, "boards": []}, "boards": [0]}, "boards.problem.count"),
        ("measure", {"rows": 7, "boards": [{"tracks": []}] * 3}, "boards.square-on-no-track"),
        ("draft", {"rows": 7}, "boards.unreadable"),
    ],
)
def test_a_refusal_names_its_cause(client, route, body, code):
    assert client().http("POST", f"api/enigma/boards/{route}", json=body).json()["code"] == code


def test_a_table_fetches_none_of_the_editors_words():
    files = assets().files
    assert b"boards.editor." in files["en.json"].plain
    assert b"boards.editor." not in files["app/en.json"].plain
