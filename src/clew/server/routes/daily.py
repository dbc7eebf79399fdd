"""Today's three. Each request names the player's time zone as `?zone=`, and never the time."""

from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.club import Club
from clew.club.daily import days
from clew.club.daily.dates import LocalTime
from clew.club.daily.puzzle import puzzle_of
from clew.club.daily.results import DayResults, PuzzleScore, change_day
from clew.club.daily.riddle import (
    DailyRiddleView,
    DayRiddle,
    after_giving_up,
    after_guess,
    riddle_of,
    riddle_view,
)
from clew.club.errors import MissingError
from clew.enigma.guesses import judge_guess, typed_text
from clew.enigma.puzzles.puzzle import Puzzle, PuzzleSwap, check_solution, hint
from clew.errors import IllegalError
from clew.game import Action
from clew.i18n import excerpt
from clew.server.web import Named, as_json, club_of, json_body, require_player, spend, workers_for
from clew.table.entries import Player


class InLanguage(Struct, frozen=True):
    """The language in which a player wants the riddle."""

    lang: Annotated[str, Meta(max_length=16)]


class Guess(InLanguage, frozen=True):
    """A guess at the riddle."""

    guess: str


class Swaps(Struct, frozen=True):
    """The swaps that a player has made in the puzzle."""

    swaps: list[PuzzleSwap]


class DailyRiddle(Struct, frozen=True):
    """The riddle, if it exists in the language that was asked for, and the languages in which it does."""

    riddle: DailyRiddleView | None
    languages: list[str]


class DailyPuzzle(Struct, frozen=True):
    """The puzzle, and the swaps that the player has been given as hints."""

    puzzle: Puzzle
    hinted: tuple[PuzzleSwap, ...]


class _Visit(NamedTuple):
    """A player at a day that is open to them."""

    club: Club
    player: Player
    day: date
    now: LocalTime


async def today(request: Request) -> Response:
    return as_json(await days.overview(club_of(request), require_player(request), _now(request)))


async def one_day(request: Request) -> Response:
    club, player, day, now = await _visit(request)
    return as_json(await days.overview(club, player, now, opened=day))


async def maze(request: Request) -> Response:
    (club, player, day, now), runner = await _visit(request), await json_body(request, Named)
    spend(request, "new tables")
    return as_json({"code": await days.open_run(club, player, day, runner.name, now)})


async def riddle(request: Request) -> Response:
    """Begins the riddle, or shows how it stands."""
    (club, player, day, now), wanted = await _visit(request), await json_body(request, InLanguage)
    results = await days.begin(club, player, day, "riddle", now)
    return _shown(await riddle_of(club.store, day), wanted.lang, results)


async def guess(request: Request) -> Response:
    (club, player, day, now), made = await _visit(request), await json_body(request, Guess)
    text, drawn = typed_text(Action(0, "guess", made.guess)), await riddle_of(club.store, day)
    if made.lang not in drawn.versions:
        raise IllegalError("riddle.no-pack", lang=excerpt(made.lang), languages=list(drawn.versions))
    verdict = await workers_for(request, quick=True).run(
        judge_guess, text, drawn.versions[made.lang], made.lang
    )
    results = await change_day(
        club.store, player, day, lambda before: after_guess(before.begun("riddle", now), text, verdict.right)
    )
    return _shown(drawn, made.lang, results)


async def give_up(request: Request) -> Response:
    (club, player, day, _), wanted = await _visit(request), await json_body(request, InLanguage)
    drawn = await riddle_of(club.store, day)
    return _shown(drawn, wanted.lang, await change_day(club.store, player, day, after_giving_up))


async def puzzle(request: Request) -> Response:
    """Begins the puzzle."""
    club, player, day, now = await _visit(request)
    results = await days.begin(club, player, day, "puzzle", now)
    return as_json(DailyPuzzle(await puzzle_of(club, day), results.hinted))


async def puzzle_hint(request: Request) -> Response:
    (club, player, day, _), made = await _visit(request), await json_body(request, Swaps)
    given = hint(await puzzle_of(club, day), made.swaps)
    await change_day(club.store, player, day, lambda before: before.with_hint(given.swap))
    return as_json(given)


async def solution(request: Request) -> Response:
    """Checks a way out. Only the first is the day's score."""
    (club, player, day, now), made = await _visit(request), await json_body(request, Swaps)
    hints = len((await days.begin(club, player, day, "puzzle", now)).hinted)
    result = check_solution(await puzzle_of(club, day), made.swaps, hints)
    score = PuzzleScore(result.swaps, result.par, result.stars)
    await change_day(club.store, player, day, lambda before: before.scored(puzzle=score))
    return as_json(result)


def _now(request: Request) -> LocalTime:
    return LocalTime.now(request.query_params.get("zone", "UTC"))


async def _visit(request: Request) -> _Visit:
    club, player, now = club_of(request), require_player(request), _now(request)
    try:
        day = date.fromisoformat(request.path_params["day"])
    except ValueError:
        raise MissingError("daily.no-such-day") from None
    await days.check_open(club, player, day, now)
    return _Visit(club, player, day, now)


def _shown(drawn: DayRiddle, lang: str, results: DayResults) -> Response:
    return as_json(DailyRiddle(riddle_view(drawn, lang, results), list(drawn.versions)))


routes = [
    Route("/api/daily", today),
    Route("/api/daily/{day}", one_day),
    Route("/api/daily/{day}/maze", maze, methods=["POST"]),
    Route("/api/daily/{day}/riddle", riddle, methods=["POST"]),
    Route("/api/daily/{day}/riddle/guess", guess, methods=["POST"]),
    Route("/api/daily/{day}/riddle/give-up", give_up, methods=["POST"]),
    Route("/api/daily/{day}/puzzle", puzzle, methods=["POST"]),
    Route("/api/daily/{day}/puzzle/hint", puzzle_hint, methods=["POST"]),
    Route("/api/daily/{day}/puzzle/solution", solution, methods=["POST"]),
]
