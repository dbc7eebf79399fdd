import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from clew.enigma.classic import view as enigma
from clew.enigma.party import view as enigma_party
from clew.minotaur.classic import view as minotaur
from clew.minotaur.party import view as minotaur_party
from clew.server.app import _SUBJECTS
from clew.table.requests import Request
from clew.table.views import screen as table
from clew.table.views.patches import Patch
from tests.server.parties import SHORT

DOC = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", DOC, re.DOTALL)[1]
GAMES = [("enigma", {"rows": 7}), ("minotaur", {"width": 5, "height": 5}), *SHORT.items()]


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_the_example_client_plays_a_seat_to_the_end(game, options, server, client):
    host = client()
    code = host.http("POST", "api/tables", json={"game": game}).json()["code"]
    host.connect(code)
    host.ask("bot", level="easy")
    command = [sys.executable, "-c", EXAMPLE, server.url, code]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"no_proxy": "*"}
    ) as run:
        try:
            seats = host.until(lambda view: view["players"] == 2)["seats"]
            place = [seat["name"] for seat in seats].index("Example")
            assert seats[place]["program"]
            host.starts(options=options)
            outcome = host.until(lambda view: view["play"]["outcome"])["play"]["outcome"]
            said, _ = run.communicate(timeout=30)
        finally:
            run.kill()
    assert run.returncode == 0
    assert said.strip() == ("Won" if place in outcome["winners"] else "Did not win")


def test_every_route_is_listed():
    paths = [re.sub(r":\w+}", "}", route.path[1:]) for subject in _SUBJECTS for route in subject.routes]
    assert [path for path in paths if f"{path}`" not in DOC] == []


def test_every_request_and_every_key_of_a_view_is_named():
    views = (
        table.TableView,
        table.SeatView,
        table.LobbyView,
        Patch,
        enigma.View,
        enigma.RiddleView,
        minotaur.View,
        minotaur.Map,
        table.StepView,
        enigma_party.View,
        enigma_party.Piece,
        enigma_party.RiddleView,
        enigma_party.Reveal,
        enigma_party.GuessView,
        enigma_party.Swap,
        enigma_party.Hop,
        minotaur_party.View,
        minotaur_party.Runner,
        minotaur_party.Replay,
        minotaur_party.Turn,
    )
    names = [request.__struct_config__.tag for request in get_args(Request)]
    names += [key for shape in (*get_args(Request), *views) for key in shape.__struct_encode_fields__]
    assert [name for name in names if f"`{name}`" not in DOC] == []
