"""What the bots make of the glint (P16)."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from clew.minotaur.bots.explorers import Explorer, Master, Novice
from clew.minotaur.bots.rating import rate, run_alone
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from tests.minotaur import drafts
from tests.minotaur.bots.test_master import analysis
from tests.minotaur.drawn import maze, walk
from tests.minotaur.lone_runs import lone, sides_taken

FIELD = """
    +---+---+---+---+---+
    |                 F |
    +   +   +   +   +   +
    |                   |
    +   +   +   +   +   +
    |         S         |
    +---+---+---+---+---+
"""

#: The warmer way ends in a pocket, which the treasure is just beyond.
POCKET = """
    +---+---+---+---+---+---+
    |                       |
    +   +---+---+---+---+   +
    |     S         |   | F |
    +---+---+---+---+---+---+
"""


class WithNoMemory:
    """A new bot for every step, as at a table."""

    def __init__(self, kind, rng):
        self.kind, self.rng = kind, rng

    def choose(self, view):
        return self.kind(self.rng).choose(view)


def test_each_glint_narrows_down_where_the_treasure_can_be():
    assert analysis(lone(maze(FIELD), glint=True)).treasure_squares == ["C1", "C5"]
    assert analysis(lone(maze(FIELD), walk(0, "W"), glint=True)).treasure_squares == ["C5"]


def test_a_step_that_grows_colder_turns_back_all_but_the_novice():
    match = lone(maze("+-+-+-+-+-+-+-+\n|      S     F|\n+-+-+-+-+-+-+-+"), walk(0, "W"), glint=True)
    assert [sides_taken(match, bot) for bot in (Master, Explorer, Novice)] == [{"E"}, {"E"}, {"W"}]


def test_the_explorer_goes_on_from_the_warmest_square():
    assert sides_taken(lone(maze(POCKET), walk(0, "E"), walk(0, "W"), glint=True), Explorer) == {"E"}
    assert sides_taken(lone(maze(POCKET), walk(0, "E"), walk(0, "W")), Explorer) == {"W"}


@settings(max_examples=40, derandomize=True)
@given(
    st.sampled_from([Explorer, Master]),
    st.sampled_from([drafts.one_route, drafts.scribbled, drafts.snake, drafts.herd]),
    st.builds(HouseRules, treasure_shown=st.booleans(), minotaurs_stay=st.booleans(), glint=st.just(True)),
    st.integers(),
)
def test_a_bot_that_follows_the_glint_never_dithers_and_always_ends_its_run(bot, kind, rules, seed):
    rng = Random(seed)
    sheet = kind(rng, 6, 5)
    sheet = replace(sheet, finish=list(sheet.reach(sheet.start))[-1])
    if sheet.finish == sheet.start:
        sheet = new_maze(rng, 6, 5, "hard")
    visits = []
    for run in run_alone(sheet, rules, WithNoMemory(bot, rng), lambda _: rng.randint(1, 4)):
        if run.stage == "step":
            visits.append((run.square, len(run.seen), run.passed, run.knockbacks))
    assert len(set(visits)) == len(visits)
    assert run.stage in ("finished", "knocked-out")


@pytest.mark.parametrize(("bot", "most"), [(Master, 0.7), (Explorer, 0.9)])
def test_the_glint_saves_turns(bot, most):
    mazes = [new_maze(Random(seed), level=("easy", "medium", None)[seed % 3]) for seed in range(30)]
    blind, guided = (
        sum(
            rate(sheet, bot, 1, seed, HouseRules(knockback_limit=100, glint=glint)).mean_turns
            for seed, sheet in enumerate(mazes)
        )
        for glint in (False, True)
    )
    assert guided <= most * blind
