import msgspec

from clew.server.packing import Packer
from clew.table import requests
from tests.table.sitting import Sitting


def test_a_packed_view_is_the_same_json_through_games_of_both_kinds():
    sitting = Sitting("enigma", "Jo", "Al")
    packers = {player: Packer() for player in ("Jo", "Al", None)}

    def check():
        for player, packer in packers.items():
            view = sitting.view(player)
            assert msgspec.json.encode(packer.packed(view)) == msgspec.json.encode(view)

    for following in "minotaur", "enigma", "enigma":
        check()
        sitting.start()
        for _ in range(60):
            check()
            for player in "Jo", "Al":
                view = sitting.view(player)
                if view.play.actions:
                    prompt = view.prompts[view.play.seat]
                    sitting.ask(player, requests.Act, prompt=prompt, action=sitting.action(player))
        if sitting.table.playing:
            sitting.ask("Jo", requests.Stop)
        check()
        sitting.ask("Jo", requests.Lobby, game=following)
