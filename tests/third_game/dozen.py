"""The least that a game has to write: roll a die or creep one step, and be the first to reach twelve."""

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.errors import IllegalError
from clew.game import Event, Outcome

GOAL = 12


class Position(Struct, frozen=True):
    first: int
    scores: tuple[int, ...]
    turns: tuple[int, ...]

    @property
    def outcome(self):
        winners = tuple(seat for seat, score in enumerate(self.scores) if score >= GOAL)
        return Outcome(winners, "goal") if winners else None

    def legal(self):
        seat = (self.first + sum(self.turns)) % len(self.turns)
        return (
            () if self.outcome else (Event(seat, "creep"), *(Event(seat, "roll", face) for face in range(4)))
        )

    def apply(self, event):
        if event not in self.legal():
            raise IllegalError("game.not-your-turn")
        scores, turns = list(self.scores), list(self.turns)
        scores[event.seat] += 1 if event.verb == "creep" else event.value
        turns[event.seat] += 1
        return replace(self, scores=tuple(scores), turns=tuple(turns))

    def setup(self):
        return {"players": len(self.turns), "first": self.first}

    def standings(self):
        return [{"score": score} for score in self.scores]


class View(game.View, frozen=True):
    scores: tuple[int, ...]


class Match(game.Match, frozen=True):
    def view(self, seats):
        actions = tuple(action for seat in seats for action in self.actions(seat))
        return View(next(iter(seats), None), actions, self.story, self.outcome, self.position.scores)


class Dozen(game.Game):
    name = "dozen"
    match_type = Match

    def start(self, setup):
        return Position(setup["first"], (0,) * setup["players"], (0,) * setup["players"])

    def seats(self, options):
        return range(2, 5)
