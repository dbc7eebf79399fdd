"""What the end of a party of Minotaur shows: a few awards, and each heat with its runs."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from clew.awards import award_for_most, shared_out
from clew.game import Event, Highlights
from clew.minotaur.die import WINNING_FACE
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.party.progress import Runner, Turn, runner_of, trail_after
from clew.minotaur.party.rules import Position
from clew.minotaur.party.scoring import fewest_turns, stumped
from clew.minotaur.party.view import Replay


class PastHeat(Struct, frozen=True):
    """A heat that was run to its end. Its tuples by seat leave out those who joined later."""

    designer: int | None
    maze: Plan
    runners: tuple[Runner | None, ...]
    replay: Replay


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards of a finished party, and as its details a `PastHeat` for each heat that was scored."""
    figures = _figures(positions[-1], events)
    earned = [award for kind, counts in figures.items() for award in award_for_most(kind, counts)]
    return Highlights(shared_out(earned), _past_heats(positions, events))


def _figures(end: Position, events: Sequence[Event]) -> dict[str, Counter[int]]:
    """What each seat has of each award's figure, with the awards in their order of interest."""
    kinds = ("maze-maker", "quickest", "minotaur-tamer", "knocked-back", "dead-ends")
    figures: dict[str, Counter[int]] = {kind: Counter() for kind in kinds}
    for runs in end.scored_heats:
        fewest, contested = fewest_turns(runs), sum(run is not None for run in runs) > 1
        for seat, run in enumerate(runs):
            if run is None:
                figures["maze-maker"][seat] += stumped(runs)
            elif contested and run.stage == "finished" and run.turns == fewest:
                figures["quickest"][seat] += 1
    for runs in (*end.past, end.runs):
        for seat, run in enumerate(runs):
            if run:
                figures["knocked-back"][seat] += run.knockbacks
                figures["dead-ends"][seat] += sum(map(run.maze.is_dead_end, run.seen))
    figures["minotaur-tamer"].update(event.seat for event in events if event[1:] == ("fight", WINNING_FACE))
    return figures


def _past_heats(positions: Sequence[Position], events: Sequence[Event]) -> list[PastHeat]:
    trails: dict[tuple[int, int], tuple[Turn, ...]] = {}
    for event, after in zip(events, positions[1:], strict=True):
        if run := after.runs[event.seat]:
            key = after.number, event.seat
            trails[key] = trail_after(trails.get(key, ()), event, run)
    end, past = positions[-1], []
    for number, (runs, points) in enumerate(zip(end.scored_heats, end.points_by_heat, strict=True)):
        maze, designer = end.heats[number]
        turns = tuple(trails.get((number, seat), ()) for seat in range(len(runs)))
        runners = tuple(runner_of(run) if run else None for run in runs)
        replay = Replay(turns, tuple(points), maze.shortest_route or ())
        past.append(PastHeat(designer, maze.plan, runners, replay))
    return past
