"""The referee of a party of Minotaur: takes in the mazes, draws lots for heats, and keeps runs secret."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import sqrt
from typing import Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from clew import party
from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext, Step, actions_for, add_line, offer
from clew.i18n import Message, message
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.handing_in import Concealed, Designed, TookBack, check_draft
from clew.minotaur.party.drawing import DrewLots, Sheets
from clew.minotaur.party.progress import Progress
from clew.minotaur.party.rules import Position
from clew.minotaur.party.setup import USUAL_SIZE, USUAL_TURNS, Setup
from clew.minotaur.party.view import Phase, View, public_view, with_secrets
from clew.party import Entered, PartyMatch

Fact: TypeAlias = str | Entered | Designed | TookBack | Concealed | DrewLots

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


class Match(PartyMatch, frozen=True, kw_only=True, dict=True):
    """A party of Minotaur with its referee."""

    deal: Deal
    sheets: Sheets
    position: Position | None = None
    phase: Phase = "draw"
    progress: Progress = field(default_factory=Progress)

    @classmethod
    def start(cls, deal: Deal) -> Self:
        """A match in which nothing has been drawn yet, or which is ready for the first of Clew's mazes."""
        sheets = Sheets(deal.players, deal.width, deal.height, deal.house_rules)
        if not deal.drawings:
            return cls(deal=deal, sheets=sheets)
        setup = Setup(players=deal.players, mazes=deal.drawings, house_rules=deal.house_rules)
        return cls(deal=deal, sheets=sheets, phase="ready")._at(Position.start(setup))

    @property
    def players(self) -> int:
        return len(self.position.runs) if self.position else self.deal.players

    @property
    def step(self) -> Step | None:
        deal, number = self.deal, self.steps_closed
        if self.outcome:
            return None
        if self.phase == "draw":
            clocks = _DRAWING_CLOCKS * sqrt(deal.width * deal.height) / USUAL_SIZE
            return Step(number, clocks=clocks, drafts=True, slow=True)
        if self.phase == "heat":
            return Step(
                number, clocks=_HEAT_CLOCKS * max(1, (deal.house_rules.turn_limit or 0) / USUAL_TURNS)
            )
        longest = min(USUAL_TURNS, max(map(len, self.progress.trails)))
        return Step(number, seconds=4 if self.phase == "ready" else 7 + 0.5 * longest)

    def actions(self, seat: int) -> tuple[Action, ...]:
        if self.outcome or seat not in range(self.players):
            return ()
        if self.position is None:
            return () if self.sheets.is_in(seat) else offer(seat, "design")
        known = self.progress.maps[seat] if self.phase == "heat" else None
        if known and known.stage == "step":
            return _steps(seat, known.seen[known.thread[-1]])
        return offer(seat, known.stage) if known and known.stage in ("roll", "fight") else ()

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """Taking back one's maze, while others are still being drawn."""
        if self.position or self.outcome or not self.sheets.is_in(seat):
            return ()
        return offer(seat, "take-back") if self.sheets.shown_to(seat) else ()

    def onlookers(self) -> tuple[int, ...]:
        designer = self.position.heat.designer if self.position else None
        return () if designer is None else (designer,)

    def view(self, seats: Sequence[int]) -> View:
        """The game on one seat's device, or on a spectator's."""
        if not seats:
            return self._public_view
        seat = seats[0]
        take_back = next(iter(self.optional_actions(seat)), None)
        view = replace(self._public_view, seat=seat, actions=self.actions(seat), take_back=take_back)
        return with_secrets(view, seat, self.sheets.shown_to(seat), self.progress)

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        seat, verb, offered = action.seat, action.verb, self.actions(action.seat)
        if verb == "design" and Action(seat, verb) in offered:
            return [self.sheets.hand_in(seat, action.value)]
        if verb == "take-back" and action in self.optional_actions(seat):
            return [TookBack(seat)]
        if action not in offered or self.position is None:
            raise IllegalError.of(self._why_refused(action))
        if verb == "step":
            return [f"{seat} step {action.value}"]
        return [str(context.dice.choice(self.position.legal_for(seat)))]

    def check_draft(self, action: Action) -> None:
        check_draft(action, self.deal.width, self.deal.height)

    def close_step(self, context: RefereeContext) -> list[Fact]:
        position = self.position
        if position is None:
            return [*self.sheets.collect(context, self.deal.heats), Entered("ready")]
        if self.phase == "ready":
            return [*self.joins(context), Entered("heat")]
        if self.phase == "heat":
            return [*(f"{seat} time" for seat in position.running), Entered("replay")]
        if position.number + 1 == len(position.heats):
            return ["0 next"]
        return ["0 next minutes"] if context.time_is_up else ["0 next", Entered("ready")]

    def seat_changed_hands(self, seat: int) -> list[Fact]:
        return [Concealed(seat)] if seat in self.sheets.designs else []

    def note(self, fact: Fact) -> Self:
        match fact:
            case Entered(phase):
                return self.entered(phase)._replayed() if phase == "replay" else self.entered(phase)
            case Designed() | TookBack() | Concealed():
                return replace(self, sheets=self.sheets.note(fact))
            case DrewLots(designers):
                return self._at(Position.start(self.sheets.setup(designers)))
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
        return public_view(self, self.phase, self.sheets, self.progress, dealt=bool(self.deal.drawings))

    def _at(self, position: Position) -> Self:
        """The match at a heat in which nobody has moved yet."""
        return replace(self, position=position, progress=Progress.start(position))

    def _after_move(self, event: Event, position: Position) -> Self:
        run, story = position.runs[event.seat], self.story
        assert run is not None
        if run.stage == "finished":
            story = add_line(story, event.seat, "finished", turns=run.turns)
        return replace(self, position=position, story=story, progress=self.progress.after(event, run))

    def _replayed(self) -> Self:
        position = self.position
        assert position is not None
        ends = [run.stage for run in position.runs if run]
        details = {"heat": position.number + 1, "finished": ends.count("finished"), "of": len(ends)}
        story = add_line(self.story, party.NOBODY, "heat-over", **details)
        return replace(self, story=story, progress=self.progress.scored(position))

    def _why_refused(self, action: Action) -> Message:
        seat, verb = action.seat, action.verb
        if shared := party.why_not_from(Event(seat, ""), self.players, bool(self.outcome)):
            return shared
        if verb == "take-back":
            return message("minotaur.party.too-late-to-take-back")
        if self.position is None:
            if self.sheets.is_in(seat):
                return message("party.already-acted")
            return message("minotaur.party.expected-design")
        if verb == "design":
            return message("minotaur.party.drawing-is-over")
        if self.phase != "heat":
            return message("party.nobody-acts")
        return self.position.why_illegal(Event(seat, verb, action.value))


@cache
def _steps(seat: int, open_sides: str) -> tuple[Action, ...]:
    return actions_for(tuple(Event(seat, "step", side) for side in open_sides))
