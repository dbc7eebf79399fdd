"""What Minotaur's editor asks for: checking a maze, and generating one."""

from random import Random

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.game import Level
from clew.minotaur.design import problems
from clew.minotaur.game import Options
from clew.minotaur.generator import new_maze
from clew.minotaur.house import STANDARD_RULES, HouseRules
from clew.minotaur.maze import Maze, Plan
from clew.server.web import as_json, club_of, json_body


class Draft(Struct, frozen=True):
    """A maze, and the rules that it is held to."""

    plan: Plan
    house_rules: HouseRules = STANDARD_RULES


class Order(Options, frozen=True):
    """A maze to generate."""

    level: Level | None = None


async def check(request: Request) -> Response:
    draft = await json_body(request, Draft)
    return as_json({"problems": problems(Maze.from_plan(draft.plan), draft.house_rules)})


async def generate(request: Request) -> Response:
    return as_json({"plan": await club_of(request).workers.run(_generated, await json_body(request, Order))})


def _generated(order: Order) -> Plan:
    return new_maze(Random(), order.width, order.height, order.level, order.house_rules).plan


routes = [
    Route("/api/minotaur/check", check, methods=["POST"]),
    Route("/api/minotaur/generate", generate, methods=["POST"]),
]
