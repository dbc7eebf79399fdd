"""The page, its files and the health check.

Every page lies directly under the root and uses relative addresses, so Clew works under any sub-path.
"""

from urllib.parse import quote_from_bytes

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from clew.club.players import new_secret, player_of
from clew.server.assets import Asset, assets
from clew.server.installing import installed_files
from clew.server.web import COOKIE, LANGUAGE_COOKIE, club_of, language_of, unmatched

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow. Each visit renews it.
#: The bundle of each page that is not a table's.
_ENTRIES = {
    "": "home",
    "editor": "tools",
    "boards": "tools",
    "challenge": "tools",
    "packs": "tools",
    "review": "tools",
    "report": "tools",
    "me": "tools",
    "class": "teacher",
    "pairs": "teacher",
    "daily": "solo",
    "puzzles": "solo",
    "you": "solo",
    "make": "solo",
    "riddles": "solo",
}


async def page(request: Request) -> Response:
    """The home page, or the page for any other address. A new browser is given its secret.

    A language in the address is remembered.
    """
    name = request.path_params.get("name", "")
    if "." in name:
        return _installed_file(request, name)
    lang, secret = language_of(request), request.cookies.get(COOKIE, "")
    response = _served(request, assets().files[f"{_ENTRIES.get(name, 'app')}.{lang}.html"], "no-store")
    _set_cookie(request, response, COOKIE, secret if player_of(secret) else new_secret())
    picked = "lang" in request.query_params or LANGUAGE_COOKIE in request.cookies
    if picked and "tv" not in request.query_params:  # A TV may be a second window of the host's browser.
        _set_cookie(request, response, LANGUAGE_COOKIE, lang)
    return response


async def static(request: Request) -> Response:
    edition, files = assets()
    asset = files.get(request.path_params["path"])
    if asset is None or request.path_params["edition"] != edition:
        raise HTTPException(404)
    return _served(request, asset, "public, max-age=31536000, immutable")


async def health(request: Request) -> Response:
    error = club_of(request).store_error
    return PlainTextResponse(str(error or "ok"), 503 if error else 200)


async def not_found(request: Request, error: Exception) -> Response:
    """Answers 404, or redirects an address that ends in a slash to the same one without it."""
    path, query = request.scope["raw_path"], request.scope["query_string"]
    name = path.removesuffix(b"/").rpartition(b"/")[2]
    if not (name and path.endswith(b"/")):
        return unmatched(request, error)
    address = b"../" + name + (b"?" + query if query else b"")
    return RedirectResponse(quote_from_bytes(address, safe="/%?&=+"))


def _installed_file(request: Request, name: str) -> Response:
    asset = installed_files(language_of(request)).get(name)
    if asset is None:
        raise HTTPException(404)
    return _served(request, asset, "no-cache")


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_SECONDS,
        path=None,  # The browser then takes the folder that it sees, which a proxy may have changed.
        secure="https" in (request.url.scheme, request.headers.get("x-forwarded-proto")),
        httponly=True,
    )


def _served(request: Request, asset: Asset, caching: str) -> Response:
    headers = {"cache-control": caching, "vary": "accept-encoding"}
    if asset.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.gzipped, 200, headers | {"content-encoding": "gzip"}, asset.media_type)
    return Response(asset.plain, 200, headers, asset.media_type)


routes = [
    Route("/healthz", health),
    Route("/static/{edition}/{path:path}", static),
    Route("/", page),
    Route("/{name}", page),
]
