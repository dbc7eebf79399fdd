"""Clubs in this process, with threads for workers."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from clew.club.club import Club
from clew.table import requests


@asynccontextmanager
async def running_club(store):
    club = Club(store, ThreadPoolExecutor)
    async with club.running():
        yield club


def request(kind, **details):
    return kind(id=secrets.token_hex(8), **details)


async def started(club, game, *people, bots=0, **settings):
    """A game that the first of these people hosts and begins."""
    live = await club.open_table(people[0], game)
    for name in people:
        await live.ask(name, request(requests.Sit, name=name))
    for _ in range(bots):
        await live.ask(people[0], request(requests.Bot, level="easy"))
    await live.ask(people[0], request(requests.Configure, first=live.table.seats[0].id, **settings))
    await live.ask(people[0], request(requests.Start))
    return live


def act(live, player, verb=None):
    """The request for a player's first action, or their first with that verb."""
    view = live.view(player)
    action = next(action for action in view.play.actions if verb in (None, action.verb))
    return request(requests.Act, prompt=view.prompts[action.seat], action=action)


async def until(check, seconds=20):
    async with asyncio.timeout(seconds):
        while not check():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
