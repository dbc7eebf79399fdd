"""Enigma's PettingZoo environment: its actions, observations and text rendering."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from clew.enigma.boards.board import COLUMNS, Board
from clew.enigma.boards.movement import FACES, OUT
from clew.enigma.boards.write_text import draw
from clew.enigma.classic.view import View
from clew.grid import DIRECTIONS, locate, neighbours
from clew.lab.environments.base import GameEnv, Planes

_STAGES = ("choose", "swap", "roll", "move")
_SIDES = len(DIRECTIONS)
_SEAT_MARKS = "0123456789AB"


class EnigmaEnv(GameEnv):
    """Enigma as an environment. `clew.lab.enigma_env` lists the planes of an observation."""

    def _all_actions(self, view: View) -> list[tuple[str, int | str | None]]:
        return [
            *((verb, None) for verb in ("roll", "ask", "stay", "keep")),
            *(("swap", board) for board in range(len(view.boards))),
            *(("move", square) for square in (*neighbours(COLUMNS, view.rows), OUT)),
        ]

    def _observation(self, view: View) -> Planes:
        assert view.seat is not None
        players, boards = len(view.pieces), len(view.boards)
        turn_planes, board_planes, seat_planes = len(_STAGES) + len(FACES), _SIDES * boards, 3 + boards
        planes = np.zeros(
            (view.rows, COLUMNS, turn_planes + board_planes + players * seat_planes), np.float32
        )
        planes[..., _STAGES.index(view.stage)] = 1
        if view.roll:
            planes[..., len(_STAGES) + view.roll - 1] = 1
        planes[..., turn_planes : turn_planes + board_planes] = _track_planes(view.boards, view.rows)
        for seat, piece in enumerate(view.pieces):
            start = turn_planes + board_planes + (seat - view.seat) % players * seat_planes
            if piece.square != OUT:
                planes[*locate(piece.square), start] = 1
            planes[*locate(piece.goal), start + 1] = 1
            planes[..., start + 2] = seat == view.turn
            planes[..., start + 3 + piece.board] = 1
        return planes

    def _render_text(self, view: View) -> str:
        lines = []
        for index, board in enumerate(view.boards):
            drawn = [list(line.ljust(3 * COLUMNS)) for line in draw(board, view.rows)]
            pieces_here = [
                (seat, piece.square) for seat, piece in enumerate(view.pieces) if piece.board == index
            ]
            for seat, square in pieces_here:
                if square != OUT:
                    row, column = locate(square)
                    drawn[view.rows - row][2 + 3 * column] = _SEAT_MARKS[seat]
            occupants = ", ".join(f"player_{seat} at {square}" for seat, square in pieces_here) or "the spare"
            lines += [f"Board {index}: {occupants}", *("".join(line).rstrip() for line in drawn), ""]
        rolled = f", after a roll of {view.roll}" if view.roll else ""
        return "\n".join(
            [*lines, "Over." if view.outcome else f"player_{view.turn} to {view.stage}{rolled}."]
        )


@lru_cache(maxsize=128)
def _track_planes(boards: tuple[Board, ...], rows: int) -> Planes:
    """Four planes a board, marking the squares whose track goes on north, east, south and west."""
    grid, order = neighbours(COLUMNS, rows), list(DIRECTIONS)
    planes = np.zeros((rows, COLUMNS, len(boards), _SIDES), np.float32)
    for index, board in enumerate(boards):
        for track in board.lines:
            for square, onward in (*pairwise(track), *pairwise(reversed(track))):
                side = next(side for side, beyond in grid[square].items() if beyond == onward)
                planes[*locate(square), index, order.index(side)] = 1
    return planes.reshape(rows, COLUMNS, -1)
