"""Creatures, places and the evening's score."""

from clew.table.creatures import CREATURES
from clew.table.requests import Leave, Lobby, Prefer, Rematch, ResetScore, Resign, Sit, Stop
from tests.table.sitting import Sitting


def column(sitting, key):
    return [getattr(seat, key) for seat in sitting.view(None).seats]


def test_every_seat_has_a_creature_of_its_own():
    assert len(set(column(Sitting("enigma", "Jo", bots=11), "creature"))) == 12
    assert len(set(CREATURES)) == 40


def test_a_player_gets_the_creature_that_they_ask_for_if_it_is_free():
    sitting = Sitting("enigma", "Jo").ask("Kit", Sit, name="Kit", creature="bat")
    assert column(sitting.ask("Max", Sit, name="Max", creature="bat"), "creature") == ["owl", "bat", "fish"]
    assert sitting.refusal("Jo", Prefer, seat_id=sitting.seat("Jo"), creature="bat") == "seat.creature-taken"
    assert (
        column(sitting.ask("Jo", Prefer, seat_id=sitting.seat("Jo"), creature="ram"), "creature")[0] == "ram"
    )


def test_a_creature_stays_with_its_seat_when_another_leaves():
    assert column(Sitting("enigma", "Jo", "Kit", "Max").ask("Kit", Leave), "creature") == ["owl", "octopus"]


def test_the_score_adds_up_across_games_of_either_kind_and_can_be_reset():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    sitting.ask("Kit", Resign, seat_id=sitting.seat("Kit"))
    assert (column(sitting, "place"), column(sitting, "score")) == ([1, 2], [2, 1])
    sitting.ask("Jo", Lobby, game="minotaur").start().ask("Kit", Resign, seat_id=sitting.seat("Kit"))
    assert column(sitting, "score") == [4, 2]
    sitting.ask("Jo", Rematch).ask("Jo", Stop)
    assert (column(sitting, "place"), column(sitting, "score")) == ([None, None], [4, 2])
    assert sitting.refusal("Kit", ResetScore) == "table.host-only"
    assert column(sitting.ask("Jo", ResetScore), "score") == [0, 0]


def test_bots_neither_score_nor_count():
    sitting = Sitting("enigma", "Jo", bots=2).start(rows=7)
    while sitting.table.playing:
        sitting.act("Jo") if sitting.view("Jo").play.actions else sitting.bot_plays()
    assert column(sitting, "score") == [1, 0, 0]
