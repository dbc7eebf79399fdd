"""Turns an invitation link into the address of its table's socket."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from clew.errors import MalformedError
from clew.i18n import excerpt
from clew.table.codes import read_code

_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}


def socket_address(link: str) -> str:
    """The socket of the table that a link leads to. A link with no scheme is taken as plain HTTP.

    >>> socket_address("https://example.org/games/ktrw/?key=5e1f&lang=es")
    'wss://example.org/games/api/tables/KTRW/socket?key=5e1f'
    """
    link = link.strip()
    not_a_link = MalformedError(
        f"'{excerpt(link, 80)}' is no link to a table. Copy it from the lobby: it looks like "
        "http://127.0.0.1:8000/KTRW?key=5e1f."
    )
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        has_server = bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        raise not_a_link from None
    folder, _, name = parts.path.rstrip("/").rpartition("/")
    code = read_code(name)
    if not (code and has_server and parts.scheme in _SOCKET_SCHEMES):
        raise not_a_link
    return parts._replace(
        scheme=_SOCKET_SCHEMES[parts.scheme],
        path=f"{folder}/api/tables/{code}/socket",
        query=urlencode([pair for pair in parse_qsl(parts.query) if pair[0] == "key"]),
        fragment="",
    ).geturl()
