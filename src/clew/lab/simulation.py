"""Many games between bots."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from clew.game import Fact, Game, IllegalError, Level, MalformedError, Room
from clew.games import Record, record_of

#: A game in which someone has begun this many turns without a result is cut off, as a draw.
TURN_CAP = 2_000
#: Simulated bots solve riddles as a table's medium bots do, unless the options say otherwise.
_LEVEL: Level = "medium"


class Result(Struct, frozen=True):
    """How one game went. Seats are in the order that the bots were named."""

    winners: tuple[int, ...]
    turns: float  #: The turns that a player took, on average.
    record: Record


def simulate(
    game: Game, bots: Sequence[str], games: int, seed: int, options: Mapping[str, Any] | None = None
) -> Iterator[Result]:
    """Plays games between the named bots. The first turn rotates, and a game depends only on its number."""
    chosen = game.options(options or {})
    for name in bots:
        if name not in game.bots:
            raise MalformedError(f"{game.name.title()} has no bot {name!r}. It has {', '.join(game.bots)}.")
    if len(bots) not in (seats := game.seats(chosen)):
        wanted = " to ".join(dict.fromkeys((str(seats[0]), str(seats[-1]))))
        raise IllegalError(f"{game.name.title()} takes {wanted} bots, not {len(bots)}.")
    return (_play(game, bots, chosen, number, Random(f"{seed} {number}")) for number in range(games))


def _play(game: Game, names: Sequence[str], options: Mapping[str, Any], number: int, rng: Random) -> Result:
    seats = range(len(names))
    bots = [game.bots[name](Random(rng.getrandbits(64))) for name in names]
    room = Room(dice=rng, bots=dict.fromkeys(seats, _LEVEL))
    match = game.match(game.deal(options, [{} for _ in seats], number % len(names), rng))
    facts: list[Fact] = []
    while not match.outcome and not (match.position and max(match.position.turns) > TURN_CAP):
        seat = next(seat for seat in seats if match.actions(seat))
        for fact in match.decide(bots[seat].choose(match.view([seat])), room):
            facts.append(fact)
            match = match.note(fact)
    assert match.position is not None
    winners = match.outcome.winners if match.outcome else ()
    return Result(
        winners, sum(match.position.turns) / len(names), record_of(game, match.position, facts, names)
    )
