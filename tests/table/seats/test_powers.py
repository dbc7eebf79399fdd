"""Who has the host's powers, and who never does."""

import pytest

from clew.table.requests import (
    Bot,
    Claim,
    Configure,
    Grant,
    Leave,
    Lobby,
    Remove,
    Rename,
    Sit,
    Start,
    Stop,
    Take,
)
from tests.table.sitting import Sitting


def deserted(bots=0):
    """A game over days, with both its players away."""
    return Sitting("enigma", "Jo", "Kit", bots=bots).start().without("Jo", "Kit")


def assert_powerless(sitting, player):
    jo = sitting.seat("Jo")
    sitting.ask(f"{player}'s other browser", Claim, seat_id=jo)
    assert not sitting.view(player).hosting
    assert sitting.view(player).access.to_answer == []
    for kind, details in (
        (Grant, {"seat_id": jo, "granted": True}),
        (Grant, {"application": sitting.table.access.waiting[0].id, "granted": True}),
        (Rename, {"seat_id": jo, "name": "Silly"}),
        (Remove, {"seat_id": jo}),
        (Bot, {"seat_id": jo, "level": "easy"}),
        (Stop, {}),
    ):
        assert sitting.refusal(player, kind, **details) == "table.host-only"


def test_someone_who_sits_down_during_a_game_has_no_power_over_it():
    sitting = deserted().ask("Eve", Sit, name="Eve")
    assert_powerless(sitting, "Eve")
    assert sitting.refusal("Eve", Configure, pace="instant") == "table.host-only"


def test_nor_has_someone_who_takes_over_from_a_bot():
    sitting = deserted(bots=1)
    assert_powerless(sitting.ask("Eve", Take, seat_id=sitting.table.seats[2].id, name="Eve"), "Eve")


def test_nor_has_someone_who_takes_the_seat_of_a_player_who_left():
    sitting = Sitting("enigma", "Jo", "Kit", "Max").start().ask("Max", Leave).without("Jo", "Kit")
    assert_powerless(sitting.ask("Eve", Take, seat_id=sitting.seat("Max"), name="Eve"), "Eve")


def test_a_latecomer_cannot_clear_away_a_finished_game_but_is_in_the_next():
    sitting = Sitting("enigma", "Jo", "Kit").start().ask("Max", Sit, name="Max").ask("Jo", Stop)
    assert sitting.without("Jo", "Kit").refusal("Max", Lobby, game="enigma") == "table.host-only"
    sitting.without().ask("Jo", Lobby, game="enigma").ask("Jo", Start)
    assert sitting.without("Jo", "Kit").view("Max").hosting


def test_the_powers_pass_to_someone_in_the_game_also_in_their_new_browser():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    kit = sitting.seat("Kit")
    sitting.ask("Kit's phone", Claim, seat_id=kit).ask("Kit", Grant, seat_id=kit, granted=True)
    assert sitting.without("Jo").view("Kit's phone").hosting


def test_nobody_grants_their_own_claim():
    sitting = Sitting("enigma", "Jo", "Kit").start().without("Jo")
    jo = sitting.seat("Jo")
    assert sitting.ask("Kit", Claim, seat_id=jo).view("Kit").hosting
    assert sitting.refusal("Kit", Grant, seat_id=jo, granted=True) == "application.your-own"


@pytest.mark.parametrize("started", [False, True])
def test_the_host_can_keep_their_powers_to_themselves(started):
    sitting = Sitting("enigma", "Jo", "Kit").ask("Jo", Configure, deputy=False)
    assert not (sitting.start() if started else sitting).without("Jo").view("Kit").hosting


@pytest.mark.parametrize("change", [{"deputy": False}, {"admission": "locked"}])
def test_a_deputy_does_not_decide_who_has_powers_or_gets_in(change):
    assert (
        Sitting("enigma", "Jo", "Kit").without("Jo").refusal("Kit", Configure, **change) == "table.host-only"
    )


def test_a_host_who_gives_up_their_seat_still_hosts():
    sitting = Sitting("enigma", "Teacher", "Kit", "Max")
    sitting.ask("Teacher", Remove, seat_id=sitting.seat("Teacher")).start()
    assert (sitting.names(), sitting.view("Teacher").hosting, sitting.view("Kit").hosting) == (
        ["Kit", "Max"],
        True,
        False,
    )


def test_a_deputy_who_removes_the_hosts_seat_does_not_shut_them_out():
    sitting = Sitting("enigma", "Jo", "Kit").without("Jo")
    sitting.ask("Kit", Remove, seat_id=sitting.seat("Jo")).without()
    assert sitting.ask("Jo", Sit, name="Jo").view("Jo").hosting


def test_a_host_who_leaves_passes_the_role_over_a_latecomer():
    sitting = Sitting("enigma", "Jo", bots=1).ask("Kit", Sit, name="Kit").start()
    sitting.ask("Eve", Take, seat_id=sitting.table.seats[1].id, name="Eve").ask("Jo", Leave)
    assert sitting.table.host == "Kit"
