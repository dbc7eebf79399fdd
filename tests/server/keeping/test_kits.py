"""Downloading a kit."""

import msgspec
import pytest

from clew.enigma.boards.sets import shipped_set
from tests.paper.pages import pages, titled, words


def keeps(client, riddle):
    pack = f"question,answer\n{riddle},a cat\n".encode()
    return client.http("POST", "api/packs?name=pack.csv", content=pack).json()["key"]


def test_a_kit_is_a_pdf_attachment_made_to_order(client):
    answer = client().http("GET", "api/kits/minotaur?paper=letter&size=12&mazes=2&level=easy&rows=")
    assert answer.headers["content-type"] == "application/pdf"
    assert answer.headers["content-disposition"] == 'attachment; filename="minotaur-letter.pdf"'
    keys = titled(answer.content, "Key to maze")
    assert [key.get_size() for key in keys] == [(612, 792)] * 2
    assert "11 12 A B" in words(keys[0])


def test_enigma_takes_rows_and_levels_and_a_seed(client):
    path = "api/kits/enigma?rows=7&level=children&level=tough&cards=12&seed=3&pack="
    pdf = client().http("GET", path).content
    assert pdf == client().http("GET", path).content
    board, cards = words(pages(pdf)[1]), words(pages(pdf)[-1])
    assert ("G7" in board, "H7" in board) == (True, False)
    assert {word for word in cards.split() if word in ("children", "family", "tough")} == {
        "children",
        "tough",
    }


def test_only_its_keeper_can_print_a_pack(client):
    jo = client()
    path = f"api/kits/enigma?pack={keeps(jo, 'Кто мурлычет?')}"
    assert "Кто мурлычет? a cat" in words(pages(jo.http("GET", path).content)[-1])
    assert client().http("GET", path).status_code == 404


def test_a_character_that_the_font_lacks_is_named(client):
    jo = client()
    answer = jo.http("GET", f"api/kits/enigma?pack={keeps(jo, 'What is a 猫?')}")
    assert answer.status_code == 422
    assert "U+732B" in answer.json()["error"]


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("chess", 404, "enigma, minotaur and puzzles"),
        ("enigma?paper=a3", 400, "paper"),
        ("enigma?rows=many", 400, "rows"),
        ("enigma?rows=20", 422, "7 to 19"),
        ("enigma?level=hard", 400, "level"),
        ("enigma?cards=601", 400, "600"),
        ("enigma?pack=abc", 404, "no pack"),
        ("minotaur?size=99999999", 422, "M1"),
        ("enigma?part=keys", 400, "part"),
        ("enigma?part=cards&cards=0", 422, "nothing to print"),
        ("minotaur?part=keys", 422, "need a maze"),
        ("minotaur?one_sheet=true&size=13", 422, "5 to 12"),
        ("minotaur?one_sheet=true&mazes=1", 422, "no ready-made"),
        ("minotaur?mazes=41", 400, "40"),
        ("minotaur?mazes=-1", 400, "mazes"),
    ],
)
def test_a_bad_order_gets_the_usual_error(client, path, status, message):
    answer = client().http("GET", f"api/kits/{path}")
    assert answer.status_code == status
    assert message in answer.json()["error"]


def test_a_kit_has_the_glint_if_the_order_says_so(client):
    kits = [client().http("GET", f"api/kits/minotaur?glint={glint}").content for glint in ("false", "true")]
    assert ["The glint" in words(pages(kit)[0]) for kit in kits] == [False, True]


def test_parts_and_the_one_sheet_kit_can_be_ordered(client):
    def titles(order):
        return [words(page)[:10] for page in pages(client().http("GET", f"api/kits/{order}").content)]

    assert titles("enigma?part=cards&part=pieces&cards=12") == ["Pieces Tak", "Riddle car"]
    assert titles("minotaur?part=mazes&mazes=1") == ["Map for ma", "Key to maz"]
    assert titles("minotaur?one_sheet=true&part=") == ["Fold the s"]


def test_only_its_keeper_can_print_a_maze_and_only_once_it_can_be_explored(client):
    jo = client()

    def path(**ends):
        maze = {
            "plan": {"width": 6, "height": 5, "walls": [["A1", "A2"]], **ends},
            "house_rules": {"glint": True},
        }
        kept = jo.http("POST", "api/minotaur/kept", json=maze).json()
        (key,) = (each["key"] for each in kept if each["plan"]["finish"] == ends.get("finish"))
        return f"api/kits/minotaur?part=keys&maze={key}"

    finished = path(start="A1", finish="E6")
    (key,) = pages(jo.http("GET", finished).content)
    assert "glint" in words(key)
    assert "4 5 6 A B C D E" in words(key)
    assert client().http("GET", finished).status_code == 404
    assert jo.http("GET", path(start="A1")).json()["code"] == "maze.problem.no-finish"


def test_only_its_keeper_can_print_a_set_of_boards_and_only_once_it_can_be_played(client):
    jo, shipped = client(), msgspec.to_builtins(shipped_set(7))
    boards = [{**board, "name": f"Mine {at}"} for at, board in enumerate(shipped["boards"][:3])]
    for key, kept in ("a" * 16, boards), ("b" * 16, [{**board, "tracks": []} for board in boards]):
        sent = {"key": key, "set": {**shipped, "boards": kept}}
        assert jo.http("POST", "api/enigma/boards/kept", json=sent).status_code == 200
    path = "api/kits/enigma?part=boards&boards="
    printed = pages(jo.http("GET", path + "a" * 16).content)
    assert [words(page)[:19] for page in printed] == [f"Mine {at} Board {at + 1} of 3" for at in range(3)]
    assert client().http("GET", path + "a" * 16).status_code == 404
    assert jo.http("GET", path + "b" * 16).status_code == 422
