"""The one kind of WebSocket frame that a move needs: a whole text message (RFC 6455, section 5.2).

The websockets library takes several times as long over one. Every other kind is left to it.
"""

from websockets import frames

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTES, _EIGHT_BYTES = 126, 127  # In place of a length, these say how long the length is.


def text_frame(text: bytes) -> bytes:
    """A message as a server sends it."""
    size = len(text)
    if size < _TWO_BYTES:
        return b"\x81%c%b" % (size, text)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)


def first_frame(data: bytes) -> tuple[int, bytes | None]:
    """The bytes that a client's first frame takes, or 0 if its head is cut short, and its text.

    There is a text only if the frame is a whole text message, and is all here.
    """
    if len(data) < 2:
        return 0, None
    head, size = 2, data[1] & ~_MASKED
    if size >= _TWO_BYTES:
        head = 10 if size == _EIGHT_BYTES else 4
        if len(data) < head:
            return 0, None
        size = int.from_bytes(data[2:head])
    if data[1] < _MASKED:
        return head + size, None
    end = head + 4 + size
    if data[0] != _WHOLE_TEXT or len(data) < end:
        return end, None
    return end, frames.apply_mask(data[head + 4 : end], data[head : head + 4])  # type: ignore[attr-defined]
