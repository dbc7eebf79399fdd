"""``clew simulate``: plays games between bots and prints their statistics."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from math import comb
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.options import (
    BOTS_HELP,
    AsJson,
    BoardFile,
    Height,
    Rows,
    Rules,
    Seed,
    Size,
    Width,
    number_option,
    seed_or_random,
)
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.settings import options_from_flags, read_settings
from clew.enigma.boards.sets import LARGEST_SET, read_playable_set
from clew.errors import MalformedError
from clew.game import Level

if TYPE_CHECKING:
    from clew.lab.simulation import Result
    from clew.lab.summary import Summary

_USUAL_GAMES = 100


def simulate(
    game: Annotated[str, typer.Argument(metavar="enigma|minotaur", help="The game to play.")],
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,...", help=f"A bot for each seat. {BOTS_HELP}"),
    ],
    players: Annotated[
        int | None, number_option("How many seats. The last bot named fills the rest.", 1, 40)
    ] = None,
    round_robin: Annotated[
        bool,
        typer.Option(
            "--round-robin",
            help="Play each pair of bots in turn, and rate them. This is automatic for more bots than seats.",
        ),
    ] = False,
    games: Annotated[
        int | None,
        number_option("How many games in all. By default 100, or in a round robin 100 for each pair.", 1),
    ] = None,
    seed: Seed = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record to this folder.")
    ] = None,
    rule: Rules = None,
    option: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY[=VALUE]",
            help="A table's option, such as skill=0.8 for how often bots solve riddles. Repeat it for more.",
        ),
    ] = None,
    mode: Annotated[
        Literal["classic", "race", "tally", "party"] | None,
        typer.Option(help="A party seats 2 to 40. By default, Enigma is classic and Minotaur a race."),
    ] = None,
    size: Size = None,
    width: Width = None,
    height: Height = None,
    level: Annotated[
        Level | None, typer.Option(help="Clew draws mazes of this level. By default, the bots draw them.")
    ] = None,
    rows: Rows = None,
    boards: BoardFile = None,
    workers: Annotated[
        int | None, number_option("How many processes play. By default, one for each core.", 1, 256)
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play games between bots, and count their wins.

    The first turn rotates. A game that is still open after 2,000 turns each is a draw. Enigma's bots solve
    60% of riddles.

    \b
    Examples:
      clew simulate enigma --bots master,greedy --games 200
      clew simulate minotaur --mode party --bots master,novice --players 12
    """
    from clew.games import game_named
    from clew.lab import parallel, simulation, summary
    from clew.lab.config import most_players
    from clew.minotaur.house_rules import house_rules_from

    names, seed = [name.strip() for name in bots.split(",")], seed_or_random(seed)
    own = load_file(boards, LARGEST_SET, read_playable_set, as_json) if boards else None
    settings = read_settings([*(option or ()), *(rule or ())])
    settings |= options_from_flags(
        size, width=width, height=height, mode=mode, level=level, rows=rows, boards=own
    )
    with exit_on_error(as_json):
        house_rules_from(read_settings(rule or ()))  # Refuses any other option.
        rules = game_named(game)
        if round_robin and players not in (None, 2):
            raise MalformedError("A round robin's games are for two, so leave out --players.")
        round_robin = round_robin or (not players and len(names) > most_players(rules, settings))
        names = names if round_robin else _bot_for_each_seat(names, players or len(names))
        games = games or _USUAL_GAMES * (comb(len(names), 2) if round_robin else 1)
        workers = workers or parallel.usable_cores()
        results = simulation.simulate(rules, names, games, seed, settings, workers, round_robin)
        with closing(results):
            played = _saving_records(results, records, digits=len(str(games))) if records else results
            found = summary.summarise(_with_progress(played, games), len(names), round_robin)
    for lost in found.forfeits or ():
        echo(
            f"{names[lost.bot]} failed in {lost.games:,} of its games, and lost each of those. "
            f"The first was game {lost.first_game} of seed {seed}: {lost.cause}",
            err=True,
        )
    if as_json:
        print(json.dumps(msgspec.to_builtins(found) | {"bots": names, "seed": seed}))
    else:
        standings = _rating_lines(found, names) if round_robin else _seat_lines(found, names)
        echo("\n".join([*standings, *_summary_lines(found, seed)]))


def _bot_for_each_seat(names: list[str], players: int) -> list[str]:
    """The names, with the last repeated until there is one for each player."""
    if players < len(names):
        raise MalformedError(f"--bots names {len(names)} bots, which is more than --players {players}.")
    return names + names[-1:] * (players - len(names))


def _saving_records(results: Iterable["Result"], folder: Path, digits: int) -> Iterator["Result"]:
    """Passes the results on, writing each one's record to the folder."""
    if folder.is_file():
        raise MalformedError(f"{folder} is a file, and --records takes a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for number, result in enumerate(results):
        (folder / f"{result.record.game}-{number:0{digits}}.json").write_bytes(result.record.to_json())
        yield result


def _with_progress(results: Iterable["Result"], games: int) -> Iterable["Result"]:
    """Passes the results on, with a progress bar on standard error if that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    if not console.is_terminal:
        return results
    return track(results, "Playing", total=games, console=console, transient=True)


def _rating_lines(found: "Summary", names: Sequence[str]) -> Iterator[str]:
    """A round robin's table, with the best bot first."""
    rows = zip(names, found.ratings or (), found.wins, found.win_rates, strict=True)
    width = max(map(len, [*names, "Bot"]))
    yield f"{'Bot':{width}}  Rating  {'Interval':14}  Wins of {found.games:,} games"
    for name, rated, wins, rate in sorted(rows, key=lambda row: -row[1].rating):
        interval = f"{rated.low} to {rated.high}"
        yield f"{name:{width}}  {rated.rating:6}  {interval:14}  {wins:,} ({rate.rate:.1%} of its own)"


def _seat_lines(found: "Summary", names: Sequence[str]) -> Iterator[str]:
    for seat, (name, wins, rate) in enumerate(zip(names, found.wins, found.win_rates, strict=True)):
        share = f"{rate.rate:.1%} ({rate.low:.1%} to {rate.high:.1%})"
        place = f" Mean place {found.mean_places[seat]:.1f}." if found.mean_places else ""
        yield f"Seat {seat} ({name}) won {wins:,} of {found.games:,}: {share}.{place}"
    if found.mean_places:
        yield from _party_lines(found, found.mean_places, names)


def _summary_lines(found: "Summary", seed: int) -> Iterator[str]:
    yield f"Draws: {found.draws:,}" + (
        f", of which {found.cut_off:,} were cut off." if found.cut_off else "."
    )
    lengths = found.lengths
    yield (
        f"A player took {found.mean_turns:.1f} turns on average: shortest {lengths.shortest:g}, median "
        f"{lengths.median:g}, nine in ten within {lengths.nine_in_ten:g}, longest {lengths.longest:g}."
    )
    if edge := found.first_player_advantage:
        yield (
            f"The first player's advantage: {100 * edge.rate:+.1f} points over a fair share of the wins "
            f"({100 * edge.low:+.1f} to {100 * edge.high:+.1f})."
        )
    yield f"Seed {seed}. Intervals are 95%."


def _party_lines(found: "Summary", places: Sequence[float], names: Sequence[str]) -> Iterator[str]:
    """Each bot's average over its seats, where that tells more than the seats do, and the shared wins."""
    bots = dict.fromkeys(names)
    for bot in bots if 1 < len(bots) < len(names) else ():
        seats = [seat for seat, name in enumerate(names) if name == bot]
        rate, place = fmean(found.wins[s] for s in seats) / found.games, fmean(places[s] for s in seats)
        yield f"A seat of {bot} won {rate:.1%} on average, with mean place {place:.1f} of {len(names)}."
    yield f"Shared wins: {found.shared_wins:,}. Each counts for all who came first."
