"""Players and their devices. A device is a secret that one browser keeps, stored only as a hash.

That hash is also the id of its player, until a row in ``devices`` says otherwise. A request or a socket reads
that once, as it arrives. A move reads nothing, since sockets are closed when their device changes hands.

Joining makes one player's id a *former id* of the other. Documents move, and of two with one key the earlier
stays. So keep a document for each fact, such as a day, and work totals out from those. An id inside a log or
a document stays as it was written: read it with `Players.ids` or `Players.current_id`.

Deleting a player deletes all their documents. Only what is kept under another owner needs a line in
`forgetting`.
"""

import hashlib
import re
import secrets

from clew.table.entries import Player

_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def new_secret() -> str:
    """A secret of 192 random bits."""
    return secrets.token_urlsafe(24)


def player_of(secret: str | None) -> Player | None:
    """The id of the device with a secret, and its player's until it joins another. None for an odd secret."""
    if secret is None or not _SECRET.fullmatch(secret):
        return None
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
