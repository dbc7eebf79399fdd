"""Each action that Enigma's referee refuses is refused for its real cause."""

import pytest

from clew.errors import IllegalError
from tests.enigma.riddle_tables import asked, table

BOT = {1: "medium"}


def cause(logged, *action):
    with pytest.raises(IllegalError) as refused:
        logged.act(*action)
    return refused.value.code.removeprefix("enigma.")


@pytest.mark.parametrize(
    ("events", "action", "code"),
    [
        ([], (1, "roll"), "not-your-turn"),
        ([], (2, "roll"), "no-such-seat"),
        ([], (0, "dance"), "no-such-action"),
        ([], (0, "roll", 6), "die-decides"),
        ([], (0, "ask", "twice"), "takes-no-value"),
        ([], (0, "move", "B7"), "roll-or-ask-first"),
        ([], (0, "guess", "a candle"), "no-riddle"),
        (["0 roll 2"], (0, "ask"), "move-first"),
        (["0 roll 2"], (0, "stay"), "must-move"),
        (["0 roll 2"], (0, "move", "out"), "cannot-go-out"),
        (["0 roll 2"], (0, "move", "B7"), "out-of-reach"),
        (["0 roll 2"], (0, "move", {"to": []}), "out-of-reach"),
        (["0 ask", "0 right"], (0, "roll"), "swap-first"),
        (["0 ask", "0 right"], (0, "swap", 0), "own-board"),
        (["0 ask", "0 right"], (0, "swap", [9]), "no-such-board"),
        (["0 ask", "0 right", "0 keep"], (0, "ask"), "roll-first"),
        (["1 resign"], (0, "roll"), "game.over"),
    ],
)
def test_an_action_of_the_turn_is_refused_for_its_cause(events, action, code):
    assert cause(table().note(*events), *action) == code


@pytest.mark.parametrize(
    ("earlier", "action", "code"),
    [
        ([], (0, "roll"), "riddle-first"),
        ([], (1, "guess", "soap"), "asker-only"),
        ([], (0, "right"), "reader-only"),
        ([], (1, "give-clue", "Wax"), "reader-only"),
        ([], (2, "wrong"), "no-guess-to-judge"),
        ([], (2, "give-clue", "Wax"), "no-clue-wanted"),
        ([], (2, "guess-aside", "soap"), "no-side-guess"),
        ([(1, "guess-aside", "soap")], (1, "guess-aside", "wax"), "one-side-guess"),
        ([(0, "clue")], (0, "clue"), "one-clue"),
        ([(0, "clue"), (2, "say-clue")], (2, "say-clue"), "clue-already-given"),
        ([(0, "clue"), (0, "say")], (2, "say-clue"), "too-late-for-clue"),
        ([(0, "say")], (0, "clue"), "too-late-for-clue"),
        ([(0, "say")], (0, "guess", "soap"), "one-guess"),
        ([(0, "say")], (0, "claim"), "nothing-to-claim"),
    ],
)
def test_e12_an_action_in_a_riddle_is_refused_for_its_cause(earlier, action, code):
    logged = asked(4)  # Seat 0 asks, and seat 2 reads.
    for taken in earlier:
        logged.act(*taken)
    assert cause(logged, *action) == code


def test_e12_a_guess_is_typed_when_clew_reads():
    assert cause(asked(bots=BOT), 0, "say") == "type-your-guess"


def test_a_refused_move_says_where_the_roll_leads():
    with pytest.raises(IllegalError) as refused:
        table().note("0 roll 2").act(0, "stay")
    assert str(refused.value) == "You must move if you can (E9). A roll of 2 from A7 leads to: C7."
