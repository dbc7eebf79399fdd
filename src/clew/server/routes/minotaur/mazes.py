"""What Minotaur's editor asks for: checking, making, mending and rating mazes, drawings, and kept mazes."""

import hashlib
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.errors import BusyError
from clew.club.saved_items import SavedItems
from clew.minotaur.bots.quick_rating import quick_rating
from clew.minotaur.formats.maze_file import read_maze_file
from clew.minotaur.formats.read_text import LARGEST_DRAWING, read_drawing
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze, check_size, is_large
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair
from clew.minotaur.options import Options
from clew.server.web import (
    Key,
    as_json,
    club_of,
    json_body,
    require_player,
    spend,
    upload,
    workers_are_behind,
    workers_for,
)
from clew.text import one_line


class Draft(Struct, frozen=True):
    """A maze, the rules that it is held to, and a name for whatever is made of it."""

    plan: Plan
    house_rules: HouseRules = STANDARD_RULES
    name: Annotated[str, Meta(max_length=60)] = ""

    def maze(self) -> Maze:
        check_size(self.plan.width, self.plan.height)
        return Maze.from_plan(self.plan)


class ToKeep(Draft, frozen=True):
    """A maze to keep. On a shared device, `keeper` names the designer whose secret it is."""

    keeper: Annotated[str, Meta(max_length=200)] = ""


class Kept(Struct, frozen=True):
    """A player's maze, as it is stored."""

    key: str
    name: str
    drawing: str
    format: Literal[1] = 1
    keeper: str = ""
    glint: bool = False


class KeptMaze(Struct, frozen=True):
    """A player's maze, as the editor lists it."""

    key: str
    name: str
    keeper: str
    plan: Plan
    glint: bool


#: Drawings of this many characters in all are quick to read.
_SHORT_TEXT = 20_000
KEPT_MAZES = SavedItems("mazes", Kept, most=50)


async def check(request: Request) -> Response:
    draft = await json_body(request, Draft)
    maze = draft.maze()
    found = [problem.as_json() for problem in problems(maze, draft.house_rules)]
    return as_json({"problems": found, "drawing": write_drawing(maze)})


async def generate(request: Request) -> Response:
    options = await json_body(request, Options)
    workers = workers_for(request, quick=not is_large(options.width, options.height))
    return as_json({"plan": (await workers.run(options.new_maze, Random())).plan})


async def fix(request: Request) -> Response:
    draft = await json_body(request, Draft)
    workers = workers_for(request, quick=not is_large(draft.plan.width, draft.plan.height))
    mended = await workers.run(repair, draft.maze(), draft.house_rules, Random())
    return as_json({"plan": mended.plan})


async def rate(request: Request) -> Response:
    draft = await json_body(request, Draft)
    workers = workers_for(request)
    if workers_are_behind(request):
        raise BusyError("server.rating-postponed")
    return as_json(await workers.run(quick_rating, draft.maze(), draft.house_rules))


async def read(request: Request) -> Response:
    drawing = await upload(request, LARGEST_DRAWING)
    workers = workers_for(request, quick=len(drawing) <= _SHORT_TEXT)
    maze, notes, glint = await workers.run(read_maze_file, drawing)
    check_size(maze.width, maze.height)
    return as_json(
        {"plan": maze.plan, "glint": glint, "notes": list(map(str, notes)), "note_messages": notes}
    )


async def kept(request: Request) -> Response:
    """Lists a player's mazes. A POST first keeps one more."""
    store, player = club_of(request).store, require_player(request)
    if request.method == "POST":
        draft = await json_body(request, ToKeep)
        spend(request, "uploads")
        maze = _to_store(draft, await KEPT_MAZES.all(store, player))
        await KEPT_MAZES.save(store, player, maze.key, maze)
    mazes = await KEPT_MAZES.all(store, player)
    quick = sum(len(maze.drawing) for maze in mazes) <= _SHORT_TEXT
    return as_json(await workers_for(request, quick=quick).run(_listed, mazes) if mazes else [])


async def forget(request: Request) -> Response:
    await KEPT_MAZES.remove(
        club_of(request).store, require_player(request), (await json_body(request, Key)).key
    )
    return as_json({})


def _to_store(draft: ToKeep, others: list[Kept]) -> Kept:
    """The same drawing, name and keeper make the same maze, whatever key it was first stored under.

    Keeping it again changes whether it has the glint.
    """
    name, drawing, keeper = same = one_line(draft.name), write_drawing(draft.maze()), draft.keeper
    new = Kept(hashlib.sha256(repr(same).encode()).hexdigest()[:16], name, drawing, keeper=keeper)
    kept = next((maze for maze in others if (maze.name, maze.drawing, maze.keeper) == same), new)
    return replace(kept, glint=draft.house_rules.glint)


def _listed(mazes: list[Kept]) -> list[KeptMaze]:
    return [
        KeptMaze(maze.key, maze.name, maze.keeper, read_drawing(maze.drawing).plan, maze.glint)
        for maze in mazes
    ]


routes = [
    Route("/api/minotaur/check", check, methods=["POST"]),
    Route("/api/minotaur/generate", generate, methods=["POST"]),
    Route("/api/minotaur/fix", fix, methods=["POST"]),
    Route("/api/minotaur/rate", rate, methods=["POST"]),
    Route("/api/minotaur/read", read, methods=["POST"]),
    Route("/api/minotaur/forget", forget, methods=["POST"]),
    Route("/api/minotaur/kept", kept, methods=["GET", "POST"]),
]
