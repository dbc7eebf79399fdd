"""The riddle packs that a host keeps, each with its date."""

import time

import msgspec
from msgspec.structs import replace

from clew.club.errors import MissingError
from clew.club.saved_items import SavedItems
from clew.enigma.cards import OwnPack
from clew.store import Store
from clew.table.entries import Player


class KeptPack(OwnPack, frozen=True):
    """A pack in its host's list."""

    saved: float = 0  #: In seconds since 1970. Release 1.0 stored none.


_KIND = "packs"
_PACKS = SavedItems(_KIND, KeptPack, most=50)
#: The pack that a host removed last. A key alone must not bring one back: all at a table see the key.
_REMOVED = "removed-pack"


async def packs_of(store: Store, player: Player) -> list[KeptPack]:
    """A host's packs, latest first. One with no date has that of its document."""
    packs = await _PACKS.all(store, player)
    if not all(pack.saved for pack in packs):
        touched = await store.touched(player, f"{_KIND}/")
        packs = [replace(pack, saved=pack.saved or touched.get(f"{_KIND}/{pack.key}", 0)) for pack in packs]
    return sorted(packs, key=lambda pack: -pack.saved)


async def keep_pack(store: Store, player: Player, pack: OwnPack) -> KeptPack:
    """Adds a pack to a host's list, dated now."""
    kept = KeptPack(pack.key, pack.name, pack.cards, time.time())
    await _PACKS.save(store, player, kept.key, kept)
    return kept


async def remove_pack(store: Store, player: Player, key: str) -> None:
    """Takes a pack off a host's list. It can be restored until they remove another."""
    for pack in await packs_of(store, player):
        if pack.key == key:
            await store.put(player, _REMOVED, msgspec.json.encode(pack))
            await _PACKS.remove(store, player, key)


async def restore_pack(store: Store, player: Player, key: str) -> KeptPack:
    """Puts back the pack that a host removed last, with its date."""
    body = await store.document(player, _REMOVED)
    if body is None or (pack := msgspec.json.decode(body, type=KeptPack)).key != key:
        raise MissingError("saved.no-such-pack")
    await _PACKS.save(store, player, key, pack)
    return pack
