"""Deleting idle tables, once or for as long as a server runs."""

import asyncio
import logging

from clew.club.challenges.challenge import LISTED_PREFIX
from clew.club.results import fill_in_old_results
from clew.store import Store, StoreError

SECONDS_BETWEEN_PRUNINGS = 3600.0


async def prune(store: Store, days: int) -> int:
    """Deletes the tables with no move in that many days, but for challenge runs, and says how many."""
    await fill_in_old_results(store)
    return await store.prune(days, spared=LISTED_PREFIX)


async def keep_pruning(store: Store, days: int) -> None:
    """Prunes now, and then every hour."""
    while True:
        try:
            await prune(store, days)
        except StoreError as error:
            logging.getLogger("clew").warning("%s", error)
        await asyncio.sleep(SECONDS_BETWEEN_PRUNINGS)
