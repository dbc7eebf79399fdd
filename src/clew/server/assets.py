"""The browser client's files, compressed once and served under a name that changes when any of them does."""

import gzip
import hashlib
import html
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from clew.i18n import catalogue, say

STATIC = Path(__file__).parent / "static"
#: The client's bundles. Each has a page, such as ``home.html``, made from ``index.html``.
ENTRIES = "home", "app", "tools"

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = ".png", ".woff2"
#: No browser shows these messages, except as a refusal that comes with its own English.
_NOT_FOR_BROWSERS = "terminal.", "paper.", "database."


class Asset(NamedTuple):
    """One file, as it is and gzipped."""

    media_type: str
    plain: bytes
    gzipped: bytes | None


class Assets(NamedTuple):
    """Every file by its path, and the edition that they make together."""

    edition: str
    files: dict[str, Asset]


@cache
def assets() -> Assets:
    """The client. A page names its edition in every address, so old and new files are never mixed."""
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    contents = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    words = {key: text for key, text in catalogue().items() if not key.startswith(_NOT_FOR_BROWSERS)}
    contents["en.json"] = msgspec.json.encode(words)
    edition = hashlib.sha256(b"\0".join(contents.values())).hexdigest()[:10]
    template = contents.pop("index.html").decode()
    contents |= {f"{entry}.html": _page(template, edition, entry) for entry in ENTRIES}
    return Assets(edition, {name: _asset(Path(name).suffix, content) for name, content in contents.items()})


def _page(template: str, edition: str, entry: str) -> bytes:
    """The template, with its addresses and each ``{{key}}`` of the catalogue filled in."""
    page = template.replace("{edition}", edition).replace("{entry}", entry)
    return re.sub(r"\{\{(.+?)\}\}", lambda key: html.escape(say(key[1])), page).encode()


def _asset(suffix: str, content: bytes) -> Asset:
    return Asset(
        _MEDIA_TYPES[suffix], content, None if suffix in _ALREADY_COMPRESSED else gzip.compress(content)
    )
