"""The `Table`, and what each change in its log does to it."""

from collections.abc import Collection, Iterable, Mapping
from hashlib import blake2s
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Action, Fact, Game, Match
from clew.games import GAMES, game_named
from clew.parsing import convert
from clew.table.creatures import free_creature
from clew.table.entries import (
    Began,
    Change,
    Cleared,
    Configured,
    Entry,
    Hosted,
    Merged,
    Pair,
    Paired,
    Paused,
    Played,
    Player,
    ScoreReset,
    Seat,
    Seated,
    Settings,
    StepCut,
    Stopped,
)
from clew.table.state.access import Access
from clew.table.state.allowances import Allowances
from clew.table.state.prompts import Prompt, prompts_in_turns, step_prompt
from clew.table.state.request_ids import NO_IDS, RequestIds, with_id
from clew.table.state.score import scored
from clew.table.state.step_clock import StepClock

MOST_SEATS = 40


class Table(Struct, frozen=True):
    """A table after some entries. The first seats play, one for each prompt, and any others watch."""

    code: str
    length: int = 0  #: The entries so far, and so the number of the next.
    opened: int = 0  #: When its first entry was written. It tells this table from another with its code.
    host: Player | None = None
    #: Whoever opened it, and any other browser to which they gave their seat. Nobody inherits this.
    owners: frozenset[Player] = frozenset()
    settings: Settings = Settings("", {})
    seats: tuple[Seat, ...] = ()
    match: Match | None = None
    began: int = 0  #: The number of the entry with which the match began.
    first: int = 0
    prompts: tuple[Prompt, ...] = ()
    #: By place, the players who were in the game when it began and still are. Empty in the lobby.
    starters: tuple[Player | None, ...] = ()
    step_clock: StepClock | None = None  #: While a game that goes in steps is being played.
    directed: int = 0  #: The last entry in which the game moved on by no seat's action.
    scores: Mapping[int, int] = {}  #: The evening's, by seat id.
    key: str = ""  #: A secret for invitation links, which shows that their holder did not guess the code.
    pairs: tuple[Pair, ...] = ()  #: While a class plays at other tables.
    access: Access = Access()
    request_ids: RequestIds = NO_IDS
    allowances: Allowances = Allowances()
    outsiders_entries: int = 0  #: The entries by people who were neither the host nor a starter.
    merged: Mapping[Player, Player] = {}  #: The player that each former id has become.

    @property
    def game(self) -> Game:
        """The game that is being prepared or played."""
        return GAMES[self.settings.game].for_options(self.options)

    @property
    def options(self) -> dict[str, Any]:
        """That game's options."""
        return self.settings.options[self.settings.game]

    @property
    def playing(self) -> bool:
        """Whether a game is under way."""
        return self.match is not None and self.match.outcome is None

    @property
    def lineup(self) -> tuple[Seat, ...]:
        """The seats in the game, or in the lobby those that will be."""
        return self.seats[: len(self.prompts) if self.match else self.game.seats(self.options)[-1]]

    @property
    def people(self) -> set[Player]:
        """The players who have a seat."""
        return {seat.player for seat in self.seats if seat.player}

    @property
    def documents_owner(self) -> Player | None:
        """The player whose documents the referee uses, such as seen cards: the host, by today's id."""
        return self.host and self.merged.get(self.host, self.host)

    @property
    def is_practice(self) -> bool:
        """Whether it was opened for a lesson, or for a run that is on no scoreboard."""
        return self.settings.preset is not None and self.settings.preset.listed_under is None

    @property
    def has_chat(self) -> bool:
        """Whether text messages are on. They never are in a class, its pairs, or a prepared game."""
        settings = self.settings
        return settings.chat and not (settings.classroom or settings.pair_of or settings.preset)

    @property
    def full(self) -> bool:
        """Whether no seat can be added."""
        return len(self.seats) >= MOST_SEATS

    def seat(self, seat_id: int) -> Seat:
        """The seat with an id."""
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise IllegalError("seat.gone")

    def acting_host(self, away: Collection[Player]) -> Player | None:
        """The host, or while they are away the first deputy who is here."""
        if self.host not in away:
            return self.host
        return next((player for player in self.deputies() if player not in away), self.host)

    def is_slow(self, action: Action) -> bool:
        """Whether deciding an action may be slow enough to hold up other tables."""
        return self.game.is_slow(self.options, action) or bool(self.match and self.match.is_slow(action))

    def deputies(self) -> list[Player]:
        """Those who may have the host's powers while the host is away: never a latecomer to a game."""
        if not self.settings.deputy or self.settings.classroom:
            return []
        players = self.starters if self.match else (seat.player for seat in self.lineup)
        return self.without_programs(players)

    def without_programs(self, players: Iterable[Player | None]) -> list[Player]:
        """Those of some players who have a seat that no program plays."""
        persons = {seat.person for seat in self.seats}
        return [player for player in players if player and player in persons]

    def after(self, entry: Entry) -> Self:
        """The table after one more entry."""
        table, by = self.changed(entry.changes, entry.at), entry.by
        if not self.length:
            key = blake2s(f"{self.code} {entry.at} {table.host}".encode(), digest_size=6).hexdigest()
            table = replace(table, opened=entry.at, key=key)
        if table.host and table.host != self.host and self._gains_an_owner(table, by):
            table = replace(table, owners=self.owners | {table.host})
        if by and by != self.host:
            table = table._charged(by, by not in self.starters, entry)
        ids = with_id(self.request_ids, by, entry.request) if by and entry.request else self.request_ids
        return replace(table, length=self.length + 1, request_ids=ids)

    def changed(self, changes: Iterable[Change], at: int = 0) -> Self:
        """The table after some changes, before they are made into an entry."""
        table = self
        for change in changes:
            table = table._apply(change, at)
        return table

    def _apply(self, change: Change, at: int) -> Self:
        match change:
            case Played():
                assert self.match is not None
                match = self.match
                for fact in change.facts:
                    match = match.note(read_fact(self.game, fact))
                if change.by:
                    match = match.with_new_lines_marked(self.match, change.by, change.details or {})
                return self._with_match(match, at, change.place)
            case Hosted(player):
                return replace(self, host=player)
            case Configured(settings):
                game_named(settings.game)
                return replace(self, settings=settings)
            case Seated(seats):
                return self._with_seats(seats)
            case Began(players, first, deal):
                prompts = (Prompt(self.length, at, ()),) * players
                starters = tuple(seat.player for seat in self.seats[:players])
                table = replace(
                    self,
                    began=self.length,
                    first=first,
                    prompts=prompts,
                    starters=starters,
                    allowances=Allowances(),
                )
                return table._with_match(self.game.match(deal), at)
            case Stopped():
                assert self.match is not None
                return self._with_match(self.match.stop(), at)
            case Cleared():
                return replace(self, match=None, prompts=(), starters=())
            case Paused(by):
                return replace(self, step_clock=self.step_clock.paused(by, at) if self.step_clock else None)
            case StepCut():
                return replace(self, step_clock=self.step_clock.cut(at) if self.step_clock else None)
            case ScoreReset():
                return replace(self, scores={})
            case Paired(pairs):
                return replace(self, pairs=pairs)
            case Merged():
                return self._with_merge(change)
            case _:
                return replace(self, access=self.access.after(change))

    def _gains_an_owner(self, after: Self, by: Player | None) -> bool:
        """Whether a new host opened the table, or is a newcomer to whom an owner gave their own seat."""
        if after.settings.preset:
            return False  # Deleting a run at a challenge would give a second first attempt.
        return not self.length or (by == self.host and by in self.owners and after.host not in self.people)

    def _with_seats(self, seats: tuple[Seat, ...]) -> Self:
        """A starter who moves to another browser stays one. Someone who takes over from a bot never is."""
        starters = tuple(
            seat.player if was else None for was, seat in zip(self.starters, seats, strict=False)
        )
        access = self.access.after_seating(self.seats, seats)
        return replace(self, seats=_tidied(seats), starters=starters, access=access)

    def _with_merge(self, merge: Merged) -> Self:
        former, player = merge.former, merge.player
        owners = self.owners | {player} if former in self.owners else self.owners
        table = replace(self, owners=owners, merged={**self.merged, former: player})
        if merge.apart:
            return table
        seats = tuple(replace(seat, player=player) if seat.player == former else seat for seat in self.seats)
        held = [seat.id for seat in seats if seat.player == player]
        return replace(
            table,
            host=player if self.host == former else self.host,
            owners=owners - {former},
            seats=seats,
            starters=tuple(player if each == former else each for each in self.starters),
            access=self.access.after_merge(former, player, held, self.game.one_device_each),
        )

    def _charged(self, guest: Player, outsider: bool, entry: Entry) -> Self:
        """Counts a guest's entry. Moves cost no allowance."""
        moved = any(isinstance(change, Played) and change.place is not None for change in entry.changes)
        if moved and not outsider:
            return self
        allowances = self.allowances if moved else self.allowances.spent(guest, outsider, entry.at)
        return replace(self, allowances=allowances, outsiders_entries=self.outsiders_entries + outsider)

    def _with_match(self, match: Match, at: int, acted: int | None = None) -> Self:
        """The table with its match moved on: new prompts, a new step's clock, and at the end the score."""
        step, clock = match.step, self.step_clock
        if step is None:
            prompts, clock = prompts_in_turns(self, match, at, acted), None
        elif clock is None or clock.step.number != step.number:
            prompts = [
                step_prompt(self, match, place, at) for place in range(match.players or len(self.prompts))
            ]
            clock = StepClock.start(step, self.settings, at, clock)
        else:  # Within a step, one seat's action changes no other's choice.
            prompts = list(self.prompts)
            if acted is not None:
                prompts[acted] = step_prompt(self, match, acted, at)
        scores = scored(self.scores, self.lineup, match) if match.outcome and self.playing else self.scores
        directed = self.length if acted is None else self.directed
        return replace(
            self, match=match, prompts=tuple(prompts), step_clock=clock, directed=directed, scores=scores
        )


def _tidied(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats, each with a creature, and without the claims that `Access` has taken over."""
    tidy, taken = [], [seat.creature for seat in seats]
    for seat in seats:
        taken.append(seat.creature or free_creature(taken))
        tidy.append(replace(seat, claimant=None, creature=taken[-1]))
    return tuple(tidy)


def read_fact(game: Game, fact: Any) -> Fact:
    """A fact as its game's own type, whether it is fresh from the referee or read back from a log."""
    return convert(fact, game.facts, "unreadable.fact") if isinstance(fact, dict) else fact


def replayed(table: Table, entries: Iterable[Entry]) -> Table:
    """The table after some more entries."""
    for entry in entries:
        table = table.after(entry)
    return table
