"""Many games between bots."""

import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct

from clew.errors import ClewError, IllegalError
from clew.game import STOPPED, Action, Bot, Game
from clew.games import Record
from clew.lab.bots import bot_named, mishap
from clew.lab.parallel import in_order
from clew.lab.referee import Referee
from clew.lab.terms import Terms, agree

#: A game in which someone has had this many turns without a result is cut off, as a draw.
TURN_CAP = 2_000


class Result(Struct, frozen=True):
    """How one game went. Seats are in the order that the bots were named."""

    winners: tuple[int, ...]
    turns: float  #: The turns that a player took, on average.
    first: int | None  #: Who had the first turn. None where each plays at their own pace.
    cut_off: bool
    record: Record


def simulate(
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, Any] | None = None,
    workers: int = 1,
) -> Generator[Result, None, None]:
    """Plays games between the named bots. The first turn rotates, and a game depends only on its number.

    A wrong call is refused at once. What a bot prints goes to standard error.
    """
    with redirect_stdout(sys.stderr):
        for name in bots:
            bot_named(game, name)
    terms = agree(game, len(bots), options or {}, who="bots")
    return in_order(partial(_play, terms, bots, seed, TURN_CAP), games, workers)


def _play(terms: Terms, names: Sequence[str], seed: int, cap: int, number: int) -> Result:
    rng, first = Random(f"{seed} {number}"), number % len(names)
    whims = [Random(rng.getrandbits(64)) for _ in names]
    referee = Referee(terms, first, rng, cap)
    bots: list[Bot] = []
    seat: int | None = None
    try:
        with redirect_stdout(sys.stderr):
            for seat, name in enumerate(names):
                bots.append(bot_named(terms.game, name)(whims[seat]))
            while (seat := referee.turn) is not None:
                action = bots[seat].choose(referee.view())
                if isinstance(action, Action) and action.seat != seat:
                    raise IllegalError(f"It chose an action for seat {action.seat!r}.")
                referee.act(action)
    except (Exception, SystemExit) as error:
        culprit = f"In game {number} of seed {seed}, {names[seat or 0]} in seat {seat}"
        raise ClewError(f"{culprit} failed. {mishap(error)}") from error
    outcome = referee.outcome
    return Result(
        winners=outcome.winners if outcome else (),
        turns=sum(referee.position.turns) / len(names),
        first=first if terms.takes_turns else None,
        cut_off=outcome == STOPPED,
        record=referee.record(names),
    )
