"""The least that a party mode has to write: all choose at once and in secret, and the clock creeps."""

from typing import ClassVar, Literal

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from clew import party
from clew.errors import IllegalError
from clew.game import Step, offer
from clew.parsing import convert
from tests.third_game import dozen


class Position(dozen.Position, frozen=True):
    @property
    def outcome(self):
        over = max(self.scores) >= dozen.GOAL and len(set(self.turns)) == 1
        return party.placed(party.places_by([-score for score in self.scores]), "goal") if over else None

    def setup(self):
        return {**super().setup(), "mode": party.PARTY}


class Chose(Struct, frozen=True, tag_field="fact", tag="chose"):
    seat: int
    verb: str


class Match(party.PartyMatch, dozen.Match, frozen=True, kw_only=True):
    phase: str = "choose"
    choices: dict[int, str] = field(default_factory=dict)

    @property
    def players(self):
        return len(self.position.scores)

    @property
    def step(self):
        return None if self.outcome else Step(self.steps_closed, clocks=1)

    def may_resign(self, seat):
        return False

    def actions(self, seat):
        return () if self.outcome or seat in self.choices else offer(seat, "creep", "roll")

    def decide(self, action, context):
        if action not in self.actions(action.seat):
            raise IllegalError("party.already-acted")
        return [Chose(action.seat, action.verb)]

    def close_step(self, context):
        events = [
            f"{seat} roll {context.dice.randrange(4)}"
            if self.choices.get(seat) == "roll"
            else f"{seat} creep"
            for seat in range(self.players)
        ]
        return [*events, party.Entered("choose")]

    def note(self, fact):
        match fact:
            case Chose(seat, verb):
                return replace(self, choices={**self.choices, seat: verb})
            case party.Entered(phase):
                return replace(self.entered(phase), choices={})
        return super().note(fact)


class Options(Struct, forbid_unknown_fields=True):
    mode: Literal["classic", "party"] = "classic"


class WithOptions(dozen.Dozen):
    def options(self, chosen):
        return asdict(convert(chosen, Options, "unreadable.options"))


class DozenParty(WithOptions):
    match_type = Match
    facts = str | Chose | party.Entered
    one_device_each = True

    def start(self, setup):
        return Position(0, (0,) * setup["players"], (0,) * setup["players"])


class DozenInBothModes(WithOptions):
    modes: ClassVar = {party.PARTY: DozenParty()}
