"""A player is an anonymous secret that one browser keeps. Only its hash is ever stored."""

import hashlib
import re
import secrets

from clew.table.entries import Player

_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def new_secret() -> str:
    """A secret of 192 random bits."""
    return secrets.token_urlsafe(24)


def player_of(secret: str | None) -> Player | None:
    """Who holds a secret. None if it is too short or odd to be one."""
    if secret is None or not _SECRET.fullmatch(secret):
        return None
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
