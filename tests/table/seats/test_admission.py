"""Locking a table, approving arrivals, and what sticks to someone whom the host removed or renamed."""

import pytest
from msgspec.structs import replace

from clew.table.entries import Seated
from clew.table.requests import Claim, Configure, Grant, Leave, Readmit, Remove, Rename, Sit, Take, Withdraw
from tests.table.sitting import Sitting


def admitting(admission):
    return Sitting("enigma", "Jo", "Kit", bots=1).ask("Jo", Configure, admission=admission)


def test_a_locked_table_takes_nobody_but_the_hosts_own_people_and_still_hears_claims():
    sitting = admitting("locked")
    assert sitting.refusal("Eve", Sit, name="Eve") == "table.locked"
    assert sitting.refusal("Kit", Sit, name="Kit's twin") == "table.locked"
    assert sitting.refusal("Eve", Take, seat_id=sitting.table.seats[2].id, name="Eve") == "table.locked"
    assert "Gran" in sitting.ask("Jo", Sit, name="Gran").names()
    assert sitting.ask("Kit's phone", Claim, seat_id=sitting.seat("Kit")).view("Kit").access.to_answer


@pytest.mark.parametrize("granted", [True, False])
@pytest.mark.parametrize("kind", [Sit, Take])
def test_an_arrival_waits_for_the_hosts_answer_and_learns_it(kind, granted):
    sitting = admitting("approve")
    sitting.ask("Max", kind, name="Max", **({"seat_id": sitting.table.seats[2].id} if kind is Take else {}))
    [waiting] = sitting.view("Jo").access.to_answer
    assert (waiting.name, "Max" in sitting.names(), sitting.view("Kit").access.to_answer) == (
        "Max",
        False,
        [],
    )
    assert sitting.refusal("Kit", Grant, application=waiting.id, granted=True) == "table.host-only"
    view = sitting.ask("Jo", Grant, application=waiting.id, granted=granted).view("Max")
    assert (view.access.own.state, any(seat.yours for seat in view.seats)) == (
        "granted" if granted else "refused",
        granted,
    )


def test_an_arrival_with_no_name_is_told_so_at_once():
    assert admitting("approve").refusal("Max", Sit, name=" ") == "name.blank"


def test_someone_who_was_removed_stays_out_until_the_host_lets_them_back():
    sitting = admitting("open")
    kit, bot = sitting.seat("Kit"), sitting.table.seats[2].id
    assert sitting.ask("Jo", Remove, seat_id=kit).view("Kit").access.barred
    assert sitting.refusal("Kit", Sit, name="Not Kit") == "table.removed"
    assert sitting.refusal("Kit", Take, seat_id=bot, name="Not Kit") == "table.removed"
    assert sitting.refusal("Kit", Claim, seat_id=sitting.seat("Jo")) == "table.removed"
    assert [removed.name for removed in sitting.view("Jo").access.removed] == ["Kit"]
    assert "Kit" in sitting.ask("Jo", Readmit, seat_id=kit).ask("Kit", Sit, name="Kit").names()


def test_someone_who_gave_up_their_own_seat_may_come_back():
    sitting = admitting("open")
    assert (
        "Kit" in sitting.ask("Kit", Remove, seat_id=sitting.seat("Kit")).ask("Kit", Sit, name="Kit").names()
    )


def test_a_name_that_the_host_changed_stays_changed():
    sitting = Sitting("enigma", "Jo").ask("Kit", Sit, name="Rude")
    seat = sitting.seat("Rude")
    sitting.ask("Jo", Rename, seat_id=seat, name="Kit")
    assert sitting.refusal("Kit", Rename, seat_id=seat, name="Rude") == "name.set-by-host"
    assert sitting.ask("Kit", Sit, name="Rude").names() == ["Jo", "Kit"]
    assert sitting.ask("Kit", Leave).ask("Kit", Sit, name="Rude").names() == ["Jo", "Kit"]
    seat = sitting.seat("Kit")
    sitting.ask("Kit's phone", Claim, seat_id=seat).ask("Kit", Grant, seat_id=seat, granted=True)
    assert sitting.refusal("Kit's phone", Rename, seat_id=seat, name="Rude") == "name.set-by-host"


def test_a_guests_browser_holds_a_few_seats_and_the_hosts_any_number():
    sitting = Sitting("enigma", "Jo")
    for number in range(4):
        sitting.ask("Kit", Sit, name=f"Kit {number}")
    assert sitting.refusal("Kit", Sit, name="One more") == "seat.too-many"
    for number in range(35):
        sitting.ask("Jo", Sit, name=f"Jo {number}")
    assert sitting.table.full


def test_a_guest_who_has_a_seat_leaves_the_last_one_to_another():
    sitting = Sitting("enigma", "Jo", "Kit", *(f"Player {number}" for number in range(37)))
    assert sitting.refusal("Kit", Sit, name="Twin") == "seat.last-one"
    sitting = Sitting("enigma", "Jo", "Kit", bots=1).start()
    assert sitting.refusal("Kit", Take, seat_id=sitting.table.seats[2].id, name="Twin") == "seat.last-one"


def test_one_claim_does_not_block_another_and_each_sender_learns_the_answer():
    sitting = admitting("open").start().without("Kit")
    kit = sitting.seat("Kit")
    for claimant in "Eve", "Kit's phone":
        assert sitting.ask(claimant, Claim, seat_id=kit).view(claimant).seats[1].claimed == "by-you"
    sitting.ask("Jo", Grant, application=sitting.view("Kit's phone").access.own.id, granted=True)
    assert [sitting.view(who).access.own.state for who in ("Eve", "Kit's phone")] == ["lapsed", "granted"]
    assert (sitting.view("Kit's phone").play.seat, sitting.view("Jo").access.to_answer) == (1, [])


def test_a_claim_can_be_withdrawn():
    sitting = admitting("open")
    kit = sitting.seat("Kit")
    sitting.ask("Max", Claim, seat_id=kit).ask("Max", Withdraw).ask("Kit", Grant, seat_id=kit, granted=True)
    assert (sitting.view("Max").access.own, sitting.view("Kit").seats[1].yours) == (None, True)


def test_a_claim_that_the_first_release_wrote_on_a_seat_can_be_granted():
    sitting = admitting("open")
    jo, kit, bot = sitting.table.seats
    sitting.commit([Seated((jo, replace(kit, claimant="Kit's phone"), bot))])
    assert sitting.ask("Kit", Grant, seat_id=kit.id, granted=True).view("Kit's phone").seats[1].yours
