"""Looks over the tables in memory each second, and sends the notices that they owe.

No move waits for any of this. A notice is recorded beside the log before it is sent, so of several servers
one sends it, and a restart does not send it again.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec

from clew.club import club as rounds
from clew.club.club import Club
from clew.club.live.live_table import LiveTable
from clew.club.notices.delivery import Delivery
from clew.club.notices.owed import Notice, Record, owed, results
from clew.club.notices.subscriptions import subscribed_devices
from clew.club.notices.wording import payload
from clew.errors import ClewError
from clew.table.entries import Player
from clew.table.views.summary import Summary

_NOTE = "notices"
_SECONDS_KEPT = 7 * 86_400
#: On starting, a server looks again at the tables that were in use for this long before it stopped.
_SECONDS_BEFORE_A_STOP = 3_600


class _Situation(NamedTuple):
    """All about a table that bears on its notices. The store is read only when this changes."""

    owed: frozenset[Notice]
    seen: frozenset[Notice]  #: Results, for those who saw them.
    here: frozenset[Player]


class Notifier:
    """Sends the notices of one club."""

    def __init__(self, club: Club, contact: str) -> None:
        self.delivery = Delivery(club.store, contact)
        self._club = club
        self._settled: WeakKeyDictionary[LiveTable, _Situation] = WeakKeyDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Until it is cancelled."""
        self._spawn(self._load_interrupted_tables())
        try:
            while True:
                await asyncio.sleep(rounds.SECONDS_BETWEEN_ROUNDS)
                for live in self._club.live_tables:
                    await _logged(self._look_at(live))
                    await asyncio.sleep(0)  # Moves must not wait for a look at a thousand tables.
        finally:
            for task in self._tasks:
                task.cancel()
            self.delivery.close()

    async def _load_interrupted_tables(self) -> None:
        """Someone may have gone away as the last server stopped, from a table that nobody opens again."""
        for body in await self._club.store.latest_summaries(_SECONDS_BEFORE_A_STOP):
            with suppress(ClewError, msgspec.DecodeError):
                summary = msgspec.json.decode(body, type=Summary)
                for player in {*summary.waiting_for, *summary.applications}:
                    if await subscribed_devices(self._club.store, player):
                        await self._club.table(summary.code)

    async def _look_at(self, live: LiveTable) -> None:
        now, here = self._club.now(), frozenset(live.presence.screens)
        saw_it = here | live.saw_the_end
        seen = frozenset(notice for notice in results(live.table, now) if notice.player in saw_it)
        situation = _Situation(frozenset(owed(live.table, live.away, now)) - seen, seen, live.presence.here())
        if situation != self._settled.get(live) and not live.pruned:
            await self._settle(live, situation, now)
            self._settled[live] = situation

    async def _settle(self, live: LiveTable, situation: _Situation, now: int) -> None:
        store, code = self._club.store, live.table.code
        while True:
            version, body = await store.note(code, _NOTE)
            record = before = msgspec.json.decode(body, type=Record) if body else Record()
            for player in situation.here:
                record = record.after_return(player)
            for notice in situation.seen:
                record = record.after_seeing(notice)
            sending = list[tuple[Notice, str]]()
            for notice in sorted(situation.owed, key=lambda notice: notice.about, reverse=True):
                if record.allows(notice, now):
                    devices = await subscribed_devices(store, notice.player)
                    if devices or notice.kind == "result":  # A later subscription must not bring old results.
                        record = record.after_sending(notice, now)
                    sending += [(notice, device) for device in devices]
            if record == before or await store.put_note(
                code, _NOTE, version + 1, msgspec.json.encode(record)
            ):
                break
        for notice, device in sending:
            seconds = _SECONDS_KEPT if notice.deadline is None else (notice.deadline - now) // 1000
            message = partial(self._message, live, notice)
            self._spawn(self.delivery.deliver(device, code, min(seconds, _SECONDS_KEPT), message))

    def _message(self, live: LiveTable, notice: Notice, lang: str) -> bytes | None:
        """None if the table has moved on, or the player has come back, while the notice waited."""
        live = next((each for each in self._club.live_tables if each.table.code == live.table.code), live)
        away = (live.away | {notice.player}) - self._club.present_at(live.table.code)
        still_owed = {each[:3] for each in owed(live.table, away, self._club.now())}
        return payload(notice, live.table, lang) if notice[:3] in still_owed and not live.pruned else None

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _logged(work: Coroutine[None, None, None]) -> None:
    """A failure at one table or device must not end the others' notices."""
    try:
        with suppress(ClewError):  # The heartbeat reports a database in trouble.
            await work
    except Exception:
        logging.getLogger("clew").exception("A notice failed.")
