"""Downloading a finished game's record, and opening a record again."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.games import LARGEST_RECORD
from clew.server.review import review
from clew.server.web import body_of, club_of


async def record(request: Request) -> Response:
    code, began = request.path_params["code"], request.path_params["began"]
    found = await club_of(request).record(code, began)
    headers = {"content-disposition": f'attachment; filename="clew-{found.game}-{began}.json"'}
    return Response(found.to_json(), 200, headers, "application/json")


async def open_record(request: Request) -> Response:
    reviewed = await club_of(request).workers.run(review, await body_of(request, LARGEST_RECORD))
    return Response(reviewed, media_type="application/json")


routes = [
    Route("/api/tables/{code}/records/{began:int}", record),
    Route("/api/review", open_record, methods=["POST"]),
]
