"""Chooses the boards of a game from a set, which may be short of six, so that the game can be won."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import combinations
from random import Random

from clew.enigma.boards.board import Board, BoardSet, can_be_won
from clew.enigma.boards.sets import check_set
from clew.enigma.classic.rules import PLAYERS, boards_in_play
from clew.errors import IllegalError
from clew.i18n import Message, OneOf, message


def player_counts(board_set: BoardSet) -> list[int]:
    """The numbers of players who can have a game on a set. There are none if a table would refuse it."""
    try:
        check_set(board_set)
    except IllegalError:
        return []
    return [players for players in PLAYERS if _winnable_choices(board_set, boards_in_play(players))]


def obstacle(board_set: BoardSet, players: int, picked: Collection[int]) -> Message | None:
    """Why so many players, who have picked these boards of a checked set, cannot be dealt a game."""
    wanted, boards = boards_in_play(players), len(board_set.boards)
    choices = _winnable_choices(board_set, wanted)
    if any(choice.issuperset(picked) for choice in choices):
        return None
    if choices:
        return message("enigma.picks-cannot-be-won")
    counts = OneOf(player_counts(board_set))
    if boards < wanted:
        return message("enigma.too-few-boards", players=players, wanted=wanted, boards=boards, counts=counts)
    return message("enigma.no-boards-can-be-won", players=players, wanted=wanted, counts=counts)


def deal_boards(board_set: BoardSet, players: int, picked: Mapping[int, int], rng: Random) -> list[Board]:
    """The boards in play, in order. `picked` has the choices of seats or pairs, and the rest are random."""
    if reason := obstacle(board_set, players, picked.values()):
        raise IllegalError.of(reason)
    count = boards_in_play(players)
    while True:
        rest = [index for index in range(len(board_set.boards)) if index not in picked.values()]
        rng.shuffle(rest)
        order = [picked[group] if group in picked else rest.pop() for group in range(count)]
        if frozenset(order) in _winnable_choices(board_set, count):
            return [board_set.boards[index] for index in order]


@lru_cache(maxsize=128)  # A lobby asks again for each view.
def _winnable_choices(board_set: BoardSet, count: int) -> frozenset[frozenset[int]]:
    boards, rows = board_set.boards, board_set.rows
    choices = map(frozenset, combinations(range(len(boards)), count))
    return frozenset(choice for choice in choices if can_be_won([boards[index] for index in choice], rows))
