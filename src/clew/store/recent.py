"""The small documents that were last committed with entries, so that the next move need not read them."""

from typing import TypeAlias

Name: TypeAlias = tuple[str, str]

_MOST = 2_000
_LARGEST = 8_000


class Recent:
    """Documents by owner and key. While another server may write them too, it holds none."""

    def __init__(self) -> None:
        self._bodies: dict[Name, bytes] = {}
        self._alone = False

    def trust(self, alone: bool) -> None:
        """Says whether this is the only server now."""
        self._alone = alone
        if not alone:
            self._bodies.clear()

    def get(self, name: Name) -> bytes | None:
        """A document, if it is known."""
        return self._bodies.get(name)

    def note(self, name: Name, body: bytes | None) -> None:
        """Says what a document now holds, or with None that only the database knows."""
        self._bodies.pop(name, None)
        if self._alone and body and len(body) <= _LARGEST:
            self._bodies[name] = body
        if len(self._bodies) > _MOST:
            del self._bodies[next(iter(self._bodies))]
