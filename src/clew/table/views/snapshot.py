"""A table at one moment, with who is away: all that its screens' views are built from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, TypeVar

from msgspec.structs import replace

from clew.table.creatures import CREATURES
from clew.table.entries import Player
from clew.table.handlers.lobby import obstacle
from clew.table.state import Table
from clew.table.state.score import places_in
from clew.table.views.access import access_view
from clew.table.views.differences import SharedChanges, replaced_items
from clew.table.views.screen import LobbyView, PairView, Reaction, SeatView, StepView, TableView

T = TypeVar("T")


class Snapshot:
    """What is alike on every screen is worked out once, when it is first asked for."""

    def __init__(
        self,
        table: Table,
        away: Collection[Player] = (),
        now: int = 0,
        reactions: Mapping[Player, Reaction] | None = None,
        version: int = 0,
    ) -> None:
        self.table = table
        self.away = away
        self.now = now
        self.reactions = reactions or {}
        self.version = version  #: Goes up whenever a view may have changed, apart from its clocks.
        self._views: dict[Player | None, TableView] = {}
        self._since: dict[object, Any] = {}

    def followed_by(
        self,
        table: Table,
        away: Collection[Player],
        now: int,
        reactions: Mapping[Player, Reaction],
        version: int,
    ) -> "Snapshot":
        """A later snapshot. Within a step it keeps the views of the seats, but for those that have acted."""
        later, was = Snapshot(table, away, now, reactions, version), self.table
        if was.seats is table.seats and len(was.prompts) == len(table.prompts) > 0:
            later._places = self._places
        alike = (
            table.step_clock
            and was.seats is table.seats
            and was.scores is table.scores
            and is_minor(was, table)
        )
        if alike and "_seats" in vars(self) and (self.away, self.reactions) == (away, reactions):
            later._seats = seats = list(self._seats)
            for place in replaced_items(was.prompts, table.prompts):
                if (awaited := bool(table.prompts[place].actions)) != seats[place].awaited:
                    seats[place] = replace(seats[place], awaited=awaited)
        return later

    def view(self, player: Player | None) -> TableView:
        """The table as a player sees it. Someone with no seat is a spectator."""
        if player not in self._views:
            self._views[player] = self._view(player)
        return self._views[player]

    def is_stranger(self, player: Player | None) -> bool:
        """Whether the table knows nothing of a player, who therefore sees just what a TV does."""
        return player not in self._known

    def places_of(self, player: Player | None) -> Sequence[int]:
        """The places in the game that a player holds."""
        return self._places.get(player, ())

    def since(self, old: "Snapshot | None", name: object, work: Callable[[], T]) -> T:
        """Something about the way from an earlier snapshot, or from none, worked out once for all screens."""
        key = (old.version, old.now, name) if old else name
        if key not in self._since:
            self._since[key] = work()
        found: T = self._since[key]
        return found

    def concerned_since(self, old: "Snapshot") -> set[Player | None] | None:
        """The players whose view has changed in some way that a spectator's has not. None means anyone."""
        was, table = old.table, self.table
        if not is_minor(was, table) or old._acting_host != self._acting_host or table.access.waiting:
            return None
        places = list(replaced_items(was.prompts, table.prompts))
        places += table.match.onlookers() if table.match else ()
        return {
            self._acting_host,
            *(table.seats[place].player for place in places),
            *(seat.player for seat in table.seats[len(was.seats) :]),
        }

    @cached_property
    def changes(self) -> SharedChanges:
        """The changes that lead to the parts of this snapshot's views."""
        return SharedChanges()

    def _view(self, player: Player | None) -> TableView:
        table, match, public = self.table, self.table.match, self._public
        if player is None:
            return replace(public, play=match.view(()) if match else None)
        own, hosting = self.places_of(player), player == self._acting_host
        seats = list(public.seats)
        application = table.access.application_of(player)
        claims = (
            application.seat_id
            if application and (application.kind, application.state) == ("claim", "waiting")
            else None
        )
        for index, seat in enumerate(table.seats):
            if seat.player == player or seat.id == claims:
                seats[index] = replace(
                    seats[index],
                    yours=seat.player == player,
                    claimed="by-you" if seat.id == claims else seats[index].claimed,
                )
        prompts = list(public.prompts)
        for place in own if match else ():
            prompts[place] = table.prompts[place].number
        return replace(
            public,
            hosting=hosting,
            seats=seats,
            may_resign=match is not None and any(map(match.may_resign, own)),
            leaving_resigns=match is not None and any(map(match.resigns_by_leaving, own)),
            prompts=prompts,
            play=match.view(own) if match else None,
            access=access_view(table, player, self._acting_host, self.away),
            host_view=match.host_view() if match and hosting else None,
            pairs=_pair_views(table, player) if table.pairs else public.pairs,
        )

    @cached_property
    def _places(self) -> dict[Player | None, list[int]]:
        places: dict[Player | None, list[int]] = {}
        for place, seat in enumerate(self.table.lineup):
            if seat.player:
                places.setdefault(seat.player, []).append(place)
        return places

    @cached_property
    def _known(self) -> set[Player]:
        table, access = self.table, self.table.access
        return {
            *table.people,
            *table.owners,
            *filter(None, [table.host]),
            *(application.player for application in access.applications),
            *(barred.player for barred in access.barred),
            *access.set_names,
        }

    @cached_property
    def _acting_host(self) -> Player | None:
        return self.table.acting_host(self.away)

    @cached_property
    def _public(self) -> TableView:
        """A spectator's view, but for the game itself."""
        table, preset, clock = self.table, self.table.settings.preset, self.table.step_clock
        return TableView(
            code=table.code,
            length=table.length,
            game=table.settings.game,
            pace=table.settings.pace,
            hosting=False,
            came_from=preset.page if preset else None,
            guided=bool(preset and preset.guided),
            seats=self._seats,
            players=len(table.lineup),
            full=table.full,
            may_resign=False,
            leaving_resigns=False,
            has_record=table.match is not None and not table.playing and table.match.position is not None,
            lobby=None if table.match else _lobby_view(table),
            began=table.began,
            # In a step, another seat's prompt would show how often it has acted.
            prompts=[0] * len(table.prompts) if clock else [prompt.number for prompt in table.prompts],
            play=None,
            key=table.key,
            access=access_view(table, None, self._acting_host, self.away),
            step=StepView(
                clock.step.number,
                bool(clock.step.clocks),
                clock.length,
                clock.length - clock.elapsed(self.now),
                clock.paused_by,
                clock.game_time_left(table.settings.minutes),
            )
            if clock
            else None,
            host_view=None,
            classroom=table.settings.classroom,
            pairs=_pair_views(table, None),
            pair_of=table.settings.pair_of,
            chat=table.has_chat,
        )

    @cached_property
    def _seats(self) -> list[SeatView]:
        table, host, away, reactions, now = self.table, self._acting_host, self.away, self.reactions, self.now
        claimed = {each.seat_id for each in table.access.waiting if each.kind == "claim"}
        places = places_in(table.match, len(table.prompts)) or ()
        return [
            SeatView(
                id=seat.id,
                name=seat.name,
                bot=seat.bot,
                yours=False,
                host=host is not None and seat.player == host,
                away=seat.player in away,
                free=seat.player is None,
                claimed="by-another" if seat.id in claimed else None,
                left=seat.left,
                awaited=bool(prompt and prompt.actions),
                reaction=reactions.get(seat.player or ""),
                time_left=prompt.time_left(now) if prompt and prompt.deadline and not seat.bot else None,
                helps=seat.helps,
                creature=seat.creature or CREATURES[0],
                score=table.scores.get(seat.id, 0),
                place=place,
                lang=seat.lang,
                page_lang=seat.page_lang,
                program=seat.program,
            )
            for seat, prompt, place in zip_longest(table.seats, table.prompts, places)
        ]


def is_minor(was: Table, table: Table) -> bool:
    """Whether people have only sat down, changed their own seats, or acted within one step."""
    same_step = (
        was.step_clock is table.step_clock and table.step_clock is not None and was.directed == table.directed
    )
    return (
        (was.match is table.match or same_step)
        and was.step_clock is table.step_clock
        and was.settings is table.settings
        and was.access is table.access
        and was.host == table.host
        and was.pairs is table.pairs
        and (was.seats is table.seats or _holders(was) == _holders(table)[: len(was.seats)])
    )


def table_view(
    table: Table,
    player: Player | None,
    away: Collection[Player] = (),
    now: int = 0,
    reactions: Mapping[Player, Reaction] | None = None,
) -> TableView:
    """The table as one player sees it."""
    return Snapshot(table, away, now, reactions).view(player)


def _holders(table: Table) -> list[tuple[int, Player | None]]:
    return [(seat.id, seat.player) for seat in table.seats]


def _pair_views(table: Table, player: Player | None) -> list[PairView]:
    known = {seat.id for seat in table.seats if player and player == seat.player}
    teaching = player is not None and player == table.host
    return [
        PairView(pair.code if teaching or known.intersection(pair.seats) else None, pair.seats)
        for pair in table.pairs
    ]


def _lobby_view(table: Table) -> LobbyView:
    preview = table.game.preview(table.options, [seat.picks for seat in table.lineup])
    settings, reason = table.settings, obstacle(table)
    return LobbyView(
        table.options,
        settings.first,
        settings.clock,
        settings.minutes,
        preview,
        str(reason) if reason else None,
        reason,
    )
