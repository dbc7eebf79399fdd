"""The referee of a party of Minotaur: takes in the mazes, draws lots for heats, and keeps runs secret."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from math import sqrt
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew import party
from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext, Step, actions_for, add_line, offer
from clew.i18n import Message, message
from clew.minotaur.explorer_map import Map, map_of
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.handing_in import legal_maze_in, maze_in
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.party.facts import Concealed, Designed, DrewLots, Fact, TookBack
from clew.minotaur.party.rules import Position
from clew.minotaur.party.scoring import heat_points
from clew.minotaur.party.setup import USUAL_SIZE, USUAL_TURNS, Setup
from clew.minotaur.party.view import Phase, Replay, Runner, Source, Turn, View, runner_of
from clew.party import Entered, PartyMatch

#: With more mazes than the first, only the second number are run (P12).
_ALL_RUN_UP_TO, _RUN_OF_MORE = 6, 5
#: The table's clocks for drawing on the usual sheet, and for a heat with the usual turn limit.
_DRAWING_CLOCKS, _HEAT_CLOCKS = 4, 2.5


class Deal(Struct, frozen=True):
    """What a match starts from: its options, and its mazes if the players do not draw them."""

    players: int
    width: int
    height: int
    house_rules: HouseRules
    heats: int | None = None  #: None goes by P12.
    drawings: tuple[str, ...] = ()


class Design(Struct, frozen=True):
    """A seat's own maze."""

    plan: Plan
    drawing: str
    source: Source | None  #: None while it is taken back.
    concealed: bool = False


class Match(PartyMatch, frozen=True, kw_only=True, dict=True):
    """A party of Minotaur with its referee."""

    deal: Deal
    position: Position | None = None
    phase: Phase = "draw"
    designs: Mapping[int, Design] = {}
    #: These three are of this heat, by seat, and kept as it goes: a step costs the same for any number.
    maps: tuple[Map | None, ...] = ()
    runners: tuple[Runner | None, ...] = ()
    trails: tuple[tuple[Turn, ...], ...] = ()
    #: Each seat's points and place, as of the last replay.
    standing: tuple[tuple[int, ...], tuple[int, ...]] = (), ()

    @classmethod
    def start(cls, deal: Deal) -> Self:
        """A match in which nothing has been drawn yet, or which is ready for the first of Clew's mazes."""
        if not deal.drawings:
            return cls(deal=deal)
        setup = Setup(players=deal.players, mazes=deal.drawings, house_rules=deal.house_rules)
        return cls(deal=deal, phase="ready")._at(Position.start(setup))

    @property
    def players(self) -> int:
        return len(self.position.runs) if self.position else self.deal.players

    @property
    def step(self) -> Step | None:
        deal, number = self.deal, self.steps_closed
        if self.outcome:
            return None
        if self.phase == "draw":
            return Step(
                number, clocks=_DRAWING_CLOCKS * sqrt(deal.width * deal.height) / USUAL_SIZE, drafts=True
            )
        if self.phase == "heat":
            return Step(
                number, clocks=_HEAT_CLOCKS * max(1, (deal.house_rules.turn_limit or 0) / USUAL_TURNS)
            )
        longest = min(USUAL_TURNS, max(map(len, self.trails)))
        return Step(number, seconds=4 if self.phase == "ready" else 7 + 0.5 * longest)

    def actions(self, seat: int) -> tuple[Action, ...]:
        if self.outcome:
            return ()
        if self.position is None:
            return offer(seat, "design") if seat in range(self.players) and not self._is_in(seat) else ()
        known = self.maps[seat] if self.phase == "heat" and 0 <= seat < len(self.maps) else None
        if known and known.stage == "step":
            return _steps(seat, known.seen[known.thread[-1]])
        return offer(seat, known.stage) if known and known.stage in ("roll", "fight") else ()

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """Taking back one's maze, while others are still being drawn."""
        own = (
            self.position is None
            and not self.outcome
            and self._is_in(seat)
            and not self.designs[seat].concealed
        )
        return offer(seat, "take-back") if own else ()

    def onlookers(self) -> tuple[int, ...]:
        designer = self.position.heat.designer if self.position else None
        return () if designer is None else (designer,)

    def view(self, seats: Sequence[int]) -> View:
        """The game on one seat's device, or on a spectator's."""
        view = self._public_view
        if not seats:
            return view
        seat = seats[0]
        view = replace(view, seat=seat, actions=self.actions(seat))
        if self.position:
            view = replace(view, maps=(*view.maps[:seat], self.maps[seat], *view.maps[seat + 1 :]))
        if (design := self.designs.get(seat)) is None or design.concealed:
            return view
        if design.source is None:
            return replace(view, taken_back=design.plan)
        view = replace(
            view,
            own_maze=design.plan,
            own_source=design.source,
            take_back=next(iter(self.optional_actions(seat)), None),
        )
        return (
            replace(view, maps=self.maps, maze=design.plan)
            if seat in self.onlookers() and self.phase != "replay"
            else view
        )

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        seat, verb, offered = action.seat, action.verb, self.actions(action.seat)
        if verb == "design" and Action(seat, verb) in offered:
            return [self._designed(action, "handed-in")]
        if verb == "take-back" and action in self.optional_actions(seat):
            return [TookBack(seat)]
        if action not in offered or self.position is None:
            raise IllegalError.of(self._why_refused(action))
        return [
            f"{seat} step {action.value}"
            if verb == "step"
            else str(context.dice.choice(self.position.legal_for(seat)))
        ]

    def check_draft(self, action: Action) -> None:
        """Any maze of the table's size can be saved, legal or not."""
        if action.verb != "design":
            raise IllegalError("game.no-draft")
        maze_in(action.value, self.deal.width, self.deal.height)

    def close_step(self, context: RefereeContext) -> list[Fact]:
        position = self.position
        if position is None:
            late = [
                self._designed(action, details["source"])
                for action, details in context.finished_drafts
                if not self._is_in(action.seat)
            ]
            usual = self.players if self.players <= _ALL_RUN_UP_TO else _RUN_OF_MORE
            designers = context.dice.sample(range(self.players), min(self.players, self.deal.heats or usual))
            return [*late, DrewLots(tuple(designers)), Entered("ready")]
        if self.phase == "ready":
            return [*self.joins(context), Entered("heat")]
        if self.phase == "heat":
            return [*(f"{seat} time" for seat in position.running), Entered("replay")]
        return ["0 next", *[Entered("ready")] * (position.number + 1 < len(position.heats))]

    def seat_changed_hands(self, seat: int) -> list[Fact]:
        return [Concealed(seat)] if seat in self.designs else []

    def note(self, fact: Fact) -> Self:
        match fact:
            case Entered(phase):
                return self.entered(phase)._replayed() if phase == "replay" else self.entered(phase)
            case Designed(seat, drawing, source):
                return self._with_design(seat, Design(read_drawing(drawing).plan, drawing, source))
            case TookBack(seat):
                return self._with_design(seat, replace(self.designs[seat], source=None))
            case Concealed(seat):
                return self._with_design(seat, replace(self.designs[seat], concealed=True))
            case DrewLots(designers):
                mazes = tuple(self.designs[seat].drawing for seat in designers)
                return self._at(
                    Position.start(
                        Setup(
                            players=self.players,
                            mazes=mazes,
                            designers=designers,
                            house_rules=self.deal.house_rules,
                        )
                    )
                )
        event = Event.parse(fact)
        if self.position is None:  # Resigning is the only event that can come while mazes are drawn.
            return replace(self, cut_short=party.resigned(event.seat))
        position = self.position.apply(event)
        if position.outcome:
            return replace(self, position=position)
        if event.verb in ("join", "next"):
            story = add_line(self.story, event.seat, "joined") if event.verb == "join" else self.story
            return replace(self._at(position), story=story)
        return self._after_move(event, position)

    @cached_property
    def _public_view(self) -> View:
        deal, position, (points, places) = self.deal, self.position, self.standing
        uncovered = position if self.phase == "replay" or self.outcome else None
        return View(
            seat=None,
            actions=(),
            story=self.story,
            outcome=self.outcome,
            mode="party",
            width=deal.width,
            height=deal.height,
            rules=deal.house_rules,
            dealt=bool(deal.drawings),
            stage=self.phase,
            drawing=(False,) * self.players
            if position
            else tuple(not self._is_in(seat) for seat in range(self.players)),
            heat=position.number + 1 if position else 0,
            designers=tuple(heat.designer for heat in position.heats) if position else (),
            runners=self.runners,
            maps=(None,) * len(self.maps),
            maze=uncovered.heat.maze.plan if uncovered else None,
            replay=Replay(
                self.trails, tuple(heat_points(uncovered.runs)), uncovered.heat.maze.shortest_route or ()
            )
            if uncovered
            else None,
            points=points,
            places=places,
        )

    def _is_in(self, seat: int) -> bool:
        return seat in self.designs and self.designs[seat].source is not None

    def _designed(self, action: Action, source: Source) -> Designed:
        maze = legal_maze_in(action.value, self.deal.width, self.deal.height, self.deal.house_rules)
        return Designed(action.seat, write_drawing(maze), source)

    def _with_design(self, seat: int, design: Design) -> Self:
        return replace(self, designs={**self.designs, seat: design})

    def _at(self, position: Position) -> Self:
        """The match at a heat in which nobody has moved yet."""
        return replace(
            self,
            position=position,
            maps=tuple(map_of(run) if run else None for run in position.runs),
            runners=tuple(runner_of(run) if run else None for run in position.runs),
            trails=((),) * len(position.runs),
            standing=(position.points, position.places),
        )

    def _after_move(self, event: Event, position: Position) -> Self:
        seat, verb, value = event
        run, trail, story = position.runs[seat], self.trails[seat], self.story
        assert run is not None
        if verb == "roll":
            trail = (*trail, Turn((), (), run.square))
        elif verb == "step":
            trail = (*trail[:-1], Turn((*trail[-1].steps, run.square), trail[-1].fights, run.square))
        elif verb == "fight":
            trail = (*trail[:-1], Turn(trail[-1].steps, (*trail[-1].fights, int(value or 0)), run.square))
        if run.stage == "finished":
            story = add_line(story, seat, "finished", turns=run.turns)
        return replace(
            self,
            position=position,
            story=story,
            maps=(*self.maps[:seat], map_of(run), *self.maps[seat + 1 :]),
            runners=(*self.runners[:seat], runner_of(run), *self.runners[seat + 1 :]),
            trails=(*self.trails[:seat], trail, *self.trails[seat + 1 :]),
        )

    def _replayed(self) -> Self:
        position = self.position
        assert position is not None
        finished = sum(runner is not None and runner.state == "finished" for runner in self.runners)
        story = add_line(
            self.story,
            party.NOBODY,
            "heat-over",
            heat=position.number + 1,
            finished=finished,
            of=sum(map(bool, position.runs)),
        )
        return replace(self, story=story, standing=(position.points, position.places))

    def _why_refused(self, action: Action) -> Message:
        seat, verb = action.seat, action.verb
        if shared := party.why_not_from(Event(seat, ""), self.players, bool(self.outcome)):
            return shared
        if verb == "take-back":
            return message("minotaur.party.too-late-to-take-back")
        if self.position is None:
            return (
                message("party.already-acted")
                if self._is_in(seat)
                else message("minotaur.party.expected-design")
            )
        if self.phase != "heat":
            return message("party.nobody-acts")
        return self.position.why_illegal(Event(seat, verb, action.value))


@cache
def _steps(seat: int, open_sides: str) -> tuple[Action, ...]:
    return actions_for(tuple(Event(seat, "step", side) for side in open_sides))
