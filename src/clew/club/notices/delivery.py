"""Getting one notice to one device: the shared key, threads to send in, and what each answer means."""

import asyncio
import importlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from clew.club.documents import EVERYONE
from clew.club.notices.subscriptions import service_of, subscription_of, unsubscribe
from clew.store import Store

if TYPE_CHECKING:
    from clew.club.notices.sending import Sender

#: Apple refuses a contact at localhost or at a name that cannot exist. This one is reserved, and does.
DEFAULT_CONTACT = "mailto:clew@example.com"
#: The waits before each further try, where the service names none.
SECONDS_BEFORE_RETRIES = 10.0, 60.0, 600.0
_KEY = "push-key"
_GONE = 404, 410
_TOO_MANY = 429


class Delivery:
    """A slow service holds up only these threads."""

    def __init__(self, store: Store, contact: str) -> None:
        self._store = store
        self._contact = contact
        self._threads = ThreadPoolExecutor(8, "clew-push")
        self._sender: Sender | None = None
        self._held_until: dict[str, float] = {}  # By device.

    def close(self) -> None:
        """Drops the messages that wait for a thread."""
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def sender(self) -> "Sender":
        """The first server that needs a key stores one, and all the others use it."""
        if self._sender is None:
            sending = await asyncio.to_thread(importlib.import_module, "clew.club.notices.sending")
            while (key := await self._store.document(EVERYONE, _KEY)) is None:
                await self._store.put(EVERYONE, _KEY, sending.new_key(), replace=False)
            self._sender = sending.Sender(key, self._contact)
        return self._sender

    async def deliver(
        self, device: str, subject: str, seconds: int, message: Callable[[str], bytes | None]
    ) -> None:
        """Tries for at most so many seconds. `message` takes a language, and gives None once it is stale."""
        sender, loop, end = await self.sender(), asyncio.get_running_loop(), time.monotonic() + seconds
        for pause in *SECONDS_BEFORE_RETRIES, 0:
            if (held_until := self._held_until.get(device, 0)) > end:
                return
            await asyncio.sleep(max(0, held_until - time.monotonic()))
            subscription = await subscription_of(self._store, device)
            if subscription is None or (body := message(subscription.lang)) is None:
                return
            left = max(1, round(end - time.monotonic()))
            status, asked = await loop.run_in_executor(
                self._threads, sender.send, subscription, body, subject, left
            )
            if status in _GONE:
                if await subscription_of(self._store, device) == subscription:
                    await unsubscribe(self._store, device)
                return
            if status is None or status >= 300:
                service = service_of(subscription.endpoint)
                logging.getLogger("clew").warning(
                    "%s did not take a notice: %s", service, status or "no answer"
                )
            if status is not None and status != _TOO_MANY and status < 500:
                return
            self._hold(device, pause if asked is None else asked)

    def _hold(self, device: str, seconds: float) -> None:
        now = time.monotonic()
        self._held_until = {each: until for each, until in self._held_until.items() if until > now}
        self._held_until[device] = now + seconds
