"""How soon the screens at a table are told of a change."""

import asyncio
from functools import partial

import pytest

from clew.club.live.audience import Audience


def times_told(screens, **news):
    """How often a screen is told of ten changes in a row: at once, and after the next major one."""

    async def count():
        audience, told = Audience(), []
        audience.watchers |= {partial(told.append, screen): 0 for screen in range(screens)}
        audience.tell()
        told.clear()
        for _ in range(10):
            audience.tell(**news)
        at_once = told.count(0)
        audience.tell()
        return at_once, told.count(0)

    return asyncio.run(count())


@pytest.mark.parametrize(
    ("screens", "news"), [(6, {"minor": True}), (2, {"minor": True, "bots": 4}), (40, {"minor": False})]
)
def test_a_few_screens_hear_everything_at_once_and_so_does_a_crowd_if_it_matters(screens, news):
    assert times_told(screens, **news) == (10, 11)


@pytest.mark.parametrize(("screens", "bots"), [(40, 0), (1, 39)])
def test_in_a_crowd_of_people_or_bots_minor_news_waits_for_more(screens, bots):
    assert times_told(screens, minor=True, bots=bots) == (0, 1)


def test_a_screen_that_has_just_had_a_reply_hears_minor_news_after_the_others():
    async def order():
        audience, told = Audience(), asyncio.Queue()
        screens = [partial(told.put_nowait, screen) for screen in range(40)]
        audience.watchers |= dict.fromkeys(screens, 0)
        audience.note_reply(screens[0])
        audience.tell(minor=True)
        return [await asyncio.wait_for(told.get(), 10) for _ in screens]

    assert asyncio.run(order()) == [*range(1, 40), 0]


def test_replies_alone_keep_no_news_going_round():
    async def count():
        audience, told = Audience(), []
        busy, *others = (partial(told.append, screen) for screen in range(7))
        audience.watchers |= dict.fromkeys([busy, *others], 0)
        audience.note_reply(busy)
        audience.tell(minor=True)
        for _ in range(70):  # As long as four waits between news.
            audience.note_reply(busy)
            await asyncio.sleep(0.01)
        return told.count(1)

    assert asyncio.run(count()) in (1, 2)
