"""Drafts, seen cards, first requests, and tables that were pruned under a server's feet."""

import asyncio

import msgspec
import pytest

from clew.club.errors import MissingError
from clew.errors import ClewError
from clew.game import Action
from clew.riddles.seen import SEEN_CARDS_KEY, SeenCards
from clew.table.handlers.lobby import opening
from clew.table.requests import Bot, Configure, Draft, Sit, Start
from tests.club.clubs import act, request, running_club, started, until
from tests.minotaur.drawn import LEGAL, maze
from tests.pruning import prune

pytestmark = pytest.mark.anyio

PLAN = msgspec.to_builtins(maze(LEGAL).plan)


@pytest.fixture
def database(either_database):
    return either_database


def draft(live, value=PLAN, place=0, verb="design"):
    return request(Draft, prompt=live.table.prompts[place].number, action=Action(place, verb, value))


async def test_a_draft_is_secret_is_not_logged_and_is_used_by_another_server(store, monkeypatch):
    monkeypatch.setattr("clew.minotaur.game.Minotaur.clocks_for", lambda *_: 2)
    async with running_club(store) as club:
        live = await started(club, "minotaur", "Jo", "Kit", clock=1, options={"width": 5, "height": 5})
        before = live.table
        await live.save_draft("Jo", draft(live))
        assert live.table is before
    async with running_club(store) as club:
        live = await club.table(before.code)
        await until(lambda: live.table.match.position)
    assert live.table.match.mazes[1] == maze(LEGAL)
    assert {line.seat: line.details["source"] for line in live.view("Jo").play.story} == {
        0: "draft",
        1: "clew",
    }


@pytest.mark.parametrize(
    ("player", "details", "code"),
    [
        ("Kit", {}, "seat.not-yours"),
        ("Jo", {"verb": "roll"}, "game.no-draft"),
        ("Jo", {"value": "a maze"}, "unreadable.maze"),
        ("Jo", {"value": {"width": 6, "height": 6}}, "minotaur.table-size"),
    ],
)
async def test_a_draft_that_could_not_be_used_is_refused_at_once(club, player, details, code):
    live = await started(club, "minotaur", "Jo", "Kit", options={"width": 5, "height": 5})
    with pytest.raises(ClewError) as refused:
        await live.save_draft(player, draft(live, **details))
    assert refused.value.code == code


async def test_no_seen_card_is_lost_when_one_hosts_tables_draw_at_once(club, store):
    async with running_club(store) as other:
        tables = [await started(each, "enigma", "Jo", "Kit") for each in (club, other) * 6]
        await asyncio.gather(*(live.ask("Jo", act(live, "Jo", "ask")) for live in tables))
    seen = SeenCards({SEEN_CARDS_KEY: await store.document("Jo", SEEN_CARDS_KEY)})
    draws = seen.last_draws(live.table.match.riddle.card.key_bytes for live in tables)
    assert sorted(draws) == list(range(1, len(tables) + 1))


async def test_a_refused_first_request_leaves_no_table(club):
    with pytest.raises(ClewError, match="needs 2 players"):
        await club.open_table("Jo", "enigma", [request(Sit, name="Jo"), request(Start)])
    assert await club.summaries("Jo", 9) == []


async def test_a_table_that_opens_straight_into_a_game_has_a_long_code(club):
    first = [request(Sit, name="Jo"), request(Bot, level="easy")]
    tables = [
        await club.open_table("Jo", "enigma", requests) for requests in (first, [*first, request(Start)])
    ]
    assert [len(live.table.code) for live in tables] == [4, 12]


@pytest.mark.parametrize("entries", [0, 4, 9])
async def test_a_pruned_table_is_never_mixed_with_the_next_under_its_code(club, store, database, entries):
    old = await started(club, "enigma", "Jo", "Kit")
    code = old.table.code
    prune(database, days=-1, spared="challenge ")
    async with running_club(store) as other:
        await other.create_log(code, opening("Max", "minotaur"))
        new = await other.table(code)
        for _ in range(entries):
            await new.ask("Max", request(Configure, pace="fast"))
    with pytest.raises(MissingError, match="cleared away"):
        await old.ask("Jo", act(old, "Jo", "roll"))
    assert (await club.table(code)).table == new.table
