"""The errors with which Clew refuses input."""

from typing import Any, Self

from clew.i18n import Message, say


class ClewError(Exception):
    """Input that Clew refuses. `code` is a key of the catalogue, and `params` are that message's arguments.

    What only a programmer reads, in `clew.lab` and in commands, may be an English sentence instead of a key.
    """

    def __init__(self, code: str = "", /, **params: Any) -> None:
        super().__init__(say(code, **params))
        self.code = code
        self.params = params
        self.event: int | None = None  #: In a record, the number of the event at fault.

    @classmethod
    def of(cls, message: Message) -> Self:
        """The error that says a message."""
        return cls(message.code, **message.params)

    @property
    def message(self) -> Message:
        """What the error says, for use inside another message."""
        return Message(self.code, self.params)


class MalformedError(ClewError):
    """The input cannot be read at all."""


class IllegalError(ClewError):
    """The input was read, and breaks a rule."""
