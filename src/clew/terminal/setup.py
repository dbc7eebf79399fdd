"""Laying a table for a new game, and choosing between that and a saved one."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.game import SHARED_PREFIX, Action, Level
from clew.table import requests
from clew.table.entries import Seated
from clew.table.lobby import opening
from clew.terminal.save import Save
from clew.terminal.scene import YOU
from clew.terminal.sitting import KEYBOARD, Sitting


@dataclass(frozen=True)
class Wish:
    """The game that someone asks for. The people sit first, and then the bots."""

    game: str
    names: Sequence[str] = ()
    bots: int | None = None  #: None is one for a lone person, and otherwise none.
    level: Level = "easy"
    options: Mapping[str, Any] = field(default_factory=dict)
    picks: Sequence[Mapping[str, Any]] = ()  #: By seat.
    documents: Mapping[str, bytes] = field(default_factory=dict)
    seed: int | None = None

    @property
    def players(self) -> int:
        """How many will play."""
        people = len(self.names) or 1
        return people + (people == 1 if self.bots is None else self.bots)


def lay(wish: Wish) -> Sitting:
    """A table at which that game has just begun. Raises `ClewError` if it cannot be played."""
    sitting = Sitting(wish.seed, wish.documents)
    sitting.commit(opening(KEYBOARD, wish.game))
    sitting.ask(requests.Configure, options=dict(wish.options))
    allowed = sitting.table.game.seats(sitting.table.options)
    if wish.players not in allowed:
        span = " to ".join(map(str, sorted({allowed[0], allowed[-1]})))
        raise IllegalError(f"This game is for {span} players, counting bots, not {wish.players}.")
    for name in wish.names or [YOU]:
        sitting.ask(requests.Sit, name=name)
    while len(sitting.table.seats) < wish.players:
        sitting.ask(requests.Bot, level=wish.level)
    if wish.picks:
        picked = zip_longest(sitting.table.seats, wish.picks[: wish.players])
        sitting.commit([Seated(tuple(replace(seat, picks=dict(picks or {})) for seat, picks in picked))])
    sitting.ask(requests.Start)
    return sitting


def sit_down(
    wish: Wish, save: Save, new: bool, resumes: Callable[[Sitting], bool]
) -> tuple[Sitting, list[str]]:
    """The sitting to play, kept in the save, and what its people should be told of the saved one.

    An unfinished game goes on if `resumes` says so. Only a finished game is ever written over.
    """
    sitting, news = lay(wish), []
    try:
        saved = Sitting.saved_in(save)
    except MalformedError as error:
        if not new:
            advice = "--new sets the file aside and starts afresh."
            raise MalformedError(f"{save.path} cannot be resumed. {error}\n{advice}") from None
        saved, news = None, [f"The file that could not be resumed is now {save.set_aside().name}."]
    if saved and saved.table.playing:
        if not new and (other := saved.table.settings.game) != wish.game:
            raise IllegalError(f"{save.path} holds a game of {other.title()}, not {wish.game.title()}.")
        if not new and resumes(saved):
            saved.keep_in(save)
            return saved, _lost_pack(saved)
        aside = save.set_aside()
        news = [f"The unfinished game is now {aside.name}. To resume it: --save {shlex.quote(str(aside))}"]
    if wish.seed is None:  # Cards that were read stay at the back of the pack.
        sitting.documents |= {
            key: kept for key, kept in save.read_documents().items() if not key.startswith(SHARED_PREFIX)
        }
    sitting.keep_in(save)
    return sitting, news


def _lost_pack(sitting: Sitting) -> list[str]:
    needed = sitting.table.game.documents_needed(sitting.table.options, Action(0, "ask"))
    lost = any(key.startswith(SHARED_PREFIX) and key not in sitting.documents for key in needed)
    return ["This game’s pack is no longer beside its save, so Clew’s riddles stand in."] * lost
