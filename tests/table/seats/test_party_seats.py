"""Who plays in a party, the next game, and the evening's score (P1, P3, P17)."""

import pytest

from clew.table.requests import Bot, Claim, Configure, Leave, Lobby, Rematch, Sit, Start, Stop
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


def crowd(count):
    return [f"P{number}" for number in range(count)]


def column(sitting, key):
    return [getattr(seat, key) for seat in sitting.view(None).seats]


def test_a_latecomer_to_enigma_joins_at_the_next_round_beside_the_last_player():
    party = PartySitting("enigma", "Jo", "Kit").start().wait_for("riddle").ask("Max", Sit, name="Max")
    assert (party.wait_for("move").view("Max").players, party.view("Max").play.seat) == (2, None)
    play = party.wait_for("riddle").view("Max").play
    assert (play.seat, party.view("Max").players, bool(play.actions)) == (2, 3, True)
    last = [
        piece
        for piece, place in zip(play.pieces[:2], play.places, strict=False)
        if place == max(play.places[:2])
    ]
    assert (play.pieces[2].square, play.pieces[2].board) in [(piece.square, piece.board) for piece in last]
    assert party.guess("Jo").guess("Kit").stage == "riddle"
    assert party.guess("Max").stage == "reveal"


def test_a_latecomer_to_minotaur_joins_at_the_next_heat():
    party = PartySitting("minotaur", "Jo", "Kit").start(dealt=True, width=5, height=5).wait_for("heat")
    assert party.ask("Max", Sit, name="Max").view("Max").play.actions == ()
    play = party.wait_for("replay").wait_for("heat").view("Max").play
    assert (play.heat, [action.verb for action in play.actions]) == (2, ["roll"])
    assert None not in column(party.wait_for_the_end(), "place")


def test_a_latecomer_who_leaves_before_the_next_round_never_joins():
    party = PartySitting("enigma", "Jo", "Kit").start().wait_for("riddle")
    party.ask("Max", Sit, name="Max").ask("Lou", Sit, name="Lou").ask("Max", Leave)
    assert (party.wait_for("move").wait_for("riddle").view("Lou").play.seat, party.view(None).players) == (
        2,
        3,
    )


def test_a_bot_takes_over_from_someone_who_leaves():
    party = PartySitting("enigma", "Jo", "Kit", "Max").start().wait_for("riddle").ask("Max", Leave)
    assert (party.table.playing, column(party, "bot")) == (True, [None, None, "medium"])


def test_everyone_needs_a_device_of_their_own():
    party = PartySitting("enigma", "Jo", "Kit").start()
    assert party.refusal("Jo", Sit, name="Max") == "table.one-device-each"
    assert party.refusal("Jo", Claim, seat_id=party.seat("Kit")) == "table.one-device-each"


def test_two_who_sat_down_at_one_device_stand_in_the_way_of_a_party():
    lobby = Sitting("enigma", "Jo", "Kit").ask("Jo", Sit, name="Max")
    lobby.ask("Jo", Configure, options={"mode": "party"})
    assert (
        lobby.view("Jo").lobby.obstacle_message.code == lobby.refusal("Jo", Start) == "table.one-device-each"
    )


@pytest.mark.parametrize("game", ["enigma", "minotaur"])
def test_forty_sit_down_at_a_classic_table_and_are_told_to_choose_a_party(game):
    assert Sitting(game, *crowd(12)).view("P0").lobby.obstacle is None
    lobby = Sitting(game, *crowd(40))
    assert lobby.refusal("Max", Sit, name="Max") == "table.full"
    assert "Choose a party" in lobby.view("P0").lobby.obstacle
    assert lobby.refusal("P0", Start) == "table.too-many-for-classic"
    assert lobby.start(mode="party").view("P39").play.seat == 39


def test_bots_fill_a_party_but_not_a_classic_table_beyond_twelve():
    lobby = Sitting("enigma", "Jo", bots=11)
    assert lobby.refusal("Jo", Bot, level="easy") == "table.full"
    assert (
        lobby.ask("Jo", Configure, options={"mode": "party"}).ask("Jo", Bot, level="easy").view("Jo").players
        == 13
    )


def test_a_rematch_is_a_party_with_a_fresh_clock_and_those_who_were_waiting():
    party = (
        PartySitting("enigma", "Jo", "Kit").start().wait(2_000).direct("pause").ask("Max", Sit, name="Max")
    )
    view = party.ask("Jo", Stop).ask("Jo", Rematch).view("Max")
    assert (view.play.mode, view.play.seat, view.step.paused) == ("party", 2, None)
    assert view.step.time_left == view.step.length


def test_one_request_starts_a_party_of_the_other_game_with_its_usual_options():
    party = PartySitting("enigma", *crowd(20)).start(rows=7).ask("P0", Stop)
    view = party.ask("P0", Rematch, game="minotaur").view("P19")
    assert (view.game, view.play.mode, view.play.width, view.play.seat) == ("minotaur", "party", 7, 19)
    assert party.ask("P0", Stop).ask("P0", Rematch, game="enigma").view("P19").play.rows == 7
    assert party.ask("P0", Stop).refusal("P0", Rematch, game="chess") == "game.no-such-game"


def test_the_mode_goes_with_the_table_from_game_to_game_unless_it_is_named():
    table = PartySitting("minotaur", "Jo", "Kit").start().ask("Jo", Stop)
    assert table.ask("Jo", Lobby, game="enigma").table.options["mode"] == "party"
    table.ask("Jo", Configure, options={"mode": "classic"}).ask("Jo", Configure, game="minotaur")
    assert (table.table.options["mode"], table.table.options["width"]) == ("race", 9)
    assert (
        table.ask("Jo", Configure, game="enigma", options={"mode": "party"}).table.options["mode"] == "party"
    )


def test_a_classic_tally_is_still_a_tally_after_a_look_at_the_other_game():
    lobby = Sitting("minotaur", "Jo").ask("Jo", Configure, options={"mode": "tally"})
    assert (
        lobby.ask("Jo", Configure, game="enigma").ask("Jo", Configure, game="minotaur").table.options["mode"]
        == "tally"
    )


def test_the_evening_gives_one_for_playing_and_one_for_each_person_placed_below():
    party = PartySitting("enigma", *crowd(6), bots=2).start(rounds=1).wait_for("riddle")
    party.guess("P0").wait(1_000).guess("P1").wait_for_the_end()
    places = column(party, "place")
    assert (tuple(places), len(set(places[:6])) > 1) == (party.table.match.outcome.places, True)
    scores = [1 + sum(other > place for other in places[:6]) for place in places[:6]]
    assert column(party, "score") == [*scores, 0, 0]

    party.ask("P0", Lobby, game="minotaur").start(dealt=True, heats=1, width=5, height=5).wait_for_the_end()
    assert column(party, "place") == [1] * 8  # Nobody ran, so all are level.
    assert column(party, "score") == [*(score + 1 for score in scores), 0, 0]
