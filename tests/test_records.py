"""Reading, replaying and writing records."""

import json

import pytest

from clew.errors import IllegalError, MalformedError
from clew.games import GAMES, LARGEST_RECORD, read_record, record_of
from tests.playing import legal
from tests.records import ENIGMA_WON, FORK_LINES, enigma, minotaur


def read(data):
    return read_record(json.dumps(data).encode())


def test_a_record_gives_its_first_position_and_one_for_each_event():
    positions = read(enigma("0 roll 3", "0 move D7")).positions()
    assert [position.squares[0] for position in positions] == ["A7", "A7", "D7"]


def test_keys_that_clew_does_not_know_are_passed_over():
    record = enigma(*ENIGMA_WON, venue="kitchen") | {"date": "2024-05-01", "names": {"0": "North"}}
    assert read(record).replay().outcome.winners == (0,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_may_be_saved_by_any_editor(encoding):
    text = json.dumps(enigma(*ENIGMA_WON), indent=2).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == read(enigma(*ENIGMA_WON))


def test_boards_that_nobody_can_win_on_still_replay():
    record = enigma("0 roll 6", "0 move D7")
    record["setup"]["boards"][1:] = record["setup"]["boards"][:1] * 2
    assert read(record).replay().squares == ("D7", "A7")


def test_any_mazes_that_meet_m2_replay_even_of_different_sizes():
    crowded = ["+---+---+---+---+", "| S   M   M   F |", "+---+---+---+---+"]
    record = minotaur("1 roll 1", first=1, mazes=[FORK_LINES, crowded])
    assert legal(read(record).replay()) == {"1 step E"}


@pytest.mark.parametrize("first", [1, 7, None])
def test_a_tally_ignores_who_is_first(first):
    assert read(minotaur("0 roll 1", "1 roll 1", mode="tally", first=first)).replay().turns == (1, 1)


def test_house_rules_are_kept_only_where_they_differ_from_the_defaults():
    changed = read(minotaur(house_rules={"knockback_limit": 1, "free_design": False})).replay()
    assert changed.setup()["house_rules"] == {"knockback_limit": 1}
    assert read(minotaur()).replay().setup() == minotaur()["setup"]


def test_a_written_record_has_the_names_and_only_the_events_among_the_facts():
    position = read(minotaur()).replay()
    written = record_of(GAMES["minotaur"], position, [object(), "0 roll 1"], ["Zoë", "迷"]).to_json()
    assert json.loads(written) == minotaur() | {"events": ["0 roll 1"], "names": ["Zoë", "迷"]}


@pytest.mark.parametrize(
    ("record", "number"),
    [
        (enigma("1 roll 3"), 0),
        (enigma("0 roll 3", "1 roll 3"), 1),
        (enigma(*ENIGMA_WON, "1 resign"), len(ENIGMA_WON)),
        (minotaur("0 roll 2", "0 step N", "0 step S", "0 step Q"), 2),
    ],
)
def test_the_first_event_that_breaks_a_rule_is_numbered_from_0(record, number):
    with pytest.raises(IllegalError) as refused:
        read(record).replay()
    assert refused.value.event == number


@pytest.mark.parametrize(
    "text", ["", "roll 4", "0", "0 roll", "0 roll 4 4", "0 jump 1", "0 roll " + "9" * 5000]
)
@pytest.mark.parametrize("record", [enigma, minotaur])
def test_an_event_that_cannot_be_read_is_numbered_too_and_quoted_briefly(record, text):
    with pytest.raises(MalformedError, match="Event 1") as refused:
        read(record("0 roll 1", text)).replay()
    assert len(str(refused.value)) < 200


@pytest.mark.parametrize(
    "record",
    [
        enigma(players=3, first=3),
        enigma(players=4),
        enigma(rows=8),
        minotaur(first=2),
        minotaur(mazes=[FORK_LINES]),
        minotaur(mazes=[FORK_LINES, [line.replace("F", " ") for line in FORK_LINES]]),
        minotaur(mazes=[FORK_LINES, [line.replace("S   F", "S | F") for line in FORK_LINES]]),
        minotaur(house_rules={"turn_limit": 0}),
    ],
)
def test_a_setup_that_breaks_a_rule_has_no_event_number(record):
    with pytest.raises(IllegalError) as refused:
        read(record).replay()
    assert refused.value.event is None


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "object"),
        ({"format": 1, "game": "enigma", "events": []}, "setup"),
        (enigma() | {"format": 2}, "format 1"),
        (enigma() | {"game": "chess"}, "no game called 'chess'"),
        (enigma(4), "events"),
        (enigma(players="two"), "players"),
        (enigma(boards=[{}] * 3), "tracks"),
        (minotaur(mode="relay"), "mode"),
        (minotaur(mazes=[FORK_LINES, ["no drawing"]]), "Maze 1"),
        (minotaur(house_rules={"turn_limt": 5}), "turn_limt"),
    ],
)
def test_a_record_of_the_wrong_shape_is_refused_with_the_cause(record, cause):
    with pytest.raises(MalformedError, match=cause):
        read(record).replay()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b'{"format": "1"}', "Expected `int`, got `str`"),
        (b'{"format": 1,\n "game"', "line 2"),
        (bytes(range(256)), "not JSON"),
        (b"[" * 200_000, "JSON"),
        (b"9" * 5000, "too long a number"),
        (b" " * (LARGEST_RECORD + 1), "at most 8 MB"),
    ],
    ids=["empty", "format as text", "cut short", "binary", "deep", "long number", "large"],
)
def test_a_file_that_holds_no_record_is_refused_with_the_cause(data, cause):
    with pytest.raises(MalformedError, match=cause):
        read_record(data)
