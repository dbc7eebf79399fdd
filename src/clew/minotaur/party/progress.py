"""What screens need of a heat, kept as it goes so that a step costs the same for any number of runners."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from clew.game import Event
from clew.grid import Square
from clew.minotaur.explorer_map import Map, map_of, next_map
from clew.minotaur.party.rules import Position
from clew.minotaur.run import Run
from clew.party import with_seat


class Runner(Struct, frozen=True):
    """All that others know of a run while the heat goes on (P14)."""

    state: Literal["running", "finished", "unfinished"]
    turns: int
    knockbacks: int


class Turn(Struct, frozen=True, gc=False):
    """One turn of a run, for the replay."""

    steps: tuple[Square, ...]
    fights: tuple[int, ...]  #: The face of each. Only the last can be a knock-back.
    end: Square  #: Where it left the runner.


class Progress(Struct, frozen=True):
    """One heat so far. The tuples are by seat, and the designer has no map, runner or turns."""

    maps: tuple[Map | None, ...] = ()
    runners: tuple[Runner | None, ...] = ()
    trails: tuple[tuple[Turn, ...], ...] = ()
    points: tuple[int, ...] = ()  #: In the whole game. It changes only when a heat is scored.
    places: tuple[int, ...] = ()

    @classmethod
    def start(cls, position: Position) -> Self:
        """A heat in which nobody has moved yet."""
        return cls(
            tuple(map_of(run) if run else None for run in position.runs),
            tuple(runner_of(run) if run else None for run in position.runs),
            ((),) * len(position.runs),
        ).scored(position)

    def after(self, event: Event, run: Run) -> Self:
        """The heat after a runner's event, given their run after it."""
        seat, runner, runners = event.seat, runner_of(run), self.runners
        known = self.maps[seat]
        assert known is not None
        return replace(
            self,
            maps=with_seat(self.maps, seat, next_map(known, run)),
            runners=runners if runner == runners[seat] else with_seat(runners, seat, runner),
            trails=with_seat(self.trails, seat, trail_after(self.trails[seat], event, run)),
        )

    def scored(self, position: Position) -> Self:
        """The heat with the points and places of a position."""
        return replace(self, points=position.points, places=position.places)


def runner_of(run: Run) -> Runner:
    """A run as the others see it."""
    state: Literal["finished", "unfinished"] = "finished" if run.stage == "finished" else "unfinished"
    return Runner("running" if run.under_way else state, run.turns, run.knockbacks)


def trail_after(trail: tuple[Turn, ...], event: Event, run: Run) -> tuple[Turn, ...]:
    """A runner's turns after one of their events, given their run after it."""
    match event.verb, event.value:
        case "roll", _:
            return (*trail, Turn((), (), run.square))
        case "step", _:
            return (*trail[:-1], Turn((*trail[-1].steps, run.square), trail[-1].fights, run.square))
        case "fight", int(face):
            return (*trail[:-1], Turn(trail[-1].steps, (*trail[-1].fights, face), run.square))
    return trail
