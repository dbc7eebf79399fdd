"""The PettingZoo environments."""

import pickle
import subprocess
import sys
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import clew
from clew.grid import locate, neighbours
from clew.lab import enigma_env, minotaur_env
from tests import needs

pettingzoo = needs.pettingzoo()

SMALL = {"width": 5, "height": 6, "max_turns": 15}
ENVIRONMENTS = {
    "enigma": enigma_env,
    "enigma for 3": partial(enigma_env, 3, rows=7, max_turns=8),
    "enigma for 7": partial(enigma_env, 7, rows=19, max_turns=4),
    "enigma for 12": partial(enigma_env, 12, rows=7, max_turns=3),
    "race": minotaur_env,
    "fierce race": partial(minotaur_env, **SMALL, knockback_limit=1, survivor_must_finish=True),
    "tally": partial(minotaur_env, **SMALL, mode="tally", turn_limit=9, treasure_shown=True),
    "glint": partial(minotaur_env, **SMALL, glint=True),
    "lone": partial(minotaur_env, 1, **SMALL, mode="tally", level="easy"),
}
every_environment = pytest.mark.parametrize("make", ENVIRONMENTS.values(), ids=ENVIRONMENTS)


def moments(env, seed=1):
    """Plays at random, and pauses with the observation before each step of a live agent."""
    env.reset(seed=seed)
    rng = Random(seed)
    while not any(env.last(observe=False)[2:4]):
        observation = env.last()[0]
        yield observation
        env.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))


def ended(env, seed=1):
    for _ in moments(env, seed):
        pass
    return env


@every_environment
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # So it is once a game is over.
def test_pettingzoos_own_tests_pass(make):
    pettingzoo.api_test(make(), num_cycles=80)
    pettingzoo.seed_test(make, num_cycles=30)
    pettingzoo.render_test(make)


@every_environment
def test_an_action_is_accepted_exactly_when_the_mask_allows_it(make):
    env = make()
    for _, observation in zip(range(12), moments(env), strict=False):
        mask, before = observation["action_mask"], env.record()
        for number in mask.nonzero()[0]:
            twin = pickle.loads(pickle.dumps(env.unwrapped))
            twin.step(number)
            assert (
                twin.record().events[len(before.events)].split(" ", 1)[1].startswith(env.action_names[number])
            )
        for refused in (*(mask == 0).nonzero()[0], -1, len(mask), None, 0.0, "roll"):
            with pytest.raises(clew.IllegalError):
                env.step(refused)
        assert env.record() == before
        assert [agent for agent in env.agents if env.observe(agent)["action_mask"].any()] == [
            env.agent_selection
        ]


def test_nothing_unseen_changes_an_observation_or_the_picture(monkeypatch):
    def episode(dealt):
        monkeypatch.setattr("clew.minotaur.options.Options.new_maze", lambda *_: dealt)
        env = minotaur_env(max_turns=6, render_mode="ansi")

        def shown():
            return env.render(), [
                plane.tobytes() for agent in env.agents for plane in env.observe(agent).values()
            ]

        return [*(shown() for _ in moments(env)), shown()], env.record().replay()

    maze = clew.new_maze(seed=3, level="hard")
    shown, end = episode(maze)
    seen = {square for run in end.runs for square in run.seen}
    grid = neighbours(9, 9)
    unseen = [square for square in grid if square not in seen]
    ways = {
        square: {
            side: to for side, to in grid[square].items() if side in sides or seen.isdisjoint((square, to))
        }
        for square, sides in maze.ways.items()
    }
    other = replace(maze, ways=ways, finish=unseen[0], minotaurs=maze.minotaurs & seen | {unseen[-1]})
    other_shown, other_end = episode(other)
    assert other_end.runs[0].maze == other != maze
    assert other_shown == shown


def test_minotaurs_planes_hold_the_map():
    env = ended(minotaur_env(max_turns=12, treasure_shown=True, width=7, height=5, level="hard"))
    for seat, run in enumerate(env.record().replay().runs):
        planes = env.observe(f"player_{seat}")["observation"]
        marked = [{(*at,) for at in np.argwhere(planes[..., plane])} for plane in range(10)]
        squares = [[at for at, sides in run.seen.items() if side in sides] for side in "NESW"]
        squares += [run.seen, [run.square], run.thread, run.maze.minotaurs & run.seen.keys(), run.passed]
        assert marked == [set(map(locate, some)) for some in (*squares, [run.maze.finish])]
        assert planes[0, 0, 11] == pytest.approx(run.knockbacks / 10)


def test_enigmas_planes_hold_the_tracks_and_put_the_agents_own_piece_first():
    env = ended(enigma_env(3, max_turns=5))
    end = env.record().replay()
    for seat in range(3):
        planes = env.observe(f"player_{seat}")["observation"]
        own = planes[..., 10 + 4 * 3 :]
        assert np.argwhere(own[..., 0]).tolist() == [list(locate(end.squares[seat]))]
        assert own[0, 0, 3:6].tolist() == [board == end.holds[seat] for board in range(3)]
    track = end.began.boards[1].track_at["G7"]
    joined = [{"G7", beside} in map(set, pairwise(track)) for beside in ("H7", "G8", "F7", "G6")]
    assert planes[6, 6, 14:18].tolist() == joined


def test_the_winner_gets_1_and_the_others_share_minus_1():
    env = ended(enigma_env(3, rows=7, skill=1))
    (winner,) = env.record().replay().outcome.winners
    assert list(env.rewards.values()) == [1 if seat == winner else -0.5 for seat in range(3)]
    assert (all(env.terminations.values()), any(env.truncations.values())) == (True, False)
    assert all(env.observation_space(agent).contains(env.observe(agent)) for agent in env.agents)


def test_an_episode_is_truncated_once_everyone_has_had_the_most_turns():
    env = ended(enigma_env(skill=0, max_turns=5))
    assert sorted(env.record().replay().turns) == [5, 6]
    assert (any(env.terminations.values()), all(env.truncations.values())) == (False, True)
    assert not any(env.rewards.values())


def test_a_seed_fixes_the_episodes_that_follow_and_each_is_new():
    def setups():
        env = minotaur_env()
        return [env.reset(seed=seed) or env.record() for seed in (5, None)]

    first, second = setups()
    assert setups() == [first, second]
    assert first != second


@pytest.mark.parametrize(
    "wrong", [{"players": 3}, {"mode": "party"}, {"render_mode": "3d"}, {"max_turns": 0}, {"rows": 9}]
)
def test_a_wrong_argument_is_refused_at_once(wrong):
    with pytest.raises(clew.ClewError):
        minotaur_env(**wrong)


def test_without_the_extra_the_lab_imports_and_the_error_says_what_to_install():
    code = "import sys; sys.modules.update(pettingzoo=None, gymnasium=None); import clew.lab; print('ok')"
    result = subprocess.run(
        [sys.executable, "-c", f"{code}; clew.lab.enigma_env()"], capture_output=True, text=True
    )
    assert result.stdout == "ok\n"
    assert 'pip install ".[rl]"' in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("make", "options"),
    [(minotaur_env, {"dealt": False}), (enigma_env, {"hints": True}), (enigma_env, {"riddles": {}})],
)
def test_an_option_that_would_do_nothing_is_refused(make, options):
    with pytest.raises(clew.ClewError, match=r"always draws|has no option"):
        make(**options)


def test_the_glint_adds_one_plane_at_the_end_and_changes_no_other():
    plain, glinting = (minotaur_env(1, **SMALL, mode="tally", glint=glint) for glint in (False, True))
    for env in plain, glinting:
        env.reset(seed=1)
        for _ in range(6):
            env.step(int(np.argmax(env.observe("player_0")["action_mask"])))
    before, after = (env.observe("player_0")["observation"] for env in (plain, glinting))
    assert np.array_equal(after[..., :-1], before)
    shown = np.zeros(before.shape[:2])
    for square, steps in glinting.record().replay().runs[0].glint.items():
        shown[locate(square)] = 1 - steps / 10
    assert np.allclose(after[..., -1], shown)
    assert np.count_nonzero(shown) > 1
