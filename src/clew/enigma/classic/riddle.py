"""The state of the riddle in play, who reads it, and what each seat may do about it (E12)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from clew.game import Action, RefereeContext, offer
from clew.riddles.card import Card
from clew.riddles.drawn_card import DrawnCard

#: Who settled a riddle: the judge of typed guesses, a human reader, the asker who gave up or who claimed a
#: refused guess, or the chance with which a bot solves.
Settler: TypeAlias = Literal["judge", "reader", "gave-up", "claim", "chance"]

#: What a riddle waits for: a guess, the reader's verdict, or a lone player's claim to a refused one.
Wait: TypeAlias = Literal["guess", "verdict", "claim"]


class SideGuess(Struct, frozen=True):
    """A waiting player's guess. Until the riddle is settled, no screen may know more than whose it is."""

    seat: int
    guess: str
    right: bool


class Riddle(Struct, frozen=True):
    """The card in play. Clew reads when there is no reader. An empty clue or guess was said aloud."""

    drawn: DrawnCard
    asker: int
    reader: int | None
    waits_for: Wait = "guess"
    clue_wanted: bool = False
    clue: str | None = None
    guess: str | None = None
    kept_for: int | None = None  #: A reader who is away, and has the card back if they return.
    past_readers: tuple[int | None, ...] = ()  #: They have seen the answer.
    asides: tuple[SideGuess, ...] = ()
    clue_index: int | None = None  #: Which of the card's clues was given, if it was one of those.

    @property
    def card(self) -> Card:
        """The card in the host's language."""
        return self.drawn.card

    @property
    def as_asked(self) -> DrawnCard:
        """The card in the asker's language, in which its reader has it too."""
        return self.drawn.for_seat(self.asker)

    def clue_for(self, shown: DrawnCard) -> str | None:
        """The clue that was given, in a version's language unless the reader made it up."""
        return (
            self.clue if self.clue_index is None or not self.drawn.versions else shown.clue(self.clue_index)
        )

    @property
    def clue_owed(self) -> bool:
        """Whether the asker is waiting for the reader to think of a clue."""
        return self.waits_for == "guess" and self.clue_wanted and self.clue is None

    @property
    def guessers(self) -> tuple[int, ...]:
        """Who has made a side guess."""
        return tuple(aside.seat for aside in self.asides)

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do about the riddle now."""
        verbs: list[str] = []
        if seat == self.asker and self.waits_for == "guess":
            verbs = ["guess", "give-up"]
            verbs += [] if self.clue_wanted or not self.drawn.has_clue else ["clue"]
            verbs += [] if self.reader is None else ["say"]
        elif seat == self.asker and self.waits_for == "claim":
            verbs = ["claim", "give-up"]
        elif seat == self.asker and self.reader is None:  # They may wait for the reader, or accept the judge.
            verbs = ["give-up"]
        elif seat == self.reader and self.waits_for == "verdict":
            verbs = ["right", "wrong"]
        elif seat == self.reader and self.clue_owed:
            verbs = ["give-clue", "say-clue"]
        return offer(seat, *verbs)

    def optional_actions(self, seats: Sequence[int]) -> tuple[Action, ...]:
        """What a screen shared by these seats may also do, which nobody waits for.

        The reader may accept an answer that was simply called out. A screen whose people are all only waiting
        may make one private guess, for the side score.
        """
        if self.reader is not None and self.reader in seats:
            return offer(self.reader, "right") if self.waits_for == "guess" else ()
        barred = {self.asker, *self.past_readers, *self.guessers}
        return offer(seats[0], "guess-aside") if seats and barred.isdisjoint(seats) else ()


def reader_for(asker: int, players: int, context: RefereeContext) -> int | None:
    """Who reads: the player opposite, or else the person nearest to that seat. None means Clew."""
    opposite = (asker + players // 2) % players

    def remoteness(seat: int) -> tuple[int, int]:
        clockwise = (seat - opposite) % players
        return min(clockwise, players - clockwise), clockwise

    people = (seat for seat in range(players) if context.can_help(seat))
    return min((seat for seat in people if seat != asker), key=remoteness, default=None)
