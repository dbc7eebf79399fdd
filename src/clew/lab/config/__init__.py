"""The checked settings of a game played from Python, with a file for what each game adds."""

from collections.abc import Mapping
from typing import Any

from clew.game import Game
from clew.lab.config.base import GameConfig
from clew.lab.config.enigma import EnigmaConfig
from clew.lab.config.minotaur import MinotaurConfig

__all__ = ["GameConfig", "make_config", "most_players"]

_CONFIG_TYPES: Mapping[str, type[GameConfig]] = {"enigma": EnigmaConfig, "minotaur": MinotaurConfig}


def make_config(
    game: Game, players: int, settings: Mapping[str, Any], player_noun: str = "players"
) -> GameConfig:
    """Checks a game's settings: table options, and house rules by their own names.

    `player_noun` is what an error about their number calls the players.
    """
    return _CONFIG_TYPES.get(game.name, GameConfig).from_settings(game, players, settings, player_noun)


def most_players(game: Game, settings: Mapping[str, Any]) -> int:
    """How many a game can seat with these settings, which are checked."""
    config = make_config(game, 2, settings)
    return config.game.seats(config.options)[-1]
