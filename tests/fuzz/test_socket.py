"""Whatever comes down a socket gets one clear reply, and leaves a table that can be replayed."""

import json
from contextlib import closing, contextmanager

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew.club.players import player_of
from clew.table.state import Table, replayed
from clew.table.views.snapshot import table_view
from tests.faults.ledger import Ledger
from tests.fuzz.mischief import assert_clear, changes, examples, spliced, splices, spoilt
from tests.fuzz.samples import OPTIONS, PLAN
from tests.server.clients import Client

DIRECTIONS = (
    "pause",
    "resume",
    "resume",
    "end-step",
    "allow",
    "reject",
    "hide-wrong",
    "show-wrong",
    "call-time",
)


def wishes(view, pick):
    """A sound request of each type, as of a view."""
    seats, game = view["seats"] or [{"id": 0}], ("enigma", "minotaur")[pick % 2]
    seat = seats[pick % len(seats)]["id"]
    actions = (view["play"] and view["play"]["actions"]) or [{"seat": 0, "verb": "roll"}]
    action = actions[pick % len(actions)]
    action = {"value": {"design": PLAN, "guess": "a map", "give-clue": "Look"}.get(action["verb"])} | action
    act = {"type": "act", "prompt": [*view["prompts"], 0][action["seat"]], "action": action}
    step = view["step"] and view["step"]["number"]
    return [
        *[act] * 12,
        *({"type": kind} for kind in ("start", "start", "stop", "rematch", "leave", "withdraw", "ping")),
        *(
            {"type": kind, "seat": seat}
            for kind in ("resign", "remove", "resume", "claim", "promote", "readmit")
        ),
        *({"type": kind, "seat": seat, "name": "Max"} for kind in ("sit", "take", "rename")),
        {"type": "bot", "level": "easy"},
        {"type": "bot", "level": "easy", "seat": seat},
        {"type": "grant", "seat": seat, "granted": True},
        {"type": "pick", "seat": seat, "picks": {"board": pick % 6, "level": "family"}},
        {"type": "configure", "game": game, "options": OPTIONS[game]},
        {"type": "configure", "options": OPTIONS[view["game"]]},
        {"type": "configure", "first": seat, "pace": "instant", "clock": 60},
        {"type": "configure", "admission": ("open", "approve", "locked")[pick % 3], "deputy": pick % 2 == 0},
        {"type": "grant", "application": view["length"] - 1, "granted": pick % 2 == 0},
        {"type": "prefer", "seat": seat, "helps": False},
        act | {"type": "draft"},
        {"type": "direct", "verb": DIRECTIONS[pick % len(DIRECTIONS)], "value": pick % 2, "step": step},
        {"type": "lobby", "game": game},
        {"type": "rematch", "game": game},
        {"type": "configure", "options": {"mode": "party"}},
        {"type": "react", "sign": "wow"},
    ]


@pytest.fixture(scope="module")
def table(server, database):
    """Seats a host and a guest, with someone watching, and afterwards replays what they did."""

    @contextmanager
    def sit(game, started, **options):
        people = host, guest, watcher = [Client(server.url) for _ in range(3)]
        code = host.hosts(game)
        guest.joins(code, "Kit")
        watcher.connect(code)
        with closing(host.socket), closing(guest.socket), closing(watcher.socket):
            if started:
                host.starts(options=OPTIONS[game] | options)
            yield people
            assert host.ask("ping")["type"] == "pong"
        again = replayed(Table(code), ledger.entries(code)[: host.view["length"]])
        view = table_view(again, player_of(host.cookie["cookie"].removeprefix("clew=")))
        assert json.loads(msgspec.json.encode(view.play)) == host.view["play"]

    with Ledger(database) as ledger:
        yield sit
    assert "held up" not in server.log


def answered(person, message):
    person.socket.send(message)
    reply = person.reply()
    assert reply["type"] in ("done", "pong", "refused", "stale")
    if reply["type"] in ("refused", "stale"):
        assert_clear(reply["message"])


steps = st.tuples(st.sampled_from([0, 0, 0, 1, 1, 2]), st.integers(0, 999), st.lists(changes, max_size=1))


@examples(60)
@given(st.sampled_from(list(OPTIONS)), st.booleans(), st.lists(steps, min_size=30, max_size=40))
def test_requests_in_any_order_with_hostile_values(table, game, started, script):
    with table(game, started) as people:
        for number, (who, pick, chosen) in enumerate(script):
            person = people[who]
            person.ask("ping")
            sound = wishes(person.view, pick // len(wishes(person.view, 0)))
            answered(person, spoilt(sound[(pick + number) % len(sound)] | {"id": str(number)}, chosen))


@examples(15)
@given(st.sampled_from(list(OPTIONS)), st.lists(steps, min_size=30, max_size=40))
def test_a_party_that_is_played_and_directed_with_hostile_values(table, game, script):
    built_in = {"riddles": {"pack": None}} if game == "enigma" else {}
    with table(game, started=True, mode="party", **built_in) as people:
        for number, (who, pick, chosen) in enumerate(script):
            person = people[who]
            person.ask("ping")
            sound = [wish for wish in wishes(person.view, pick) if wish["type"] in ("act", "draft", "direct")]
            answered(person, spoilt(sound[-1 - (pick + number) % 4] | {"id": str(number)}, chosen))


@examples(10)
@given(st.lists(st.lists(splices, min_size=1, max_size=3), min_size=30, max_size=34))
def test_requests_whose_bytes_are_spoilt(table, script):
    with table("enigma", started=True) as (host, *_):
        for number, (wish, chosen) in enumerate(zip(wishes(host.view, 0)[::-1], script, strict=False)):
            answered(host, spliced(json.dumps(wish | {"id": str(number)}).encode(), chosen))
