"""The errors with which a club refuses a request, beside those of a game."""

from clew.errors import ClewError


class MissingError(ClewError):
    """There is no such thing here."""


class PrunedError(MissingError):
    """A table in memory has been deleted from the store, by pruning or by its owner."""


class DamagedError(ClewError):
    """A table's log cannot be replayed."""


class BusyError(ClewError):
    """There is too much to do just now. The same request may succeed later."""
