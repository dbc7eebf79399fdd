"""A party of Minotaur as a `Game`."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import msgspec

from clew import party
from clew.game import Action, Event, Highlights, ReviewStep
from clew.minotaur.analysis.party_highlights import highlights
from clew.minotaur.analysis.party_review import review_steps
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.game.base import BaseMinotaur
from clew.minotaur.options import Options
from clew.minotaur.party.drawing import plan_for_blank
from clew.minotaur.party.referee import Deal, Fact, Match
from clew.minotaur.party.rules import Position
from clew.minotaur.party.setup import USUAL_OPTIONS, Setup, with_turn_limit
from clew.parsing import convert

#: The heats in Clew's mazes when the drawing is skipped (P12).
_DEALT_HEATS = 3


class MinotaurParty(BaseMinotaur):
    """Everyone draws at once, and then all run each maze together."""

    match_type = Match
    facts = Fact
    usual_options = USUAL_OPTIONS
    one_device_each = True

    def start(self, setup: object) -> Position:
        return Position.start(convert(setup, Setup, "unreadable.setup"))

    def seats(self, options: Mapping[str, Any]) -> range:
        return party.PLAYERS

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Deal:
        chosen = convert(options, Options, "unreadable.options")
        dealt = (chosen.heats or _DEALT_HEATS) if chosen.dealt or chosen.level else 0
        drawings = tuple(write_drawing(chosen.new_table_maze(rng)) for _ in range(dealt))
        rules = with_turn_limit(chosen.house_rules, chosen.width, chosen.height)
        return Deal(len(picks), chosen.width, chosen.height, rules, chosen.heats, drawings)

    def match(self, deal: Any) -> Match:
        return Match.start(convert(msgspec.to_builtins(deal), Deal, "unreadable.deal"))

    def review_steps(self, positions: Iterator[Position], events: Sequence[Event]) -> Iterator[ReviewStep]:
        return review_steps(positions, events)

    def highlights(self, positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
        return highlights(positions, events)

    def _design_for_blank(self, view: Any, rng: Random) -> Action:
        return Action(view.seat, "design", plan_for_blank(rng, view.width, view.height, view.rules))
