"""Every run of a challenge on the whole maze, which only its designer may see."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from clew.club.challenges.challenge import Challenge, require_designer
from clew.club.challenges.scoreboard import scoreboard
from clew.club.club import Club
from clew.club.workers import OwnedWorkers
from clew.errors import ClewError
from clew.game import Event
from clew.minotaur.analysis.traffic import Traffic, traffic_in
from clew.minotaur.classic.referee import Deal
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.mazes.plan import Plan
from clew.table.entries import Played, Player, decode_entry


class ChallengeRuns(Struct, frozen=True):
    """A challenge's maze, and the traffic of the first attempts that are on its board."""

    title: str
    plan: Plan
    glint: bool
    traffic: Traffic


async def runs_of(club: Club, challenge: Challenge, player: Player, workers: OwnedWorkers) -> ChallengeRuns:
    """Raises `IllegalError` for anyone but the designer. A daily maze has none."""
    await require_designer(club, challenge, player)
    attempts = (await scoreboard(club, challenge, player)).attempts
    logs = [await club.store.read(each.table) for each in attempts if each.table and not each.removed]
    return await workers.run(_runs_in, challenge.title, challenge.deal, logs)


def _runs_in(title: str, deal: Deal, logs: Sequence[Sequence[bytes]]) -> ChallengeRuns:
    maze, rules = read_drawing(deal.drawings[0]), deal.house_rules
    runs = [list(_events_in(log)) for log in logs]
    return ChallengeRuns(title, maze.plan, rules.glint, traffic_in(maze, rules, runs))


def _events_in(log: Sequence[bytes]) -> Iterator[Event]:
    """A run's events, as far as its log can be read."""
    try:
        for change in (change for body in log for change in decode_entry(body).changes):
            if isinstance(change, Played):
                yield from (Event.parse(fact) for fact in change.facts if isinstance(fact, str))
    except ClewError:
        return
