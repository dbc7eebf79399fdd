"""The public names, and records, boards and mazes as files."""

import random

import pytest

import clew


def test_each_view_is_its_own_games():
    views = [clew.new_game(game).view() for game in ("enigma", "minotaur")]
    assert [type(view) for view in views] == [clew.EnigmaView, clew.MinotaurView]
    assert all(isinstance(view, clew.View) for view in views)
    assert not hasattr(clew, "RefereeContext")


@pytest.mark.parametrize(
    ("thing", "load"),
    [
        (clew.new_game("enigma", seed=1).record(["Zoë", "Kit"]), clew.load_record),
        (clew.standard_boards(9), clew.load_boards),
        (clew.new_maze(5, 12, seed=1), clew.load_maze),
    ],
)
def test_what_is_saved_loads_and_a_file_that_cannot_be_read_is_named(thing, load, tmp_path):
    clew.save(thing, tmp_path / "one")
    clew.save(load(str(tmp_path / "one")), tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == (tmp_path / "one").read_bytes()
    assert type(load(tmp_path / "again")) is type(thing)
    (tmp_path / "letter").write_text("Dear Ariadne,")
    with pytest.raises(clew.MalformedError, match="letter: "):
        load(tmp_path / "letter")


def test_boards_that_break_a_rule_do_not_load(tmp_path):
    (tmp_path / "set.json").write_text('{"rows": 7, "boards": [{"tracks": ["A1 C3"]}]}')
    with pytest.raises(clew.IllegalError, match="E2"):
        clew.load_boards(tmp_path / "set.json")


def test_only_records_sets_and_mazes_are_saved(tmp_path):
    with pytest.raises(clew.MalformedError, match="not a Referee"):
        clew.save(clew.new_game("enigma"), tmp_path / "game.json")


def test_house_rules_bind_a_new_maze_and_its_check():
    assert not clew.new_maze(seed=1, most_minotaurs=0).minotaurs
    hard = clew.new_maze(seed=1, level="hard")
    assert clew.maze_problems(hard) == {}
    assert list(clew.maze_problems(hard, most_minotaurs=3)) == ["too-many-minotaurs"]


def test_a_seed_that_is_left_out_comes_from_random():
    random.seed(1)
    one, other = clew.new_maze(), clew.new_maze()
    random.seed(1)
    assert clew.new_maze() == one != other
