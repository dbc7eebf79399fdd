"""What the commands make of a party: simulating and replaying it, or saying why they cannot."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from clew.cli import app, play
from clew.games import GAMES
from clew.terminal.sitting import LOCAL_PLAYER
from tests.records import enigma_party, minotaur_party
from tests.table.sitting import Sitting

FAST, SLOW = ["roll 1", "step E"], ["roll 1", "step N", "time"]


@pytest.fixture
def clew(monkeypatch, tmp_path):
    """Runs a command as if in a terminal. A record is first written to ``game.json``."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "has_terminal", lambda: True)

    def run(command, record=None):
        Path("game.json").write_text(json.dumps(record))
        return CliRunner().invoke(app, command.split(), catch_exceptions=False, env={"COLUMNS": "200"})

    return run


def heat(*runs):
    return [*(f"{seat} {move}" for seat, run in enumerate(runs) for move in run), "0 next"]


@pytest.mark.parametrize(
    ("game", "small"), [("enigma", "--rows 7"), ("minotaur", "--size 5 --option heats=1")]
)
def test_forty_bots_play_a_party_whose_record_replays_to_their_places(clew, game, small):
    command = f"simulate {game} --mode party --bots master,random --players 40 --games 1 --workers 1 --seed 1"
    found = json.loads(clew(f"{command} {small} --records games --json").stdout)
    replayed = json.loads(clew(f"replay games/{game}-0.json --json").stdout)
    assert found["bots"] == ["master", *["random"] * 39]
    assert found["mean_places"] == replayed["places"] == [player["place"] for player in replayed["players"]]
    assert [seat for seat, wins in enumerate(found["wins"]) if wins] == replayed["winners"]
    assert found["first_player_advantage"] is None


def test_a_report_on_parties_averages_the_seats_of_each_bot(clew):
    said = clew("simulate enigma --mode party --bots racer,random --players 3 --games 2 --workers 1").stdout
    assert said.count("Mean place") == 3
    assert "A seat of random won" in said
    assert "Shared wins:" in said


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mode party --bots random", "A party takes 2 to 40 bots, not 1"),
        ("--mode party --bots random,random,random --players 2", "more than --players 2"),
        ("--bots random --players 13", "Enigma takes 2 to 12 bots, not 13"),
        ("--bots random,random --option play_on", "only in the mode 'party'"),
    ],
)
def test_a_simulation_that_cannot_be_played_says_why(clew, flags, cause):
    assert cause in clew(f"simulate enigma {flags}").stderr


def test_a_replay_names_all_who_share_the_win_and_gives_the_places(clew):
    record = minotaur_party(*heat(FAST, SLOW, FAST))
    said = clew("replay game.json", record).stdout
    assert "Minotaur party" in said
    assert "Seats 0 and 2 shared the win (points)." in said
    found = json.loads(clew("replay game.json --json", record).stdout)
    assert (found["winners"], found["places"]) == ([0, 2], [1, 3, 1])


def test_a_party_that_stops_short_has_no_places_yet(clew):
    found = json.loads(clew("replay game.json --json", enigma_party("0 wrong", "1 wrong")).stdout)
    assert (found["over"], found["places"], found["legal"]) == (False, [], ["2 right", "2 wrong", "2 clue"])


@pytest.mark.parametrize(
    ("record", "event", "cause"),
    [
        (enigma_party("0 wrong", "0 right 5"), 1, "(P5)"),
        (enigma_party("0 right 5", "1 wrong", "2 wrong", "1 swap 3"), 3, "(P7)"),
        (enigma_party("0 wrong", "3 join"), 1, "(P3)"),
        (enigma_party(players=41), None, "2 to 40 players"),
        (minotaur_party("0 roll 1", "1 roll 4"), 1, "(P13)"),
        (minotaur_party("1 roll 1", designers=[1]), 0, "(P12)"),
        (minotaur_party("0 next"), 0, "(P12)"),
        (minotaur_party(designers=[7]), None, "no seat 7"),
    ],
)
def test_a_tampered_party_is_refused_with_its_event_and_rule(clew, record, event, cause):
    result = clew("replay game.json --json", record)
    found = json.loads(result.stdout)
    assert (result.exit_code, found.get("event")) == (1, event)
    assert cause in found["error"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["play {}", "print {} -o kit.pdf"])
def test_the_terminal_and_paper_say_where_a_party_is_played(clew, command, game):
    result = clew(f"{command.format(game)} --mode party")
    assert (result.exit_code, Path("kit.pdf").exists()) == (2, False)
    assert "clew serve" in result.stderr


def test_the_terminal_does_not_resume_a_party(clew):
    sitting = Sitting("enigma", LOCAL_PLAYER, bots=1).start(mode="party")
    Path("saved.jsonl").write_bytes(b"".join(entry + b"\n" for entry in sitting.log))
    assert "It holds a party" in clew("play enigma --save saved.jsonl").stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds game.json", "this is a party of Enigma"),
        ("print enigma -o kit.pdf --boards game.json", "game.json: "),
        ("play enigma --save game.json", "game.json"),
        ("play minotaur --rule heats=3", "heats"),
    ],
)
def test_a_partys_record_or_option_is_refused_where_it_has_no_place(clew, command, cause):
    result = clew(command, enigma_party())
    assert result.exit_code in (1, 2)
    assert cause in result.stderr
