"""Deleting cards that nobody needs. They are stored once, for all the hosts who keep the very same pack."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

import msgspec

from clew.club.documents import EVERYONE
from clew.club.packs.kept import KEPT_UNDER, KeptPack, cards_key
from clew.store import Store
from clew.table.entries import Player

#: An entry that gives a table a pack holds this, and the pack's key.
_PACK_IN_OPTIONS = b'"pack":{'
_KEY = re.compile(rb"[0-9a-f]{32}")


async def delete_hosts_cards(store: Store, player: Player, in_play: Collection[str | None]) -> None:
    """Deletes the cards of a host's packs, unless they are in play or another host keeps the very same."""
    unused = set[str]()
    for prefix in KEPT_UNDER:
        own = _packs_in((await store.documents(player, prefix)).values())
        unused.update(key for pack in own for key in pack.keys)
    if unused:
        unused.difference_update(key for pack in await _others_packs(store, player) for key in pack.keys)
    for key in unused.difference(in_play):
        await store.remove_under(EVERYONE, cards_key(key))


async def prune_cards(store: Store, before: int) -> None:
    """Deletes the cards that were stored before a time, but for those of kept packs and any in a log."""
    written = defaultdict[str, int](int)
    for name, touched in (await store.touched(EVERYONE, cards_key(""))).items():
        key = name.removeprefix(cards_key("")).partition("/")[0]
        written[key] = max(written[key], touched)
    unused = {key for key, touched in written.items() if touched < before}
    unused -= {pack.key for pack in await _others_packs(store, but=EVERYONE)}
    if unused:
        unused -= {key.decode() for key in await store.search_logs(_PACK_IN_OPTIONS, _KEY)}
    for key in unused:
        await store.remove_under(EVERYONE, cards_key(key), before)  # It may have been sent again meanwhile.


async def _others_packs(store: Store, but: Player) -> list[KeptPack]:
    return [pack for prefix in KEPT_UNDER for pack in _packs_in(await store.others_documents(but, prefix))]


def _packs_in(bodies: Iterable[bytes]) -> list[KeptPack]:
    return [msgspec.json.decode(body, type=KeptPack) for body in bodies]
