"""The referee of Enigma: the die, the reader, clues, guesses and who has the last word (E12)."""

from random import Random

import pytest

from clew.enigma.classic.riddle import reader_for
from clew.enigma.guesses import LONGEST_TEXT, SOLVE_CHANCES
from clew.errors import IllegalError
from clew.game import LEVELS, RefereeContext
from clew.games import GAMES
from clew.riddles import Card
from tests.enigma.riddle_tables import CANDLE, asked, pack, table

BOT = {1: "medium"}


def verdict(logged):
    """How the last riddle was settled, and by whom."""
    line = logged.view().story[-1]
    return line.kind, line.details["by"]


def test_the_referee_rolls_a_six_sided_die():
    assert {table(seed=seed).act(0, "roll").view().roll for seed in range(60)} == {1, 2, 3, 4, 5, 6}


def test_nobody_names_their_own_roll():
    with pytest.raises(IllegalError):
        table().act(0, "roll", 6)


def test_only_the_player_whose_turn_it_is_has_anything_to_do():
    logged = table(3)
    assert [logged.verbs(seat) for seat in range(3)] == [{"roll", "ask"}, set(), set()]


def test_the_story_tells_a_move_and_a_swap():
    logged = table().note("0 roll 2", "0 move C7", "1 ask", "1 right", "1 swap 0")
    moved, *_, swapped = logged.view().story
    assert (moved.seat, moved.kind, moved.details) == (0, "move", {"roll": 2, "from": "A7", "to": "C7"})
    assert (swapped.seat, swapped.kind) == (1, "swap")
    assert swapped.details == {"gave": 1, "took": 0, "from": [0], "partners": []}


@pytest.mark.parametrize(
    ("players", "asker", "reader"), [(2, 0, 1), (2, 1, 0), (3, 2, 0), (4, 1, 3), (7, 5, 1), (12, 8, 2)]
)
def test_e12_the_player_opposite_reads(players, asker, reader):
    assert reader_for(asker, players, RefereeContext()) == reader


@pytest.mark.parametrize(
    ("bots", "away", "reader"),
    [([3], [], 4), ([], [3], 4), ([3], [4], 2), ([2, 3], [4], 5), ([2, 3, 4], [5], 1)],
)
def test_e12_or_else_the_person_nearest_that_seat_reads_clockwise_on_a_tie(bots, away, reader):
    assert asked(6, bots=dict.fromkeys(bots, "easy"), away=away).view().riddle.reader == reader


def test_e12_clew_reads_when_no_other_person_can():
    assert asked(3, bots=BOT, away=[2]).view().riddle.reader is None


def test_e12_a_card_goes_to_the_back_of_the_pack():
    logged, heard = table(), []
    with pack(*(Card(f"Riddle {number}?", "yes") for number in range(3))):
        for seat in (0, 1) * 3:
            heard.append(logged.act(seat, "ask").view().riddle.question)
            logged.act(seat, "give-up")
    assert len(set(heard)) == 3
    assert heard[3:] == heard[:3]


def test_e12_the_reader_makes_up_the_one_clue():
    logged = asked().act(0, "clue")
    assert logged.verbs(1) == {"give-clue", "say-clue"}
    assert logged.act(1, "give-clue", "  Think of\nbirthdays ").view(0).riddle.clue == "Think of birthdays"
    assert (logged.verbs(0), logged.verbs(1)) == ({"guess", "say", "give-up"}, set())


def test_a_clue_may_be_said_aloud():
    riddle = asked().act(0, "clue").act(1, "say-clue").view(0).riddle
    assert (riddle.clue, riddle.clue_owed) == ("", False)


def test_clew_gives_the_cards_easiest_clue():
    assert asked(bots=BOT).act(0, "clue").view(0).riddle.clue == "It has a wick."


@pytest.mark.parametrize(
    ("answer", "clue"),
    [
        ("a candle", "It has 6 letters, and begins with C."),
        ("The Milky Way", "It has 8 letters in 2 words, and begins with M."),
        ("42", "It has 2 digits."),
        ("M", "It has 1 letter."),
    ],
)
def test_clew_has_a_clue_for_a_card_that_has_none(answer, clue):
    assert asked(card=Card("What is it?", answer), bots=BOT).act(0, "clue").view(0).riddle.clue == clue


def test_e14_a_clue_costs_the_roll_as_soon_as_it_is_asked_for():
    logged = asked().act(0, "clue").act(0, "guess", "a candle").act(0, "swap", 1)
    assert logged.view().turn == 1


@pytest.mark.parametrize("guess", ["a candle", "a taper"])
@pytest.mark.parametrize("bots", [{}, BOT])
def test_a_typed_guess_that_the_card_allows_is_right_at_once(guess, bots):
    logged = asked(bots=bots).act(0, "guess", guess)
    assert (verdict(logged), logged.verbs(0)) == (("right", "judge"), {"swap", "keep"})


@pytest.mark.parametrize("word", ["right", "wrong"])
def test_the_reader_has_the_last_word_on_a_typed_guess_that_the_judge_refuses(word):
    logged = asked().act(0, "guess", "a glacier")
    assert (logged.verbs(0), logged.verbs(1)) == (set(), {"right", "wrong"})
    assert logged.view(1).riddle.guess == "a glacier"
    assert verdict(logged.act(1, word)) == (word, "reader")
    assert logged.events == ["0 ask", f"0 {word}"]


@pytest.mark.parametrize("word", ["right", "wrong"])
def test_the_reader_judges_a_spoken_guess(word):
    assert verdict(asked().act(0, "say").act(1, word)) == (word, "reader")


def test_clew_cannot_hear_a_spoken_guess():
    assert asked(bots=BOT).verbs(0) == {"guess", "clue", "give-up"}


@pytest.mark.parametrize("seat", [0, 1, 3])
def test_nobody_but_the_reader_gives_the_verdict(seat):
    with pytest.raises(IllegalError):
        asked(4).act(0, "say").act(seat, "right")


def test_e12_giving_up_ends_the_turn():
    logged = asked().act(0, "give-up")
    assert (verdict(logged), logged.view().turn) == (("wrong", "gave-up"), 1)


@pytest.mark.parametrize(
    ("verb", "settled"), [("claim", ("right", "claim")), ("give-up", ("wrong", "judge"))]
)
def test_a_lone_player_may_claim_a_guess_that_the_judge_refuses(verb, settled):
    logged = asked(bots=BOT).act(0, "guess", "a glacier")
    assert logged.verbs(0) == {"claim", "give-up"}
    assert verdict(logged.act(0, verb)) == settled


def test_nobody_claims_a_guess_against_a_person_who_is_away():
    assert verdict(asked(away=[1]).act(0, "guess", "a glacier")) == ("wrong", "judge")


@pytest.mark.parametrize("text", [None, "", " \u200b\n", 7, ["a candle"], "x" * (LONGEST_TEXT + 1)])
def test_a_guess_or_a_clue_is_a_short_line_of_text(text):
    with pytest.raises(IllegalError, match="a guess"):
        asked().act(0, "guess", text)
    with pytest.raises(IllegalError, match="a clue"):
        asked().act(0, "clue").act(1, "give-clue", text)


def test_a_bot_draws_no_card():
    logged = asked(bots={0: "hard"})
    assert (logged.view(1).riddle, logged.context.documents) == (None, {})
    assert verdict(logged)[1] == "chance"


@pytest.mark.parametrize("level", SOLVE_CHANCES)
def test_a_bot_solves_as_often_as_its_level_says(level):
    logged = table(bots={0: level})
    start = logged.match
    for _ in range(500):
        logged.match = start
        logged.act(0, "ask")
    assert logged.events.count("0 right") / 500 == pytest.approx(SOLVE_CHANCES[level], abs=0.07)


@pytest.mark.parametrize(("skill", "event"), [(0.0, "0 wrong"), (1.0, "0 right")])
def test_a_tables_skill_overrides_a_bots_level(skill, event):
    assert {asked(skill=skill, bots={0: "medium"}, seed=seed).events[-1] for seed in range(10)} == {event}


def test_nothing_happens_while_the_reader_is_there():
    assert asked(4).skip_absent(away=[0, 1, 3]).facts == asked(4).facts
    assert table().skip_absent(away=[1]).facts == []


@pytest.mark.parametrize("gone", [{"away": [2]}, {"bots": {2: "easy"}}])
def test_the_next_reader_takes_up_the_card_and_the_clue_that_is_owed(gone):
    logged = asked(4).act(0, "clue").skip_absent(**gone)
    assert (logged.verbs(2), logged.verbs(3)) == (set(), {"give-clue", "say-clue"})


def test_the_next_reader_gives_the_verdict_that_is_owed():
    logged = asked(4).act(0, "guess", "a glacier").skip_absent(away=[2])
    assert verdict(logged.act(3, "right")) == ("right", "reader")


def test_when_the_last_reader_goes_clew_gives_the_clue_that_is_owed():
    assert asked().act(0, "clue").skip_absent(away=[1]).view(0).riddle.clue == "It has a wick."


def test_when_the_last_reader_goes_for_good_the_judges_refusal_stands():
    assert verdict(asked().act(0, "guess", "a glacier").skip_absent(bots={1: "easy"})) == ("wrong", "judge")


def test_when_the_last_reader_goes_a_spoken_guess_may_be_typed():
    logged = asked().act(0, "clue").act(0, "say").skip_absent(away=[1])
    assert logged.view(0).riddle.clue == "It has a wick."
    assert verdict(logged.act(0, "guess", "a candle")) == ("right", "judge")


@pytest.mark.parametrize("level", LEVELS)
def test_b1_a_bot_that_takes_over_in_the_middle_of_a_riddle_gets_the_game_moving(level):
    logged = asked(3).skip_absent(bots={0: level})
    action = GAMES["enigma"].bot(level, Random(0)).choose(logged.view(0))
    assert logged.act(0, action.verb, action.value).view().riddle is None


def test_b1_a_player_may_resign_in_the_middle_of_a_riddle():
    logged = asked()
    view = logged.note(*logged.match.resign(1)).view(0)
    assert (view.outcome.winners, view.riddle, view.actions) == ((0,), None, ())


def test_b1_the_referee_takes_no_resignation_in_a_larger_game():
    with pytest.raises(IllegalError, match="B1"):
        table(3).match.resign(0)


def test_the_reader_can_give_a_clue_from_the_card_that_is_too_long_to_type():
    clue = "It weeps. " * 30 + "It has a wick."
    card = Card(CANDLE.question, CANDLE.answer, clues=(clue,))
    assert asked(card=card).act(0, "clue").act(1, "give-clue", clue).view(0).riddle.clue == clue
