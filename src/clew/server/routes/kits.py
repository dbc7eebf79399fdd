"""The route for printable kits. The function that makes a PDF is passed in, since `paper` is a neighbour."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.errors import MissingError
from clew.club.packs.kept import StoredCards, own_pack, stored_cards
from clew.enigma.boards.board import STANDARD_ROWS, BoardSet
from clew.enigma.puzzles.levels import DEFAULT_LEVEL
from clew.errors import MalformedError
from clew.game import Level
from clew.i18n import ENGLISH
from clew.kit_parts import EnigmaPart, MinotaurPart
from clew.minotaur.mazes.maze import STANDARD_SIZE
from clew.riddles.card import CardLevel, write_cards
from clew.server.routes.enigma.kept_boards import KEPT_SETS
from clew.server.routes.minotaur.mazes import KEPT_MAZES
from clew.server.web import as_file, club_of, language_of, require_player, workers_for


class _Order(Struct, frozen=True, tag_field="game"):
    paper: Literal["a4", "letter"] = "a4"
    seed: int | None = None
    lang: str = ENGLISH


class EnigmaOrder(_Order, frozen=True, tag="enigma"):
    """A kit for Enigma. With no level, its cards are of any."""

    part: tuple[EnigmaPart, ...] = ()
    rows: int = STANDARD_ROWS
    boards: str | None = None  #: The key of a kept set, which has its own rows.
    pack: str | None = None
    level: tuple[CardLevel, ...] = ()
    cards: Annotated[int, Meta(ge=0, le=600)] | None = None


class MinotaurOrder(_Order, frozen=True, tag="minotaur"):
    """A kit for Minotaur."""

    part: tuple[MinotaurPart, ...] = ()
    one_sheet: bool = False
    size: int = STANDARD_SIZE
    maze: str | None = None  #: The key of a kept maze, which has its own size.
    mazes: Annotated[int, Meta(ge=0, le=40)] = 0
    level: Level | None = None
    glint: bool = False


class PuzzlesOrder(_Order, frozen=True, tag="puzzles"):
    """Sheets of Enigma puzzles, with their solutions."""

    level: int = DEFAULT_LEVEL
    count: Annotated[int, Meta(ge=1, le=12)] = 3


class Own(Struct, frozen=True):
    """What an order names of the player's own: a pack's cards, a set of boards, or a maze's drawing."""

    cards: bytes | None = None
    boards: BoardSet | None = None
    drawing: str | None = None


Order: TypeAlias = EnigmaOrder | MinotaurOrder | PuzzlesOrder
#: Makes the PDF for an order. It runs in a worker.
Printer: TypeAlias = Callable[[Order, Own], bytes]

_ORDERS: dict[str, type[Order]] = {"enigma": EnigmaOrder, "minotaur": MinotaurOrder, "puzzles": PuzzlesOrder}


async def kit(request: Request) -> Response:
    printer: Printer = request.app.state.printer
    game = request.path_params["game"]
    order, own = await _with_own(request, _order(request, game))
    if isinstance(order, MinotaurOrder):
        workers, cards = workers_for(request, cost=20 + (10 if order.glint else 5) * order.mazes), None
    elif isinstance(order, PuzzlesOrder):
        workers, cards = workers_for(request, cost=20 + 10 * order.count), None
    elif order.pack is None:
        workers, cards = workers_for(request, cost=40), None
    else:
        workers, cards = workers_for(request, cost=200), await _cards(request, order.pack)
    pdf = await workers.run(_print, printer, order, own, cards)
    return as_file(pdf, f"{game}-{order.paper}.pdf", "application/pdf")


def _order(request: Request, game: str) -> Order:
    """The order in a query. A blank value, such as a form sends, counts as none."""
    if game not in _ORDERS:
        raise MissingError("kit.no-such-game", games=list(_ORDERS))
    query: dict[str, object] = {name: value for name, value in request.query_params.items() if value}
    query["lang"] = language_of(request)
    query["part"] = list(filter(None, request.query_params.getlist("part")))
    if game == "enigma":
        query["level"] = list(dict.fromkeys(filter(None, request.query_params.getlist("level"))))
    try:
        return msgspec.convert(query, _ORDERS[game], strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError("unreadable.order", cause=str(error)) from None


async def _with_own(request: Request, order: Order) -> tuple[Order, Own]:
    """Finds the kept maze or boards that an order names. A maze that has the glint adds it to the order."""
    store = club_of(request).store
    if isinstance(order, MinotaurOrder) and order.maze:
        maze = await KEPT_MAZES.get(store, require_player(request), order.maze)
        return replace(order, glint=order.glint or maze.glint), Own(drawing=maze.drawing)
    if isinstance(order, EnigmaOrder) and order.boards:
        return order, Own(boards=(await KEPT_SETS.get(store, require_player(request), order.boards)).set)
    return order, Own()


async def _cards(request: Request, key: str) -> StoredCards:
    """A pack's cards, for its keeper alone: they hold the answers."""
    store, player = club_of(request).store, require_player(request)
    return await stored_cards(store, player, await own_pack(store, player, key))


def _print(printer: Printer, order: Order, own: Own, stored: StoredCards | None) -> bytes:
    return printer(order, replace(own, cards=write_cards(stored.read())) if stored else own)


routes = [Route("/api/kits/{game}", kit)]
