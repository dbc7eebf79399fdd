"""The ways in which a club turns a request away, beside those of a game."""

from clew.errors import ClewError


class MissingError(ClewError):
    """There is no such thing here."""


class DamagedError(ClewError):
    """A table's log cannot be replayed."""


class BusyError(ClewError):
    """There is too much to do just now. The same request may succeed later."""
