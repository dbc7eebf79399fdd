"""Plays many games between bots, and yields the result of each."""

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
from clew.lab.bots import describe_exception, find_bot_maker
from clew.lab.config import GameConfig, make_config
from clew.lab.parallel import map_in_order
from clew.lab.referee import Referee

#: A game in which someone has had this many turns without a result is cut off, as a draw.
TURN_CAP = 2_000


class Result(Struct, frozen=True):
    """How one game went. Seats are in the order that the bots were named."""

    winners: tuple[int, ...]
    turns: float  #: The turns that a player took, on average.
    first: int | None  #: Who had the first turn. None where each plays at their own pace.
    cut_off: bool
    record: Record
    places: tuple[int, ...] = ()  #: In a party that was played to its end.


def simulate(
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, Any] | None = None,
    workers: int = 1,
) -> Generator[Result, None, None]:
    """Plays games between the named bots. The first turn rotates, and a game depends only on its number.

    Bad arguments raise before any game is played. What a bot prints goes to standard error.
    """
    with redirect_stdout(sys.stderr):
        for name in bots:
            find_bot_maker(game.for_options(options or {}), name)
    config = make_config(game, len(bots), options or {}, player_noun="bots")
    return map_in_order(partial(_play_game, config, bots, seed, TURN_CAP), games, workers)


def _play_game(config: GameConfig, names: Sequence[str], seed: int, max_turns: int, number: int) -> Result:
    """Plays the game with this number. A bot's failure is raised as a `ClewError` that names it."""
    rng, first = Random(f"{seed} {number}"), number % len(names)
    bot_rngs = [Random(rng.getrandbits(64)) for _ in names]
    referee = Referee(config, first, rng, max_turns)
    bots: list[Bot] = []
    seat: int | None = None
    try:
        with redirect_stdout(sys.stderr):
            for seat, name in enumerate(names):
                bots.append(find_bot_maker(config.game, name)(bot_rngs[seat]))
            while (seat := referee.turn) is not None:
                action = bots[seat].choose(referee.view())
                if isinstance(action, Action) and action.seat != seat:
                    raise IllegalError(f"It chose an action for seat {action.seat!r}.")
                referee.act(action)
    except (Exception, SystemExit) as error:
        culprit = f"In game {number} of seed {seed}, {names[seat or 0]} in seat {seat}"
        raise ClewError(f"{culprit} failed. {describe_exception(error)}") from error
    outcome = referee.outcome
    return Result(
        winners=outcome.winners if outcome else (),
        turns=sum(referee.position.turns) / len(names),
        first=first if config.has_first_player else None,
        cut_off=outcome == STOPPED,
        record=referee.record(names),
        places=outcome.places if outcome else (),
    )
