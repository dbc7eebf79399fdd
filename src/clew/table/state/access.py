"""Who has applied for a seat, who has been removed, and whose name the host has set."""

from collections.abc import Collection, Mapping, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.table.entries import (
    AccessChange,
    Answered,
    Application,
    Applied,
    Barred,
    NameSet,
    Player,
    Readmitted,
    Seat,
)

#: Past this many, the oldest is forgotten, and an answered one goes first.
MOST_APPLICATIONS = 100


class Access(Struct, frozen=True):
    """What a table remembers of people beyond their seats."""

    applications: tuple[Application, ...] = ()  #: Each player's latest, oldest first, answered or not.
    barred: tuple[Barred, ...] = ()
    set_names: Mapping[Player, str] = {}

    @property
    def waiting(self) -> list[Application]:
        """The applications that have no answer yet."""
        return [application for application in self.applications if application.state == "waiting"]

    def application_of(self, player: Player | None) -> Application | None:
        """A player's latest application, unless they have withdrawn it."""
        return next((each for each in self.applications if each.player == player), None)

    def bars(self, player: Player | None) -> bool:
        """Whether the host has removed a player."""
        return any(barred.player == player for barred in self.barred)

    def after(self, change: AccessChange) -> Self:
        """The access after one change."""
        match change:
            case Applied(application):
                others = [each for each in self.applications if each.player != application.player]
                if len(others) >= MOST_APPLICATIONS:
                    others.remove(min(others, key=lambda each: each.state == "waiting"))
                return replace(self, applications=(*others, application))
            case Answered(id, "withdrawn"):
                return replace(self, applications=tuple(each for each in self.applications if each.id != id))
            case Answered(id, state):
                answered = (
                    replace(each, state=state) if each.id == id else each for each in self.applications
                )
                return replace(self, applications=tuple(answered))
            case Barred(player=player):
                others = [each for each in self.applications if each.player != player]
                return replace(self, barred=(*self.barred, change), applications=tuple(others))
            case Readmitted(player):
                return replace(self, barred=tuple(each for each in self.barred if each.player != player))
            case NameSet(player, name):
                return replace(self, set_names={**self.set_names, player: name})

    def after_merge(self, former: Player, player: Player, held: Collection[int], one_seat: bool) -> Self:
        """Bans and a set name pass to the player, who keeps the later application if it still makes sense.

        `held` has the ids of the seats that the player now has, and `one_seat` says that one is the most.
        """
        barred = tuple(
            replace(each, player=player) if each.player == former else each for each in self.barred
        )
        names = {player if each == former else each: name for each, name in self.set_names.items()}
        others = [each for each in self.applications if each.player not in (former, player)]
        access = replace(self, barred=barred, set_names=names, applications=tuple(others))
        own = [each for each in self.waiting if each.player in (former, player) and each.seat_id not in held]
        if not own or access.bars(player) or (held and one_seat):
            return access
        return access.after(Applied(replace(own[-1], player=player)))

    def after_seating(self, before: Sequence[Seat], seats: Sequence[Seat]) -> Self:
        """An application for a seat lapses when that seat goes, or changes hands.

        Release 1.0 wrote a claim on the seat itself. One of those stands until the seats next change.
        """
        access = self
        was, now = ({seat.id: seat.player for seat in each} for each in (before, seats))
        for each in self.waiting:
            changed_hands = each.seat_id is not None and now.get(each.seat_id, "") != was.get(each.seat_id)
            if changed_hands or each.id < 0:
                access = access.after(Answered(each.id, "withdrawn" if each.id < 0 else "lapsed"))
        for seat in seats:
            if seat.claimant:
                claim = Application(-1 - seat.id, seat.claimant, "claim", seat.id)
                access = access.after(Applied(claim))
        return access
