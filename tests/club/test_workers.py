"""The order in which costly jobs run, and which are refused."""

import asyncio
from concurrent.futures import BrokenExecutor, Executor, Future
from types import SimpleNamespace

import pytest

from clew.club.errors import BusyError
from clew.club.live.bot_moves import choose_move
from clew.club.workers import Workers
from clew.table.handlers.bot_turns import BotTurn
from tests.club.clubs import started

pytestmark = pytest.mark.anyio


class HeldPool(Executor):
    """Each job runs until the test ends it. A job's name is its owner's initial, a capital if it is slow."""

    def __init__(self, size=2, most_waiting=64):
        self.workers = Workers(most_waiting, lambda: self, size)
        self.begun, self.callers = {}, {}

    def submit(self, work):
        return self.begun.setdefault(work(), Future())

    async def ask(self, names):
        for name in names.split():
            job = self.workers.run(str, name, owner=name[0].lower(), quick=name.islower())
            self.callers[name] = asyncio.create_task(job)
        await settle()

    async def end(self, names):
        for name in names.split():
            self.begun[name].set_result(name)
            await settle()

    @property
    def order(self):
        return " ".join(self.begun)

    @property
    def refused(self):
        failed = {name: call.exception() for name, call in self.callers.items() if call.done()}
        return [name for name, error in failed.items() if isinstance(error, BusyError)]


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


@pytest.fixture
async def held():
    pools = []
    yield lambda **options: pools.append(HeldPool(**options)) or pools[-1]
    for pool in pools:
        pool.workers.close()
    await settle()
    assert all(call.done() for pool in pools for call in pool.callers.values())


@pytest.mark.parametrize(("size", "order"), [(2, "A1 b1"), (4, "A1 A2 A3 b1")])
async def test_slow_jobs_leave_a_worker_for_quick_ones(held, size, order):
    pool = held(size=size)
    await pool.ask("A1 A2 A3 A4 A5 b1")
    assert pool.order == order
    await pool.end("b1")
    assert (pool.order, pool.callers["b1"].result()) == (order, "b1")


async def test_a_quick_job_passes_slow_ones_that_came_first(held):
    pool = held(size=3)
    await pool.ask("A1 A2 A3 b1 b2")
    await pool.end("A1")
    assert pool.order == "A1 A2 b1 b2"


async def test_quick_jobs_use_every_worker_but_do_not_starve_slow_ones(held):
    pool = held()
    await pool.ask("a1 a2 a3 a4 B1 B2")
    await pool.end("a1 a2 B1")
    assert pool.order == "a1 a2 B1 a3 B2"


async def test_owners_take_turns(held):
    pool = held()
    await pool.ask("A1 A2 A3 A4 B1 B2 C1")
    await pool.end("A1 A2 B1 C1 A3 B2")
    assert pool.order == "A1 A2 B1 C1 A3 B2 A4"


async def test_a_full_queue_refuses_the_owner_with_the_most_and_no_quick_job(held):
    pool = held(most_waiting=3)
    await pool.ask("A1 A2 A3 A4 A5 a1 a2")
    assert pool.refused == ["A5"]
    await pool.ask("B1 C1 D1")
    assert pool.refused == ["A3", "A4", "A5", "D1"]


async def test_a_job_given_up_keeps_its_worker_if_it_has_begun_and_otherwise_never_runs(held):
    pool = held()
    await pool.ask("A1 A2 A3")
    pool.callers["A1"].cancel()
    pool.callers["A2"].cancel()
    await settle()
    assert pool.order == "A1"
    await pool.end("A1")
    assert pool.order == "A1 A3"


async def test_waiting_jobs_outlive_a_dead_worker(held):
    pool = held()
    await pool.ask("A1 A2")
    pool.begun["A1"].set_exception(BrokenExecutor())
    await settle()
    assert (pool.refused, pool.order) == (["A1"], "A1 A2")


@pytest.mark.parametrize(
    ("game", "options", "level", "anyone_here", "quick"),
    [
        ("enigma", {}, "hard", True, True),
        ("enigma", {}, "easy", False, False),
        ("enigma", {"rows": 19}, "easy", True, True),
        ("enigma", {"rows": 19}, "hard", True, False),
        ("minotaur", {}, "hard", True, True),
        ("minotaur", {"width": 32, "height": 32}, "hard", True, False),
    ],
)
async def test_a_bot_is_quick_for_a_person_on_light_settings(club, game, options, level, anyone_here, quick):
    async def run(*_, owner, quick):
        return owner, quick

    table = (await started(club, game, "Jo", "Kit", options=options)).table
    turn = BotTurn(0, 0, table.prompts[0].number, level)
    asked = await choose_move(SimpleNamespace(run=run), club.store, table, turn, anyone_here)
    assert asked == (table.code if anyone_here else "unattended", quick)
