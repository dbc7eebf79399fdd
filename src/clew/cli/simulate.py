"""``clew simulate``."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from clew.cli.common import AsJson, Seed, seed_or_any, wrong_call


def simulate(
    game: Annotated[str, typer.Argument(metavar="enigma|minotaur", help="The game to play.")],
    bots: Annotated[str, typer.Option(metavar="A,B,...", help="A bot for each seat, such as random,random.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Seed = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="A table option, such as rows=9 or house_rules.turn_limit=40."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play games between bots. A game still open after 2,000 turns each is a draw."""
    from clew.games import game_named
    from clew.lab import simulation

    names = [name.strip() for name in bots.split(",")]
    wins, draws, turns = [0] * len(names), 0, 0.0
    with wrong_call(as_json):
        results = simulation.simulate(
            game_named(game), names, games, seed_or_any(seed), _nested(option or [])
        )
        if records:
            records.mkdir(parents=True, exist_ok=True)
        for number, result in enumerate(results):
            for seat in result.winners:
                wins[seat] += 1
            draws += not result.winners
            turns += result.turns
            if records:
                (records / f"{game}-{number:0{len(str(games))}}.json").write_bytes(result.record.to_json())
    if as_json:
        print(
            json.dumps({"games": games, "wins": wins, "draws": draws, "mean_turns": round(turns / games, 2)})
        )
        return
    for seat, name in enumerate(names):
        print(f"Seat {seat} ({name}) won {wins[seat]} of {games} ({wins[seat] / games:.1%}).")
    print(f"Draws: {draws}. A player took {turns / games:.1f} turns on average.")


def _nested(settings: list[str]) -> dict[str, Any]:
    """Settings as a table's options. A value is JSON where it reads as JSON, and otherwise text."""
    options: dict[str, Any] = {}
    for setting in settings:
        path, _, text = setting.partition("=")
        group, _, key = path.rpartition(".")
        try:
            value = json.loads(text)
        except ValueError:
            value = text
        if group and not isinstance(options.get(group), dict):
            options[group] = {}
        (options[group] if group else options)[key] = value
    return options
