"""Publishing a maze as a challenge, its board, what its designer can do, and running a maze alone."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.challenges import publishing
from clew.club.challenges.attempts import open_attempt, open_trial
from clew.club.challenges.challenge import find, require_designer
from clew.club.challenges.runs import runs_of
from clew.club.challenges.scoreboard import scoreboard, set_removed
from clew.minotaur.classic.referee import Deal
from clew.server.routes.minotaur.mazes import Draft
from clew.server.web import (
    Named,
    as_json,
    club_of,
    json_body,
    number_in_query,
    require_player,
    spend,
    workers_for,
)

_MOST_LISTED = 50
_Title = Annotated[str, Meta(max_length=60)]


class ToPublish(Draft, frozen=True):
    """A maze to publish. Sent again with the same `id`, it makes no second challenge."""

    id: Annotated[str, Meta(max_length=64)] = ""
    title: _Title = ""


class Edit(Struct, frozen=True):
    """What a designer changes of a challenge."""

    title: _Title | None = None
    closed: bool | None = None


class Removal(Struct, frozen=True):
    """An attempt, by the code of its table, to take off a board or to put back."""

    table: Annotated[str, Meta(max_length=64)]
    removed: bool = True


async def publish(request: Request) -> Response:
    club, player = club_of(request), require_player(request)
    draft = await json_body(request, ToPublish)
    spend(request, "uploads")
    challenge = await publishing.publish(
        club, player, draft.name, draft.maze(), draft.id, draft.house_rules.glint, draft.title
    )
    return as_json({"id": challenge.id}, 201)


async def own_challenges(request: Request) -> Response:
    """The challenges that a player has published."""
    player, skip = require_player(request), number_in_query(request, "skip", range(1_000_000))
    return as_json(await publishing.published_by(club_of(request), player, _MOST_LISTED, skip))


async def challenge(request: Request) -> Response:
    """A challenge's board. A POST gives a table at which to run it."""
    club, player = club_of(request), require_player(request)
    found = await find(club, request.path_params["id"])
    if request.method == "POST":
        spend(request, "new tables")
        runner = await json_body(request, Named)
        return as_json({"code": await open_attempt(club, found, player, runner.name)})
    return as_json(await scoreboard(club, found, player))


async def remove_attempt(request: Request) -> Response:
    club, player, wanted = club_of(request), require_player(request), await json_body(request, Removal)
    found = await find(club, request.path_params["id"])
    await set_removed(club, found, player, wanted.table, wanted.removed)
    return as_json(await scoreboard(club, found, player))


async def edit(request: Request) -> Response:
    club, player, wanted = club_of(request), require_player(request), await json_body(request, Edit)
    found = await find(club, request.path_params["id"])
    edited = await publishing.edit(club, found, player, wanted.title, wanted.closed)
    return as_json(await scoreboard(club, edited, player))


async def delete(request: Request) -> Response:
    club, player = club_of(request), require_player(request)
    found = await find(club, request.path_params["id"])
    await require_designer(club, found, player)
    await publishing.withdraw(club, player, found.id)
    return as_json({})


async def runs(request: Request) -> Response:
    club, player = club_of(request), require_player(request)
    found = await find(club, request.path_params["id"])
    return as_json(await runs_of(club, found, player, workers_for(request, cost=10)))


async def trial(request: Request) -> Response:
    draft = await json_body(request, Draft)
    spend(request, "new tables")
    deal = Deal.alone(draft.maze(), draft.house_rules.glint)
    code = await open_trial(club_of(request), deal, require_player(request), draft.name, "editor")
    return as_json({"code": code})


routes = [
    Route("/api/challenges", publish, methods=["POST"]),
    Route("/api/challenges", own_challenges),
    Route("/api/challenges/{id}", challenge, methods=["GET", "POST"]),
    Route("/api/challenges/{id}/remove", remove_attempt, methods=["POST"]),
    Route("/api/challenges/{id}/edit", edit, methods=["POST"]),
    Route("/api/challenges/{id}/delete", delete, methods=["POST"]),
    Route("/api/challenges/{id}/runs", runs),
    Route("/api/minotaur/try", trial, methods=["POST"]),
]
