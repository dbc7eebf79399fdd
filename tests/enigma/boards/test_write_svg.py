"""Boards in a notebook."""

from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from clew.enigma.boards.sets import shipped_set


def texts(thing):
    return [text.text for text in ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}text")]


@pytest.mark.parametrize(("rows", "top"), [(7, "G"), (19, "S")])
def test_a_board_draws_each_track_and_door_and_names_its_rows(rows, top):
    board = shipped_set(rows).boards[0]
    tracks = ElementTree.fromstring(board._repr_svg_()).find(f".//*[@stroke='{board.colour}']")
    assert tracks.get("d").count("M") == len(board.tracks) + 2
    assert max(text for text in texts(board) if len(text) == 1) == top


def test_a_set_draws_every_board():
    assert {board.name for board in shipped_set().boards} <= set(texts(shipped_set()))


def test_a_name_stays_text():
    board = replace(shipped_set().boards[0], name='</text><b a="&">\x00\uffff', colour=None)
    assert texts(board)[0] == '</text><b a="&">'
