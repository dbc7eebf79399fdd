"""Many games between bots."""

import pytest

from clew.errors import IllegalError, MalformedError
from clew.games import GAMES
from clew.lab import simulation
from clew.lab.simulation import simulate

SMALL = {"enigma": {"rows": 7}, "minotaur": {"width": 5, "height": 5}}


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(simulation, "TURN_CAP", 30)


def results(name, games, seed=0, players=2, **options):
    return list(simulate(GAMES[name], ["random"] * players, games, seed, SMALL[name] | options))


@pytest.mark.parametrize("name", GAMES)
def test_a_result_is_what_its_record_replays_to(name):
    for result in results(name, 4):
        end = result.record.replay()
        assert result.winners == (end.outcome.winners if end.outcome else ())
        assert result.turns == sum(end.turns) / 2
        assert result.record.names == ["random", "random"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_depends_only_on_the_seed_and_its_number(name):
    three = results(name, 3)
    assert results(name, 2) == three[:2]
    assert three[0] != three[2]
    assert results(name, 1, seed=1) != three[:1]


def test_the_first_turn_rotates():
    assert [result.record.events[0][0] for result in results("enigma", 4, players=3)] == ["0", "1", "2", "0"]


def test_a_game_cut_off_at_the_cap_is_a_draw_in_which_everyone_had_their_turns():
    (result,) = results("enigma", 1, skill=0)  # No board has a way out on its own.
    assert (result.winners, min(result.record.replay().turns)) == ((), 30)
    assert result.cut_off


def test_in_a_tally_nobody_goes_first():
    assert [result.first for result in results("minotaur", 2, mode="tally")] == [None, None]
    assert [result.first for result in results("minotaur", 2)] == [0, 1]


def test_one_bot_may_run_a_tally_alone():
    (result,) = results("minotaur", 1, players=1, mode="tally")
    assert len(result.record.setup["mazes"]) == 1


def test_a_wrong_call_is_refused_before_any_game_is_played():
    with pytest.raises(MalformedError, match="no bot 'oracle'"):
        simulate(GAMES["enigma"], ["random", "oracle"], 1, 0)
    with pytest.raises(IllegalError, match="takes 2 bots, not 1"):
        simulate(GAMES["minotaur"], ["random"], 1, 0)
