"""A game that leans on every default of the contract plays at a table."""

import pytest

from clew.errors import ClewError
from clew.game import Action
from clew.games import GAMES
from clew.table.requests import Act, Configure, Resign
from clew.table.views.records import finished_game
from tests.table.sitting import Sitting
from tests.third_game import GOAL, Dozen


@pytest.fixture
def sitting(monkeypatch):
    monkeypatch.setitem(GAMES, "dozen", Dozen())
    return Sitting("dozen", "Jo", bots=2)


def test_it_is_played_to_the_end_by_a_person_and_bots_and_has_a_record(sitting):
    sitting.start()
    assert sitting.view("Jo").play.actions == (Action(0, "creep"), Action(0, "roll"))
    while sitting.table.playing:
        sitting.act("Jo", "roll") if sitting.view("Jo").play.actions else sitting.bot_plays()
    end = finished_game(sitting.log, sitting.table.began).replay()
    assert end == sitting.table.match.position
    assert end.scores[end.outcome.winners[0]] >= GOAL


def test_what_it_does_not_offer_is_refused_with_the_cause(sitting):
    def code(kind, **details):
        with pytest.raises(ClewError) as refused:
            sitting.ask("Jo", kind, **details)
        return refused.value.code

    assert code(Configure, options={"rows": 7}) == "game.no-such-option"
    prompt = sitting.start().table.prompts[0].number
    assert code(Act, prompt=prompt, action=Action(0, "roll", 3)) == "game.not-on-offer"
    assert code(Resign, seat_id=sitting.seat("Jo")) == "game.may-not-resign"
