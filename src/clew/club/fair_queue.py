"""A bounded queue that no one owner can fill or hold up."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """Owners take turns, and each one's items keep their order."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._length = 0
        self._by_owner: dict[str, deque[T]] = {}  # In the order of their turns.

    def __len__(self) -> int:
        return self._length

    def add(self, owner: str, item: T) -> T | None:
        """Adds an item. If that is one too many, drops and returns the newest of the owner with the most."""
        self._by_owner.setdefault(owner, deque()).append(item)
        self._length += 1
        if self._length <= self._most:
            return None
        largest = max(self._by_owner, key=lambda other: (len(self._by_owner[other]), other == owner))
        dropped = self._by_owner[largest][-1]
        self.discard(largest, dropped)
        return dropped

    def pop(self) -> T:
        """Takes the oldest item of the owner whose turn it is. The queue must not be empty."""
        owner = next(iter(self._by_owner))
        items = self._by_owner.pop(owner)
        item = items.popleft()
        self._length -= 1
        if items:
            self._by_owner[owner] = items
        return item

    def discard(self, owner: str, item: T) -> None:
        """Removes an item if it is there."""
        items = self._by_owner.get(owner)
        if items and item in items:
            items.remove(item)
            self._length -= 1
            if not items:
                del self._by_owner[owner]
