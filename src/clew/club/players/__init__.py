"""Players and their devices. A device is a secret that one browser keeps, stored only as a hash."""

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
