"""What may go into a log: each request once, outsiders slowly, and all that a game in play needs."""

from contextlib import suppress
from itertools import cycle, islice

import pytest

from clew.errors import IllegalError, MalformedError
from clew.table.entries import decode_entry
from clew.table.handlers import dispatch
from clew.table.requests import Claim, Configure, Grant, Leave, Rematch, Rename, Sit, Stop, Withdraw
from tests.table.sitting import Sitting


def flood(sitting, requests):
    """How many entries these requests add."""
    before = sitting.table.length
    for player, kind, details in requests:
        with suppress(IllegalError):
            sitting.ask(player, kind, **details)
    return sitting.table.length - before


def test_a_request_that_comes_again_changes_nothing_however_late():
    sitting = Sitting("enigma", "Jo", "Kit").start().ask("Jo", Stop, id="stop").ask("Jo", Rematch)
    for pace in islice(cycle(["slow", "fast"]), 1500):
        sitting.ask("Jo", Configure, pace=pace)
    assert sitting.ask("Jo", Stop, id="stop").table.playing


def test_a_request_that_names_its_game_cannot_act_on_a_later_one():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    began = sitting.table.began
    assert sitting.ask("Jo", Stop).ask("Jo", Rematch).refusal("Jo", Stop, began=began) == "table.moved-on"


def test_two_players_may_use_the_same_id():
    assert Sitting("enigma", "Jo").ask("Kit", Sit, name="Kit", id="1").ask(
        "Max", Sit, name="Max", id="1"
    ).names() == ["Jo", "Kit", "Max"]


def test_the_same_claim_again_writes_nothing():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    assert flood(sitting, [("Eve", Claim, {"seat_id": sitting.seat("Kit")})] * 500) == 1


@pytest.mark.parametrize(
    "pair", [((Claim, {"seat_id": 1}), (Withdraw, {})), ((Sit, {"name": "Eve"}), (Leave, {}))]
)
def test_one_outsider_is_soon_slowed_down_and_shuts_nobody_else_out(pair):
    sitting = Sitting("enigma", "Jo", "Kit").start()
    assert flood(sitting, [("Eve", *request) for request in pair] * 500) <= 62
    assert sitting.refusal("Eve", pair[0][0], **pair[0][1]) == "table.too-many-requests"
    assert sitting.ask("Kit's phone", Claim, seat_id=2).view("Kit").access.to_answer


def test_outsiders_with_ever_new_cookies_never_use_up_the_log(monkeypatch):
    monkeypatch.setattr(dispatch, "LONGEST_LOG", 50)
    sitting = Sitting("enigma", "Jo", "Kit").start()
    assert flood(sitting, [(f"Eve {number}", Claim, {"seat_id": 1}) for number in range(1000)]) == 600
    assert sitting.act("Jo", "roll").ask("Jo", Stop).ask("Jo", Rematch).table.playing
    assert len(sitting.table.access.applications) == 100


def test_a_full_log_lets_its_game_be_finished_and_begins_no_other(monkeypatch):
    sitting = Sitting("minotaur", "Jo", "Kit").start(width=5, height=5, dealt=True)
    monkeypatch.setattr(dispatch, "LONGEST_LOG", 1)
    kit = sitting.seat("Kit")
    assert sitting.refusal("Kit", Rename, seat_id=kit, name="K") == "table.log-full"
    sitting.ask("Kit's phone", Claim, seat_id=kit).ask("Kit", Grant, seat_id=kit, granted=True)
    while sitting.table.playing:
        sitting.act(["Jo", "Kit's phone"][sitting.table.match.position.turn])
    assert sitting.refusal("Jo", Rematch) == "table.log-full"


def test_an_entry_of_a_newer_version_says_so_whatever_its_shape():
    with pytest.raises(MalformedError, match="needs a newer Clew"):
        decode_entry(b'{"version": 2, "changes": [{"change": "unheard-of"}]}')
