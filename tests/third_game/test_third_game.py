"""A game that leans on every default of the contract plays at a table."""

import pytest

from clew.errors import ClewError
from clew.game import Action
from clew.games import GAMES
from clew.table.classes import pairs
from clew.table.entries import Classroom
from clew.table.requests import Act, Configure, Resign, Sit
from clew.table.state import Table
from clew.table.views.records import finished_game
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting
from tests.third_game.dozen import GOAL, Dozen
from tests.third_game.dozen_party import DozenInBothModes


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


def test_a_class_plays_it_in_pairs_though_it_has_no_modes(sitting):
    table = (
        sitting.ask("Sam", Sit, name="Sam")
        .ask("Ada", Sit, name="Ada")
        .ask("Jo", Configure, classroom=Classroom())
        .table
    )
    [opening] = pairs.deal(table, "dozen", away=()).values()
    assert Table("PAIR").changed(opening).playing


def test_in_its_party_the_clock_closes_each_step_and_the_evening_is_scored(monkeypatch):
    monkeypatch.setitem(GAMES, "dozen", DozenInBothModes())
    table = PartySitting("dozen", "Jo", "Sam").start().wait_for_the_end().table
    assert (table.match.position.scores, table.match.outcome.places) == ((GOAL, GOAL), (1, 1))
    assert list(table.scores.values()) == [1, 1]
