"""The contract that every game meets.

A game has two levels. A `Position` is the rules alone: events in, position out. A `Match` is the referee
around it, who turns what a seat asks for into facts, and knows what each seat may see.

Inside a game, a seat is its number in the order of play, from 0. A table calls that its *place*.

Structs that are made anew for each move have `gc=False`. They hold no cycles, so the collector need not look.
"""

from clew.game.bots import LEVELS, Bot, Level, RandomBot
from clew.game.definition import Game
from clew.game.match import SHARED_PREFIX, Fact, FinishedDraft, Match, RefereeContext, Step
from clew.game.options import changed_options
from clew.game.position import STOPPED, Event, Outcome, Position
from clew.game.review import Award, Highlights, ReviewStep
from clew.game.story import PlayedBy, Story, StoryLine, add_line
from clew.game.view import Action, Choices, View, actions_for, offer

__all__ = [
    "LEVELS",
    "SHARED_PREFIX",
    "STOPPED",
    "Action",
    "Award",
    "Bot",
    "Choices",
    "Event",
    "Fact",
    "FinishedDraft",
    "Game",
    "Highlights",
    "Level",
    "Match",
    "Outcome",
    "PlayedBy",
    "Position",
    "RandomBot",
    "RefereeContext",
    "ReviewStep",
    "Step",
    "Story",
    "StoryLine",
    "View",
    "actions_for",
    "add_line",
    "changed_options",
    "offer",
]
