"""A party that lasts a set number of minutes, or until its cards run out."""

import pytest
from msgspec.structs import asdict, replace

from clew.enigma.cards import OwnPack
from clew.riddles.card import Card, write_cards
from clew.table.entries import decode_entry
from clew.table.requests import Configure, Lobby, Rematch, Stop
from clew.table.state import Table, replayed
from clew.table.views.records import finished_game
from tests.table.party_sitting import PartySitting

CARDS = [Card(f"What comes after {number}?", str(number + 1)) for number in range(5)]
PACK, OTHER = OwnPack("ab", "Sums", 5), OwnPack("cd", "Backwards", 5)


class WithPacks(PartySitting):
    def requester(self, player):
        documents = {PACK.document_key: write_cards(CARDS), OTHER.document_key: write_cards(CARDS[::-1])}
        return replace(super().requester(player), documents=documents)

    def answers_to_the_end(self):
        answers = []
        while self.table.playing:
            if self.stage == "riddle":
                answers.append(self.table.match.answers.card_for(None).answer)
            self.wait(self.step.time_left)
        return "".join(answers)


def in_order(**options):
    return WithPacks("enigma", "Ana", "Bo").start(riddles={"pack": asdict(PACK), "in_order": True}, **options)


def test_cards_come_in_order_and_a_rematch_goes_on_and_after_the_last_starts_again():
    party = in_order(rounds=3)
    assert party.answers_to_the_end() == "123"
    assert party.ask("Ana", Rematch).answers_to_the_end() == "45"
    assert party.table.match.outcome.reason == "cards"
    assert finished_game(party.log, party.table.began).replay().outcome.reason == "cards"
    assert party.ask("Ana", Rematch, game="enigma").answers_to_the_end() == "123"


def test_another_pack_begins_with_its_first_card():
    party = in_order(rounds=2).wait_for_the_end().ask("Ana", Lobby, game="enigma")
    assert party.start(riddles={"pack": asdict(OTHER)}).answers_to_the_end() == "54"


def test_a_classic_game_goes_round_the_pack_and_the_next_goes_on():
    sitting, answers = in_order(mode="classic"), ""
    for _ in range(7):
        asker = sitting.table.seats[sitting.table.match.position.turn].player
        answers += sitting.act(asker, "ask").table.match.riddle.card.answer
        sitting.act(asker, "give-up")
        while sitting.table.match.position.stage != "choose":
            sitting.act(asker)
    assert answers == "1234512"
    assert sitting.ask("Ana", Stop).ask("Ana", Rematch).table.options["riddles"]["bookmark"]["asked"] == 2


@pytest.mark.parametrize(("game", "options"), [("enigma", {}), ("minotaur", {"dealt": True, "heats": 9})])
def test_a_game_ends_with_the_round_in_which_its_minutes_run_out(game, options):
    party = PartySitting(game, "Ana", "Bo").ask("Ana", Configure, minutes=2).start(**options)
    party.wait(30_000).direct("pause").wait(600_000).direct("resume").wait(80_000)
    assert party.step.game_time_left - (party.step.length - party.step.time_left) == 10_000
    party.table = replayed(Table("KTRW"), map(decode_entry, party.log))  # As after a restart.
    party.wait(9_000)
    assert party.table.playing
    assert party.wait(70_000).table.match.outcome.reason == "minutes"
    assert finished_game(party.log, party.table.began).replay().outcome.reason == "minutes"
    assert party.ask("Ana", Rematch).step.game_time_left == 120_000
