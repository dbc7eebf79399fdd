"""What a player's results add up to."""

import shutil
from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from clew.club.challenges.challenge import find
from clew.club.challenges.publishing import published_by
from clew.club.history.page import history_of
from clew.club.results import as_row, fill_in_old_results, latest_games, results_of
from clew.club.workers import OwnedWorkers
from clew.store import Store
from clew.table.requests import Resign
from clew.table.views.results import Placing, Result
from tests.club.clubs import act, request, running_club, started
from tests.club.test_results import RELEASED

pytestmark = pytest.mark.anyio

NOON = 1_780_315_200  # On 1 June 2026, in UTC.
_NUMBERS = count()


@pytest.fixture
def database(either_database):
    return either_database


def seat(name, place, player=None, bot=None, **figures):
    return Placing(name, None if bot else player or f"id-{name}", bot, place, place == 1, figures)


def game(*seats, ended=None, reason="out", **more):
    number = next(_NUMBERS)
    return Result(f"T{number}", 0, 1, ended or NOON + number, "enigma", "classic", reason, seats, **more)


async def history(club, *results, player="id-Jo", zone="UTC", skip=0):
    await club.store.backfill_results([], list(map(as_row, results)))
    return await history_of(club.store, OwnedWorkers(club.workers, "", False), player, zone, skip)


def records(opponents):
    return [(each.name or each.bot, each.ahead, each.level, each.behind) for each in opponents]


async def test_a_friend_is_one_person_under_any_name_and_two_of_one_name_are_two(club):
    found = await history(
        club,
        game(seat("Jo", 1), seat("Kit", 2)),
        game(seat("Jo", 2), seat("Kitty", 1, "id-Kit")),
        game(seat("Jo", 2), seat("Kit", 2, "id-another"), seat("Max", 1)),
    )
    assert records(found.friends) == [("Kitty", 1, 0, 1), ("Kit", 0, 1, 0), ("Max", 0, 0, 1)]
    assert b"id-" not in msgspec.json.encode(found)


async def test_browsers_that_were_joined_are_one_person(club):
    for device, other in (("id-Kit", "id-phone"), ("id-Jo", "id-tablet")):
        await club.store.players.add_code(device, device, "", 60)
        await club.store.players.join(device, other, "", lambda *_: {})
    found = await history(
        club, game(seat("Jo", 1), seat("Kit", 2)), game(seat("Me", 1, "id-tablet"), seat("K", 2, "id-phone"))
    )
    assert records(found.friends) == [("K", 2, 0, 0)]


async def test_at_a_shared_device_you_are_the_seat_with_your_usual_name(club):
    found = await history(
        club,
        game(seat("Jo", 1, solved=1), seat("Talos", 2, bot="easy")),
        game(seat("Tom", 1, "id-Jo", solved=5), seat("Jo", 2, solved=2)),
    )
    assert (records(found.friends), found.solved) == ([("Tom", 0, 0, 1)], 3)
    assert [(day.games, day.wins) for day in found.days] == [(2, 1)]


async def test_several_bots_of_a_level_are_one_opponent(club):
    bots = seat("A", 1, bot="easy"), seat("B", 3, bot="easy"), seat("C", 4, bot="hard")
    assert records((await history(club, game(seat("Jo", 2), *bots))).bots) == [
        ("easy", 0, 0, 1),
        ("hard", 1, 0, 0),
    ]


async def test_only_games_that_you_played_out_against_someone_are_counted(club):
    found = await history(
        club,
        game(seat("Jo", None), seat("Kit", None), reason="stopped"),
        game(seat("Jo", 1)),
        game(seat("Jo", 1), seat("Talos", 2, bot="easy"), practice=True),
        game(seat("Kit", 1), seat("Max", 2), owners=frozenset(["id-Jo"])),
    )
    assert (found.days, found.friends, found.bots, found.listed) == ([], [], [], 2)


async def test_practice_does_not_crowd_games_out_of_the_latest(club):
    results = [game(seat("Jo", 1), practice=number >= 3) for number in range(12)]
    await history(club, *results)
    assert await latest_games(club.store, "id-Jo", 2) == [results[2], results[1]]
    assert len(await latest_games(club.store, "id-Jo", 5)) == 3


async def test_days_follow_the_players_clock(club):
    found = await history(club, game(seat("Jo", 1), seat("Kit", 2), ended=NOON), zone="Pacific/Kiritimati")
    assert [day.day for day in found.days] == ["2026-06-02"]


async def test_the_best_run_of_each_size_has_the_fewest_turns(club):
    runs = [(9, 30), (6, 12), (9, 21), (9, 25)]
    found = await history(
        club, *(game(seat("Jo", 1, width=n, height=n, turns=t, knockbacks=0)) for n, t in runs)
    )
    assert [(run.width, run.turns, run.finishes) for run, _ in found.runs] == [(6, 12, 1), (9, 21, 3)]


async def test_games_come_a_page_at_a_time_and_say_if_their_table_has_gone(club):
    live = await started(club, "enigma", "id-Jo", "Kit")
    await live.ask("Kit", request(Resign, seat_id=live.table.seats[1].id))
    old = [game(seat("Jo", 1), seat("Kit", 2), ended=1 + day) for day in range(20)]
    same_code = replace(old.pop(), code=live.table.code)
    first = await history(club, *old, same_code)
    assert [each.pruned for each in first.games] == [False, *[True] * 19]
    assert [each.ended for each in (await history(club, skip=20)).games] == [1]


async def test_solved_riddles_are_counted_also_in_a_result_that_was_stored_without_them(club):
    live = await started(club, "enigma", "Jo", "Kit")
    await live.ask("Jo", act(live, "Jo", "ask"))
    await live.ask("Jo", act(live, "Jo", "say"))
    await live.ask("Kit", act(live, "Kit", "right"))
    await live.ask("Kit", request(Resign, seat_id=live.table.seats[1].id))
    [result] = await results_of(club.store, "Jo")
    assert [each.figures for each in result.seats] == [{"solved": 1}, {"solved": 0}]
    bare = replace(result, seats=tuple(replace(each, figures=None) for each in result.seats))
    await club.store.rewrite_results([as_row(bare)])
    found = await history(club, replace(bare, code="GONE"), player="Jo")
    assert (found.solved, found.uncounted, found.counting, found.days[0].wins) == (1, 1, False, 2)
    assert result in await results_of(club.store, "Jo")


async def test_what_release_1_0_stored_counts_and_its_challenge_is_open(tmp_path):
    store = Store(str(shutil.copy(RELEASED, tmp_path)))
    async with running_club(store) as club:
        await fill_in_old_results(store)
        results = [msgspec.json.decode(body, type=Result) for body in await store.results_under("")]
        players = {player for each in results if not each.practice for player in each.players}
        pages = [await history(club, player=player) for player in players]
        assert all(page.listed and not page.uncounted and not page.games[0].pruned for page in pages)
        assert any(page.runs for page in pages)
        designers = {(await find(club, key)).designer for key in await store.documents("challenges", "")}
        listed = [each for designer in designers - {None} for each in await published_by(club, designer, 9)]
        assert not any(each.closed or each.title for each in listed)
    store.close()
