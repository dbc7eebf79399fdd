"""Starts a new game, or resumes a saved one."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.game import SHARED_PREFIX, Level
from clew.i18n import ENGLISH, language, say
from clew.table import requests
from clew.table.entries import Seated
from clew.table.handlers.lobby import opening
from clew.terminal.games import TERMINAL_GAMES
from clew.terminal.save import Save
from clew.terminal.scene import YOU
from clew.terminal.sitting import DRAFT_PREFIX, LOCAL_PLAYER, Sitting


@dataclass(frozen=True)
class NewGame:
    """The settings for a new game. The people take the first seats, and the bots the rest."""

    game: str
    names: Sequence[str] = ()
    bots: int | None = None  #: None means one bot for a lone person, and no bots for several people.
    bot_level: Level = "easy"
    options: Mapping[str, Any] = field(default_factory=dict)
    picks: Sequence[Mapping[str, Any]] = ()  #: By seat.
    documents: Mapping[str, bytes] = field(default_factory=dict)
    seed: int | None = None

    @property
    def players(self) -> int:
        """The number of players, counting bots."""
        people = len(self.names) or 1
        return people + (people == 1 if self.bots is None else self.bots)


def start_game(new_game: NewGame) -> Sitting:
    """Opens a table, seats everyone and starts the game. Raises `ClewError` if it cannot be played."""
    sitting, players = Sitting(new_game.seed, new_game.documents), new_game.players
    sitting.commit(opening(LOCAL_PLAYER, new_game.game))
    sitting.request(requests.Configure, options=dict(new_game.options))
    allowed = sitting.table.game.seats(sitting.table.options)
    if players not in allowed:
        if len(allowed) == 1:
            raise IllegalError("terminal.players.not-exact", needed=allowed[0], players=players)
        raise IllegalError(
            "terminal.players.out-of-range", least=allowed[0], most=allowed[-1], players=players
        )
    for name in new_game.names or [YOU]:
        sitting.request(requests.Sit, name=name, lang=language())
    while len(sitting.table.seats) < players:
        sitting.request(requests.Bot, level=new_game.bot_level)
    if new_game.picks:
        picked = zip_longest(sitting.table.seats, new_game.picks[:players])
        sitting.commit([Seated(tuple(replace(seat, picks=dict(picks or {})) for seat, picks in picked))])
    sitting.request(requests.Start)
    return sitting


def resume_or_start(
    new_game: NewGame, save: Save, force_new: bool, should_resume: Callable[[Sitting], bool]
) -> tuple[Sitting, list[str]]:
    """Resumes the save's unfinished game, or starts the new one in it. Also returns notices to show.

    A damaged or unfinished save is never overwritten: it is renamed first.
    """
    sitting, notices = start_game(new_game), []
    try:
        saved = Sitting.saved_in(save)
    except MalformedError as error:
        if not force_new:
            raise MalformedError(
                "terminal.save.cannot-resume", path=str(save.path), problem=error.message
            ) from None
        saved, notices = None, [say("terminal.save.damaged-moved", file=save.move_to_backup().name)]
    if saved and saved.table.playing:
        found, wanted = TERMINAL_GAMES[saved.table.settings.game], TERMINAL_GAMES[new_game.game]
        if not force_new and found is not wanted:
            raise IllegalError(
                "terminal.save.other-game", path=str(save.path), found=found.name, wanted=wanted.name
            )
        if not force_new and should_resume(saved):
            saved.save_to(save)
            for seat in saved.table.seats:
                if seat.player and (seat.lang or ENGLISH) != language():
                    saved.request(requests.Language, seat_id=seat.id, lang=language(), of_page=True)
            return saved, found.resume_warnings(saved.table, saved.documents)
        backup = save.move_to_backup()
        notices = [say("terminal.save.unfinished-moved", file=backup.name, path=shlex.quote(str(backup)))]
    if new_game.seed is None:  # The host's own documents carry over, unless a seed must fix the whole game.
        sitting.documents |= {
            key: kept
            for key, kept in save.read_documents().items()
            if not key.startswith((SHARED_PREFIX, DRAFT_PREFIX))
        }
    sitting.save_to(save)
    return sitting, notices
