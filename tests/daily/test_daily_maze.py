import asyncio
from contextlib import closing

import msgspec
import pytest

from clew.club.challenges.challenge import Challenge
from clew.club.daily.maze import new_daily_maze
from clew.game import RefereeContext
from clew.minotaur.bots.rating import guards
from clew.minotaur.classic.referee import Deal, Match
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.mazes.design_rules import problems
from clew.store import Store
from tests.daily.days import DatedServer, Player
from tests.minotaur.drawn import LEGAL, maze

DAY = "2030-06-10"


@pytest.mark.parametrize("seed", range(5))
def test_a_daily_maze_is_legal_has_the_glint_and_has_a_way_round_each_minotaur(seed):
    deal, par = new_daily_maze(seed)
    drawn = read_drawing(deal.drawings[0])
    assert (list(problems(drawn)), guards(drawn), deal.house_rules.glint) == ([], [], True)
    assert 8 <= par <= 16


def test_one_fixed_strategy_always_gives_one_score_and_every_runner_gets_the_same_rolls(player):
    runners, rolls = [player() for _ in range(3)], []
    for runner, order in zip(runners, ("NESW", "NESW", "WSEN"), strict=True):
        runner.enters_maze(DAY)
        rolls.append(runner.runs(order))
    assert rolls[0] == rolls[1]
    assert runners[0].scores(DAY) == runners[1].scores(DAY)
    assert runners[0].scores(DAY)["maze"]["turns"] == len(rolls[0])
    assert all(one == other for one, other in zip(rolls[0], rolls[2], strict=False))


def test_fights_are_counted_apart_from_rolls_and_differ_from_one_to_the_next():
    deal = msgspec.structs.replace(Deal.alone(maze(LEGAL)), dice_secret="a")
    run = Match.start(deal).position.runs[0]
    faces = [
        [
            deal.shared_face(msgspec.structs.replace(run, stage="fight", turns=turns, knockbacks=n))
            for n in range(20)
        ]
        for turns in (1, 7)
    ]
    assert faces[0] == faces[1]
    assert set(faces[0]) == {1, 2, 3, 4}


def test_nothing_that_a_screen_is_shown_depends_on_the_dice_that_are_to_come():
    def shown(secret):
        match = Match.start(msgspec.structs.replace(Deal.alone(maze(LEGAL)), dice_secret=secret))
        ended = match.note(match.resign(0)[0])
        roll = match.decide(match.actions(0)[0], RefereeContext())
        return roll, [(each.view([0]), each.view([]), each.position.setup()) for each in (match, ended)]

    rolls, screens = zip(*map(shown, "abcdef"), strict=True)
    assert len({roll for [roll] in rolls}) > 1
    assert all(each == screens[0] for each in screens)


def test_only_the_first_attempt_is_scored_and_it_leads_back_to_its_day(player):
    jo = player()
    first = jo.enters_maze(DAY)
    assert (jo.view["came_from"], jo.post(f"{DAY}/maze", name="Jo")["code"]) == (f"daily?day={DAY}", first)
    jo.ask("resign", seat=0)
    jo.socket.close()
    assert jo.enters_maze(DAY) != first
    jo.runs()
    assert jo.scores(DAY)["maze"]["found"] is False


def test_a_maze_that_an_earlier_release_stored_stays_that_days_maze_with_its_link_and_board(
    database, tmp_path
):
    old = msgspec.to_builtins(Challenge(f"daily-{DAY}", None, None, Deal.alone(maze(LEGAL)), 9, "salt"))
    del old["deal"]["house_rules"]["glint"], old["deal"]["dice_secret"]
    with closing(Store(str(database))) as store:
        asyncio.run(store.put("challenges", old["id"], msgspec.json.encode(old)))
    with DatedServer(database, tmp_path / "time") as server:
        by_link, by_day = Player(server.url), Player(server.url)
        by_link.connect(by_link.http("POST", "api/challenges/daily", json={"name": "Kit"}).json()["code"])
        by_day.enters_maze(DAY)
        for each in by_link, by_day:
            each.runs()
            assert each.view["play"]["keys"] == msgspec.json.decode(msgspec.json.encode([maze(LEGAL).plan]))
            assert each.streak == 1
        server.set_time("2031-06-10 12:00Z")
        board = by_link.http("GET", f"api/challenges/daily-{DAY}").json()
        assert (board["glint"], board["par"], len(board["attempts"])) == (False, 9, 2)
