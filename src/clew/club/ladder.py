"""The ladder of Enigma puzzles: its rungs, which are the same for everyone, and each player's progress.

Each hint and each score is a document of its own, so two devices never overwrite each other's.
"""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec import Struct

from clew.club.documents import EVERYONE, get_or_create
from clew.club.workers import OwnedWorkers
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.levels import FIRST_RUNGS_OF_LEVELS, LEVELS, level_of_rung
from clew.enigma.puzzles.puzzle import Puzzle, PuzzleHint, PuzzleResult, PuzzleSwap, check_solution, hint
from clew.errors import IllegalError
from clew.store import Store
from clew.table.entries import Player

_SCORES = "puzzles/scores/"


class _Score(Struct, frozen=True):
    rung: int
    stars: int
    format: int = 1


class LadderLevel(Struct, frozen=True):
    """A level, the rung at which it begins, and an estimate of how long its puzzles take."""

    number: int
    first_rung: int
    minutes: int


class Rung(Struct, frozen=True):
    """One puzzle of the ladder as a player finds it, and how far they have climbed."""

    number: int
    level: int
    puzzle: Puzzle
    hinted: list[PuzzleSwap]  #: What hints have shown since the player last solved it.
    stars: dict[int, int]  #: The best of each rung that they have solved.
    levels: list[LadderLevel]


class Ladder:
    """The ladder, for one player."""

    def __init__(self, store: Store, workers: OwnedWorkers, player: Player) -> None:
        self._store = store
        self._workers = workers
        self._player = player

    async def rung(self, number: int | None = None) -> Rung:
        """A rung, by default the one above the highest that is solved."""
        stars = await stars_by_rung(self._store, self._player)
        number = max(stars, default=0) + 1 if number is None else number
        levels = [
            LadderLevel(level, first, LEVELS[level].minutes) for level, first in FIRST_RUNGS_OF_LEVELS.items()
        ]
        puzzle = await self._puzzle(number)
        return Rung(number, level_of_rung(number), puzzle, await self._hinted(number), stars, levels)

    async def hint(self, number: int, swaps: Sequence[PuzzleSwap]) -> PuzzleHint:
        """The best swap after some others. It costs a star, unless an earlier hint showed the same."""
        found = hint(await self._puzzle(number), swaps)
        key = f"{_hints_key(number)}{found.swap.square}/{found.swap.board}"
        await self._store.put(self._player, key, msgspec.json.encode(found.swap))
        return found

    async def solve(self, number: int, swaps: Sequence[PuzzleSwap], hints: int) -> PuzzleResult:
        """Checks a solution and keeps its stars. The next attempt starts with no hints taken.

        `hints` is the browser's own count, so that a solution which is sent twice is worth no more.
        """
        puzzle = await self._puzzle(number)
        hinted = await self._store.documents(self._player, _hints_key(number))
        result = check_solution(puzzle, swaps, max(hints, len(hinted)))
        score = msgspec.json.encode(_Score(number, result.stars))
        await self._store.put(self._player, f"{_SCORES}{number}/{result.stars}", score)
        for key in hinted:
            await self._store.remove(self._player, key)
        return result

    async def _hinted(self, number: int) -> list[PuzzleSwap]:
        kept = await self._store.documents(self._player, _hints_key(number))
        return [msgspec.json.decode(body, type=PuzzleSwap) for body in kept.values()]

    async def _puzzle(self, number: int) -> Puzzle:
        """A rung's puzzle. It is stored once made, so that no upgrade changes it under a player."""
        highest = max([*await stars_by_rung(self._store, self._player), *FIRST_RUNGS_OF_LEVELS.values()]) + 1
        if not 1 <= number <= highest:
            raise IllegalError("puzzle.not-reached", highest=highest)
        create = partial(self._workers.run, new_puzzle, f"rung {number}", level_of_rung(number))
        return await get_or_create(self._store, EVERYONE, f"puzzles/rungs/{number}", Puzzle, create)


async def stars_by_rung(store: Store, player: Player) -> dict[int, int]:
    """The most stars that a player has won on each rung that they have solved."""
    stars: dict[int, int] = {}
    for body in (await store.documents(player, _SCORES)).values():
        score = msgspec.json.decode(body, type=_Score)
        stars[score.rung] = max(score.stars, stars.get(score.rung, 0))
    return stars


def _hints_key(number: int) -> str:
    return f"puzzles/hints/{number}/"
