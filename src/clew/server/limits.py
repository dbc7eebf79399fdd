"""How much one address or one socket may ask for. A class of forty behind one address stays within."""

import math
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

from clew.club.errors import BusyError

Kind: TypeAlias = Literal[
    "messages", "requests", "wrong codes", "device codes", "new tables", "uploads", "costly jobs"
]


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: float
    each_second: float


RATES: Mapping[Kind, Rate] = {
    "messages": Rate(200, 100),  # For each socket. The rest are for each address.
    "requests": Rate(5_000, 300),
    "wrong codes": Rate(150, 0.2),
    "device codes": Rate(40, 0.1),  # Only wrong ones count.
    "new tables": Rate(300, 0.5),
    "uploads": Rate(1_000, 1),  # A large one counts once for each megabyte.
    "costly jobs": Rate(1_500, 40),
}
_NAMED_AS: Mapping[Kind, Kind] = {"device codes": "wrong codes"}
MOST_SOCKETS = 500
_ADDRESSES_REMEMBERED = 50_000
_WRONG_CODES_REMEMBERED = 32


class Bucket:
    """An allowance that is spent and slowly fills again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = time.monotonic()

    def wait_for(self, amount: float) -> float:
        """The seconds until that much is there, or all that the bucket holds."""
        now, (burst, each_second) = time.monotonic(), self._rate
        left = self._left + (now - self._at) * each_second
        self._left, self._at = burst if left > burst else left, now
        return 0 if self._left >= amount else (min(amount, burst) - self._left) / each_second

    def spend(self, amount: float) -> None:
        """Takes that much, there or not."""
        self._left -= amount


class Limits:
    """The limits of one server process, each times a scale."""

    def __init__(self, scale: float = 1) -> None:
        self.open_sockets = 0
        self.refusals: Counter[Kind] = Counter()
        self._scale = scale
        self._buckets: OrderedDict[tuple[Kind, str], Bucket] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._wrong_codes: deque[tuple[str, str]] = deque(maxlen=_WRONG_CODES_REMEMBERED)

    def bucket(self, kind: Kind) -> Bucket:
        """A full allowance of one kind."""
        return Bucket(Rate(*(figure * self._scale for figure in RATES[kind])))

    def check(self, kind: Kind, address: str, amount: float = 1) -> Bucket:
        """An address's allowance. Raises `BusyError` unless that much of it is left."""
        bucket = self._buckets[kind, address] = self._buckets.get((kind, address)) or self.bucket(kind)
        self._buckets.move_to_end((kind, address))
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        if wait := bucket.wait_for(amount):
            self.refusals[kind] += 1
            seconds = math.ceil(wait) + 1
            raise BusyError(
                "limit.reached", kind=_NAMED_AS.get(kind, kind).replace(" ", "_"), seconds=seconds
            )
        return bucket

    def spend(self, kind: Kind, address: str, amount: float = 1) -> None:
        """Counts something against an address, or raises `BusyError`."""
        self.check(kind, address, amount).spend(amount)

    def wrong_code(self, address: str, code: str) -> None:
        """Counts a guess at a code. One that a whole class has misread counts once."""
        if (address, code) not in self._wrong_codes:
            self.spend("wrong codes", address)
            self._wrong_codes.append((address, code))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        """Counts a socket for as long as it is open."""
        if self._sockets[address] >= MOST_SOCKETS * self._scale:
            raise BusyError("limit.screens")
        self._sockets[address] += 1
        self.open_sockets += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            self.open_sockets -= 1
            if not self._sockets[address]:
                del self._sockets[address]
