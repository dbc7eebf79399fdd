"""Those who wait may guess too. It never touches the race."""

import pytest

from clew.enigma.classic.facts import Handed
from clew.errors import IllegalError
from tests.enigma.riddle_tables import asked


@pytest.mark.parametrize("seats", [[], [0], [1], [2], [3], [0, 1]])
def test_until_the_riddle_is_settled_a_screen_knows_who_has_guessed_and_no_more(seats):
    right, wrong = (asked(4).act(1, "guess-aside", guess) for guess in ("candle", "soap"))
    for step in (0, "clue"), (2, "say-clue"), (0, "guess", "a moth"):
        view = right.act(*step).match.view(seats)
        assert view == wrong.act(*step).match.view(seats)
        assert (view.riddle.guessers, view.side_scores) == ((1,), ())


def test_a_side_guess_changes_nobodys_choice():
    logged = asked(4)
    before = [logged.view(seat).actions for seat in range(4)]
    logged.act(1, "guess-aside", "candle")
    assert [logged.view(seat).actions for seat in range(4)] == before


def test_a_reader_who_passed_the_card_on_has_no_side_guess():
    assert asked(4).note(Handed(3)).view(2).riddle.aside is None


def test_once_it_is_settled_everyone_sees_the_guesses_and_the_scores():
    logged = asked(4).act(1, "guess-aside", "candle").act(3, "guess-aside", "soap").act(0, "give-up")
    view = logged.match.view([])
    assert view.side_scores == (None, (1, 1), None, (0, 1))
    assert view.story[-1].details["asides"] == [
        {"seat": 1, "guess": "candle", "right": True},
        {"seat": 3, "guess": "soap", "right": False},
    ]


@pytest.mark.parametrize("seat", [0, 1, 2], ids=["asker", "second try", "reader"])
def test_only_someone_who_waits_has_a_side_guess_and_only_one(seat):
    with pytest.raises(IllegalError):
        asked(4).act(1, "guess-aside", "soap").act(seat, "guess-aside", "candle")
