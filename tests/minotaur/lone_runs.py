"""Test helpers: a one-player run through a maze, and the steps that a bot takes in it."""

from random import Random

from clew.minotaur.bots.explorers import Explorer
from clew.minotaur.classic.referee import Deal, Match
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import HouseRules


def lone(sheet, *turns, **house_rules):
    """A lone run through a maze, after some events."""
    deal = Deal(1, 0, "tally", sheet.width, sheet.height, HouseRules(**house_rules), (write_drawing(sheet),))
    match = Match.start(deal)
    for event in ", ".join(turns).split(", ") if turns else ():
        match = match.note(event)
    return match


def sides_taken(match, bot=Explorer):
    """The sides that a bot leaves by on its next roll, over many seeds."""
    view = match.note("0 roll 1").view([0])
    return {bot(Random(seed)).choose(view).value for seed in range(20)}
