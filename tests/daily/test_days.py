from tests.daily.days import DatedServer, Player
from tests.server.devices.steps import joins

DAY, YESTERDAY, TOMORROW = "2030-06-10", "2030-06-09", "2030-06-11"
BODY = {"name": "Jo", "lang": "en", "guess": "a cat", "swaps": []}


def test_friends_in_other_zones_get_the_same_three_for_a_date_each_from_their_own_midnight(server, player):
    server.set_time("2030-06-10 13:00Z")
    auckland, hawaii = player("Pacific/Auckland"), player("Pacific/Honolulu")
    today = [(each.get()["today"], each.get()["seconds_left"] / 3600) for each in (auckland, hawaii)]
    assert today == [(TOMORROW, 23), (DAY, 21)]
    first = auckland.riddle(TOMORROW)
    assert hawaii.post(f"{TOMORROW}/riddle", lang="en")["code"] == "daily.not-yet"
    server.set_time("2030-06-11 10:00Z")
    assert hawaii.riddle(TOMORROW) == first


def test_no_part_of_a_day_that_has_begun_nowhere_can_be_opened(player):
    jo, day = player("Pacific/Kiritimati"), "2030-06-12"
    for part in (
        "maze",
        "riddle",
        "riddle/guess",
        "riddle/give-up",
        "puzzle",
        "puzzle/hint",
        "puzzle/solution",
    ):
        assert jo.post(f"{day}/{part}", **BODY)["code"] == "daily.not-yet"
    assert jo.http("GET", f"api/challenges/daily-{day}").status_code == 404
    refusals = [jo.get(each)["code"] for each in (day, "0001-01-01", "2030-02-30")]
    assert refusals == ["daily.not-yet", "daily.too-old", "daily.no-such-day"]


def test_a_past_day_can_be_played_outside_the_streak(player):
    jo = player()
    jo.solves_riddle(DAY)
    jo.solves_riddle(YESTERDAY)
    assert (jo.streak, jo.scores(YESTERDAY)["riddle"]) == (1, {"solved": True, "guesses": 1})


def test_what_is_begun_before_midnight_counts_for_its_own_day(server, player):
    server.set_time("2030-06-10 23:59+02:00")
    runner, guesser, solver = (player("Europe/Berlin") for _ in range(3))
    runner.enters_maze(DAY)
    guesser.riddle(DAY)
    swaps = solver.way_out(DAY)
    server.set_time("2030-06-11 00:05+02:00")
    runner.runs()
    guesser.solves_riddle(DAY)
    solver.post(f"{DAY}/puzzle/solution", swaps=swaps)
    for each in runner, guesser, solver:
        assert each.streak == 1
        each.solves_riddle(TOMORROW)
        assert each.streak == 2


def test_two_browsers_that_are_joined_have_one_streak(server, player):
    phone, laptop = player(), player()
    for day, browser in ("2030-06-08", phone), (YESTERDAY, laptop), (DAY, phone):
        server.set_time(f"{day} 12:00Z")
        browser.solves_riddle(day)
    laptop.post(f"{DAY}/puzzle/solution", swaps=laptop.way_out(DAY))
    assert (phone.streak, laptop.streak) == (1, 2)
    joins(laptop, phone)
    assert (phone.streak, laptop.streak) == (3, 3)
    assert [part for part, score in laptop.scores(DAY).items() if score] == ["riddle", "puzzle"]


def test_the_first_way_out_of_the_puzzle_is_its_score_and_a_hint_costs_a_star(player):
    jo = player()
    swaps = jo.way_out(DAY)
    assert jo.post(f"{DAY}/puzzle/solution", swaps=swaps[:-1])["code"] == "puzzle.not-out"
    for made in 0, 0, 1:
        assert jo.post(f"{DAY}/puzzle/hint", swaps=swaps[:made])["swap"] == swaps[made]
        jo.post(f"{DAY}/puzzle/solution", swaps=swaps)
        assert jo.scores(DAY)["puzzle"] == {"swaps": 4, "par": 4, "stars": 2}


def test_the_servers_of_one_database_have_the_same_three_and_another_database_has_others(
    either_database, player, tmp_path
):
    def three(jo):
        jo.enters_maze(DAY)
        riddles = [jo.riddle(f"2030-06-0{day}")["question"] for day in range(1, 5)]
        return (jo.runs(), jo.view["play"]["keys"]), riddles, jo.post(f"{DAY}/puzzle")

    with (
        DatedServer(either_database, tmp_path / "time") as one,
        DatedServer(either_database, tmp_path / "time") as other,
    ):
        there = three(Player(one.url))
        assert three(Player(other.url)) == there
    assert all(ours != theirs for ours, theirs in zip(three(player()), there, strict=True))
