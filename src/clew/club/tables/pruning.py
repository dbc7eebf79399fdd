"""Deleting idle tables and unused packs, once or for as long as a server runs."""

import asyncio
import logging
import time

from clew.club.challenges.challenge import LISTED_PREFIX, OWNER
from clew.club.packs.unused import prune_cards
from clew.club.results import fill_in_old_results
from clew.store import Store, StoreError
from clew.store.maintenance import Spared

SECONDS_BETWEEN_PRUNINGS = 3600.0


async def prune(store: Store, days: int) -> int:
    """Deletes the tables with no move in that many days, and says how many. Runs on a challenge's board stay.

    Then it deletes the cards of packs that are as old, and that nobody keeps and no table has played.
    """
    await fill_in_old_results(store)
    pruned = await store.prune(days, Spared(LISTED_PREFIX, OWNER))
    await prune_cards(store, before=int(time.time()) - days * 86_400)
    return pruned


async def keep_pruning(store: Store, days: int) -> None:
    """Prunes now, and then every hour."""
    while True:
        try:
            await prune(store, days)
        except StoreError as error:
            logging.getLogger("clew").warning("%s", error)
        await asyncio.sleep(SECONDS_BETWEEN_PRUNINGS)
