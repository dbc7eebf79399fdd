"""What each screen is shown of a game of Minotaur."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from clew.minotaur.explorer_map import map_of
from tests.minotaur.drawn import LEGAL, exploring, maze, table, walk

#: The same as `LEGAL` on A1, A2, B1, B2 and B3. The treasure, the other minotaur and the far walls differ.
TWIN = """
    +---+---+---+---+---+
    |       |         F |
    +   +   +   +   +   +
    | M                 |
    +   +   +---+   +   +
    |   |               |
    +   +---+   +   +   +
    |   |     M     |   |
    +   +   +   +   +   +
    | S     |           |
    +---+---+---+---+---+
"""
#: Seat 0 enters only those five squares.
EVENTS = ", ".join(
    [walk(0, "NSE"), walk(1, "N"), walk(0, "NE"), "0 fight 2", walk(1, "S"), walk(0, "NE"), "0 fight 1"]
).split(", ")

SCREENS = {"explorer": (0,), "spectator": (), "shared": (0, 1)}


def sent(logged, seats):
    """The bytes that a screen gets."""
    return msgspec.json.encode(logged.view(*seats))


@pytest.mark.parametrize("mode", ["race", "tally"])
@pytest.mark.parametrize("screen", SCREENS)
def test_a_view_does_not_depend_on_unseen_walls_minotaurs_or_treasure(screen, mode):
    one, other, seats = exploring(LEGAL, mode=mode), exploring(TWIN, mode=mode), SCREENS[screen]
    assert sent(one, seats) == sent(other, seats)
    for event in EVENTS:
        assert sent(one.note(event), seats) == sent(other.note(event), seats), event


@pytest.mark.parametrize("screen", SCREENS)
def test_nor_on_a_maze_that_was_handed_in_while_the_other_is_being_drawn(screen):
    one, other = (table().act(1, "design", maze(drawing).plan) for drawing in (LEGAL, TWIN))
    assert sent(one, SCREENS[screen]) == sent(other, SCREENS[screen])
    assert one.view().drawing == (True, False)


@pytest.mark.parametrize("screen", SCREENS)
def test_nor_when_the_other_player_has_ended_their_run(screen):
    one, other = (exploring(drawing, mode="tally").note("1 resign") for drawing in (LEGAL, TWIN))
    assert sent(one, SCREENS[screen]) == sent(other, SCREENS[screen])


def test_a_designer_sees_their_own_maze_and_not_the_one_they_explore():
    assert exploring(TWIN).view(1).keys == (maze(TWIN).plan, None)


def test_everyone_sees_what_has_been_explored():
    logged = exploring().note(*EVENTS)
    assert logged.view(0).maps == logged.view(1).maps == logged.view().maps
    known = logged.view().maps[0]
    assert (set(known.seen), known.minotaurs, known.passed) == (
        {"A1", "A2", "B1", "B2", "B3"},
        ("B3",),
        ("B3",),
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_both_mazes_show_as_soon_as_the_game_ends(screen):
    assert exploring(TWIN).note("1 resign").view(*SCREENS[screen]).keys == (maze(TWIN).plan, maze(LEGAL).plan)


def test_a_shared_screen_lets_one_player_draw_at_a_time():
    logged = table(first=1)
    assert [action.seat for action in logged.view(0, 1).actions] == [1]
    assert [action.seat for action in logged.act(1, "design", maze(LEGAL).plan).view(0, 1).actions] == [0]


def test_in_a_tally_on_a_shared_screen_each_runs_to_the_end():
    logged = exploring(mode="tally")
    for event in ", ".join([walk(0, "N"), walk(0, "S"), walk(0, "ENE"), "0 fight 1", walk(0, "N")]).split(
        ", "
    ):
        assert logged.view(0, 1).seat == 0, event
        logged.note(event)
    assert (logged.view(0, 1).maps[0].stage, logged.view(0, 1).seat) == ("finished", 1)


def test_in_a_race_a_shared_screen_gives_its_players_whole_turns_in_rotation():
    logged = exploring(mode="race")
    for event in EVENTS:
        assert {action.seat for action in logged.view(0, 1).actions} == {int(event[0])}, event
        logged.note(event)


@pytest.mark.parametrize("mode", ["race", "tally"])
@pytest.mark.parametrize("rule", ["pencil", "glint", "treasure_shown", "minotaurs_stay"])
def test_what_a_view_carries_over_from_move_to_move_stays_true(mode, rule):
    logged, rng = exploring(TWIN, mode=mode, turn_limit=30, **{rule: True}), Random(rule)
    while (seat := logged.match.next_in_rotation([0, 1])) is not None:
        action = rng.choice(logged.view(seat).actions)
        logged.act(seat, action.verb, action.value)
        watched, own = logged.view(), logged.view(seat)
        assert watched.maps == tuple(map(map_of, logged.match.position.runs))
        assert own == replace(watched, seat=seat, actions=logged.match.actions(seat), keys=own.keys)


def test_a_seat_that_changes_hands_in_play_is_no_longer_shown_its_maze():
    logged = exploring(TWIN).note("0 roll 1")
    assert logged.view(1).keys == (maze(TWIN).plan, None)
    assert logged.note(*logged.match.seat_changed_hands(1)).view(1).keys == (None, None)
