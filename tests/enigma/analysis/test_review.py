"""The review of a game."""

from itertools import accumulate
from random import Random

import pytest

from clew.enigma.analysis.review import LONGEST_REVIEW, review
from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Position, Setup, boards_in_play
from clew.enigma.game import Enigma
from clew.errors import IllegalError
from clew.game import Event
from clew.lab.simulation import simulate
from tests.enigma.drawn import ladder, position

START = Position.start(ladder())


def reviewed(start, script, **skill):
    events = [Event.parse(text) for text in script.split(",") if text]
    return review(list(accumulate(events, Position.apply, initial=start)), events, **skill)


def random_game(players, seed=0):
    """Some hundreds of events, with clues, wrong answers and every kind of bad choice."""
    rng = Random(players + 100 * seed)
    boards = shipped_set(7).boards[: boards_in_play(players)]
    positions, events = [Position.start(Setup(players=players, rows=7, boards=boards))], []
    while not positions[-1].outcome and (len(events) < 600 or positions[-1].stage != "choose"):
        events.append(rng.choice(positions[-1].legal()))
        positions.append(positions[-1].apply(events[-1]))
    return positions, events


def test_chances_add_up_from_luck_and_mistakes():
    positions, events = random_game(2)
    found = review(positions, events)
    assert (found.measure, found.solve, found.with_clue) == ("chance", 0.6, 0.5)
    assert len(found.values) == len(positions)
    for seat in 0, 1:
        own = found.luck[seat] - found.mistakes[seat]
        assert found.values[0][seat] + own + found.others[seat] == pytest.approx(
            found.values[-1][seat], abs=0.0005
        )
        assert found.others[1 - seat] == pytest.approx(-own, abs=0.0005)


@pytest.mark.parametrize("players", [3, 7, 12])
def test_turns_add_up_from_luck_and_mistakes(players):
    positions, events = random_game(players)
    found = review(positions, events)
    assert (found.measure, found.with_clue) == ("turns", 0)
    for seat, turns in enumerate(positions[-1].turns):
        gained = turns + found.luck[seat] - found.mistakes[seat] + found.others[seat]
        assert found.values[0][seat] - gained == pytest.approx(found.values[-1][seat])


def assert_adds_up(found):
    sign = 1 if found.measure == "chance" else -1
    for seat, (first, last) in enumerate(zip(found.values[0], found.values[-1], strict=True)):
        others = found.others_luck[seat] + found.others_choices[seat] + found.blocking[seat]
        rest = found.turns_ended[seat] + found.resignation[seat] + found.rounding[seat]
        total = found.luck[seat] - found.mistakes[seat] + others + rest
        assert total == pytest.approx(sign * (last - first), abs=1e-9)
        assert found.others[seat] == pytest.approx(others)
        assert abs(found.rounding[seat]) < 0.0005


@pytest.mark.parametrize("players", [2, 3, 6, 7, 12])
def test_the_parts_add_up_wherever_a_game_stops(players):
    for seed in range(20):
        positions, events = random_game(players, seed)
        for length in len(events), Random(seed).randrange(len(events)):
            found = review(positions[: length + 1], events[:length])
            assert_adds_up(found)
            if players == 2:
                assert found.others_choices == found.mistakes[::-1]
                assert found.others_luck == pytest.approx([-luck for luck in found.luck[::-1]])
            else:
                assert not any(found.others_luck)
                assert players > 6 or not any(found.blocking)


def test_the_parts_add_up_with_a_resignation():
    for seed in range(20):
        positions, events = random_game(2, seed)
        length, resign = Random(seed).randrange(len(events)), Event(seed % 2, "resign")
        played = [*positions[: length + 1], positions[length].apply(resign)]
        found = review(played, [*events[:length], resign])
        assert_adds_up(found)
        assert found.resignation[resign.seat] == -found.values[-2][resign.seat]


def test_the_face_of_the_others_die_is_their_luck_and_not_their_choice():
    low, high = (reviewed(START, f"0 roll {face}") for face in (1, 6))
    assert low.others_choices == high.others_choices
    assert high.others_luck[1] < 0 < low.others_luck[1]


def test_the_costliest_come_worst_first_each_with_a_better_choice():
    positions, events = random_game(2)
    costliest = review(positions, events).costliest
    assert [mistake.cost for mistake in costliest] == sorted((m.cost for m in costliest), reverse=True)
    assert len(costliest) == 5
    for mistake in costliest:
        assert mistake.chosen == str(events[mistake.event]) != mistake.better
        assert any(str(event).startswith(mistake.better) for event in positions[mistake.event].legal())


def test_choosing_to_roll_costs_the_same_whatever_the_face():
    low, high = (reviewed(START, f"0 roll 3, 0 move D7, 1 ask, 1 wrong, 0 roll {face}") for face in (1, 6))
    assert low.mistakes[0] == high.mistakes[0] > 0
    assert low.luck[0] != high.luck[0]
    assert ("0 roll 1", "0 ask", 4) in [(m.chosen, m.better, m.event) for m in low.costliest]


def test_a_needless_riddle_is_a_mistake_and_missing_it_is_bad_luck():
    found = reviewed(Position.start(ladder(players=3)), "0 ask, 0 wrong")
    assert [(m.chosen, m.better) for m in found.costliest] == [("0 ask", "0 roll")]
    assert (found.mistakes[0], found.luck[0]) == pytest.approx((0.4, -0.6))


def test_resigning_is_neither_luck_nor_a_mistake():
    found = reviewed(START, "1 resign")
    assert (found.values[-1], found.luck, found.mistakes) == ([1, 0], [0, 0], [0, 0])


def test_the_master_makes_no_mistakes():
    [game] = simulate(Enigma(), ["master", "random"], 1, seed=1, options={"rows": 7})
    found = reviewed(next(game.record.positions()), ",".join(game.record.events), with_clue=0)
    assert found.mistakes[0] < 0.0001 < found.mistakes[1]


@pytest.mark.parametrize("players", [2, 5])
def test_boards_that_cannot_be_won_are_refused(players):
    with pytest.raises(IllegalError, match="no swaps among them lead from A7 to M7"):
        reviewed(position(players=players), "")


def test_an_endless_record_is_refused():
    with pytest.raises(IllegalError, match="at most 20,000 events"):
        review([START], [Event(0, "ask")] * (LONGEST_REVIEW + 1))
