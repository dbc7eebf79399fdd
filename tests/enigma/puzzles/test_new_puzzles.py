"""The generator, held to searches that share no code with its own."""

import pytest

from clew.enigma.boards.board import check_boards, doors
from clew.enigma.puzzles.difficulty import tries
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.levels import LEVELS, level_of_rung
from clew.enigma.puzzles.puzzle import check_solution, graph_of, hint


def fewest_swaps(puzzle):
    """Floods squares, not tracks: each swap reaches all that shares a track with a square reached before."""
    bottom, top = doors(puzzle.rows)
    reached, swaps = set(puzzle.boards[0].track_at[bottom]), 0
    while top not in reached:
        more = {other for square in reached for board in puzzle.boards for other in board.track_at[square]}
        assert more != reached
        reached, swaps = more, swaps + 1
    return swaps


def obvious_way_gets_out(puzzle, way, swaps):
    """Whether taking the highest track that is new gets out in so many swaps, with any breaking of ties."""
    _, track = way[-1]
    if not swaps:
        return doors(puzzle.rows)[1] in track
    crossing = {(index, board.track_at[at]) for index, board in enumerate(puzzle.boards) for at in track}
    reach = {other: max(other[1])[0] for other in crossing - set(way)}
    highest = [other for other in reach if reach[other] == max(reach.values())]
    return any(obvious_way_gets_out(puzzle, [*way, other], swaps - 1) for other in highest)


@pytest.mark.parametrize("number", LEVELS)
def test_a_puzzle_is_legal_and_of_its_level_and_hints_solve_it_in_par(number):
    puzzle, level = new_puzzle(1, number), LEVELS[number]
    check_boards(puzzle.boards, puzzle.rows)
    assert len(puzzle.boards) == 3
    assert fewest_swaps(puzzle) == puzzle.par == level.par
    assert level.fewest_tries <= tries(graph_of(puzzle)) <= level.most_tries
    swaps = []
    for _ in range(puzzle.par):
        swaps.append(hint(puzzle, swaps).swap)
    assert check_solution(puzzle, swaps).stars == 3


@pytest.mark.parametrize("seed", range(25))
def test_by_default_par_is_true_and_the_obvious_way_misses_it(seed):
    puzzle = new_puzzle(seed)
    assert fewest_swaps(puzzle) == puzzle.par
    assert not obvious_way_gets_out(puzzle, [(0, puzzle.boards[0].track_at["A7"])], puzzle.par)


def test_the_obvious_way_solves_the_first_level():
    puzzle = new_puzzle(0, 1)
    assert obvious_way_gets_out(puzzle, [(0, puzzle.boards[0].track_at["A7"])], 1)


def test_the_ladder_climbs_through_every_level_and_never_ends():
    assert list(dict.fromkeys(map(level_of_rung, range(1, 100)))) == list(LEVELS)
    assert level_of_rung(10**6) >= 8
