"""The racer and the master."""

import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from clew.enigma.bots.experts import Master, Racer
from clew.enigma.bots.greedy import Greedy
from clew.enigma.classic.referee import Match
from clew.enigma.classic.rules import Position, Setup
from clew.enigma.game import Enigma
from clew.game import Action
from clew.lab.simulation import simulate
from tests.enigma.drawn import LADDER, board, ladder, position
from tests.playing import LoggedMatch, play

BOTS = pytest.mark.parametrize("bot", [Racer, Master])


def choice(bot, at, **options):
    action = bot(Random(0), **options).choose(Match(position=at).view([at.turn]))
    return action.verb if action.value is None else f"{action.verb} {action.value}"


@BOTS
@pytest.mark.parametrize("players", [2, 3])
def test_at_the_end_of_its_track_it_asks_for_the_board_that_leads_on(bot, players):
    at = Position.start(ladder(players))
    assert choice(bot, at) == "roll"
    at = replace(at, squares=("D7", *at.squares[1:]))
    assert choice(bot, at) == "ask"
    assert choice(bot, play(at, "0 ask, 0 right")) == "swap 1"
    assert choice(bot, play(at, "0 ask, 0 right, 0 swap 1, 0 roll 4")) == "move out"


def test_of_two_like_boards_the_master_takes_the_leaders():
    at = position(LADDER[0], LADDER[1], LADDER[1], LADDER[2], players=4, rows=7)
    for squares, leader in (("D7", "F7", "A7", "A7"), 1), (("D7", "A7", "F7", "A7"), 2):
        assert choice(Master, replace(at, squares=squares, stage="swap")) == f"swap {leader}"


def test_only_the_master_gives_up_ground_to_stop_a_rival_at_the_door():
    at = replace(Position.start(ladder()), squares=("C7", "F7"), stage="swap")
    assert (choice(Racer, at), choice(Master, at)) == ("swap 2", "swap 1")


@BOTS
def test_from_the_far_end_it_heads_for_the_bottom_door(bot):
    at = Position.start(ladder(players=8, first=1))
    at = replace(at, squares=("D7", "B7", *at.squares[2:]))
    assert choice(bot, play(at, "1 roll 2")) == "move out"


@BOTS
def test_partners_who_meet_where_neither_can_pass_make_room(bot):
    """The only way is up column 7, on tracks of two squares."""
    boards = _stairs("AB", "CD", "EF"), _stairs("BC", "DE", "FG"), board(rows=7), board(rows=7)
    at = Position.start(Setup(players=8, rows=7, boards=boards))
    cut_off = replace(at, squares=(*at.squares[:2], *["A1"] * 6))
    for seed in range(5):
        logged, player = (
            LoggedMatch(Match(position=cut_off), dict.fromkeys(range(8), "medium"), seed=seed),
            bot(Random(seed)),
        )
        while not logged.match.outcome:
            assert len(logged.facts) < 10_000
            action = player.choose(logged.view(logged.match.position.turn))
            logged.act(action.seat, action.verb, action.value)


def _stairs(*steps):
    return board("\n  7\n" + "".join(f"{high} o\n  |\n{low} o\n" for low, high in steps), rows=7)


@BOTS
def test_it_gives_up_a_riddle_that_it_is_handed(bot):
    logged = LoggedMatch(Match(position=Position.start(ladder()))).act(0, "ask")
    assert bot(Random(0)).choose(logged.view(0)) == Action(0, "give-up")


@BOTS
def test_it_still_chooses_where_it_cannot_win(bot):
    assert choice(bot, replace(position(), stage="swap")) in {"keep", "swap 1", "swap 2"}
    assert choice(bot, Position.start(ladder(players=3)), solve=0) == "roll"


@pytest.mark.parametrize("name", ["racer", "master"])
@pytest.mark.parametrize(("players", "rows"), [(2, 7), (3, 19), (7, 9), (12, 7)])
def test_it_finishes_its_games(name, players, rows):
    results = simulate(Enigma(), [name] * players, 8, seed=1, options={"rows": rows})
    assert all(result.winners and result.turns < 3 * rows for result in results)


def test_the_levels_of_a_table():
    easy, medium, hard = (Enigma().bot(level, Random(0)) for level in ("easy", "medium", "hard"))
    assert (type(easy), type(medium), type(hard)) == (Greedy, Racer, Master)
    assert (medium.solve, hard.solve) == (0.6, 0.8)


def test_listing_the_games_does_not_import_numpy():
    script = "import sys, clew.games; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
