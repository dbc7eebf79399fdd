"""``clew simulate``."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.games import GAMES

SMALL = {"enigma": ["--option", "rows=7"], "minotaur": ["--option", "width=5", "--option", "height=5"]}


def clew(*words):
    alone = ["--workers", 1] if words[0] == "simulate" else []
    return CliRunner().invoke(app, list(map(str, [*words, *alone])), catch_exceptions=False)


def in_a_process(*words, cwd, **env):
    command = [sys.executable, "-P", "-m", "clew", *map(str, words)]  # -P: as the installed command starts.
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True, timeout=120)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with the bots of `own_bots` in it as `mine`."""
    shutil.copy(Path(__file__).with_name("own_bots.py"), tmp_path / "mine.py")
    (tmp_path / "needy.py").write_text("import no_such_library")
    (tmp_path / "garbled.py").write_text("class Bot(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("mine", None)


def call(game, games=3):
    return ["simulate", game, "--bots", "random,random", "--games", str(games), "--seed", "1", *SMALL[game]]


@pytest.mark.parametrize("game", GAMES)
def test_the_records_replay_to_the_wins_that_were_counted(game, tmp_path):
    folder = tmp_path / "new" / "records"
    result = clew(*call(game), "--records", folder, "--json")
    replayed = clew("replay", *folder.iterdir(), "--json")
    assert (result.exit_code, replayed.exit_code) == (0, 0)

    winners = [json.loads(line)["winners"] for line in replayed.stdout.splitlines()]
    report = json.loads(result.stdout)
    assert report["games"] == len(winners) == 3
    assert (report["wins"], report["draws"]) == ([winners.count([0]), winners.count([1])], winners.count([]))


def test_mean_turns_are_one_players(tmp_path):
    report = json.loads(clew(*call("minotaur"), "--records", tmp_path, "--json").stdout)
    rolls = sum(path.read_text().count(" roll ") for path in tmp_path.iterdir())
    assert report["mean_turns"] == pytest.approx(rolls / 3 / 2, abs=0.01)


def test_records_sort_in_the_order_played_and_keep_the_house_rules(tmp_path):
    clew(*call("minotaur", games=11), "--option", "house_rules.turn_limit=2", "--records", tmp_path)
    setups = [json.loads(path.read_text())["setup"] for path in sorted(tmp_path.iterdir())]
    assert [setup["first"] for setup in setups] == [0, 1] * 5 + [0]
    assert all(setup["house_rules"] == {"turn_limit": 2} for setup in setups)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_output_and_records_for_any_workers_and_hash_seed(game, folder):
    def run(workers):
        words = [*call(game), "--bots", "mine:Anything,random", "--workers", workers, "--records", workers]
        result = in_a_process(*words, "--json", cwd=folder, PYTHONHASHSEED=workers)
        assert json.loads(result.stdout)["games"] == 3
        return result.stdout, {path.name: path.read_bytes() for path in (folder / workers).iterdir()}

    assert run("1") == run("2")


def test_what_a_bot_prints_stays_out_of_the_json(folder):
    result = clew(*call("minotaur", games=1), "--bots", "mine.py:Chatty,explorer", "--json")
    assert json.loads(result.stdout)["bots"] == ["mine.py:Chatty", "explorer"]
    assert "Hmm" in result.stderr


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("nowhere:Bot", "no module 'nowhere'"),
        ("nowhere.near:Bot", "no module 'nowhere.near'"),
        ("needy:Bot", "No module named 'no_such_library'"),
        ("garbled:Bot", "SyntaxError"),
        ("bots/mine:Bot", "module:Class"),
        ("mine:", "module:Class"),
        ("mine:Missing", "no class 'Missing'"),
        ("mine:random", "needs a method choose"),
    ],
)
def test_a_bot_that_cannot_be_had_is_named_with_the_cause(bot, cause, folder):
    result = clew(*call("minotaur"), "--bots", f"random,{bot}", "--json")
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine:Fussy", "missing 1 required positional argument"),
        ("mine:Stumped", "game 0 of seed 1: IndexError"),
        ("mine:Stumped", "mine.py, line"),
        ("mine:Quitter", "SystemExit"),
        ("mine:Silent", "None is not an action"),
        ("mine:Cheat", "cannot fly now. It can design"),
        ("mine:Meddler", "an action for seat 0"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_is_named_with_the_cause(bot, cause, folder):
    result = clew(*call("minotaur"), "--bots", f"random,{bot}", "--json", "--records", "games")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["wins"], report["forfeits"][0]["games"]) == (0, [3, 0], 3)
    assert result.stderr.startswith(f"{bot} failed in 3 of its games")
    assert cause in result.stderr
    assert json.loads(clew("replay", "games/minotaur-0.json", "--json").stdout)["winners"] == [0]


@pytest.mark.parametrize(
    ("words", "wins"),
    [
        ("enigma --rows 7 --bots mine:Stumped,greedy,mine:Stumped", [0, 3, 0]),
        ("enigma --mode party --option rounds=2 --bots mine:Stumped,random,mine:Stumped", [0, 3, 0]),
        ("minotaur --size 5 --mode party --bots mine:Stumped,random", [0, 3]),
        ("minotaur --size 5 --mode tally --bots mine:Stumped,random", [0, 3]),
        ("minotaur --size 5 --mode tally --bots mine:Stumped", [0]),
        ("minotaur --size 5 --bots mine:Stumped,mine:Stumped", [0, 0]),
    ],
)
def test_a_bot_that_fails_wins_in_no_kind_of_game(words, wins, folder):
    report = json.loads(clew("simulate", *words.split(), "--games", 3, "--seed", 1, "--json").stdout)
    assert report["wins"] == wins


def test_a_bot_that_kills_its_worker_ends_the_run_with_one_line(folder):
    result = in_a_process(*call("minotaur"), "--bots", "random,mine:Crash", "--workers", 2, cwd=folder)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout, "A worker process died" in line) == (2, "", True)


def test_more_bots_than_seats_play_a_round_robin_in_which_each_pair_takes_turns_to_begin(tmp_path):
    words = [*call("minotaur", games=12), "--bots", "random,novice,master"]
    report = json.loads(clew(*words, "--records", tmp_path, "--json").stdout)
    records = [json.loads(path.read_text()) for path in sorted(tmp_path.iterdir())]
    pairs = [["random", "novice"], ["random", "master"], ["novice", "master"]]
    assert [record["names"] for record in records] == pairs * 4
    assert [record["setup"]["first"] for record in records] == [0, 0, 0, 1, 1, 1] * 2
    assert report["wins"] == list(map(sum, report["head_to_head"]))
    assert sum(report["wins"]) + report["draws"] == report["games"] == 12
    assert [rate["rate"] for rate in report["win_rates"]] == [wins / 8 for wins in report["wins"]]
    assert report["ratings"][0]["rating"] < report["ratings"][2]["rating"]
    assert clew(*words).stdout.splitlines()[3].startswith("random")


def test_bots_that_one_game_can_seat_play_together_unless_a_round_robin_is_asked_for():
    words = [*call("enigma"), "--bots", "greedy,greedy,greedy", "--json"]
    assert "ratings" not in json.loads(clew(*words).stdout)
    assert len(json.loads(clew(*words, "--round-robin").stdout)["ratings"]) == 3


def test_a_house_rule_is_given_by_its_plain_name(tmp_path):
    rules = ["--rule", "turn-limit=2", "--rule", "treasure_shown", "--size", "6", "--height", "5"]
    clew(
        *call("minotaur", games=1), *rules, "--option", "house_rules.knockback_limit=3", "--records", tmp_path
    )
    setup = json.loads(next(tmp_path.iterdir()).read_text())["setup"]
    assert setup["house_rules"] == {"turn_limit": 2, "treasure_shown": True, "knockback_limit": 3}
    assert (setup["mazes"][0][0], len(setup["mazes"][0])) == ("+---" * 6 + "+", 11)


def test_a_level_sets_the_mazes(tmp_path):
    clew(
        "simulate",
        "minotaur",
        "--bots",
        "explorer,explorer",
        "--games",
        1,
        "--seed",
        1,
        "--level",
        "hard",
        "--records",
        tmp_path,
    )
    mazes = json.loads(next(tmp_path.iterdir()).read_text())["setup"]["mazes"]
    assert ["".join(maze).count("M") for maze in mazes] == [4, 4]


def test_a_board_file_brings_its_rows(tmp_path):
    (tmp_path / "set.json").write_text(clew("boards", "show", "--rows", 8, "--json").stdout)
    words = ["--bots", "greedy,greedy", "--games", 1, "--boards", tmp_path / "set.json"]
    clew("simulate", "enigma", *words, "--records", tmp_path)
    assert json.loads((tmp_path / "enigma-0.json").read_text())["setup"]["rows"] == 8


def test_in_a_terminal_a_bar_shows_on_standard_error(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = clew(*call("minotaur", games=1), "--json")
    assert "Playing" in result.stderr
    assert json.loads(result.stdout)["games"] == 1


def test_without_json_each_seat_is_told_in_words():
    assert "Seat 1 (random) won" in clew(*call("minotaur", games=1)).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --bots random,random", "no game called 'chess'"),
        ("enigma --bots random,oracle", "no bot 'oracle'"),
        ("enigma --bots random", "2 to 12 bots"),
        ("minotaur --bots random --players 3", "takes 2 bots"),
        ("enigma --bots random --round-robin", "at least 2 bots"),
        ("enigma --bots random,random,random --round-robin --games 2", "at least 3 games"),
        ("enigma --bots random,random --round-robin --players 3", "leave out --players"),
        ("enigma --bots random,random --rows 3", "E1"),
        ("enigma --bots random,random --option colour=red", "colour"),
        ("enigma --bots random,random --level hard", "no option 'level'"),
        ("enigma --bots random,random --boards nowhere.json", "nowhere.json"),
        ("enigma --bots random,random --mode tally", "no mode 'tally'. It has classic, party."),
        ("minotaur --bots random,random --rule turnlimit=3", "turn_limit"),
        ("enigma --bots random,random --rule rows=7", "rows"),
        ("minotaur --bots random,random --rule turn_limit=0", "at least 1"),
        ("minotaur --bots random,random --rule turn_limit", "turn_limit"),
        ("minotaur --bots random,random --option level=brutal", "easy, medium or hard"),
    ],
)
def test_a_wrong_call_gets_its_cause_and_status_2(words, cause):
    result = clew("simulate", *words.split(), "--json")
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]


def test_at_least_one_game_is_played():
    assert clew(*call("minotaur", games=0)).exit_code == 2


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    taken = tmp_path / "taken"
    taken.touch()
    result = clew(*call("minotaur"), "--records", taken)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "taken is a file" in result.stderr
