"""Reads from a table's log which cards a finished game of Enigma asked, and how each person answered."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Literal, TypeAlias

from msgspec import Struct

from clew.club.reports.roster import Person, Roster
from clew.enigma.classic import referee as classic
from clew.enigma.party import referee as party
from clew.enigma.party.answers import Answers
from clew.errors import IllegalError
from clew.game import Event
from clew.riddles.card import Card, CardLevel
from clew.table.entries import Entry, Played, decode_entry
from clew.table.state import Table, read_fact

#: "allowed" is a guess that the judge refused and a person accepted. "none" is a pass, or no answer in time.
Mark: TypeAlias = Literal["right", "allowed", "wrong", "none"]
SOLVED: tuple[Mark, ...] = "right", "allowed"
#: Each entry of a game, with the table after it.
_Entries: TypeAlias = Iterable[tuple[Entry, Table]]


class Attempt(Struct, frozen=True):
    """One person's answer to one card."""

    person: int  #: Their index among the game's people.
    mark: Mark
    guess: str | None  #: None if nothing was typed, as when it was said aloud.
    clue: bool
    card: Card  #: In their language.


class Asked(Struct, frozen=True):
    """A card, each time that it came up."""

    number: int  #: From 1. In a party it is the round, which cards of different levels share.
    card: Card
    attempts: list[Attempt]


class Answered(Struct, frozen=True):
    """A game's people and cards. It names players by id, so it is never sent as it is."""

    people: list[Person]
    asked: list[Asked]


def answers_in(log: Iterable[bytes], began: int) -> Answered:
    """The answers of the game that began with an entry, without bots'. An unfinished game is refused."""
    rest, roster = _entries_of_game(log, began), Roster()
    _, table = first = next(rest)
    if isinstance(table.match, party.Match):
        asked = list(_party_cards(chain([first], rest), roster))
    elif isinstance(table.match, classic.Match):
        asked = list(_classic_cards(table.match, chain([first], rest), roster))
    else:
        raise IllegalError("report.no-questions")
    return Answered(roster.people, [each for each in asked if each.attempts])


def _entries_of_game(log: Iterable[bytes], began: int) -> Iterator[tuple[Entry, Table]]:
    table = Table("")
    for entry in map(decode_entry, log):
        table = table.after(entry)
        if table.match and table.began == began:
            yield entry, table
            if table.match.outcome:
                return
    raise IllegalError("report.not-finished")


def _party_cards(entries: _Entries, roster: Roster) -> Iterator[Asked]:
    """A round is read once the next is dealt, so the host's rulings are in."""
    number, step, answers, people = 0, -1, Answers(), dict[int, int]()
    for _, table in entries:
        match = table.match
        assert isinstance(match, party.Match)
        roster.update(table)
        if match.phase == "riddle":
            if match.steps_closed != step:
                yield from _round(number, answers, people)
                number, step, answers, people = number + 1, match.steps_closed, Answers(), {}
            # A guess stays its maker's, even if someone else takes the seat.
            people |= {place: who for place, who in roster.seated.items() if place not in answers.guesses}
            if match.outcome:  # It was cut short, so only those who had answered were asked.
                people = {place: who for place, who in people.items() if place in match.answers.guesses}
        answers = match.answers
    yield from _round(number, answers, people)


def _round(number: int, answers: Answers, people: Mapping[int, int]) -> Iterator[Asked]:
    asked: dict[CardLevel | None, Asked] = {}
    for place, person in people.items():
        guess = answers.guesses.get(place)
        mark: Mark = "none"
        if guess and guess.text:  # A bot that stands in leaves the text empty.
            mark = "wrong" if not answers.is_right(place) else "right" if guess.right else "allowed"
        attempt = Attempt(
            person, mark, (guess and guess.text) or None, place in answers.clued, answers.card_for(place)
        )
        card = asked.setdefault(answers.level_of(place), Asked(number, answers.drawn_for(place).card, []))
        card.attempts.append(attempt)
    return iter(asked.values())


def _classic_cards(match: classic.Match, entries: _Entries, roster: Roster) -> Iterator[Asked]:
    """One entry can hold a guess and its verdict, so this goes a fact at a time."""
    number = 0
    for entry, table in entries:
        roster.update(table)
        for fact in (fact for change in entry.changes if isinstance(change, Played) for fact in change.facts):
            verb = Event.parse(fact).verb if isinstance(fact, str) else None
            if match.riddle and verb in ("right", "wrong"):
                number += 1
                yield Asked(number, match.riddle.card, list(_attempts(match, verb == "right", roster.seated)))
            match = match.note(read_fact(table.game, fact))


def _attempts(match: classic.Match, right: bool, people: Mapping[int, int]) -> Iterator[Attempt]:
    """The asker's answer to the riddle that is being settled, and the side guesses of those who waited."""
    riddle = match.riddle
    assert riddle
    mark: Mark = "none" if riddle.guess is None else "wrong"
    if right:
        mark = "allowed" if riddle.guess and match.settled.by != "judge" else "right"
    if riddle.asker in people:
        yield Attempt(
            people[riddle.asker], mark, riddle.guess or None, riddle.clue_wanted, riddle.as_asked.card
        )
    for aside in riddle.asides:
        if aside.seat in people:
            card = riddle.drawn.for_seat(aside.seat).card
            yield Attempt(people[aside.seat], "right" if aside.right else "wrong", aside.guess, False, card)
