"""How a finished game of Enigma was answered: the reports of a table's owner, and a player's own misses."""

from msgspec import Raw, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.reports.files import report_csv, report_xlsx
from clew.club.reports.misses import misses_by_player
from clew.club.reports.report import report_json
from clew.club.results import results_at, results_of
from clew.server.shared_jobs import shared_job
from clew.server.web import (
    ForbiddenError,
    as_file,
    as_json,
    club_of,
    language_of,
    require_identity,
    require_player,
    table_of,
    workers_for,
)
from clew.spreadsheets import CSV_TYPE, XLSX_TYPE
from clew.table.state import Table
from clew.table.views.summary import pairs_name

_FILES = {"csv": (report_csv, CSV_TYPE), "xlsx": (report_xlsx, XLSX_TYPE)}
_COST = 10


class ReportedGame(Struct, frozen=True):
    """A finished game that has a report."""

    code: str
    began: int
    ended: int
    names: list[str]


async def games(request: Request) -> Response:
    """A table's finished games of Enigma, and then those of its pairs."""
    table, store, player = await _own_table(request), club_of(request).store, require_player(request)
    own = await results_at(store, table.code, table.opened)
    pairs = [each for each in await results_of(store, pairs_name(table.code)) if player in each.owners]
    return as_json(
        [
            ReportedGame(each.code, each.began, each.ended, [seat.name for seat in each.seats])
            for each in (*own, *reversed(pairs))
            if each.game == "enigma"
        ]
    )


async def report(request: Request) -> Response:
    log = await _own_log(request)
    body = await workers_for(request, _COST).run(report_json, log, request.path_params["began"])
    return as_json(Raw(body))


async def report_file(request: Request) -> Response:
    began, kind = request.path_params["began"], request.path_params["kind"]
    if kind not in _FILES:
        raise HTTPException(404)
    log, (write, media_type) = await _own_log(request), _FILES[kind]
    body = await workers_for(request, _COST).run(write, log, began, language_of(request))
    return as_file(body, f"clew-report-{began}.{kind}", media_type)


async def misses(request: Request) -> Response:
    ids = require_identity(request).ids
    everyones = await shared_job(request, await table_of(request), misses_by_player)
    return as_json([each for player, own in everyones.items() if player in ids for each in own])


async def _own_table(request: Request) -> Table:
    player, table = require_player(request), (await table_of(request)).table
    if player not in table.owners:
        raise ForbiddenError("table.owner-only")
    return table


async def _own_log(request: Request) -> list[bytes]:
    return await club_of(request).store.read((await _own_table(request)).code)


routes = [
    Route("/api/tables/{code}/reports", games),
    Route("/api/tables/{code}/reports/{began:int}", report),
    Route("/api/tables/{code}/reports/{began:int}/{kind}", report_file),
    Route("/api/tables/{code}/misses/{began:int}", misses),
]
