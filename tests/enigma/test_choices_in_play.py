"""Cards with choices, at a classic table and in a party."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from clew.enigma.bots.party import BOTS
from clew.enigma.classic.facts import Fact
from clew.enigma.party.referee import Match
from clew.errors import IllegalError
from clew.riddles import Card
from tests.enigma.party.drawn_party import party
from tests.enigma.riddle_tables import asked, pack, table
from tests.playing import LoggedMatch

LILIES = Card(
    "Who painted the water lilies?", "Monet", choices=("Monet", "Manet", "Claude Monet Jr", "Degas")
)
FLAT = Card("The Earth is flat.", "False", choices=("False", "True"))


def dealt(card, players=3, **context):
    logged = LoggedMatch(Match(position=party(players=players)), **context)
    return closed(logged, card)


def closed(logged, card=LILIES):
    with pack(card):
        return logged.note(*logged.match.close_step(logged.context))


def test_the_answer_comes_at_any_place_and_the_log_keeps_the_order():
    tables = [asked(card=LILIES, seed=seed).act(0, "clue").skip_absent(away=[1]) for seed in range(20)]
    assert {logged.view().riddle.choices.index("Monet") for logged in tables} == {0, 1, 2, 3}
    for logged in tables:
        facts = msgspec.json.decode(msgspec.json.encode(logged.facts), type=list[Fact])
        assert table().note(*facts).view() == logged.view()


@pytest.mark.parametrize("begin", [lambda card: asked(3, card), dealt])
def test_a_view_is_the_same_whichever_choice_is_right(begin):
    views = [begin(replace(LILIES, answer=answer)).view(0) for answer in LILIES.choices]
    assert len(set(map(msgspec.json.encode, views))) == 1


@pytest.mark.parametrize("bots", [{}, {1: "easy"}])
@pytest.mark.parametrize(
    ("guess", "kind"),
    [("Monet", "right"), (" monet", "right"), ("Manet", "wrong"), ("Claude Monet Jr", "wrong")],
)
def test_a_choice_is_judged_exactly_with_no_claim_and_no_last_word(guess, kind, bots):
    view = asked(card=LILIES, bots=bots).act(0, "guess", guess).view()
    assert (view.riddle, view.story[-1].kind) == (None, kind)


def test_a_typed_guess_that_is_no_choice_goes_to_the_reader():
    assert asked(card=LILIES).act(0, "guess", "Monnet").verbs(1) == {"right", "wrong"}


def test_a_choice_may_be_longer_than_a_typed_guess():
    long = "very " * 80 + "long"
    card = Card("Which?", long, choices=(long, "short"))
    assert asked(card=card).act(0, "guess", long).view().story[-1].kind == "right"


def test_a_side_guess_is_judged_exactly_too():
    logged = asked(3, LILIES).act(2, "guess-aside", "Claude Monet Jr").act(0, "give-up")
    assert logged.view().side_scores[2] == (0, 1)


def test_a_reader_may_strike_choices_out_or_give_a_clue_of_their_own():
    logged = asked(card=LILIES).act(0, "clue")
    assert logged.view(0).riddle.struck == ()
    riddle = logged.act(1, "give-clue", logged.view(1).riddle.solution.clues[0]).view(0).riddle
    assert riddle.clue == "It is not {} or {}.".format(*(riddle.choices[at] for at in riddle.struck))
    assert str(riddle.clue_message) == riddle.clue
    riddle = asked(card=LILIES).act(0, "clue").act(1, "give-clue", "He had a pond.").view(0).riddle
    assert (riddle.struck, riddle.clue_message) == ((), None)


@pytest.mark.parametrize("begin", [lambda card: asked(card=card), dealt])
def test_true_or_false_has_no_clue(begin):
    logged = begin(FLAT)
    assert "clue" not in logged.verbs(0)
    with pytest.raises(IllegalError, match="has no clue"):
        logged.act(0, "clue")


def test_in_a_party_only_who_took_the_clue_sees_choices_struck_out():
    logged = dealt(LILIES).act(0, "clue")
    assert [len(logged.view(*seats).riddle.struck) for seats in ([0], [1], [])] == [2, 0, 0]


def test_a_reveal_marks_the_right_choice_and_calls_no_other_close():
    logged = dealt(LILIES).act(0, "guess", "Manet").act(1, "guess", "manet").act(2, "guess", "Monet")
    with pytest.raises(IllegalError):
        logged.act(0, "guess", "Monet")
    view = closed(logged).view()
    assert [view.riddle.choices[at] for at in view.riddle.right_choices] == ["Monet"]
    assert [(each.text, each.seats, each.right, each.close) for each in view.reveal.guesses] == [
        ("Manet", (0, 1), False, False),
        ("Monet", (2,), True, False),
    ]


def test_choices_that_differ_only_in_case_are_counted_apart():
    card = Card("Which is cobalt?", "Co", choices=("Co", "CO", "co"))
    logged = closed(dealt(card).act(0, "guess", "CO").act(1, "guess", "co"))
    assert [(each.text, each.right) for each in logged.view().reveal.guesses] == [
        ("CO", False),
        ("co", False),
    ]


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_answers_a_card_that_has_no_clue(name):
    logged = dealt(FLAT, bots={0: "easy"})
    logged.act(0, BOTS[name](Random(0)).choose(logged.view(0)).verb)
    assert logged.view().acted[0]
