"""Divides a grid into random tracks that look good: winding, of mixed lengths, and few very short."""

from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from clew.enigma.boards.board import COLUMNS, Track, doors
from clew.grid import OPPOSITE, Square, distance, neighbours

Tracks: TypeAlias = tuple[Track, ...]

#: A track sets out to have one of these lengths. Many are boxed in sooner.
_LENGTHS = (4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9)
_SHORTEST_AT_A_DOOR = 4
_ROWS_FOR_A_STUB = 6  # A board may have one track of two squares for so many rows.
_MOST_MENDS = 40  # Between drawn tracks there may be no room for longer ones.

# The weight of a step: straight on, round a bend, or back the way that it has just come.
_STRAIGHT, _BEND, _HAIRPIN = 4, 3, 1
#: Favours a square with few free neighbours, which would otherwise be left over as a very short track.
_WEIGHT_BY_FREE_NEIGHBOURS = (100, 6, 2, 1)


def random_tracks(rng: Random, rows: int) -> Tracks:
    """A whole board's tracks, each 2 to 9 squares long, that meet E2 and E3."""
    tracks = _fill(rng, neighbours(COLUMNS, rows), rows)
    while bad := _bad_tracks(tracks, rows):
        tracks = _mended(rng, tracks, bad, rows)
    return tracks


def tracks_between(rng: Random, squares: Iterable[Square], rows: int) -> Tracks:
    """Tracks that cover the squares which others have left, with as few very short ones as it soon finds."""
    tracks = _fill(rng, squares, rows)
    for _ in range(_MOST_MENDS):
        if not (bad := _bad_tracks(tracks, rows)):
            break
        tracks = _mended(rng, tracks, bad, rows)
    return tracks


def redraw_tracks_near(rng: Random, tracks: Tracks, square: Square, rows: int) -> Tracks:
    """Tracks from `random_tracks`, with a few near a square replaced by new ones of the same standard."""
    while True:
        other = _refill(rng, tracks, square, rows)
        if not _bad_tracks(other, rows):
            return other


def _bad_tracks(tracks: Tracks, rows: int) -> list[Track]:
    """The tracks that are too short: lone squares, short ones at a door, and surplus two-square ones."""
    at_doors = doors(rows)
    stubs = [track for track in tracks if len(track) == 2]
    short = [track for track in tracks if len(track) < (_SHORTEST_AT_A_DOOR if track[0] in at_doors else 2)]
    return short + stubs[rows // _ROWS_FOR_A_STUB :]


def _mended(rng: Random, tracks: Tracks, bad: list[Track], rows: int) -> Tracks:
    """The tracks with those round a bad one replaced, unless that makes more bad ones."""
    other = _refill(rng, tracks, rng.choice(bad)[0], rows)
    return other if len(_bad_tracks(other, rows)) <= len(bad) else tracks


def _refill(rng: Random, tracks: Tracks, square: Square, rows: int) -> Tracks:
    """Removes a random number of the tracks nearest to a square, and fills the gap with new ones.

    Any number may be removed, so that repeating this never gets stuck.
    """
    nearest = sorted(
        tracks, key=lambda track: min([distance(square, other) for other in track]) + rng.random()
    )
    removed = 2
    while rng.random() < 0.5:
        removed += 1
    return (*_fill(rng, [other for track in nearest[:removed] for other in track], rows), *nearest[removed:])


def _fill(rng: Random, squares: Iterable[Square], rows: int) -> Tracks:
    """Tracks that cover the squares. They start at the doors, and then from the tightest corner left."""
    grid = neighbours(COLUMNS, rows)
    free = dict.fromkeys(squares)  # Unlike a set, it keeps its order.

    def free_neighbours(square: Square) -> int:
        return len([other for other in grid[square].values() if other in free])

    def grow_track(first: Square) -> Track:
        track, ways = [first], ["", ""]
        for _ in range(rng.choice(_LENGTHS) - 1):
            onward = {way: other for way, other in grid[track[-1]].items() if other in free}
            if not onward:
                break
            weights = [
                (_STRAIGHT if way == ways[-1] else _HAIRPIN if OPPOSITE[way] == ways[-2] else _BEND)
                * _WEIGHT_BY_FREE_NEIGHBOURS[free_neighbours(other)]
                for way, other in onward.items()
            ]
            ways += rng.choices(list(onward), weights)
            track.append(onward[ways[-1]])
            del free[track[-1]]
        return tuple(track)

    at_doors = [door for door in doors(rows) if door in free]
    for door in at_doors:
        del free[door]
    tracks = [grow_track(door) for door in at_doors]
    while free:
        first = min(free, key=lambda square: free_neighbours(square) + rng.random())
        del free[first]
        tracks.append(grow_track(first))
    return tuple(tracks)
