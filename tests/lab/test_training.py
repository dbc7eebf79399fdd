"""What the environments offer a learner: opponents, own mazes, a reward for speed, and the lone run."""

import runpy
import warnings
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

import clew
from clew.lab import enigma_env, lone_run_env, minotaur_env
from tests import needs

pettingzoo = needs.pettingzoo()
gymnasium = pytest.importorskip("gymnasium")

MAZES = [clew.new_maze(5, 6, seed=seed) for seed in range(3)]
SMALL = {"width": 5, "height": 5}


def played(env, seed):
    """Each agent's reward after a game of random play."""
    env.reset(seed=seed)
    rng, rewards = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))
    return rewards


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("make", "options", "loss"),
    [
        (enigma_env, {"players": 3, "rows": 7, "opponent": "greedy"}, -0.5),
        (minotaur_env, {"opponent": "master", **SMALL}, -1),
        (minotaur_env, {"opponent": "master", "mode": "tally", **SMALL}, -1),
    ],
)
def test_an_opponent_plays_every_other_seat(make, options, loss):
    env = make(**options)
    pettingzoo.api_test(env, num_cycles=20)
    assert {"player_0": loss} in [played(env, seed) for seed in range(3)]
    record = env.record()
    assert set(record.names[1:]) == {options["opponent"]}
    played(env, 2)
    assert env.record() == record


def test_ones_own_mazes_are_the_only_ones_dealt():
    env, dealt = minotaur_env(mazes=MAZES), set()
    for seed in range(8):
        env.reset(seed=seed)
        dealt |= {clew.parse_maze("\n".join(lines)).plan for lines in env.record().setup["mazes"]}
    assert dealt == {maze.plan for maze in MAZES}


def test_a_turn_discount_shrinks_a_win_by_its_turns_and_leaves_a_loss():
    env = minotaur_env(turn_discount=0.9, **SMALL)
    rewards = list(played(env, 1).values())
    end = env.record().replay()
    assert sorted(rewards) == [-1, 0.9 ** end.turns[end.outcome.winners[0]]]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"opponent": "oracle"}, "no bot 'oracle'"),
        ({"opponent": "master", "players": 1, "mode": "tally"}, "no opponent"),
        ({"turn_discount": 0}, "above 0"),
        ({"mazes": []}, "one Maze or more"),
        ({"mazes": "mine.txt"}, "load_maze"),
        ({"mazes": MAZES[0]}, "a list"),
        ({"mazes": [*MAZES, clew.new_maze(7, seed=1)]}, r"mazes\[3\] is 7 × 7"),
        ({"mazes": [replace(MAZES[0], finish=None)]}, r"mazes\[0\]: .*M2"),
        ({"mazes": MAZES, "level": "easy"}, "either level or mazes"),
    ],
)
def test_a_wrong_argument_is_refused_with_its_cause(wrong, cause):
    with pytest.raises(clew.ClewError, match=cause):
        minotaur_env(**wrong)


@pytest.mark.parametrize("options", [{}, {"mazes": MAZES, "glint": True, "render_mode": "ansi"}])
def test_the_lone_run_passes_gymnasiums_checker_without_a_warning(options):
    from gymnasium.utils.env_checker import check_env

    with warnings.catch_warnings(action="error"):
        check_env(lone_run_env(**options))


def test_a_lone_run_pays_by_the_turns_of_its_record():
    env, rng = lone_run_env(turn_discount=0.9, knockback_limit=99, **SMALL), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    while "reason" not in info:
        _, reward, terminated, _, info = env.step(rng.choice(env.action_masks().nonzero()[0]))
    assert (terminated, reward) == (True, 0.9 ** env.record().replay().turns[0])


def test_steps_into_a_wall_change_nothing_until_the_run_is_truncated():
    env = lone_run_env(max_turns=2, **SMALL)
    before, info = env.reset(seed=1)
    steps = [env.step(info["action_mask"].argmin()) for _ in range(8)]
    assert all((planes == before).all() for planes, *_ in steps)
    assert [truncated for *_, truncated, _ in steps] == [False] * 7 + [True]
    with pytest.raises(clew.IllegalError, match="reset"):
        env.step(0)


def test_the_example_soon_learns_to_beat_random():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn_minotaur.py"))
    weights = example["learn"](batches=8, runs=12)
    assert weights[0] < 0  # It avoids the squares that it has entered.
    assert example["race"](weights, games=40) > 0.6
