"""The awards and the past heats that a party of Minotaur ends with."""

from itertools import accumulate

from clew.game import Award, Event
from clew.minotaur.party.progress import Runner, Turn
from tests.minotaur.drawn import maze, walk
from tests.minotaur.party.parties import GAME, in_turns, start

#: The treasure is east, a dead end north, and a minotaur west.
CROSSING = """
    +---+---+---+---+
    |   |   |   |   |
    +---+---+   +---+
    |     M   S   F |
    +---+---+---+---+
"""


def highlights(position, *scripts):
    events = [Event.parse(text) for script in scripts for text in script.split(",")]
    return GAME.highlights(list(accumulate(events, type(position).apply, initial=position)), events)


def test_each_award_goes_to_the_seat_that_earned_it_with_its_figure():
    fights = f"{walk(3, 'W')}, 3 fight 2, {walk(3, 'W')}, 3 fight 3, 3 time"
    assert highlights(start(CROSSING, 4), in_turns(1, 1), in_turns(2, 3), fights, "0 next").awards == (
        Award("maze-maker", 0, 2),
        Award("quickest", 1, 1),
        Award("knocked-back", 3, 2),
        Award("dead-ends", 2, 1),
    )


def test_a_figure_that_is_shared_or_nought_earns_no_award():
    assert highlights(start(CROSSING, 3), in_turns(1, 3), in_turns(2, 3), "0 next").awards == ()


def test_a_maze_that_nobody_solved_earns_no_award():
    assert highlights(start(CROSSING, 3), "1 time, 2 time, 0 next").awards == ()


def test_a_lone_runner_is_not_the_quickest():
    assert highlights(start(CROSSING, 2, [0, 1]), in_turns(1, 1), "0 next, 0 time, 0 next").awards == ()


def test_a_seats_second_award_waits_until_the_others_have_theirs():
    fights = f"{walk(1, 'W')}, 1 fight 2, {walk(1, 'W')}, 1 fight 1, {walk(1, 'E')}, {walk(1, 'E')}"
    awards = highlights(start(CROSSING, 3), fights, walk(2, "N"), "2 time, 0 next").awards
    kinds = [("maze-maker", 0), ("quickest", 1), ("dead-ends", 2), ("minotaur-tamer", 1)]
    assert [(award.kind, award.seat) for award in awards] == kinds


def test_the_details_are_each_heat_that_was_run_to_its_end():
    scripts = in_turns(1, 1), "2 time, 0 next, 3 join, 0 time, 2 time", in_turns(3, 1), "0 next, 0 roll 2"
    first, second = highlights(start(CROSSING, 3, [0, 1, 2]), *scripts).details
    assert (first.designer, first.maze, first.replay.points) == (0, maze(CROSSING).plan, (75, 100, 0))
    assert first.runners == (None, Runner("finished", 1, 0), Runner("unfinished", 0, 0))
    assert (second.designer, second.replay.turns) == (1, ((), (), (), (Turn(("A4",), (), "A4"),)))
