"""Test helpers for any game: applying events written as text, and driving a match."""

from random import Random

import pytest

from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext


def play(position, *scripts):
    """The position after some events, written as ``"0 roll 2, 0 step N"``."""
    for script in scripts:
        for text in script.split(","):
            position = position.apply(Event.parse(text))
    return position


def legal(position):
    return {str(event) for event in position.legal()}


def refusal(position, text):
    """Why an event is illegal. Fails if it is not."""
    with pytest.raises(IllegalError) as refused:
        position.apply(Event.parse(text))
    return str(refused.value)


def perft(position, depth):
    """How many different runs of exactly `depth` events can follow."""
    if depth == 1:
        return len(position.legal())
    return sum(perft(position.apply(event), depth - 1) for event in position.legal())


class LoggedMatch:
    """A match and the list of its facts, kept as a table keeps them."""

    def __init__(self, match, bots=None, away=(), seed=0):
        self.match = match
        self.context = RefereeContext(Random(seed), bots or {}, frozenset(away))
        self.facts = []

    def note(self, *facts):
        for fact in facts:
            self.match = self.match.note(fact)
            self.facts.append(fact)
        return self

    def act(self, seat, verb, value=None):
        return self.note(*self.match.decide(Action(seat, verb, value), self.context))

    def skip_absent(self, bots=None, away=()):
        """Lets the referee go on after seats have become bots or gone away."""
        self.context = RefereeContext(self.context.dice, bots or {}, frozenset(away), self.context.documents)
        return self.note(*self.match.skip_absent(self.context))

    def verbs(self, seat):
        return {action.verb for action in self.match.actions(seat)}

    def view(self, *seats):
        return self.match.view(seats)

    @property
    def events(self):
        return [fact for fact in self.facts if isinstance(fact, str)]
