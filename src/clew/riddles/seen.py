"""Which cards a host has seen and in what order, stored in pages so that a draw reads only a few."""

import re
from collections.abc import Iterable, MutableMapping
from functools import cache
from typing import TypeAlias

from msgspec import Struct, msgpack

from clew.riddles.builtin import originals

#: The key of the host's document that counts their draws and holds the built-in cards among them.
SEEN_CARDS_KEY = "seen-cards"
#: A card's page is the first byte of its key, both here and in a stored pack.
PAGES = 256
#: A full page forgets its oldest card. The first fills at about 90,000 cards in all.
MOST_ON_A_PAGE = 400

#: By card key, the number of the draw that last gave it, from 1.
Draws: TypeAlias = dict[bytes, int]


class _Head(Struct):
    format: int = 1
    draws: int = 0
    builtin: Draws = {}


class SeenCards:
    """One host's seen cards, for the length of one draw. Built-in cards need only `SEEN_CARDS_KEY`.

    Every draw rewrites that document, so of two that overlap only one can be committed.
    """

    def __init__(self, documents: MutableMapping[str, bytes]) -> None:
        self._documents = documents
        self._pages: dict[int, Draws] = {}
        body = documents.get(SEEN_CARDS_KEY, b"")
        if body.isascii():
            self._head = _Head()
            self._upgrade(body.decode())
        else:
            self._head = msgpack.decode(body, type=_Head)

    def last_draws(self, keys: Iterable[bytes]) -> list[int]:
        """For each card, the number of the draw that last gave it, or 0 if it is unseen."""
        builtin, head = _builtin_keys(), self._head.builtin
        return [(head if key in builtin else self._page(key[0])).get(key, 0) for key in keys]

    def add(self, key: bytes) -> None:
        """Stores that a card has just been drawn."""
        self._head.draws += 1
        if key in _builtin_keys():
            self._head.builtin[key] = self._head.draws
        else:
            self._page(key[0])[key] = self._head.draws
            self._write_page(key[0])
        self._documents[SEEN_CARDS_KEY] = msgpack.encode(self._head)

    def include(self, other: "SeenCards") -> None:
        """Stores that all which another host has seen is seen. No card's last draw gets earlier."""
        self._head.draws = max(self._head.draws, other._head.draws)
        _keep_latest(self._head.builtin, other._head.builtin)
        for number in range(PAGES):
            if page := other._page(number):
                _keep_latest(self._page(number), page)
                self._write_page(number)
        self._documents[SEEN_CARDS_KEY] = msgpack.encode(self._head)

    def _page(self, number: int) -> Draws:
        if number not in self._pages:
            body = self._documents.get(_page_key(number))
            self._pages[number] = msgpack.decode(body, type=Draws) if body else {}
        return self._pages[number]

    def _write_page(self, number: int) -> None:
        page = self._pages[number]
        while len(page) > MOST_ON_A_PAGE:
            del page[min(page, key=page.__getitem__)]
        self._documents[_page_key(number)] = msgpack.encode(page)

    def _upgrade(self, text: str) -> None:
        """Takes over what release 1.0 stored: every key in hex, oldest first. It reads no page."""
        builtin = _builtin_keys()
        for key in map(bytes.fromhex, re.findall("[0-9a-f]{10}", text)):
            self._head.draws += 1
            page = self._head.builtin if key in builtin else self._pages.setdefault(key[0], {})
            page[key] = self._head.draws
        for number in self._pages:
            self._write_page(number)


def _keep_latest(draws: Draws, more: Draws) -> None:
    draws.update({key: max(draw, draws.get(key, 0)) for key, draw in more.items()})


def _page_key(number: int) -> str:
    return f"{SEEN_CARDS_KEY}/{number:02x}"


@cache
def _builtin_keys() -> frozenset[bytes]:
    return frozenset(card.key_bytes for card in originals().values())
