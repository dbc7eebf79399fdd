"""What everyone is told of a party of Enigma: the latest swaps and moves, and a few lines for the log."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.movement import OUT
from clew.enigma.party.rules import Position
from clew.enigma.party.view import Hop, Swap
from clew.game import Event, Story, add_line
from clew.party import NOBODY


class RoundSoFar(Struct, frozen=True):
    """The swaps and the moves since the last reveal."""

    swaps: tuple[Swap, ...] = ()
    hops: tuple[Hop, ...] = ()

    def after(
        self, story: Story, event: Event, before: Position, after: Position, chosen: bool
    ) -> tuple["RoundSoFar", Story]:
        """These and the story after an event. `chosen` is false of a move that the clock made."""
        value: Any
        seat, verb, value = event
        match verb:
            case "right" | "wrong" if before.waiting == {seat}:
                right = len(before.right) + (verb == "right")
                return self, add_line(
                    story, NOBODY, "answered", round=before.round, right=right, of=len(before.pieces)
                )
            case "swap":
                return replace(self, swaps=(*self.swaps, Swap(seat, before.pieces[seat].board, value))), story
            case "rob":
                # Robberies go last, in the order in which they happened.
                [swap] = (swap for swap in self.swaps if swap.seat == seat)
                robbery = replace(swap, victim=value, left_with=after.pieces[value].board)
                swaps = (*(other for other in self.swaps if other is not swap), robbery)
                story = add_line(story, seat, "robbed", victim=value, took=swap.took)
                return replace(self, swaps=swaps), story
            case "move" | "stay":
                piece = before.pieces[seat]
                hop = Hop(
                    seat, piece.board, before.rolls[seat], piece.square, value or piece.square, not chosen
                )
                story = add_line(story, seat, "out") if value == OUT else story
                return replace(self, hops=(*self.hops, hop)), story
            case "join":
                return self, add_line(story, seat, "joined")
        return self, story
