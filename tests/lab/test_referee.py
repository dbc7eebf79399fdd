"""A game played from Python."""

from itertools import groupby
from random import Random

import pytest

import clew
from clew import Action, IllegalError, MalformedError

SMALL = {"width": 5, "height": 5, "turn_limit": 20}
TABLES = [
    ("enigma", 2, {"rows": 7}),
    ("enigma", 7, {"rows": 7, "skill": 1}),
    ("minotaur", 2, SMALL),
    ("minotaur", 2, SMALL | {"mode": "tally", "level": "medium"}),
    ("minotaur", 1, SMALL | {"mode": "tally"}),
]


def played(name, players, options, seed=1):
    game, rng = clew.new_game(name, players, seed=seed, **options), Random(0)
    while not game.outcome:
        assert game.view().seat == game.turn
        game.act(rng.choice(game.view().actions))
    return game


@pytest.mark.parametrize("table", TABLES)
def test_taking_any_action_on_offer_plays_a_game_that_its_record_replays(table):
    game = played(*table)
    assert game.record().replay() == game.position
    assert (game.turn, game.view().actions, game.view().outcome) == (None, (), game.outcome)
    with pytest.raises(IllegalError, match="over"):
        game.act(Action(0, "roll"))


def test_a_seed_fixes_the_mazes_and_the_dice():
    one, again, other = (played("minotaur", 2, SMALL, seed).record() for seed in (1, 1, 2))
    assert one == again != other


def test_in_a_tally_the_seats_take_whole_turns_in_rotation():
    events = played("minotaur", 2, {"mode": "tally", "turn_limit": 3, "level": "hard"}).record().events
    turns = [next(run) for _, run in groupby(events, key=lambda event: event[0])]
    assert [turn[:6] for turn in turns] == ["0 roll", "1 roll"] * 3


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (Action(0, "move", "M7"), IllegalError, "cannot move M7 now. It can roll or ask"),
        (Action(0, "roll", 6), IllegalError, "cannot"),
        (Action(1, "roll"), IllegalError, "seat 0's turn"),
        (Action("me", "roll"), IllegalError, "seat 0's turn"),
        ("roll", MalformedError, "not an action"),
        (clew.Event(0, "roll", 6), MalformedError, "not an action"),
    ],
)
def test_an_action_that_is_not_on_offer_changes_nothing(action, error, cause):
    game, twin = clew.new_game("enigma", seed=1), clew.new_game("enigma", seed=1)
    with pytest.raises(error, match=cause):
        game.act(action)
    for either in game, twin:
        either.act(Action(0, "roll"))
    assert game.record() == twin.record()


def test_a_maze_is_held_to_the_rules_and_kept_from_its_explorer():
    game, maze = clew.new_game("minotaur", seed=1), clew.new_maze(seed=2)
    with pytest.raises(IllegalError, match="9 × 9"):
        game.act(Action(0, "design", clew.new_maze(5)))
    game.act(Action(0, "design", maze))
    with pytest.raises(IllegalError, match="hand in its maze"):
        game.record()
    game.act(Action(1, "design"))
    assert clew.parse_maze("\n".join(game.record().setup["mazes"][1])) == maze
    assert (list(game.view(1).maps[1].seen), game.view(1).keys[1]) == ([maze.start], None)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: clew.new_game("chess"), "no game called"),
        (lambda: clew.new_game("enigma", 13), "2 to 12 players"),
        (lambda: clew.new_game("enigma", 2.0), "2 to 12 players"),
        (lambda: clew.new_game("minotaur", first=2), "no seat 2"),
        (lambda: clew.new_game("enigma", turn_limit=3), "no option 'turn_limit'"),
        (lambda: clew.new_game("minotaur", width=4), "M1"),
        (lambda: clew.new_game("enigma").view(2), "no seat 2"),
        (lambda: clew.new_bot("enigma", "oracle"), "It has random"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises(clew.ClewError, match=cause):
        call()


def test_a_referee_has_no_public_members_but_those_in_the_manual():
    members = {name for name in dir(clew.new_game("enigma")) if not name.startswith("_")}
    assert members == {"turn", "view", "act", "outcome", "record", "position"}
