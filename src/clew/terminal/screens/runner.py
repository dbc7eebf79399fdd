"""Runs requests, slow jobs and bots' turns for a screen, so that only one uses the table at a time."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from textual.screen import Screen
from textual.worker import Worker

from clew.errors import ClewError
from clew.table.handlers.play import StaleError
from clew.terminal.save import SaveError
from clew.terminal.sitting import Sitting

T = TypeVar("T")


class Runner:
    """After each thing that it runs, it calls `on_done` with the refusal, if there was one.

    It ends the app if the game cannot be saved, or if a player's own bot fails.
    """

    def __init__(
        self, screen: Screen[Any], sitting: Sitting, on_done: Callable[[ClewError | None], None]
    ) -> None:
        self._screen, self._sitting, self._on_done = screen, sitting, on_done
        self._table_lock = asyncio.Lock()  #: Keeps a bot from moving while a thread uses the table.
        self._bots: Worker[None] | None = None  #: While they are playing.
        self.busy = False  #: Whether a slow job is running.
        self.waiting = ""  #: What to show meanwhile.

    def run(self, request: Callable[[], None]) -> None:
        """Runs something quick, at once."""
        with self._reporting():
            request()

    def run_in_thread(
        self, waiting: str, job: Callable[[], T], then: Callable[[T], None] | None = None
    ) -> None:
        """Runs a slow job while the bots wait, and passes its result on."""

        async def run() -> None:
            with self._reporting():
                try:
                    async with self._table_lock:
                        result = await asyncio.to_thread(job)
                finally:
                    self.busy, self.waiting = False, ""
                if then and self._screen.app.is_running:
                    then(result)

        self.busy, self.waiting = True, waiting
        self._screen.run_worker(run())

    def start_bots(self) -> None:
        """Has the bots play for as long as one is due, unless they are playing already."""
        if self._bots is None and self._sitting.next_bot_turn():
            self._bots = self._screen.run_worker(self._play_bots)

    async def _play_bots(self) -> None:
        app, sitting = self._screen.app, self._sitting
        while app.return_code is None and (due := sitting.next_bot_turn()):
            turn, seconds = due
            try:
                action, _ = await asyncio.gather(
                    asyncio.to_thread(sitting.choose_bot_action, turn), asyncio.sleep(seconds)
                )
            except ClewError as error:
                app.exit(error.message, return_code=2)
                return
            async with self._table_lock:
                with self._reporting(), suppress(StaleError):
                    sitting.play_bot_action(turn, action)
        self._bots = None

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        refusal = None
        try:
            yield
        except SaveError as error:
            self._screen.app.exit(error.message, return_code=2)
        except ClewError as error:
            refusal = error
        if self._screen.app.is_running:  # A thread may finish while the screen is being taken down.
            self._on_done(refusal)
