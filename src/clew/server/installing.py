"""What a home screen needs: the manifest, the service worker and the icons.

An installed app goes back to their addresses for good, so these are not under an edition.
"""

from functools import cache

import msgspec

from clew.i18n import say, speaking
from clew.server.assets import Asset, assets, direction, filled

_NIGHT = "#15264a"
_ICONS = (
    {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
)


@cache
def installed_files(lang: str) -> dict[str, Asset]:
    """Each file by its name, in one language."""
    icons = {icon["src"]: assets().files[icon["src"]] for icon in _ICONS}
    return icons | {"manifest.webmanifest": _manifest(lang), "service-worker.js": _worker(lang)}


def _manifest(lang: str) -> Asset:
    """It has no ``id``, which would be read against the origin. Each sub-path's start is then its own id."""
    with speaking(lang):
        manifest = {
            "name": "Clew",
            "short_name": "Clew",
            "description": say("page.description"),
            "lang": lang,
            "dir": direction(),
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "categories": ["games"],
            "background_color": _NIGHT,
            "theme_color": _NIGHT,
            "icons": _ICONS,
        }
    return Asset(".webmanifest", msgspec.json.encode(manifest))


def _worker(lang: str) -> Asset:
    """The offline page is written into the worker, so the two are always replaced together."""
    files = assets().files
    page = filled(files["offline.html"].plain.decode(), lang).replace(
        "{icon}", files["icon.svg"].plain.decode()
    )
    return Asset(
        ".js", files["service-worker.js"].plain.replace(b'"{offline page}"', msgspec.json.encode(page))
    )
