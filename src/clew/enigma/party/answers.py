"""One round's cards and the answers to them, and how like guesses are put together (P5, P6)."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from clew.enigma.party.facts import Guessed
from clew.riddles.card import Card, CardLevel
from clew.riddles.drawn_card import DrawnCard

_ARTICLE = re.compile(r"^(?:an?|the) (?=.)")


class Group(NamedTuple):
    """Those who gave the same guess to the same card. Bots are grouped by whether they were right."""

    first: Guessed
    seats: tuple[int, ...]
    level: CardLevel | None


class Answers(Struct, frozen=True):
    """A round's riddles, from the deal until the next."""

    levels: tuple[CardLevel | None, ...] = ()  #: By seat. None, as for a latecomer, is the table's card.
    cards: Mapping[CardLevel | None, DrawnCard] = {}
    clued: frozenset[int] = frozenset()
    guesses: Mapping[int, Guessed] = {}
    rulings: Mapping[int, bool] = {}  #: The host's, by seat.

    def level_of(self, seat: int | None) -> CardLevel | None:
        """The level of a seat's own card, if it has one."""
        return self.levels[seat] if seat is not None and seat < len(self.levels) else None

    def drawn_for(self, seat: int | None) -> DrawnCard:
        """A seat's card, as it was drawn. A spectator has the table's."""
        return self.cards[self.level_of(seat)]

    def card_for(self, seat: int | None) -> Card:
        """A seat's card, in its language."""
        return self.drawn_for(seat).for_seat(seat).card

    def may_take_clue(self, seat: int) -> bool:
        """Whether a seat's card has a clue that the seat has not taken."""
        drawn = self.cards.get(self.level_of(seat))
        return seat not in self.clued and drawn is not None and drawn.has_clue

    def is_right(self, seat: int) -> bool:
        """The host's ruling on a seat's guess, or else the judge's."""
        return self.rulings.get(seat, seat in self.guesses and self.guesses[seat].right)

    def groups(self) -> list[Group]:
        """The guesses, like ones together, in the order of their first seats. Passes are left out."""
        seats: dict[object, list[int]] = {}
        for seat, guess in sorted(self.guesses.items()):
            if guess.text is not None:
                like = guess.text if self.card_for(seat).choices else likeness(guess.text)
                seats.setdefault((self.level_of(seat), like, guess.right), []).append(seat)
        return [Group(self.guesses[each[0]], tuple(each), self.level_of(each[0])) for each in seats.values()]

    def events(self, players: int) -> list[str]:
        """Every seat's clue and verdict, as the rules take them."""
        events = [f"{seat} clue" for seat in sorted(self.clued)]
        for seat in range(players):
            events.append(f"{seat} right {self.guesses[seat].ms}" if self.is_right(seat) else f"{seat} wrong")
        return events


def likeness(text: str) -> str:
    """What two guesses share if they differ only in case, an article or the marks round their words.

    >>> likeness("The  Moon!") == likeness("moon")
    True
    """
    words = (word.strip(".,;:!?¡¿'\"“”‘’") for word in text.casefold().split())
    return _ARTICLE.sub("", " ".join(filter(None, words))) or text
