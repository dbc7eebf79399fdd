"""``clew simulate``."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.games import GAMES

SMALL = {"enigma": ["--option", "rows=7"], "minotaur": ["--option", "width=5", "--option", "height=5"]}


def clew(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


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
def test_a_seed_gives_the_same_records_in_any_process(game, tmp_path):
    def records(hash_seed):
        folder = tmp_path / hash_seed
        command = [sys.executable, "-m", "clew", *call(game, games=1), "--records", folder]
        subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True, capture_output=True
        )
        (path,) = folder.iterdir()
        return path.read_bytes()

    assert records("1") == records("2")


def test_without_json_each_seat_is_told_in_words():
    assert "Seat 1 (random) won" in clew(*call("minotaur", games=1)).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --bots random,random", "no game called 'chess'"),
        ("enigma --bots random,oracle", "no bot 'oracle'"),
        ("enigma --bots random", "2 to 12 bots"),
        ("minotaur --bots random,random,random", "takes 2 bots"),
        ("enigma --bots random,random --option rows=3", "E1"),
        ("enigma --bots random,random --option colour=red", "colour"),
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
    assert "taken" in result.stderr
