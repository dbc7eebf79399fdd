"""The riddle packs that a host keeps, and that nobody else may read or play."""

import time
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from clew.club.documents import EVERYONE
from clew.club.errors import MissingError
from clew.club.saved_items import SavedItems
from clew.enigma.cards import OwnPack
from clew.riddles.added_answers import added_answers_key, read_added_answers, with_added_answers
from clew.riddles.card import Card, read_cards
from clew.store import Store
from clew.table.entries import Player
from clew.table.requests import Configure
from clew.table.state import Table


class KeptPack(OwnPack, frozen=True):
    """A pack in its host's list."""

    saved: float = 0  #: In seconds since 1970. Release 1.0 stored none.
    link: str | None = None  #: The token of its link, while it is shared.
    earlier: tuple[str, ...] = ()  #: The keys that it had before its last edits. Tables may still play those.

    @property
    def keys(self) -> tuple[str, ...]:
        """Its key, and the earlier ones."""
        return (self.key, *self.earlier)


class StoredCards(NamedTuple):
    """The documents that hold a pack's cards. Reading a large one is work for a worker."""

    cards: bytes
    added_answers: bytes | None

    def read(self) -> list[Card]:
        """The cards, with the answers that were added in play."""
        added = read_added_answers(self.added_answers)
        return [with_added_answers(card, added) for card in read_cards(self.cards)]


_KIND = "packs"
_PACKS = SavedItems(_KIND, KeptPack, most=50)
#: The pack that a host removed last. A key alone must not bring one back: all at a table see the key.
_REMOVED = "removed-pack"
_EARLIER_KEYS = 20
#: A host's documents that hold a `KeptPack` have keys that start so.
KEPT_UNDER = f"{_KIND}/", _REMOVED


async def packs_of(store: Store, player: Player) -> list[KeptPack]:
    """A host's packs, latest first. One with no date has that of its document."""
    packs = await _PACKS.all(store, player)
    if not all(pack.saved for pack in packs):
        touched = await store.touched(player, f"{_KIND}/")
        packs = [replace(pack, saved=pack.saved or touched.get(f"{_KIND}/{pack.key}", 0)) for pack in packs]
    return sorted(packs, key=lambda pack: -pack.saved)


async def own_pack(store: Store, player: Player, key: str) -> KeptPack:
    """One of a host's packs. Raises `MissingError` for anyone else's."""
    for pack in await packs_of(store, player):
        if pack.key == key:
            return pack
    raise MissingError("saved.no-such-pack")


async def pack_that_had(store: Store, player: Player, key: str) -> KeptPack:
    """The host's pack that has a key, or else had it before an edit. Raises `MissingError` if none did."""
    if found := [pack for pack in await packs_of(store, player) if key in pack.keys]:
        return min(found, key=lambda pack: pack.key != key)
    raise MissingError("saved.no-such-pack")


async def stored_cards(store: Store, owner: Player, pack: KeptPack) -> StoredCards:
    """What is stored of a pack's cards."""
    cards = await store.document(EVERYONE, pack.document_key)
    if not cards:
        raise MissingError("saved.no-such-pack")
    return StoredCards(cards, await store.document(owner, added_answers_key(pack.key)))


async def keep_pack(store: Store, player: Player, pack: OwnPack, replaces: str | None = None) -> KeptPack:
    """Adds a pack to a host's list, dated now. It takes over the link of any that it replaces."""
    listed = {each.key: each for each in await packs_of(store, player)}
    before = [listed[key] for key in (replaces, pack.key) if key in listed]
    link = next((each.link for each in before if each.link), None)
    earlier = tuple(dict.fromkeys(key for each in before for key in each.keys if key != pack.key))
    kept = KeptPack(pack.key, pack.name, pack.cards, time.time(), link, earlier[:_EARLIER_KEYS])
    if replaces not in listed:
        return await update_pack(store, player, kept)
    await _PACKS.save(store, player, kept.key, kept, in_place_of=replaces)
    await store.remove(player, added_answers_key(kept.key))  # The edited cards hold those that are wanted.
    return kept


async def update_pack(store: Store, player: Player, pack: KeptPack) -> KeptPack:
    """Stores a pack's line of its host's list."""
    await _PACKS.save(store, player, pack.key, pack)
    return pack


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
    await _PACKS.put(store, player, key, pack)
    return pack


def cards_key(key: str) -> str:
    """How the keys of the shared documents that hold a pack's cards begin."""
    return OwnPack(key, "", 0).document_key


def key_at(table: Table) -> str | None:
    """The key of the pack that a table plays, if any."""
    return _key_in(table.settings.options.get("enigma"))


async def require_own_packs(
    store: Store, player: Player, requests: Iterable[object], table: Table | None = None
) -> None:
    """Refuses requests that bring another's pack to a table, where playing it would show its answers."""
    for request in requests:
        key = _key_in(request.options) if isinstance(request, Configure) else None
        if key is None or (table and key == key_at(table)):
            continue
        pack = await pack_that_had(store, player, key)
        if key != pack.key and not await store.touched(EVERYONE, cards_key(key)):  # It has been pruned.
            raise MissingError("saved.no-such-pack")


def _key_in(options: object) -> str | None:
    match options:
        case {"riddles": {"pack": {"key": str(key)}}}:
            return key
    return None
