"""The questions that each player missed, which only that player is shown."""

from collections.abc import Iterable

from msgspec import Struct

from clew.club.reports.answers import SOLVED, answers_in
from clew.table.entries import Player


class Miss(Struct, frozen=True):
    """A question that someone got wrong or did not answer."""

    question: str
    answer: str
    answered: bool
    guess: str | None


class Misses(Struct, frozen=True):
    """One person's misses, in the order of play."""

    name: str
    asked: int
    missed: list[Miss]


def misses_by_player(log: Iterable[bytes], began: int) -> dict[Player, list[Misses]]:
    """Each player's misses in the game that began with an entry. People who share a device are one player."""
    game, found = answers_in(log, began), dict[Player, list[Misses]]()
    for index, person in enumerate(game.people):
        own = [it for each in game.asked for it in each.attempts if it.person == index]
        missed = [
            Miss(attempt.card.question, attempt.card.answer, attempt.mark == "wrong", attempt.guess)
            for attempt in own
            if attempt.mark not in SOLVED
        ]
        found.setdefault(person.player, []).append(Misses(person.name, len(own), missed))
    return found
