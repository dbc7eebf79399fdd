"""The browser client's files, compressed once and served under a name that changes when any of them does."""

import gzip
import hashlib
import html
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from clew.games import GAMES
from clew.i18n import catalogue, languages, say, speaking

STATIC = Path(__file__).parent / "static"
#: The client's bundles. Each has a page in each language, such as ``home.fr.html``, made from ``index.html``.
ENTRIES = "home", "app", "tools", "teacher", "solo"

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
_NOT_FOR_BROWSERS = "terminal.", "paper.", "database.", "glossary."
#: A table's page gets only those of these messages that its script names. That keeps an invitation light.
_FOR_OTHER_PAGES = (
    "boards.editor.",
    "daily.",
    "dealer.",
    "home.",
    "kit.",
    "make.",
    "me.",
    "packs.",
    "puzzle.",
    "report.",
    "review.",
    "you.",
)
#: The home page goes without these too, but for those that it names.
_FOR_PLAY = "boards.", "drawing.", "editor.", "enigma.", "minotaur."
_TABLE_SCRIPTS = "chunk.js", *(f"{game}.js" for game in GAMES)
_NAMED_IN_SCRIPT = re.compile(r"""["`](\w+\.[\w.-]*)""")  # A key, or the start of one.


@dataclass
class Asset:
    """One file, as it is and gzipped."""

    suffix: str
    plain: bytes

    @property
    def media_type(self) -> str:
        """Its Content-Type."""
        return _MEDIA_TYPES[self.suffix]

    @cached_property
    def gzipped(self) -> bytes | None:
        """It is compressed when it is first asked for, since most languages never are."""
        return None if self.suffix in _ALREADY_COMPRESSED else gzip.compress(self.plain)


class Assets(NamedTuple):
    """Every file by its path, and the edition that they make together."""

    edition: str
    files: dict[str, Asset]


@cache
def assets() -> Assets:
    """The client. A page names its edition in every address, so old and new files are never mixed."""
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    contents = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    unused = {
        "": set(),
        "app/": _not_named(_FOR_OTHER_PAGES, b"".join(contents.get(name, b"") for name in _TABLE_SCRIPTS)),
        "home/": _not_named(_FOR_OTHER_PAGES + _FOR_PLAY, contents["home.js"]),
    }
    for lang in languages():
        contents |= {f"{folder}{lang}.json": _words(lang, keys) for folder, keys in unused.items()}
    edition = hashlib.sha256(b"\0".join(contents.values())).hexdigest()[:10]
    template = contents.pop("index.html").decode().replace("{edition}", edition)
    for lang in languages():
        contents |= {f"{entry}.{lang}.html": _page(template, entry, lang) for entry in ENTRIES}
    return Assets(edition, {name: Asset(Path(name).suffix, content) for name, content in contents.items()})


def _not_named(prefixes: tuple[str, ...], script: bytes) -> set[str]:
    named = tuple(set(_NAMED_IN_SCRIPT.findall(script.decode())))
    return {key for key in catalogue() if key.startswith(prefixes) and not key.startswith(named)}


def _words(lang: str, left_out: set[str]) -> bytes:
    """A language's messages for browsers, and what every language calls itself."""
    messages = {
        key: text
        for key, text in catalogue(lang).items()
        if not key.startswith(_NOT_FOR_BROWSERS) and key not in left_out
    }
    names = {each: catalogue(each)["language.name"] for each in languages()}
    return msgspec.json.encode({"messages": messages, "languages": names})


def _page(template: str, entry: str, lang: str) -> bytes:
    """The template, with its bundle and its language filled in."""
    words = f"{entry}/{lang}" if entry in ("app", "home") else lang
    page = template.replace("{entry}", entry).replace("{words}", words)
    page = page.replace("{script}", "chunk" if entry == "app" else entry)
    return filled(page, lang).encode()


def filled(template: str, lang: str) -> str:
    """A page's template, with its language and each ``{{key}}`` of the catalogue filled in."""
    with speaking(lang):
        page = template.replace("{lang}", lang).replace("{direction}", direction())
        return re.sub(r"\{\{(.+?)\}\}", lambda key: html.escape(say(key[1])), page)


def direction() -> str:
    """Which way the current language is written, as HTML names it."""
    return "rtl" if unicodedata.bidirectional(say("language.name")[0]) in ("R", "AL") else "ltr"
