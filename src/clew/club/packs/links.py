"""Sharing a pack by a link. Its token has nothing to do with the pack's key, which all at a table see."""

import secrets

from msgspec.structs import replace

from clew.club.documents import EVERYONE
from clew.club.errors import MissingError
from clew.club.packs.kept import KeptPack, own_pack, packs_of, update_pack
from clew.store import Store
from clew.table.entries import Player


async def share_pack(store: Store, player: Player, key: str) -> KeptPack:
    """Gives a pack a link, unless it has one."""
    pack = await own_pack(store, player, key)
    if pack.link:
        return pack
    token = secrets.token_hex(16)
    await store.put(EVERYONE, _owner_key(token), player.encode())
    return await update_pack(store, player, replace(pack, link=token))


async def unshare_pack(store: Store, player: Player, key: str) -> KeptPack:
    """Ends a pack's link for good."""
    pack = await own_pack(store, player, key)
    if pack.link:
        await store.remove(EVERYONE, _owner_key(pack.link))
    return await update_pack(store, player, replace(pack, link=None))


async def unshare_all(store: Store, player: Player) -> None:
    """Ends the links of all of a host's packs."""
    for pack in await packs_of(store, player):
        if pack.link:
            await store.remove(EVERYONE, _owner_key(pack.link))


async def shared_pack(store: Store, token: str) -> tuple[Player, KeptPack]:
    """The pack that a link leads to, with its owner."""
    if sharer := await store.document(EVERYONE, _owner_key(token)):
        owner = await store.players.current_id(sharer.decode())
        while forwarded := await store.document(owner, forwarded_key(token)):
            token = forwarded.decode()
        for pack in await packs_of(store, owner):
            if pack.link == token:
                return owner, pack
    raise MissingError("saved.no-such-link")


def forwarded_key(token: str) -> str:
    """The key of a host's document that names the link for which this one now stands."""
    return f"forwarded-links/{token}"


def _owner_key(token: str) -> str:
    return f"pack-link/{token}"
