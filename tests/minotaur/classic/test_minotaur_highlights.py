"""The awards and the walks at the end of a game."""

from itertools import accumulate

from clew.game import Award, Event
from clew.games import GAMES
from clew.minotaur.classic.highlights import Walk
from clew.minotaur.classic.rules import Position
from tests.minotaur.drawn import FORK, LEGAL, alone, tally, walk


def highlights(start, *played):
    events = [Event.parse(event) for event in ", ".join(played).split(", ")]
    return GAMES["minotaur"].highlights(list(accumulate(events, Position.apply, initial=start)), events)


def test_a_walk_goes_back_along_the_thread_at_a_knock_back_which_adds_no_steps():
    found = highlights(alone(LEGAL), walk(0, "ENE"), "0 fight 2", walk(0, "NE"), "0 fight 1", walk(0, "N"))
    assert found.details == [Walk(("A1", "A2", "B2", "B3", "B2", "A2", "B2", "B3", "C3"), 6)]


def test_each_award_goes_to_the_seat_that_earned_it():
    thrown = [walk(0, "N"), "0 fight 2", walk(0, "N"), "0 fight 3", walk(0, "E")]
    lucky = [walk(1, "N"), "1 fight 1", walk(1, "SN"), walk(1, "SNSE")]
    assert highlights(tally(FORK), *thrown, *lucky).awards == (
        Award("cruellest-maze", 0, 2),
        Award("luckiest-dice", 1, 2.3),
        Award("minotaur-tamer", 1, 1),
    )


def test_a_dead_end_counts_once():
    found = highlights(tally(FORK.replace("M", " ")), walk(0, "NSNS"), walk(0, "E"), walk(1, "E"))
    assert found.awards == (Award("dead-ends", 0, 1),)


def test_there_is_no_award_for_a_tie_for_nothing_or_for_someone_alone():
    runs = [[walk(seat, "N"), f"{seat} fight 2", walk(seat, "E")] for seat in (0, 1)]
    assert highlights(tally(FORK), *runs[0], *runs[1]).awards == ()
    assert highlights(alone(FORK), *runs[0]).awards == ()
