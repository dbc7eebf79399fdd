"""What one player's screen may know of a table. No player's id is in it."""

from collections.abc import Collection, Mapping
from itertools import zip_longest
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from clew.game import Level, View
from clew.i18n import Message
from clew.table.entries import Pace, Player, Seat
from clew.table.handlers.lobby import obstacle
from clew.table.state import Table
from clew.table.views.access import AccessView, access_view

Sign: TypeAlias = Literal["clap", "laugh", "wow", "think", "oops"]


class Reaction(Struct, frozen=True):
    """A silent sign from a player. It is never logged. Its id lets a screen show it once."""

    id: int
    sign: Sign


class SeatView(Struct, frozen=True):
    """A seat as everyone sees it."""

    id: int
    name: str
    bot: Level | None
    yours: bool
    host: bool
    away: bool
    free: bool  #: A latecomer may take it.
    claimed: Literal["by-you", "by-another"] | None
    left: bool  #: Its person has gone.
    awaited: bool  #: The game waits for it.
    reaction: Reaction | None
    time_left: int | None  #: Milliseconds as of this view, so that no device's own clock matters.
    helps: bool


class LobbyView(Struct, frozen=True):
    """The game to come."""

    options: dict[str, Any]
    first: int | None
    clock: int | None
    preview: Any
    obstacle: str | None  #: Why the game cannot start yet, in English.
    obstacle_message: Message | None  #: The same, for a screen to put into its own words.


class TableView(Struct, frozen=True, tag_field="type", tag="view"):
    """A table on one screen: its lobby, or its game."""

    code: str
    length: int
    game: str
    pace: Pace
    hosting: bool
    came_from: str | None  #: The page to go back to, at a table that was laid for one prepared game.
    guided: bool
    seats: list[SeatView]
    players: int  #: How many of the seats, from the first, are in the game.
    full: bool
    may_resign: bool
    has_record: bool
    lobby: LobbyView | None
    began: int  #: Tells one game at this table from the next.
    prompts: list[int]  #: By place in the game.
    play: View | None
    key: str  #: Goes in an invitation link as ``?key=``.
    access: AccessView


def table_view(
    table: Table,
    player: Player | None,
    away: Collection[Player] = (),
    now: int = 0,
    reactions: Mapping[Player, Reaction] | None = None,
) -> TableView:
    """The table as a player sees it. Someone with no seat is a spectator."""
    host, lineup, own = table.acting_host(away), table.lineup, own_places(table, player)
    return TableView(
        code=table.code,
        length=table.length,
        game=table.settings.game,
        pace=table.settings.pace,
        hosting=player is not None and player == host,
        came_from=table.settings.preset.page if table.settings.preset else None,
        guided=bool(table.settings.preset and table.settings.preset.guided),
        seats=[
            SeatView(
                id=seat.id,
                name=seat.name,
                bot=seat.bot,
                yours=player is not None and seat.player == player,
                host=host is not None and seat.player == host,
                away=seat.player in away,
                free=seat.player is None,
                claimed=_claimed(table, seat, player),
                left=seat.left,
                awaited=bool(prompt and prompt.actions),
                reaction=reactions.get(seat.player or "") if reactions else None,
                time_left=prompt.time_left(now) if prompt and not seat.bot else None,
                helps=seat.helps,
            )
            for seat, prompt in zip_longest(table.seats, table.prompts)
        ],
        players=len(lineup),
        full=table.full,
        may_resign=table.match is not None and any(map(table.match.may_resign, own)),
        has_record=table.match is not None and not table.playing and table.match.position is not None,
        lobby=None if table.match else _lobby_view(table),
        began=table.began,
        prompts=[prompt.number for prompt in table.prompts],
        play=table.match.view(own) if table.match else None,
        key=table.key,
        access=access_view(table, player, host, away),
    )


def own_places(table: Table, player: Player | None) -> list[int]:
    """The places in the game that a player holds."""
    return [place for place, seat in enumerate(table.lineup) if player and seat.player == player]


def _claimed(table: Table, seat: Seat, player: Player | None) -> Literal["by-you", "by-another"] | None:
    claimants = [
        each.player for each in table.access.waiting if (each.kind, each.seat_id) == ("claim", seat.id)
    ]
    return "by-you" if player in claimants else "by-another" if claimants else None


def _lobby_view(table: Table) -> LobbyView:
    preview = table.game.preview(table.options, [seat.picks for seat in table.lineup])
    settings, reason = table.settings, obstacle(table)
    return LobbyView(
        table.options, settings.first, settings.clock, preview, str(reason) if reason else None, reason
    )
