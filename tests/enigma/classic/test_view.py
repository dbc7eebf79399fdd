"""What each screen is shown of a game of Enigma."""

import msgspec
import pytest
from msgspec.structs import replace

from clew.enigma.classic.referee import Match
from tests.enigma.drawn import position
from tests.enigma.riddle_tables import CANDLE, asked, table

#: The same question as `CANDLE`, with another back.
SOAP = replace(CANDLE, answer="soap", also=("a bar",), clues=("It slips.", "It lathers."))

#: Seat 0 asks, and at a table of four seat 2 reads.
BEFORE_THE_VERDICT = {
    "asked": [],
    "clue owed": [(0, "clue")],
    "clue given": [(0, "clue"), (2, "give-clue", "Look at home.")],
    "typed": [(0, "guess", "a glacier")],
    "spoken": [(0, "say")],
}


def sent(card, actions, seats, players=4, **context):
    """The bytes that a screen gets."""
    logged = asked(players, card, **context)
    for action in actions:
        logged.act(*action)
    return msgspec.json.encode(logged.view(*seats))


@pytest.mark.parametrize("moment", BEFORE_THE_VERDICT)
@pytest.mark.parametrize("seats", [(0,), (1,), (), (0, 1, 3)], ids=["asker", "other", "spectator", "shared"])
def test_only_the_readers_view_depends_on_the_back_of_the_card(moment, seats):
    actions = BEFORE_THE_VERDICT[moment]
    assert sent(CANDLE, actions, seats) == sent(SOAP, actions, seats)


@pytest.mark.parametrize("seats", [(0,), (1,), ()])
def test_when_clew_reads_a_view_holds_no_more_of_the_back_than_the_clue_given(seats):
    alone = {"players": 2, "bots": {1: "easy"}}
    assert sent(CANDLE, [], seats, **alone) == sent(SOAP, [], seats, **alone)
    same_clue = replace(SOAP, clues=("It slips.", CANDLE.clues[-1]))
    assert sent(CANDLE, [(0, "clue")], seats, **alone) == sent(same_clue, [(0, "clue")], seats, **alone)


@pytest.mark.parametrize("seats", [(2,), (1, 2), (0, 2)])
def test_the_reader_sees_the_back_of_the_card(seats):
    back = asked(4).view(*seats).riddle.solution
    assert (back.answer, back.also, back.clues) == (CANDLE.answer, CANDLE.also, CANDLE.clues)


def test_the_back_of_the_card_goes_with_it_to_the_next_reader():
    logged = asked(4).skip_absent(away=[2])
    assert [seat for seat in range(4) if logged.view(seat).riddle.solution] == [3]


def test_a_lone_player_sees_the_answer_before_choosing_whether_to_claim():
    logged = asked(bots={1: "easy"}).act(0, "guess", "a glacier")
    assert logged.view(0).riddle.solution.answer == "a candle"


def test_everyone_learns_the_answer_and_the_guess_after_the_verdict():
    told = asked().act(0, "guess", "a glacier").act(1, "wrong").view().story[-1].details
    assert (told["answer"], told["guess"]) == ("a candle", "a glacier")


@pytest.mark.parametrize("seats", [(0,), (1,), ()])
def test_e4_all_boards_in_play_lie_face_up(seats):
    logged = table().note("0 roll 2", "0 move C7")
    view = logged.view(*seats)
    assert view.boards == logged.match.position.began.boards
    assert [(piece.square, piece.board) for piece in view.pieces] == [("C7", 0), ("A7", 1)]


def test_a_shared_screen_belongs_to_the_next_of_its_players_to_play():
    logged = table(4)
    assert logged.view(3, 0).seat == 0
    assert logged.note("0 ask", "0 wrong").view(0, 3).seat == 3


@pytest.mark.parametrize(("roll", "blocked"), [(1, False), (2, True)])
def test_a_view_and_the_story_say_when_a_partner_is_in_the_way(roll, blocked):
    drawing = """
           5   6   7   8
        C  0---o---1---o
        """
    match = Match(position=position(drawing, players=7)).note(f"0 roll {roll}")
    assert match.view([]).blocked == blocked
    after = match.note(str(match.position.legal()[0])).view([])
    assert (after.blocked, after.story[-1].details.get("blocked_by")) == (False, 1 if blocked else None)
