"""Rating a maze by a bot's runs."""

from math import comb, sqrt
from random import Random

import pytest
from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.minotaur.bots import rating
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import Rating, guards, rate
from clew.minotaur.game import Minotaur
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from tests.minotaur.drawn import LEGAL, maze


def corridor(squares):
    edge = "+" + "-+" * len(squares)
    return maze(f"{edge}\n|{' '.join(squares)}|\n{edge}")


@pytest.mark.parametrize(("k", "chance"), [(1, 0.0563), (2, 0.1971), (3, 0.3907), (4, 0.5843)])
def test_a_knock_out_is_fewer_than_k_ones_in_k_plus_nine_rolls(k, chance):
    exact = sum(comb(k + 9, ones) * 3 ** (k + 9 - ones) for ones in range(k)) / 4 ** (k + 9)
    assert exact == pytest.approx(chance, abs=5e-5)
    found = rate(corridor("S" + "M.." * k + "F"), runs=1_500)
    assert found.knocked_out == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / found.runs))


def test_turns_are_rolls_to_move():
    assert rate(corridor("S.F"), runs=2_000).mean_turns == pytest.approx(1.25, abs=0.03)


def test_turns_are_those_of_finished_runs_and_a_turn_limit_knocks_out():
    found = rate(corridor("S..F"), rules=HouseRules(turn_limit=1))
    assert (found.mean_turns, found.knocked_out) == (1, pytest.approx(0.5, abs=0.05))


def test_the_knock_back_limit_is_the_houses():
    found = rate(corridor("SMF"), rules=HouseRules(knockback_limit=1))
    assert found.knocked_out == pytest.approx(0.75, abs=0.04)


def test_a_run_that_is_cut_off_is_neither_finished_nor_knocked_out(monkeypatch):
    monkeypatch.setattr(rating, "TURN_CAP", 2)
    assert rate(corridor("S........F"), BOTS["random"], runs=5) == Rating(None, 0, runs=5, capped=5)


def test_a_seed_fixes_the_rating():
    one, again, other = (rate(maze(LEGAL), runs=50, seed=seed) for seed in (1, 1, 2))
    assert one == again != other


def test_guards_are_the_minotaurs_that_every_route_passes():
    assert guards(corridor("MS.M..M.F.M")) == ["A4", "A7"]
    assert guards(maze(LEGAL)) == guards(corridor("S.M")) == []


def test_a_guard_is_a_minotaur_whose_square_cuts_the_start_from_the_finish():
    rng = Random(1)
    for _ in range(40):
        drawn = new_maze(rng, 7, 7)
        crowded = replace(drawn, minotaurs=frozenset(drawn.ways) - {drawn.start, drawn.finish})
        without = {square: replace(drawn, ways={**drawn.ways, square: {}}) for square in crowded.minotaurs}
        assert set(guards(crowded)) == {square for square, rest in without.items() if not rest.shortest_route}


def test_what_cannot_be_rated_gets_a_message():
    with pytest.raises(IllegalError, match="needs a treasure"):
        rate(corridor("S.."))
    with pytest.raises(IllegalError, match="at least 1 run"):
        rate(corridor("S.F"), runs=0)
    with pytest.raises(MalformedError, match="no bot 'theseus'"):
        Minotaur().bot_maker("theseus")
