"""Plays many games between bots, and yields the result of each."""

import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from msgspec import Struct

from clew.errors import IllegalError
from clew.game import STOPPED, Game
from clew.games import Record
from clew.lab.bots import find_bot_maker
from clew.lab.config import GameConfig, make_config
from clew.lab.forfeits import RefereeOfBots
from clew.lab.parallel import map_in_order

#: A game in which someone has had this many turns without a result is cut off, as a draw.
TURN_CAP = 2_000


class Result(Struct, frozen=True):
    """How one game went. A bot is given by its index among those that were named."""

    winners: tuple[int, ...]
    turns: float  #: The turns that a player took, on average.
    first: int | None  #: Who had the first turn. None where each plays at their own pace.
    cut_off: bool
    record: Record
    places: tuple[int, ...] = ()  #: By seat, in a party that was played to its end.
    bots: tuple[int, ...] = ()  #: By seat. It may be left empty if they all played.
    failures: Mapping[int, str] = {}  #: Why each bot that forfeited did so.


def simulate(
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, Any] | None = None,
    workers: int = 1,
    round_robin: bool = False,
) -> Generator[Result, None, None]:
    """Plays games between the named bots: all in each game, or in a round robin each pair in turn.

    The first turn rotates, and a game depends only on its number. Bad arguments raise before any game is
    played. What a bot prints goes to standard error.
    """
    with redirect_stdout(sys.stderr):
        for name in bots:
            find_bot_maker(game.for_options(options or {}), name)
    everyone = tuple(range(len(bots)))
    lineups: list[tuple[int, ...]] = list(combinations(everyone, 2)) if round_robin else [everyone]
    if not lineups:
        raise IllegalError("A round robin takes at least 2 bots.")
    if games < len(lineups):
        raise IllegalError(f"A round robin of {len(bots)} bots takes at least {len(lineups)} games.")
    config = make_config(game, len(lineups[0]), options or {}, player_noun="bots")
    return map_in_order(partial(_play_game, config, bots, lineups, seed, TURN_CAP), games, workers)


def _play_game(
    config: GameConfig,
    all_names: Sequence[str],
    lineups: Sequence[tuple[int, ...]],
    seed: int,
    max_turns: int,
    number: int,
) -> Result:
    """Plays the game with this number."""
    lap, index = divmod(number, len(lineups))
    bots = lineups[index]
    names = [all_names[bot] for bot in bots]
    rng, first = Random(f"{seed} {number}"), lap % len(bots)
    bot_rngs = [Random(rng.getrandbits(64)) for _ in bots]
    referee = RefereeOfBots(config, first, rng, max_turns)
    with redirect_stdout(sys.stderr):
        failures = referee.play_out(names, bot_rngs)
    outcome = referee.outcome_with_forfeits(failures)
    return Result(
        bots=bots,
        winners=tuple(bots[seat] for seat in outcome.winners),
        turns=sum(referee.position.turns) / len(bots),
        first=bots[first] if config.has_first_player else None,
        cut_off=outcome == STOPPED,
        record=referee.record(names),
        places=outcome.places,
        failures={bots[seat]: cause for seat, cause in failures.items()},
    )
