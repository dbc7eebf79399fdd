"""Those who wait may guess too. It never touches the race."""

import pytest

from clew.enigma.classic.facts import Handed
from clew.errors import IllegalError
from tests.enigma.riddle_tables import asked


def test_a_side_guess_changes_nobody_elses_view_and_no_choice():
    logged = asked(4)
    others = [logged.view(seat) for seat in (0, 2, 3)]
    logged.act(1, "guess-aside", "candle")
    assert [logged.view(seat) for seat in (0, 2, 3)] == others
    assert logged.view(1).side_scores == ()


def test_a_reader_who_passed_the_card_on_has_no_side_guess():
    assert asked(4).note(Handed(3)).view(2).riddle.aside is None


def test_your_own_score_shows_after_the_riddle_and_everyones_at_the_end():
    logged = asked(4).act(1, "guess-aside", "candle").act(3, "guess-aside", "soap").act(0, "give-up")
    assert logged.view(1).side_scores == (None, (1, 1), None, None)
    assert logged.match.view([]).side_scores == (None,) * 4
    assert logged.match.stop().view([]).side_scores == (None, (1, 1), None, (0, 1))


@pytest.mark.parametrize("seat", [0, 1, 2], ids=["asker", "second try", "reader"])
def test_only_someone_who_waits_has_a_side_guess_and_only_one(seat):
    with pytest.raises(IllegalError):
        asked(4).act(1, "guess-aside", "soap").act(seat, "guess-aside", "candle")
