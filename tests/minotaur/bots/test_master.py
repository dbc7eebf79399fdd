"""The master, and what it works out from its map."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from clew.minotaur.bots.explorers import BOTS, Explorer, Master
from clew.minotaur.bots.map_analysis import MapAnalysis
from clew.minotaur.bots.rating import rate, run_alone
from clew.minotaur.game import Minotaur
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from tests.minotaur import drafts
from tests.minotaur.drawn import maze, walk
from tests.minotaur.lone_runs import lone, sides_taken

#: The minotaur holds the only way into the west. To the east is a dead end.
GATE = """
    +---+---+---+---+---+---+---+---+
    |                   |           |
    +   +   +   +---+---+---+---+   +
    | F         | S                 |
    +   +   +   +   +---+---+---+---+
    |             M |               |
    +---+---+---+---+---+---+---+---+
"""

#: A corridor that ends in a single square, with open ground to the north of the start.
NOOK = """
    +---+---+---+---+---+
    |                 F |
    +   +---+---+---+---+
    | S                 |
    +---+---+---+---+---+
"""


def analysis(match):
    view = match.view([0])
    return MapAnalysis(view, view.maps[0])


class Forgetful:
    """A new master for every step, as at a table."""

    def __init__(self, rng):
        self.rng = rng

    def choose(self, view):
        return Master(self.rng).choose(view)


def test_a_region_is_the_unseen_ground_behind_a_frontier_square():
    regions = analysis(lone(maze(NOOK), walk(0, "EEE"), walk(0, "WWWN"))).regions
    assert {target: len(region) for target, region in regions.items()} == {"A5": 5, "B2": 5}


def test_a_square_is_behind_a_fight_when_every_way_that_may_be_open_passes_a_minotaur():
    met = walk(0, "S"), "0 fight 2"
    assert analysis(lone(maze(GATE), *met)).behind_fights == {}
    found = analysis(lone(maze(GATE), walk(0, "EEEE"), walk(0, "NWWE"), walk(0, "ESWW"), walk(0, "WW"), *met))
    assert (found.behind_fights, found.depths) == ({"A3": 1}, {"A3": (1, 2)})


def test_no_minotaur_hides_near_another_or_beyond_the_house_limit():
    met = walk(0, "S"), "0 fight 2"
    assert [analysis(lone(maze(GATE), *met)).may_hide_minotaur(s) for s in ("B5", "B6")] == [False, True]
    assert not analysis(lone(maze(GATE), *met, most_minotaurs=1)).may_hide_minotaur("B6")


@pytest.mark.parametrize(("free", "forced"), [(False, True), (True, False)])
def test_treasure_at_the_end_of_a_long_corridor_would_break_m4(free, forced):
    corridor = maze(f"+{'-+' * 10}\n|S{' ' * 17}F|\n+{'-+' * 10}")
    found = analysis(lone(corridor, walk(0, "EEEE"), walk(0, "EE"), free_design=free))
    assert found.too_forced("A8") == forced


def test_the_master_fights_on_for_the_ground_behind_a_minotaur_until_knock_backs_run_short():
    corridor, met = maze(f"+{'-+' * 10}\n|F{' ' * 11}M S    |\n+{'-+' * 10}"), (walk(0, "W"), "0 fight 2")
    assert sides_taken(lone(corridor, *met), Explorer) == {"E"}
    assert sides_taken(lone(corridor, *met), Master) == {"W"}
    assert sides_taken(lone(corridor, *met, knockback_limit=2), Master) == {"E"}


def test_the_master_heads_for_the_region_of_a_shown_treasure():
    fork = maze("+-+-+-+-+-+\n|  S     F|\n+-+-+-+-+-+")
    assert sides_taken(lone(fork, treasure_shown=True), Master) == {"E"}


@settings(max_examples=40)
@given(
    st.sampled_from([drafts.one_route, drafts.scribbled, drafts.snake, drafts.herd]),
    st.builds(HouseRules, st.booleans(), st.integers(0, 4), st.booleans(), st.booleans(), st.integers(1)),
    st.integers(),
)
def test_a_master_with_no_memory_never_dithers_and_always_ends_its_run(kind, rules, seed):
    rng = Random(seed)
    sheet = kind(rng, 6, 5)
    sheet = replace(sheet, finish=list(sheet.reach(sheet.start))[-1])
    if sheet.finish == sheet.start:
        sheet = new_maze(rng, 6, 5, "hard")
    visits = []
    for run in run_alone(sheet, rules, Forgetful(rng), lambda _: rng.randint(1, 4)):
        if run.stage == "step":
            visits.append((run.square, len(run.seen), run.passed, run.knockbacks))
    assert len(set(visits)) == len(visits)
    assert run.stage in ("finished", "knocked-out")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_master_takes_fewer_turns_than_the_explorer(level):
    mazes = [new_maze(Random(seed), level=level) for seed in range(60)]
    rules = HouseRules(knockback_limit=100)
    master, explorer = (
        sum(rate(sheet, BOTS[name], 1, seed, rules).mean_turns for seed, sheet in enumerate(mazes))
        for name in ("master", "explorer")
    )
    assert master < 0.95 * explorer


def test_the_hard_bot_at_a_table_is_the_master():
    assert type(Minotaur().bot("hard", Random(0))) is Minotaur.bots["master"] is Master
