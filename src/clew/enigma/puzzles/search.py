"""The tracks of some boards as a graph, and the shortest ways through it."""

from collections.abc import Sequence
from functools import cached_property

from clew.enigma.boards.board import Track, doors
from clew.grid import Square, locate


class TrackGraph:
    """Every track of some boards, by number. Two tracks are one swap apart if they share a square."""

    def __init__(self, boards: Sequence[Sequence[Track]], rows: int) -> None:
        self.tracks = [track for board in boards for track in board]
        self.board_of = [index for index, board in enumerate(boards) for _ in board]
        #: The tracks through each square, one for each board.
        self.through: dict[Square, list[int]] = {}
        for number, track in enumerate(self.tracks):
            for square in track:
                self.through.setdefault(square, []).append(number)
        #: For each track, those that cross it, each with a square that the two share.
        self.crossings = [
            {other: square for square in track for other in self.through[square] if other != number}
            for number, track in enumerate(self.tracks)
        ]
        bottom, top = doors(rows)
        self.start = self.through[bottom][0]
        self.exits = self.through[top]

    @cached_property
    def heights(self) -> list[int]:
        """The highest row that each track reaches."""
        return [max([locate(square)[0] for square in track]) for track in self.tracks]

    @cached_property
    def swaps_left(self) -> dict[int, int]:
        """The fewest swaps from each track to one at the top door. A track that is cut off is left out."""
        swaps = dict.fromkeys(self.exits, 0)
        reached = list(self.exits)
        for track in reached:
            for other in self.crossings[track]:
                if other not in swaps:
                    swaps[other] = swaps[track] + 1
                    reached.append(other)
        return swaps

    @property
    def par(self) -> int | None:
        """The fewest swaps from the start, or None if there is no way out."""
        return self.swaps_left.get(self.start)

    def best_swaps(self, track: int) -> list[int]:
        """The tracks that cross one and are a swap nearer to the top door."""
        nearer = self.swaps_left[track] - 1
        return [other for other in self.crossings[track] if self.swaps_left[other] == nearer]

    def best_way(self, track: int) -> list[int]:
        """The tracks of a shortest way out from one, which comes first."""
        way = [track]
        while onward := self.best_swaps(way[-1]):
            way.append(max(onward, key=self.heights.__getitem__))
        return way
