"""A pack stored as an index and pages, from which a draw reads one page and decodes one card."""

from collections import defaultdict
from collections.abc import MutableMapping
from io import BytesIO
from random import Random
from typing import NamedTuple, Self, TypeAlias

from msgspec import Raw, Struct, msgpack

from clew.riddles.card import Card, CardLevel, read_cards
from clew.riddles.seen import PAGES, SeenCards

_ANY_LEVEL = "any"

#: Each card's key and level, and its line of the pack as MessagePack.
_Page: TypeAlias = list[tuple[bytes, CardLevel | None, Raw]]


class _Index(Struct):
    counts: dict[str, list[int]]  #: For any level and each that the pack has, the cards on each page.
    format: int = 1


class _Progress(Struct):
    """How far a host has got on each page. Another deck may have drawn the same cards since."""

    unseen: list[int]  #: At most so many cards are unseen.
    oldest: list[int]  #: No card was last given by an earlier draw than this.


class _Entry(NamedTuple):
    last_draw: int
    line: Raw

    def card(self) -> Card:
        return read_cards(msgpack.decode(self.line, type=bytes))[0]


def index_key(pack_key: str) -> str:
    """The key of a pack's index, given that of the document with all its cards."""
    return f"{pack_key}/index"


def page_key_of(pack_key: str, card: Card) -> str:
    """The key of the page on which a card would be."""
    return _page_key(pack_key, card.key_bytes[0])


def card_on_page(page: bytes, like: Card) -> Card | None:
    """A page's card that asks the same as another, if it has one."""
    lines = (line for key, _, line in msgpack.decode(page, type=_Page) if key == like.key_bytes)
    return next((_Entry(0, line).card() for line in lines), None)


def paged(pack_key: str, cards: bytes) -> dict[str, bytes]:
    """The index and pages of what `write_cards` gave, by key. They must be stored all or none."""
    pages: defaultdict[int, _Page] = defaultdict(list)
    counts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * PAGES)
    for line in BytesIO(cards):
        [card] = read_cards(line)
        number = card.key_bytes[0]
        pages[number].append((card.key_bytes, card.level, Raw(msgpack.encode(line))))
        for level in {_ANY_LEVEL, card.level or _ANY_LEVEL}:
            counts[level][number] += 1
    documents = {_page_key(pack_key, number): msgpack.encode(pages.pop(number)) for number in sorted(pages)}
    return {**documents, index_key(pack_key): msgpack.encode(_Index(counts), order="sorted")}


class PagedDeck:
    """A `Deck` of a stored pack, for the length of one draw.

    The host's progress says which page to read. If it proves out of date, it is corrected and asked again.
    """

    def __init__(
        self, documents: MutableMapping[str, bytes], pack_key: str, level: str, counts: list[int]
    ) -> None:
        self._documents = documents
        self._pack_key = pack_key
        self._level = level
        self._counts = counts
        self._progress_key = f"progress/{level}/{pack_key}"
        body = documents.get(self._progress_key)
        self._progress = msgpack.decode(body, type=_Progress) if body else _Progress(counts[:], [0] * PAGES)

    @classmethod
    def open(
        cls, documents: MutableMapping[str, bytes], pack_key: str, level: CardLevel | None
    ) -> Self | None:
        """A pack's cards of a level, or all of them if it has none such. None if there is no such pack.

        A pack that release 1.0 stored has no pages yet, and gets them now.
        """
        if index_key(pack_key) not in documents:
            if not (cards := documents.get(pack_key)):
                return None
            documents.update(paged(pack_key, cards))
        counts = msgpack.decode(documents[index_key(pack_key)], type=_Index).counts
        chosen = level if level and level in counts else _ANY_LEVEL
        return cls(documents, pack_key, chosen, counts[chosen])

    def random_unseen(self, seen: SeenCards, rng: Random) -> Card | None:
        """A random card that has not been seen, if there is one. The caller must mark it as seen."""
        while any(self._progress.unseen):
            [number] = rng.choices(range(PAGES), self._progress.unseen)
            if unseen := [entry for entry in self._read_page(number, seen) if not entry.last_draw]:
                self._progress.unseen[number] -= 1
                self._write_progress()
                return rng.choice(unseen).card()
        return None

    def least_recent(self, seen: SeenCards) -> tuple[int, Card]:
        """The number of the draw that gave the oldest card, and that card."""
        oldest = self._progress.oldest
        numbers = [number for number, count in enumerate(self._counts) if count]
        while True:
            number = min(numbers, key=oldest.__getitem__)
            expected = oldest[number]
            entry = min(self._read_page(number, seen), key=lambda entry: entry.last_draw)
            if entry.last_draw <= expected:
                return entry.last_draw, entry.card()

    def _read_page(self, number: int, seen: SeenCards) -> list[_Entry]:
        """A page's cards of this deck's level. It also brings the progress on that page up to date."""
        page = msgpack.decode(self._documents[_page_key(self._pack_key, number)], type=_Page)
        lines = {key: line for key, level, line in page if self._level in (_ANY_LEVEL, level)}
        draws = seen.last_draws(lines)
        self._progress.unseen[number], self._progress.oldest[number] = draws.count(0), min(draws)
        self._write_progress()
        return list(map(_Entry, draws, lines.values()))

    def _write_progress(self) -> None:
        self._documents[self._progress_key] = msgpack.encode(self._progress)


def _page_key(pack_key: str, number: int) -> str:
    return f"{pack_key}/{number:02x}"
