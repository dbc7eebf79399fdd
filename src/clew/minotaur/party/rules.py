"""The rules of a party of Minotaur (P3 and P12 to P15): a heat for each maze, run on shared dice."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from clew import party
from clew.errors import IllegalError, MalformedError
from clew.game import Event, Outcome
from clew.grid import DIRECTIONS
from clew.i18n import Message, excerpt, message
from clew.minotaur.die import FACES
from clew.minotaur.party.scoring import duel_points, heat_points
from clew.minotaur.party.setup import Heat, Setup
from clew.minotaur.run import Run

#: Closes a heat, and with it a game whose minutes are over.
_LAST_HEAT = Event(0, "next", "minutes")


class Position(Struct, frozen=True):
    """A party of Minotaur at one moment. Once a heat's runs have all ended, the event `next` goes on."""

    began: Setup
    heats: tuple[Heat, ...]
    number: int  #: Of this heat, from 0.
    runs: tuple[Run | None, ...]  #: By seat. The designer has none.
    fights_had: tuple[int, ...]  #: By seat, in this heat.
    rolls: tuple[int, ...] = ()  #: Everyone's rolls to move in this heat, as far as anyone has got (P13).
    fights: tuple[int, ...] = ()
    past: tuple[tuple[Run | None, ...], ...] = ()  #: The runs of the heats before.
    outcome: Outcome | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """The first position. Raises `IllegalError` or `MalformedError` for a setup that is at fault."""
        heats = setup.heats()
        return cls(setup.redrawn(heats), heats, 0, (), ())._at_heat(0, setup.players)

    @property
    def heat(self) -> Heat:
        """The maze that is being run, and its designer."""
        return self.heats[self.number]

    @property
    def running(self) -> list[int]:
        """The seats whose run in this heat goes on."""
        return [seat for seat, run in enumerate(self.runs) if run and run.under_way]

    @property
    def turns(self) -> tuple[int, ...]:
        """How many turns each seat has begun, in all the heats."""
        return self._totals([[run.turns if run else 0 for run in runs] for runs in (*self.past, self.runs)])

    @property
    def scored_heats(self) -> tuple[tuple[Run | None, ...], ...]:
        """The runs of each heat that is over."""
        return self.past if self.running else (*self.past, self.runs)

    @property
    def is_duel(self) -> bool:
        """Whether two players run each other's mazes, and so are compared as in M15."""
        return len(self.runs) == 2 and [heat.designer for heat in self.heats] in ([0, 1], [1, 0])

    @property
    def points_by_heat(self) -> list[list[int]]:
        """For each heat that is over, each seat's points (P15)."""
        heats = self.scored_heats
        return [duel_points(runs, heats[0]) if self.is_duel else heat_points(runs) for runs in heats]

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's points from the heats that are over."""
        return self._totals(self.points_by_heat)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand. A duel goes by turns, which rounded points might not part."""
        if not self.is_duel or len(heats := self.scored_heats) < 2:
            return party.places_by([-points for points in self.points])
        own = [next(filter(None, runs)) for runs in zip(*heats, strict=True)]
        return party.places_by([(0, run.turns) if run.stage == "finished" else (1, 0) for run in own])

    def legal(self) -> tuple[Event, ...]:
        """Every event that could come next. Joining and running out of time are never listed."""
        if self.outcome:
            return ()
        return tuple(event for seat in self.running for event in self.legal_for(seat)) or (Event(0, "next"),)

    def legal_for(self, seat: int) -> tuple[Event, ...]:
        """A runner's next events. A die that someone has already rolled has only the face that they got."""
        run = self.runs[seat] if seat in range(len(self.runs)) else None
        if self.outcome or not run or not run.under_way:
            return ()
        if run.stage == "step":
            return tuple(Event(seat, "step", side) for side in run.seen[run.square])
        known = self.rolls[run.turns :] if run.stage == "roll" else self.fights[self.fights_had[seat] :]
        return tuple(Event(seat, run.stage, face) for face in known[:1] or FACES)

    def apply(self, event: Event) -> Self:
        """The position after an event."""
        value: Any
        seat, verb, value = event
        if event not in self.legal_for(seat) and not self._allows(event):
            if not _well_formed(event):
                raise MalformedError("minotaur.party.not-an-event", text=excerpt(event))
            raise IllegalError.of(self.why_illegal(event))
        if verb == "join":
            return self._at_heat(self.number, seat + 1)
        if verb == "resign":
            return replace(self, outcome=party.resigned(seat))
        if verb == "next":
            if value or self.number + 1 == len(self.heats):
                return replace(self, outcome=party.placed(self.places, value or "points"))
            return replace(self, past=(*self.past, self.runs))._at_heat(self.number + 1, len(self.runs))
        run = self.runs[seat]
        assert run is not None
        match verb:
            case "step":
                return self._with_run(seat, run.stepped(value))
            case "roll":
                rolls = self.rolls if run.turns < len(self.rolls) else (*self.rolls, value)
                return replace(self._with_run(seat, run.rolled(value)), rolls=rolls)
            case "fight":
                had = self.fights_had[seat]
                fights = self.fights if had < len(self.fights) else (*self.fights, value)
                counts = party.with_seat(self.fights_had, seat, had + 1)
                return replace(self._with_run(seat, run.fought(value)), fights=fights, fights_had=counts)
        return self._with_run(seat, replace(run, stage="out-of-time", steps_left=0))

    def why_illegal(self, event: Event) -> Message:
        """The cause and the rule, for an event that is not legal. Its value may be anything a player sent."""
        seat, verb, value = event
        if shared := party.why_not_from(event, len(self.runs), bool(self.outcome)):
            return shared
        if verb == "next":
            return message("minotaur.party.not-next")
        if (run := self.runs[seat]) is None:
            return message("minotaur.party.designer-watches")
        if not run.under_way:
            return message("minotaur.party.run-ended")
        if verb != run.stage:
            return message(f"minotaur.party.expected-{run.stage}")
        if verb != "step":
            return message("minotaur.party.shared-dice")
        if not _well_formed(event):
            return message("minotaur.no-such-side")
        return message("minotaur.party.wall", side=value, square=run.square)

    def setup(self) -> dict[str, Any]:
        """How the game began, as a record keeps it."""
        return self.began.as_record()

    def standings(self) -> list[dict[str, Any]]:
        """Each seat's points and place, and its square, knock-backs and turns in this heat."""
        places = self.outcome.places if self.outcome else self.places
        return [
            {
                "square": run.square if run else None,
                "knockbacks": run.knockbacks if run else 0,
                "turns": run.turns if run else 0,
                "points": points,
                "place": place,
            }
            for run, points, place in zip(self.runs, self.points, places, strict=True)
        ]

    def _allows(self, event: Event) -> bool:
        """Whether an event is one of those that are no runner's choice or die."""
        seat, verb, value = event
        if self.outcome or (value is not None and event != _LAST_HEAT):
            return False
        if verb == "join":
            untouched = all(run is None or (run.turns == 0 and run.under_way) for run in self.runs)
            return untouched and party.may_join(seat, len(self.runs))
        if verb == "time":
            return seat in self.running
        return (event[:2] == (0, "next") and not self.running) or party.may_resign(event, len(self.runs))

    def _at_heat(self, number: int, players: int) -> Self:
        """Everyone but its designer stands on the start of a heat's maze (P12)."""
        maze, designer = self.heats[number]
        fresh = Run.start(maze, self.began.house_rules)
        runs = tuple(None if seat == designer else fresh for seat in range(players))
        return replace(self, number=number, runs=runs, fights_had=(0,) * players, rolls=(), fights=())

    def _with_run(self, seat: int, run: Run) -> Self:
        return replace(self, runs=party.with_seat(self.runs, seat, run))

    def _totals(self, by_heat: Sequence[Sequence[int]]) -> tuple[int, ...]:
        """Each seat's sum. A latecomer has nothing from the heats before they joined."""
        return tuple(
            sum(each[seat] for each in by_heat if seat < len(each)) for seat in range(len(self.runs))
        )


def _well_formed(event: Event) -> bool:
    match event.verb, event.value:
        case ("roll" | "fight", int()) | ("join" | "time" | "next" | "resign", None) | ("next", "minutes"):
            return True
        case "step", str(direction):
            return direction in DIRECTIONS
    return False
