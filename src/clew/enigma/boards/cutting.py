"""Cutting a grid into tracks that look good: winding, of mixed lengths, and with few stubs."""

from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from clew.enigma.boards.board import COLUMNS, Track, doors
from clew.grid import OPPOSITE, Square, distance, neighbours

Cut: TypeAlias = tuple[Track, ...]

#: A track sets out to have one of these lengths. Many are boxed in sooner.
_LENGTHS = (4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9)
_SHORTEST_AT_A_DOOR = 4
_ROWS_FOR_A_STUB = 6  # A board may have one track of two squares for so many rows.

# How much a track likes a step: straight on, round a bend, or back the way that it has just come.
_STRAIGHT, _BEND, _HAIRPIN = 4, 3, 1
#: How much more it likes a square, by the free squares next to that. A nook left behind becomes a stub.
_NOOK = (100, 6, 2, 1)


def cut(rng: Random, rows: int) -> Cut:
    """A whole board's tracks, each 2 to 9 squares long, that meet E2 and E3."""
    tracks = _fill(rng, neighbours(COLUMNS, rows), rows)
    while flawed := _flawed(tracks, rows):
        other = _refill(rng, tracks, rng.choice(flawed)[0], rows)
        if len(_flawed(other, rows)) <= len(flawed):
            tracks = other
    return tracks


def recut(rng: Random, tracks: Cut, square: Square, rows: int) -> Cut:
    """A board that `cut` made, with a few tracks around a square cut afresh to the same standard."""
    while True:
        other = _refill(rng, tracks, square, rows)
        if not _flawed(other, rows):
            return other


def _flawed(tracks: Cut, rows: int) -> list[Track]:
    """The tracks that spoil a board: lone squares, short tracks at a door, and stubs beyond the few."""
    at_doors = doors(rows)
    stubs = [track for track in tracks if len(track) == 2]
    short = [track for track in tracks if len(track) < (_SHORTEST_AT_A_DOOR if track[0] in at_doors else 2)]
    return short + stubs[rows // _ROWS_FOR_A_STUB :]


def _refill(rng: Random, tracks: Cut, square: Square, rows: int) -> Cut:
    """Lifts the tracks nearest to a square and fills the gap. Any number may be lifted, so none is stuck."""
    nearest = sorted(
        tracks, key=lambda track: min([distance(square, other) for other in track]) + rng.random()
    )
    lifted = 2
    while rng.random() < 0.5:
        lifted += 1
    return (*_fill(rng, [other for track in nearest[:lifted] for other in track], rows), *nearest[lifted:])


def _fill(rng: Random, squares: Iterable[Square], rows: int) -> Cut:
    """Tracks that cover the squares. They start at the doors, and then from the tightest corner left."""
    grid = neighbours(COLUMNS, rows)
    free = dict.fromkeys(squares)  # Unlike a set, it keeps its order.

    def room(square: Square) -> int:
        return len([other for other in grid[square].values() if other in free])

    def wind(first: Square) -> Track:
        track, ways = [first], ["", ""]
        for _ in range(rng.choice(_LENGTHS) - 1):
            onward = {way: other for way, other in grid[track[-1]].items() if other in free}
            if not onward:
                break
            liking = [
                (_STRAIGHT if way == ways[-1] else _HAIRPIN if OPPOSITE[way] == ways[-2] else _BEND)
                * _NOOK[room(other)]
                for way, other in onward.items()
            ]
            ways += rng.choices(list(onward), liking)
            track.append(onward[ways[-1]])
            del free[track[-1]]
        return tuple(track)

    at_doors = [door for door in doors(rows) if door in free]
    for door in at_doors:
        del free[door]
    tracks = [wind(door) for door in at_doors]
    while free:
        first = min(free, key=lambda square: room(square) + rng.random())
        del free[first]
        tracks.append(wind(first))
    return tuple(tracks)
