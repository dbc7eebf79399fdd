"""The browser client's files, compressed once and served under a name that changes when any of them does."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).parent / "static"

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class Asset(NamedTuple):
    """One file, as it is and gzipped."""

    media_type: str
    plain: bytes
    gzipped: bytes


class Assets(NamedTuple):
    """Every file by its path, and the edition that they make together."""

    edition: str
    files: dict[str, Asset]


@cache
def assets() -> Assets:
    """The client. A page names its edition in every address, so old and new files are never mixed."""
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    contents = [path.read_bytes() for path in paths]
    edition = hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]
    files = {}
    for path, content in zip(paths, contents, strict=True):
        plain = content.replace(b"{edition}", edition.encode()) if path.suffix == ".html" else content
        files[path.relative_to(STATIC).as_posix()] = Asset(
            _MEDIA_TYPES[path.suffix], plain, gzip.compress(plain)
        )
    return Assets(edition, files)
