"""Preparing a game, starting it, ending it and going on to the next."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Game, changed_options
from clew.games import game_named
from clew.i18n import Message, message
from clew.party import PARTY
from clew.table import requests
from clew.table.entries import (
    Began,
    Change,
    Cleared,
    Configured,
    Hosted,
    Player,
    Preset,
    ScoreReset,
    Seat,
    Seated,
    Settings,
    Stopped,
)
from clew.table.handlers.seating import most_seats, people_first
from clew.table.requester import Requester
from clew.table.state import Table

#: These go into the settings as a request gives them.
_PLAIN_SETTINGS = "admission", "deputy", "chat", "classroom", "minutes", "clock", "pace"


def opening(host: Player, game: str) -> list[Change]:
    """The changes of a new table's first entry."""
    return [Hosted(host), Configured(_with_game(Settings(game, {}), game))]


def prepared(game: str, seats: Sequence[Seat], deal: Any, preset: Preset) -> list[Change]:
    """The changes that open a table straight into a given game, which its first seat hosts and begins."""
    settings = _with_game(Settings(game, {}, preset=preset), game)
    return [Hosted(seats[0].player), Configured(settings), Seated(tuple(seats)), Began(len(seats), 0, deal)]


def obstacle(table: Table) -> Message | None:
    """Why the game cannot start yet, if it cannot."""
    if table.pairs:
        return message("class.in-pairs")
    fewest = table.game.seats(table.options)[0]
    if len(table.seats) < fewest:
        return message("table.too-few", players=fewest)
    if len(table.seats) > most_seats(table):
        return message("table.too-many-for-classic", most=most_seats(table), seats=len(table.seats))
    people = [seat.player for seat in table.lineup if seat.player]
    if table.game.one_device_each and len(set(people)) < len(people):
        return message("table.one-device-each")
    return table.game.obstacle(table.options, [seat.picks for seat in table.lineup])


def configure(table: Table, request: requests.Configure, requester: Requester) -> list[Change]:
    """Changes the settings. Anyone in a classic game can change the pace of the bots, during it too."""
    only_pace = request == requests.Configure(id=request.id, began=request.began, pace=request.pace)
    in_party = table.options.get("mode") == PARTY  # There the pace is also everyone's time to read.
    if not only_pace or in_party or all(seat.player != requester.player for seat in table.lineup):
        requester.require_host(table)
    if any(
        each is not UNSET for each in (request.admission, request.deputy, request.chat, request.classroom)
    ):
        requester.require_real_host(table)
    if request.classroom is not UNSET and table.pairs:
        raise IllegalError("class.in-pairs")
    changes_game = request.game is not UNSET or request.options is not UNSET
    if changes_game or request.minutes is not UNSET or request.clock is not UNSET:
        _must_be_in_lobby(table)
    given = {name: value for name in _PLAIN_SETTINGS if (value := getattr(request, name)) is not UNSET}
    settings = replace(table.settings, **given)
    if changes_game:
        game = settings.game if request.game is UNSET else request.game
        settings = _with_game(settings, game, {} if request.options is UNSET else request.options)
    if request.first is not UNSET:
        settings = replace(settings, first=None if request.first is None else table.seat(request.first).id)
    return _with_people_first(table, [Configured(settings)]) if changes_game else [Configured(settings)]


def pick(table: Table, request: requests.Pick, requester: Requester) -> list[Change]:
    """Sets a seat's own choice in the lobby, such as its board."""
    _must_be_in_lobby(table)
    seat, lineup = requester.managed_seat(table, request.seat_id), table.lineup
    if table.game.host_picks & request.picks.keys():
        requester.require_host(table)
    if seat not in lineup:
        raise IllegalError("seat.not-in-game")
    picks = table.game.pick(
        table.options, [other.picks for other in lineup], lineup.index(seat), request.picks
    )
    seats = (replace(other, picks=own) for other, own in zip(lineup, picks, strict=True))
    return [Seated((*seats, *table.seats[len(lineup) :]))]


def start(table: Table, request: requests.Start, requester: Requester) -> list[Change]:
    """The game begins."""
    requester.require_host(table)
    _must_be_in_lobby(table)
    if reason := obstacle(table):
        raise IllegalError.of(reason)
    ids = [seat.id for seat in table.lineup]
    first = table.settings.first
    return [
        begin_game(table, ids.index(first) if first in ids else requester.dice.randrange(len(ids)), requester)
    ]


def stop(table: Table, request: requests.Stop, requester: Requester) -> list[Change]:
    """The game ends with no result."""
    requester.require_host(table)
    if not table.playing:
        raise IllegalError("table.no-game")
    return [Stopped()]


def rematch(table: Table, request: requests.Rematch, requester: Requester) -> list[Change]:
    """Starts the next game, or opens the lobby if something stands in its way. A watcher gets to play."""
    changes = _clear_finished_game(table, requester)
    if request.game is not None:
        changes.append(Configured(_with_game(table.changed(changes).settings, request.game)))
    changes = _with_people_first(table, changes)
    table = table.changed(changes)
    if obstacle(table):
        return changes
    if any(seat.player for seat in table.seats[len(table.lineup) :]):
        people = [seat for seat in table.seats if seat.player]
        changes.append(Seated((*people[1:], people[0], *(seat for seat in table.seats if not seat.player))))
        table = table.changed(changes[-1:])
    return [*changes, begin_game(table, (table.first + 1) % len(table.lineup), requester)]


def lobby(table: Table, request: requests.Lobby, requester: Requester) -> list[Change]:
    """Back to the lobby, for a game of either kind."""
    changes = _clear_finished_game(table, requester)
    changes.append(Configured(_with_game(table.changed(changes).settings, request.game)))
    return _with_people_first(table, changes)


def reset_score(table: Table, request: requests.ResetScore, requester: Requester) -> list[Change]:
    """Starts the evening's score afresh."""
    requester.require_host(table)
    return [ScoreReset()] if table.scores else []


def _with_people_first(table: Table, changes: list[Change]) -> list[Change]:
    return [*changes, *people_first(table.changed(changes))]


def _clear_finished_game(table: Table, requester: Requester) -> list[Change]:
    requester.require_host(table)
    if table.match is None or table.playing:
        raise IllegalError("table.no-finished-game")
    changes: list[Change] = [Cleared(), Seated(tuple(seat for seat in table.seats if not seat.left))]
    if options := table.match.options_for_next_game():
        changes.append(Configured(_with_game(table.settings, table.settings.game, options)))
    return changes


def begin_game(table: Table, first: int, requester: Requester) -> Began:
    """Deals a game among the seats."""
    picks = [seat.picks for seat in table.lineup]
    return Began(len(picks), first, table.game.deal(table.options, picks, first, requester.dice))


def with_classic_game(settings: Settings, name: str) -> Settings:
    """The settings for a game by its rulebook, with the options that the host has chosen for it."""
    return _with_game(settings, name, _classic_mode(game_named(name)))


def _with_game(settings: Settings, name: str, changes: Mapping[str, Any] | None = None) -> Settings:
    game, options = game_named(name), settings.options.get(name, {})
    if name != settings.game:
        changes = {
            **_same_mode(game, options, settings.options[settings.game].get("mode")),
            **(changes or {}),
        }
    options = changed_options(game, options, changes or {})
    return replace(settings, game=name, options={**settings.options, name: options})


def _same_mode(game: Game, options: Mapping[str, Any], mode: Any) -> dict[str, Any]:
    """The change to a game's options by which a party stays a party, and a classic table stays classic."""
    if mode in game.modes:
        return {"mode": mode}
    return {} if game.for_options(options) is game else _classic_mode(game)


def _classic_mode(game: Game) -> dict[str, Any]:
    """The option for a game by its rulebook. One that has no other modes needs none."""
    return {"mode": game.options({})["mode"]} if game.modes else {}


def _must_be_in_lobby(table: Table) -> None:
    if table.match:
        raise IllegalError("table.already-started")
