"""A test helper: solving a puzzle that a server sent."""

import msgspec

from clew.enigma.puzzles.puzzle import Puzzle, best_way


def solution(puzzle):
    """The swaps of a way out in par, as JSON."""
    legs = best_way(msgspec.convert(puzzle, Puzzle))
    return [{"square": leg.squares[0], "board": leg.board} for leg in legs[1:]]
