"""The ids of all the requests that a table has carried out, so that one that comes again changes nothing."""

from functools import lru_cache
from hashlib import blake2s
from typing import TypeAlias

from clew.table.entries import Player

#: Digests, end to end in blocks. Adding one copies only the last block, and a search is one scan of bytes.
RequestIds: TypeAlias = tuple[bytes, ...]

NO_IDS: RequestIds = (b"",)
_DIGEST_BYTES = 8
_BLOCK_BYTES = 4096


def has_id(ids: RequestIds, player: Player, request: str) -> bool:
    """Whether a player's request is among these."""
    digest = _digest(player, request)
    return any(digest in block for block in ids)


def with_id(ids: RequestIds, player: Player, request: str) -> RequestIds:
    """The ids, with one more."""
    digest = _digest(player, request)
    return (*ids[:-1], ids[-1] + digest) if len(ids[-1]) < _BLOCK_BYTES else (*ids, digest)


@lru_cache(maxsize=1)  # An id is looked for, and then added.
def _digest(player: Player, request: str) -> bytes:
    return blake2s(f"{player} {request}".encode(), digest_size=_DIGEST_BYTES).digest()
