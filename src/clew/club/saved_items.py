"""What a player has saved for use at any table, such as mazes and packs."""

from typing import Generic, TypeVar

import msgspec

from clew.club.errors import MissingError
from clew.errors import IllegalError
from clew.store import Store
from clew.table.entries import Player

T = TypeVar("T")


class SavedItems(Generic[T]):
    """One kind of saved item. Each player may save a limited number, each under a key."""

    def __init__(self, kind: str, shape: type[T], most: int) -> None:
        self._kind = kind
        self._shape = shape
        self._most = most

    async def all(self, store: Store, player: Player) -> list[T]:
        """What a player has saved, latest first."""
        kept = await store.documents(player, f"{self._kind}/")
        return [msgspec.json.decode(body, type=self._shape) for body in kept.values()]

    async def get(self, store: Store, player: Player, key: str) -> T:
        """The one with that key. Raises `MissingError` if the player has none."""
        kept = await store.documents(player, f"{self._kind}/")
        if (body := kept.get(f"{self._kind}/{key}")) is None:
            raise MissingError("saved.missing")
        return msgspec.json.decode(body, type=self._shape)

    async def save(
        self, store: Store, player: Player, key: str, item: T, in_place_of: str | None = None
    ) -> None:
        """Saves one more, or replaces the one with that key, and any that it is in place of."""
        kept = await store.documents(player, f"{self._kind}/")
        if len(kept) >= self._most and f"{self._kind}/{in_place_of or key}" not in kept:
            raise IllegalError("saved.too-many", most=self._most, kind=self._kind)
        await self.put(store, player, key, item)
        if in_place_of and in_place_of != key:
            await self.remove(store, player, in_place_of)

    async def put(self, store: Store, player: Player, key: str, item: T) -> None:
        """Saves one, whatever the limit. Joined browsers may have brought a player past it."""
        await store.put(player, f"{self._kind}/{key}", msgspec.json.encode(item))

    async def remove(self, store: Store, player: Player, key: str) -> None:
        """Deletes one."""
        await store.remove(player, f"{self._kind}/{key}")
