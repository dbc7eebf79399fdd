"""Boards in text."""

from clew.enigma.boards.write_text import ASCII_CHARACTERS, draw
from tests.enigma.drawn import board

HOOK = board(
    """
       1   2   3
    B  o---o---o
       |       |
    A  o   o---o
    """,
    rows=7,
)


def test_a_board_is_drawn_with_its_doors_letters_and_numbers():
    assert draw(HOOK, 7)[-4:] == [
        "B ┏━━━━━┓  •  •  •  •  •  •  •  •  •  •",
        "A ╹  ╺━━┛  •  •  •  •  •  •  •  •  •  •",
        "                   [ ]",
        "  1  2  3  4  5  6  7  8  9 10 11 12 13",
    ]


def test_a_plain_pen_marks_the_ends_of_tracks():
    assert [line[:12] for line in draw(HOOK, 7, ASCII_CHARACTERS)[-4:-2]] == ["B +-----+  o", "A v  <--+  o"]
