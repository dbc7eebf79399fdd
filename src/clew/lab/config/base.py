"""Checks the settings of a game played from Python, and deals matches with them."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct

from clew.errors import IllegalError, MalformedError
from clew.game import Action, Game, Match, changed_options
from clew.parsing import convert
from clew.party import PARTY


class GameConfig(Struct, frozen=True):
    """A game, its number of players and its options, all checked.

    A game needs a subclass only where playing it from Python differs from playing it at a table.
    """

    #: The values that the option `mode` may have.
    modes: ClassVar[tuple[str, ...]] = ()
    #: The table options that make no sense in Python, and are refused.
    table_only_options: ClassVar[tuple[str, ...]] = ()
    #: The options that count only in a party, and are refused in any other game.
    party_only_options: ClassVar[tuple[str, ...]] = ()
    #: The verbs whose actions need `prepare_action`.
    verbs_to_prepare: ClassVar[tuple[str, ...]] = ()

    game: Game  #: In the mode that the options name.
    players: int
    options: Mapping[str, Any]

    @classmethod
    def from_settings(cls, game: Game, players: int, settings: Mapping[str, Any], player_noun: str) -> Self:
        """Checks the settings and the number of players, and fills in the default options."""
        if cls.modes and (mode := settings.get("mode", cls.modes[0])) not in cls.modes:
            raise MalformedError(
                f"{game.name.title()} has no mode {mode!r:.40}. It has {', '.join(cls.modes)}."
            )
        is_party, defaults = settings.get("mode") == PARTY, game.options({})
        unusable = () if is_party else cls.party_only_options
        for key in filter(settings.__contains__, unusable):
            raise IllegalError(f"{game.name.title()} has the option {key!r} only in the mode 'party'.")
        usable = {key: defaults[key] for key in defaults if key not in (*cls.table_only_options, *unusable)}
        chosen = cls.prepare_options(_nest_house_rules(game, usable, settings))
        options = changed_options(game, defaults, chosen)
        game = game.for_options(options)
        seats = game.seats(options)
        if not isinstance(players, int) or players not in seats:
            wanted = " to ".join(dict.fromkeys((str(seats[0]), str(seats[-1]))))
            what = "A party" if is_party else game.name.title()
            raise IllegalError(f"{what} takes {wanted} {player_noun}, not {players!r}.")
        return cls(game, players, options)

    @staticmethod
    def prepare_options(chosen: dict[str, Any]) -> dict[str, Any]:
        """Adjusts or refuses the caller's options before the game itself checks them."""
        return chosen

    @property
    def is_party(self) -> bool:
        """Whether everyone plays at once, in steps."""
        return self.options.get("mode") == PARTY

    @property
    def has_first_player(self) -> bool:
        """Whether the seats take turns, so that one of them goes first."""
        return not self.is_party

    def new_match(self, first: int, rng: Random) -> Match:
        """Deals a match in which seat `first` begins."""
        return self.game.match(self.game.deal(self.options, [{}] * self.players, first, rng))

    def prepare_action(self, action: Action, rng: Random) -> Action:
        """Converts a caller's action into the form that the match takes."""
        return action


def _nest_house_rules(game: Game, defaults: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    """Moves house rules that were given by their own names under ``house_rules``. Refuses unknown names."""
    rules = defaults.get("house_rules") or {}
    for key in settings:
        if key not in defaults and key not in rules:
            known = ", ".join(name for name in (*defaults, *rules) if name != "house_rules")
            raise MalformedError(f"{game.name.title()} has no option {key[:40]!r}. It has {known}.")
    chosen = {key: value for key, value in settings.items() if key in defaults}
    if named := {key: value for key, value in settings.items() if key in rules}:
        chosen["house_rules"] = convert(chosen.get("house_rules", {}), dict, "unreadable.house-rules") | named
    return chosen
