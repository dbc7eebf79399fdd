"""A seat that says that it is a program."""

from clew.table import requests
from clew.table.handlers.steps import pause_if_deserted
from tests.table.sitting import Sitting


def with_program(game, *later):
    sitting = Sitting(game, "Jo").ask("Robot", requests.Sit, name="Robot", program=True)
    for name in later:
        sitting.ask(name, requests.Sit, name=name)
    return sitting


def test_everyone_sees_which_seat_is_a_program():
    assert [seat.program for seat in with_program("enigma").view(None).seats] == [False, True]


def test_a_program_that_had_to_be_approved_is_still_one():
    sitting = Sitting("enigma", "Jo").ask("Jo", requests.Configure, admission="approve")
    sitting.ask("Robot", requests.Sit, name="Robot", program=True)
    sitting.ask("Jo", requests.Grant, granted=True, application=sitting.table.access.waiting[0].id)
    assert sitting.table.seats[1].program


def test_a_program_never_reads_even_if_it_offers_to():
    sitting = with_program("enigma")
    sitting.ask("Robot", requests.Prefer, seat_id=sitting.seat("Robot"), helps=True).start().act("Jo", "ask")
    assert sitting.view("Jo").play.riddle.reader is None
    assert sitting.view("Robot").play.riddle.solution is None


def test_a_programs_riddle_goes_by_chance_as_in_a_simulation():
    sitting = with_program("enigma")
    sitting.ask("Jo", requests.Configure, first=sitting.seat("Robot"), options={"skill": 1})
    play = sitting.ask("Jo", requests.Start).act("Robot", "ask").view("Robot").play
    assert (play.riddle, play.stage) == (None, "swap")


def test_a_program_is_never_a_deputy():
    sitting = with_program("enigma", "Kit")
    assert sitting.table.acting_host({"Jo"}) == "Kit"
    assert sitting.start().table.acting_host({"Jo", "Kit"}) == "Jo"


def test_a_program_is_never_made_the_host():
    assert with_program("enigma", "Kit").start().ask("Jo", requests.Leave).table.host == "Kit"
    sitting = with_program("enigma").ask("Jo", requests.Leave)
    assert sitting.ask("Other", requests.Sit, name="Other", program=True).table.host is None
    assert sitting.ask("Kit", requests.Sit, name="Kit").table.host == "Kit"


def test_a_person_who_takes_over_a_programs_seat_is_no_program():
    sitting = with_program("enigma", "Kit").start().ask("Robot", requests.Leave)
    sitting.ask("Sam", requests.Take, seat_id=sitting.seat("Robot"), name="Sam")
    assert not sitting.table.seats[1].program


def test_a_program_does_not_keep_a_party_going_while_its_people_are_away():
    sitting = with_program("enigma").start(mode="party").without("Jo")
    assert [change.by for change in pause_if_deserted(sitting.table, sitting.requester(None))] == ["absence"]
