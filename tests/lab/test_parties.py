"""Parties played from Python."""

import pytest

import clew
from clew.games import GAMES
from clew.lab.simulation import Result
from clew.lab.summary import summarise

SMALL = {"enigma": {"rows": 7}, "minotaur": {"width": 5, "height": 5, "heats": 2}}


def played(name, players, bot="random", seed=0):
    game = clew.new_game(name, players, seed=seed, mode="party", **SMALL[name])
    bots = [clew.new_bot(name, bot, seed=seat) for seat in range(players)]
    while game.turn is not None:
        game.act(bots[game.turn].choose(game.view()))
    return game


@pytest.mark.parametrize("players", [2, 40])
@pytest.mark.parametrize("name", GAMES)
def test_a_party_is_played_to_places_that_its_record_replays_to(name, players):
    game = played(name, players)
    assert len(game.outcome.places) == players
    assert {game.outcome.places[seat] for seat in game.outcome.winners} <= {1}
    assert game.record().setup["mode"] == "party"
    assert game.record().replay() == game.position


@pytest.mark.parametrize(("name", "bot"), [(name, bot) for name in GAMES for bot in GAMES[name].bots])
def test_every_bot_plays_a_party(name, bot):
    assert played(name, 3, bot).outcome.places


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_gives_the_same_party(name):
    assert played(name, 3).record() == played(name, 3).record() != played(name, 3, seed=1).record()


def test_seats_act_in_any_order_and_the_last_of_them_closes_the_step():
    game = clew.new_game("enigma", 3, seed=0, mode="party")
    for seat in (2, 0, 1):
        assert game.view(seat).round == 1
        assert game.view(seat).stage == "riddle"
        game.act(clew.Action(seat, "give-up"))
    assert game.view().stage == "move"


def test_a_seat_acts_once_in_a_step():
    game = clew.new_game("enigma", 3, seed=0, mode="party")
    game.act(clew.Action(1, "guess"))
    with pytest.raises(clew.IllegalError, match="seat 1 has nothing to do"):
        game.act(clew.Action(1, "guess"))


def test_a_party_has_its_usual_options_unless_they_are_changed():
    view = clew.new_game("minotaur", mode="party").view()
    assert (view.width, view.rules.most_minotaurs, view.rules.glint) == (7, 2, True)
    view = clew.new_game("minotaur", mode="party", width=9, glint=False).view()
    assert (view.width, view.height, view.rules.most_minotaurs, view.rules.glint) == (9, 7, 2, False)


@pytest.mark.parametrize("players", [1, 41])
def test_a_party_seats_2_to_40(players):
    with pytest.raises(clew.IllegalError, match=f"A party takes 2 to 40 players, not {players}"):
        clew.new_game("enigma", players, mode="party")


@pytest.mark.parametrize(("name", "option"), [("enigma", "rounds"), ("minotaur", "heats")])
def test_a_classic_game_refuses_a_partys_option(name, option):
    with pytest.raises(clew.IllegalError, match=f"'{option}' only in the mode 'party'"):
        clew.new_game(name, **{option: 3})


def test_a_summary_counts_a_shared_win_for_each_and_averages_the_places():
    games = [((0,), (1, 2, 3)), ((0, 1), (1, 1, 3)), ((), ())]
    found = summarise([Result(won, 5, None, not places, None, places) for won, places in games], players=3)
    assert (found.wins, found.shared_wins, found.draws) == ([2, 1, 0], 1, 1)
    assert found.mean_places == [1, 1.5, 3]
    assert found.first_player_advantage is None
