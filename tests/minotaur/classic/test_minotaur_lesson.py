"""The tutorial's advice is true, and a newcomer all but cannot lose it."""

from clew.games import GAMES
from tests.minotaur.drawn import walk
from tests.playing import play


def lesson():
    game = GAMES["minotaur"]
    return game.match(game.lesson()[1]).position


def test_the_minotaur_is_on_the_shortest_route_and_there_is_a_way_round():
    maze = lesson().runs[0].maze
    assert set(maze.minotaurs) & set(maze.shortest_route)
    way_round = ", ".join(walk(0, steps) for steps in ("EENW", "WNNE", "EEES", "WSE"))
    assert play(lesson(), way_round).outcome.winners == (0,)


def test_even_someone_who_only_ever_fights_loses_less_than_once_in_300():
    assert 0.75 ** lesson().runs[0].rules.knockback_limit < 1 / 300
