"""Test helpers: matches of Enigma whose riddle cards the test chooses."""

from unittest.mock import patch

from clew.enigma.classic.referee import Match, TableSettings
from clew.enigma.classic.rules import Position
from clew.riddles import Card
from clew.riddles.deck import SmallDeck
from tests.enigma.drawn import ladder
from tests.playing import LoggedMatch

CANDLE = Card(
    "What shrinks as it works all night?", "a candle", ("a taper",), ("It weeps.", "It has a wick.")
)


def pack(*cards):
    """While this is entered, the referee draws from these cards."""
    return patch("clew.enigma.cards._builtin_deck", return_value=SmallDeck(cards))


def table(players=2, skill=None, **context):
    return LoggedMatch(Match(position=Position.start(ladder(players)), terms=TableSettings(skill)), **context)


def asked(players=2, card=CANDLE, **context):
    """A table at which seat 0 has just asked for a riddle."""
    with pack(card):
        return table(players, **context).act(0, "ask")
