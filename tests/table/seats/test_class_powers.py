"""A class's table leaves no power to pupils, whether or not the teacher's screen is there."""

from typing import get_args

import pytest

from clew.game import Action
from clew.table import requests as r
from clew.table.entries import Classroom
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


def a_class(kind=PartySitting, pupils=("Ana", "Bo", "Cy"), game="enigma"):
    sitting = kind(game, "Teacher", *pupils)
    sitting.ask("Teacher", r.Remove, seat_id=sitting.seat("Teacher"))
    return sitting.ask("Teacher", r.Configure, classroom=Classroom())


def attempts(sitting):
    """Each kind of request, as Ana might send it to do more than play her own seat."""
    own, other = sitting.seat("Ana"), sitting.seat("Bo")
    settings = {
        "pace": "instant",
        "classroom": None,
        "deputy": True,
        "minutes": 1,
        "options": {"hide_wrong": False},
    }
    return {
        r.Act: [{"prompt": 0, "action": Action(1, "give-up")}],
        r.Sit: [{"name": "Twin"}],
        r.Take: [{"seat_id": sitting.table.seats[-1].id, "name": "Twin"}],
        r.Rename: [{"seat_id": other, "name": "Silly"}],
        r.Pick: [{"seat_id": own, "picks": {"level": "children"}}],
        r.Resign: [{"seat_id": other}],
        r.Remove: [{"seat_id": other}],
        r.Bot: [{"level": "easy"}, {"level": "hard", "seat_id": own}],
        r.Resume: [{"seat_id": other}],
        r.Claim: [{"seat_id": other}],
        r.Grant: [{"granted": True, "seat_id": own}],
        r.Readmit: [{"seat_id": other}],
        r.Prefer: [{"seat_id": other, "creature": "bear"}],
        r.Language: [{"seat_id": other, "lang": "es"}],
        r.Promote: [{"seat_id": own}],
        r.Configure: [{key: value} for key, value in settings.items()],
        r.Start: [{}],
        r.Direct: [
            {"verb": verb, "value": 0} for verb in ("pause", "end-step", "allow", "show-wrong", "call-time")
        ],
        r.Stop: [{}],
        r.Rematch: [{}],
        r.Lobby: [{"game": "minotaur"}],
        r.ResetScore: [{}],
    }


def test_every_kind_of_request_is_tried():
    assert set(get_args(r.Request)) - attempts(a_class()).keys() == {r.Leave, r.Withdraw}


@pytest.mark.parametrize("away", [(), ("Teacher",)])
@pytest.mark.parametrize("stage", ["lobby", "party", "classic", "over"])
def test_a_pupil_is_refused_all_but_their_own_play(stage, away):
    sitting = a_class(Sitting if stage == "classic" else PartySitting).ask("Teacher", r.Bot, level="easy")
    if stage != "lobby":
        sitting.start()
    if stage == "over":
        sitting.ask("Teacher", r.Stop)
    sitting.without(*away)
    for kind, variants in attempts(sitting).items():
        for details in variants:
            assert sitting.refusal("Ana", kind, **details)
    assert not sitting.view("Ana").hosting


@pytest.mark.parametrize("kind", [r.Leave, r.Remove, r.Rename, r.Prefer])
def test_a_pupil_changes_their_own_seat_only_in_the_lobby(kind):
    lobby, playing = a_class(), a_class().start()
    own = {} if kind is r.Leave else {"seat_id": lobby.seat("Ana")}
    details = own | {r.Rename: {"name": "Anna"}, r.Prefer: {"creature": "bear"}}.get(kind, {})
    assert lobby.table.seats != lobby.ask("Ana", kind, **details).table.seats
    assert playing.refusal("Ana", kind, **details) == "class.teacher-only"


def test_a_teacher_who_leaves_is_still_the_host():
    assert a_class().ask("Teacher", r.Leave).table.host == "Teacher"


def test_only_the_teacher_hands_a_seat_to_another_browser():
    sitting = a_class()
    sitting.ask("Tablet", r.Claim, seat_id=sitting.seat("Ana"))
    assert sitting.view("Ana").access.to_answer == []
    sitting.without("Ana").ask("Teacher", r.Grant, granted=True, seat_id=sitting.seat("Ana"))
    assert sitting.table.seats[0].player == "Tablet"


@pytest.mark.parametrize("pupils", [("Ana", "Bo"), ("Ana",)])
def test_no_pupil_reads_a_card_or_overrules_the_judge(pupils):
    sitting = a_class(Sitting, pupils)
    if len(pupils) == 1:
        sitting.ask("Teacher", r.Bot, level="easy")
    sitting.start().act("Ana", "ask")
    assert sitting.table.match.riddle.reader is None
    sitting.act("Ana", "guess", action=Action(0, "guess", "zzzz"))
    assert sitting.table.match.riddle is None
    assert sitting.table.match.story[-1].kind == "wrong"


def test_with_wrong_guesses_hidden_a_right_one_cannot_carry_a_message_to_the_tv():
    party = a_class().start(hide_wrong=True).wait_for("riddle")
    answer = party.table.match.answers.card_for(None).answer
    party.guess("Ana", f"{answer} because Bo smells").guess("Bo").guess("Cy", "Ana smells")
    assert [(guess.text, guess.seats) for guess in party.view(None).play.reveal.guesses] == [
        (answer, (0, 1)),
        (None, (2,)),
    ]
    assert "Bo smells" in str(party.view("Teacher").host_view)
