"""The ids of all the requests that a table has carried out, so that one that comes again changes nothing."""

from functools import lru_cache
from hashlib import blake2s
from typing import TypeAlias

from clew.table.entries import Player

#: Digests, end to end in blocks. Each has its block by its first byte, so only that is searched or copied.
RequestIds: TypeAlias = tuple[bytes, ...]

_BLOCKS = 16
_DIGEST_BYTES = 8
NO_IDS: RequestIds = (b"",) * _BLOCKS


def has_id(ids: RequestIds, player: Player, request: str) -> bool:
    """Whether a player's request is among these."""
    digest = _digest(player, request)
    return digest in ids[digest[0] % _BLOCKS]


def with_id(ids: RequestIds, player: Player, request: str) -> RequestIds:
    """The ids, with one more."""
    digest, blocks = _digest(player, request), list(ids)
    blocks[digest[0] % _BLOCKS] += digest
    return tuple(blocks)


@lru_cache(maxsize=1)  # An id is looked for, and then added.
def _digest(player: Player, request: str) -> bytes:
    return blake2s(f"{player} {request}".encode(), digest_size=_DIGEST_BYTES).digest()
