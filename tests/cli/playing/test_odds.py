"""``clew odds``."""

import json

import pytest
from typer.testing import CliRunner

from clew.cli import app
from tests.records import ENIGMA_WON, enigma, minotaur

ON_THE_LAST_TRACK = [*ENIGMA_WON[:-2], "0 roll 2", "0 move F7"]


@pytest.fixture
def odds(tmp_path):
    """Runs the command on a file for each record, and gives its status and each line's data."""

    def run(*records, options=""):
        paths = [tmp_path / f"{number}.json" for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(json.dumps(record))
        arguments = ["odds", *map(str, paths), *options.split(), "--json"]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return result.exit_code, *map(json.loads, result.stdout.splitlines())

    return run


def test_finished_games_are_certain(odds):
    assert odds(enigma(*ENIGMA_WON), enigma("0 resign"), enigma(*ENIGMA_WON[:-1])) == (
        0,
        {"win_chance": [1, 0]},
        {"win_chance": [0, 1]},
        {"win_chance": [1, 0]},
    )


def test_the_defaults_are_six_riddles_in_ten_and_none_from_a_clue(odds):
    assert odds(enigma()) == odds(enigma(), options="--solve 0.6 --with-clue 0")
    assert odds(enigma()) != odds(enigma(), options="--with-clue 0.5")


def test_an_open_riddle_is_known_or_else_got_from_the_clue(odds):
    scripts = "ask", "ask right", "ask clue", "ask clue right", "ask clue wrong"
    records = [enigma(*(f"0 {verb}" for verb in script.split())) for script in scripts]
    _, *lines = odds(*records, options="--solve 0.3 --with-clue 0.8")
    asked, known, clued, helped, missed = (line["win_chance"][0] for line in lines)
    assert asked == pytest.approx(0.3 * known + 0.7 * clued, abs=0.0002)
    assert clued == pytest.approx(0.8 * helped + 0.2 * missed, abs=0.0002)


def test_without_riddles_only_a_player_on_the_last_track_can_win(odds):
    status, refused, won = odds(enigma(), enigma(*ON_THE_LAST_TRACK), options="--solve 0")
    assert (status, won) == (1, {"win_chance": [1, 0]})
    assert "Nobody can win without solving a riddle" in refused["error"]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (minotaur(), "this is a game of Minotaur"),
        (enigma(players=3), "this game has 3 players"),
        (enigma(boards=enigma()["setup"]["boards"][:1] * 3), "Nobody can win on these boards"),
        (enigma("0 roll 3", "0 move B7"), "Event 1"),
    ],
)
def test_a_record_that_has_no_odds_is_refused(odds, record, cause):
    status, line = odds(record)
    assert status == 1
    assert cause in line["error"]


@pytest.mark.parametrize("options", ["--solve 1.5", "--solve nan", "--with-clue -0.1"])
def test_a_chance_outside_0_to_1_is_a_wrong_call(odds, options):
    status, line = odds(enigma(), options=options)
    assert status == 2
    assert "from 0 to 1" in line["error"]


def test_in_words_it_states_the_skill(tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(enigma("1 resign")))
    printed = CliRunner().invoke(app, ["odds", str(path)]).stdout
    assert "knowing 60% of riddles" in printed
    assert "Seat 0 wins 100.0%" in printed
