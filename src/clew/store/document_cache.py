"""A cache of the small documents that were last written, so that the next move need not read them."""

from typing import TypeAlias

Name: TypeAlias = tuple[str, str]

_MOST = 2_000
_LARGEST = 8_000


class DocumentCache:
    """Documents by owner and key. While another server may write them too, it holds none."""

    def __init__(self) -> None:
        self._bodies: dict[Name, bytes] = {}
        self._enabled = False

    def set_enabled(self, enabled: bool) -> None:
        """Turns the cache on, which is safe only while this is the only server, or empties it."""
        self._enabled = enabled
        if not enabled:
            self.clear()

    def clear(self) -> None:
        """Drops every document."""
        self._bodies.clear()

    def get(self, name: Name) -> bytes | None:
        """A document, if it is known."""
        return self._bodies.get(name)

    def put(self, name: Name, body: bytes | None) -> None:
        """Caches a document, or with None drops it from the cache."""
        self._bodies.pop(name, None)
        if self._enabled and body and len(body) <= _LARGEST:
            self._bodies[name] = body
        if len(self._bodies) > _MOST:
            del self._bodies[next(iter(self._bodies))]
