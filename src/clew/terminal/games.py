"""The games that the terminal client can play, by name."""

from collections.abc import Mapping

from clew.terminal.enigma.game import TerminalEnigma
from clew.terminal.game import TerminalGame
from clew.terminal.minotaur.game import TerminalMinotaur

TERMINAL_GAMES: Mapping[str, TerminalGame] = {"enigma": TerminalEnigma(), "minotaur": TerminalMinotaur()}
