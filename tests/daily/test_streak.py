from datetime import date, datetime

import msgspec
import pytest

from clew.club.daily.dates import LocalTime
from clew.club.daily.results import DayResults, MazeScore, RiddleScore, combined_day
from clew.club.daily.streak import Streak, streak_of

LA, SYDNEY = "America/Los_Angeles", "Australia/Sydney"


def at(moment, zone="UTC"):
    return LocalTime(int(datetime.fromisoformat(moment).timestamp()), zone)


def played(moment, zone="UTC"):
    now = at(moment, zone)
    return DayResults(now.day).begun("riddle", now).scored(riddle=RiddleScore(False, 3))


@pytest.mark.parametrize(
    ("zone", "day_begins", "hours"),
    [
        ("Europe/London", "2030-03-31 00:00Z", 23),
        ("Europe/London", "2030-10-27 00:00+01:00", 25),
        (LA, "2030-03-10 00:00-08:00", 23),
        ("Australia/Lord_Howe", "2030-04-07 00:00+11:00", 24.5),
        ("America/Santiago", "2023-09-02 00:00-04:00", 24),  # The next day has no 00:00.
        ("America/Santiago", "2023-09-03 01:00-03:00", 23),
        ("Asia/Kathmandu", "2030-06-10 00:00+05:45", 24),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_however_the_clocks_change(zone, day_begins, hours):
    first = at(day_begins, zone)
    assert first.seconds_to_midnight == hours * 3600
    later = [LocalTime(first.seconds + gap, zone).day for gap in (-1, 0, hours * 3600 - 1, hours * 3600)]
    assert [(day - date.fromisoformat(day_begins[:10])).days for day in later] == [-1, 0, 0, 1]


@pytest.mark.parametrize(
    "zone", ["", "undefined", "Mars/Olympus", "Europe", "../x", "\0", "a" * 999, "zone.tab"]
)
def test_a_zone_that_is_not_known_counts_as_utc(zone):
    assert LocalTime.now(zone).zone == "UTC"


def test_a_streak_lasts_until_a_whole_day_has_been_missed():
    days = [played("2030-06-01 00:01-07:00", LA), played("2030-06-02 23:59-07:00", LA)]
    assert streak_of(days, at("2030-06-03 23:59-07:00", LA)) == Streak(2, 2)
    assert streak_of(days, at("2030-06-04 00:00-07:00", LA)) == Streak(0, 2)
    assert streak_of([*days, played("2030-06-04 08:00-07:00", LA)], at("2030-06-04 20:00Z")) == Streak(1, 2)


def test_a_date_that_a_traveller_flies_over_breaks_no_streak():
    before, landed = played("2030-06-01 20:00-07:00", LA), "2030-06-03 09:00+10:00"
    assert streak_of([before], at(landed, SYDNEY)).days == 1
    assert streak_of([before, played(landed, SYDNEY)], at(landed, SYDNEY)).days == 2
    assert streak_of([before], at("2030-06-04 09:00+10:00", SYDNEY)).days == 0


def test_a_traveller_who_lands_on_an_earlier_date_keeps_the_streak():
    assert streak_of([played("2030-06-03 08:00+10:00", SYDNEY)], at("2030-06-02 23:00-07:00", LA)).days == 1


def test_a_part_that_is_only_begun_or_is_begun_late_does_not_count():
    now, day = at("2030-06-10 12:00Z"), date(2030, 6, 9)
    begun = DayResults(day).begun("maze", at("2030-06-09 12:00Z"))
    late = begun.begun("riddle", now).scored(riddle=RiddleScore(True, 1))
    assert streak_of([late], now).days == 0
    assert streak_of([late.scored(maze=MazeScore(True, 9, 9))], now).days == 1


def test_a_day_of_two_joined_players_has_each_part_from_whoever_played_it_first():
    first, noon = played("2030-06-10 08:00Z"), at("2030-06-10 12:00Z")
    second = DayResults(noon.day).begun("riddle", noon).begun("maze", noon)
    second = second.scored(riddle=RiddleScore(True, 1), maze=MazeScore(True, 9, 9))
    for pair in (first, second), (second, first):
        scores = msgspec.json.decode(combined_day(*map(msgspec.json.encode, pair)), type=DayResults).scores
        assert (scores.riddle, scores.maze) == (first.scores.riddle, second.scores.maze)
