"""A riddle as it is read out: who reads, the clue, the guess and who has the last word (E12)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from clew.game import Action, RefereeContext, offer
from clew.riddles.card import Card

#: Who settled a riddle: the judge of typed guesses, a human reader, the asker who gave up or who claimed a
#: refused guess, or the chance with which a bot solves.
Settler: TypeAlias = Literal["judge", "reader", "gave-up", "claim", "chance"]

#: What a riddle waits for: a guess, the reader's verdict on it, or a lone player's say on a refusal.
Wait: TypeAlias = Literal["guess", "verdict", "claim"]


class Riddle(Struct, frozen=True):
    """The card in play. Clew reads when there is no reader. An empty clue or guess was said aloud."""

    card: Card
    asker: int
    reader: int | None
    waits_for: Wait = "guess"
    clue_wanted: bool = False
    clue: str | None = None
    guess: str | None = None
    past_readers: tuple[int | None, ...] = ()  #: They have seen the answer.
    asides: tuple[tuple[int, bool], ...] = ()  #: Who else has guessed, and whether they were right.

    def heard(self, seats: Sequence[int]) -> Action | None:
        """The reader's way to accept an answer that was simply called out. Nobody waits for it."""
        listening = self.reader is not None and self.reader in seats and self.waits_for == "guess"
        return Action(self.reader or 0, "right") if listening else None

    def aside(self, seats: Sequence[int]) -> Action | None:
        """The private guess on offer to a screen whose people are only waiting. Nobody waits for it."""
        busy = {self.asker, self.reader, *self.past_readers, *(seat for seat, _ in self.asides)}
        return Action(seats[0], "guess-aside") if seats and busy.isdisjoint(seats) else None

    @property
    def clue_owed(self) -> bool:
        """Whether the asker is waiting for the reader to think of a clue."""
        return self.waits_for == "guess" and self.clue_wanted and self.clue is None

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do about the riddle now."""
        verbs: list[str] = []
        if seat == self.asker and self.waits_for == "guess":
            verbs = ["guess", "give-up"]
            verbs += [] if self.clue_wanted else ["clue"]
            verbs += [] if self.reader is None else ["say"]
        elif seat == self.asker and self.waits_for == "claim":
            verbs = ["claim", "give-up"]
        elif seat == self.reader and self.waits_for == "verdict":
            verbs = ["right", "wrong"]
        elif seat == self.reader and self.clue_owed:
            verbs = ["give-clue", "say-clue"]
        return offer(seat, *verbs)


def reader_for(asker: int, players: int, context: RefereeContext) -> int | None:
    """The player opposite, or else the person who sits nearest to that seat, or None when Clew reads."""
    opposite = (asker + players // 2) % players

    def remoteness(seat: int) -> tuple[int, int]:
        clockwise = (seat - opposite) % players
        return min(clockwise, players - clockwise), clockwise

    people = (seat for seat in range(players) if seat not in context.bots and seat not in context.away)
    return min((seat for seat in people if seat != asker), key=remoteness, default=None)


def clue_from(card: Card) -> str:
    """The clue that Clew gives: the card's easiest, since it costs the asker a roll."""
    return card.clues_to_give[-1]
