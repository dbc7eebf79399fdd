"""The referee of Enigma: rolls the die, draws the cards and has guesses judged."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.enigma.cards import Riddles
from clew.enigma.classic.facts import Aside, Clued, Drew, Fact, Guessed, Handed, Settled
from clew.enigma.classic.riddle import Riddle, Settler, clue_from, reader_for
from clew.enigma.classic.rules import FACES, PLAYERS, Position
from clew.enigma.classic.story import told
from clew.enigma.classic.view import Piece, View, riddle_view
from clew.errors import IllegalError
from clew.game import Action, Event, Level, RefereeContext, actions_for, offer
from clew.riddles import Verdict, judge
from clew.riddles.card import CardLevel
from clew.text import one_line

#: The chance that a bot solves a riddle, by its skill.
SOLVES: Mapping[Level, float] = {"easy": 0.4, "medium": 0.6, "hard": 0.8}
LONGEST_TEXT = 200


class Terms(Struct, frozen=True):
    """What a table agreed, beyond the rules."""

    skill: float | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    hints: bool = False
    riddles: Riddles = Riddles()
    levels: tuple[CardLevel | None, ...] = (None,) * PLAYERS[-1]  #: By seat. None is as the table's.


class Match(game.Match, frozen=True, kw_only=True):
    """A game of Enigma with its referee."""

    position: Position
    terms: Terms = Terms()
    riddle: Riddle | None = None
    settled: Settled = Settled("chance")
    side_scores: Mapping[int, tuple[int, int]] = {}  #: Right and tried, of the riddles that are over.

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""
        position = self.position
        if self.outcome:
            return ()
        if self.riddle:
            return self.riddle.actions(seat)
        if seat != position.turn:
            return ()
        if position.stage == "choose":
            return offer(seat, "roll", "ask")
        return offer(seat, "roll") if position.stage == "roll" else actions_for(position.legal())

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """A side guess, or the reader's way to accept an answer that was called out."""
        if not self.riddle or self.outcome:
            return ()
        return tuple(filter(None, (self.riddle.aside([seat]), self.riddle.heard([seat]))))

    def view(self, seats: Sequence[int]) -> View:
        """The game on a screen that these seats share, as the next of them to play sees it."""
        return View(
            story=self.story,
            outcome=self.outcome,
            rows=self.position.began.rows,
            boards=self.position.began.boards,
            hints=self.terms.hints,
            **self.changes_since(self, seats),
        )

    def changes_since(self, before: Self, seats: Sequence[int]) -> dict[str, Any]:
        """All of a view that a move can change."""
        position = self.position
        seat, actions = (seats[0], self.actions(seats[0])) if len(seats) == 1 else self._shared_by(seats)
        return {
            "seat": seat,
            "actions": actions,
            "pieces": tuple(map(Piece, position.squares, position.holds, position.goals)),
            "turn": position.turn,
            "stage": position.stage,
            "clued": position.clued,
            "roll": position.roll,
            "side_scores": self._side_scores(seats) if self.side_scores else (),
            "riddle": riddle_view(self.riddle, seats) if self.riddle and not self.outcome else None,
        }

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        """What comes of an action."""
        seat, verb = action.seat, action.verb
        offered = self.actions(seat)
        if self.riddle and Action(seat, verb) in (*offered, *self.optional_actions(seat)):
            return self._read(self.riddle, action, context)
        if action not in offered:
            raise IllegalError("You cannot do that now.")
        if verb == "roll":
            return [f"{seat} roll {context.dice.choice(FACES)}"]
        if verb == "ask":
            return [f"{seat} ask", *self._pose(seat, context)]
        return [str(Event(seat, verb, offered[offered.index(action)].value))]

    def may_resign(self, seat: int) -> bool:
        """Only in a game of two (B1)."""
        return not self.outcome and len(self.position.squares) == 2 and seat in (0, 1)

    def skip_absent(self, context: RefereeContext) -> list[Fact]:
        """Passes the card on when its reader has gone, so that nobody's absence blocks a riddle."""
        riddle = self.riddle
        if self.outcome or not riddle or not (riddle.reader in context.away or riddle.reader in context.bots):
            return []
        reader = reader_for(riddle.asker, len(self.position.squares), context)
        facts: list[Fact] = [Handed(reader)]
        if reader is None and riddle.waits_for == "verdict":
            facts += _settle(riddle.asker, False, "judge") if riddle.guess else [Guessed(None, "guess")]
        if reader is None and riddle.clue_wanted and riddle.clue is None and not riddle.guess:
            facts.append(Clued(clue_from(riddle.card)))
        return facts

    def note(self, fact: Fact) -> Self:
        """The match after a fact."""
        if isinstance(fact, str):
            return self._played(Event.parse(fact))
        if isinstance(fact, Settled):
            return replace(self, settled=fact)
        if isinstance(fact, Drew):
            return replace(self, riddle=Riddle(fact.card, self.position.turn, fact.reader))
        assert self.riddle is not None
        match fact:
            case Handed(reader):
                riddle = replace(
                    self.riddle, reader=reader, past_readers=(*self.riddle.past_readers, self.riddle.reader)
                )
            case Aside(seat, _, right):
                riddle = replace(self.riddle, asides=(*self.riddle.asides, (seat, right)))
            case Clued(text):
                riddle = replace(self.riddle, clue=text)
            case Guessed(text, waits_for):
                riddle = replace(self.riddle, guess=text, waits_for=waits_for)
        return replace(self, riddle=riddle)

    def _shared_by(self, seats: Sequence[int]) -> tuple[int | None, tuple[Action, ...]]:
        """Of several seats or none, the next to play, and all that they may do."""
        turn, players = self.position.turn, len(self.position.squares)
        following = min(seats, key=lambda seat: (seat - turn) % players, default=None)
        return following, tuple(action for seat in seats for action in self.actions(seat))

    def _side_scores(self, seats: Sequence[int]) -> tuple[tuple[int, int] | None, ...]:
        everyone = range(len(self.position.squares))
        return tuple(
            self.side_scores.get(seat) if self.outcome or seat in seats else None for seat in everyone
        )

    def _pose(self, seat: int, context: RefereeContext) -> list[Fact]:
        if seat in context.bots:
            chance = SOLVES[context.bots[seat]] if self.terms.skill is None else self.terms.skill
            return _settle(seat, context.dice.random() < chance, "chance")
        card = self.terms.riddles.draw(self.terms.levels[seat], context)
        return [Drew(card, reader_for(seat, len(self.position.squares), context))]

    def _read(self, riddle: Riddle, action: Action, context: RefereeContext) -> list[Fact]:
        asker = riddle.asker
        match action.verb:
            case "guess":
                return self._guess(riddle, _typed(action, "a guess"), context)
            case "guess-aside":
                guess = _typed(action, "a guess")
                return [Aside(action.seat, guess, self._verdict(riddle, guess).right)]
            case "say":
                return [Guessed("", "verdict")]
            case "clue":
                return [f"{asker} clue", *([Clued(clue_from(riddle.card))] if riddle.reader is None else [])]
            case "give-clue":
                return [Clued(_typed(action, "a clue"))]
            case "say-clue":
                return [Clued("")]
            case "right" | "wrong":
                return _settle(asker, action.verb == "right", "reader")
            case "claim":
                return _settle(asker, True, "claim")
            case _:  # "give-up"
                return _settle(asker, False, "judge" if riddle.waits_for == "claim" else "gave-up")

    def _guess(self, riddle: Riddle, guess: str, context: RefereeContext) -> list[Fact]:
        verdict = self._verdict(riddle, guess)
        if not verdict.right and riddle.reader is not None:
            return [Guessed(guess, "verdict")]
        if not verdict.right and len(context.bots) == len(self.position.squares) - 1:
            return [Guessed(guess, "claim")]
        return [Guessed(guess, "verdict"), *_settle(riddle.asker, verdict.right, "judge", verdict.match)]

    def _verdict(self, riddle: Riddle, guess: str) -> Verdict:
        return judge(guess, riddle.card.answer, riddle.card.also, english=self.terms.riddles.pack is None)

    def _played(self, event: Event) -> Self:
        position, riddle, scores = self.position.apply(event), self.riddle, self.side_scores
        story = told(self.story, event, self.position, riddle, self.settled)
        if riddle and event.verb == "clue":
            riddle = replace(riddle, clue_wanted=True)
        elif riddle and event.verb in ("right", "wrong"):
            scores = {**scores, **{seat: _scored(scores.get(seat), right) for seat, right in riddle.asides}}
            riddle = None
        return replace(self, position=position, riddle=riddle, story=story, side_scores=scores)


def _scored(score: tuple[int, int] | None, right: bool) -> tuple[int, int]:
    solved, tried = score or (0, 0)
    return solved + right, tried + 1


def _settle(asker: int, right: bool, by: Settler, match: str | None = None) -> list[Fact]:
    return [Settled(by, match), f"{asker} {'right' if right else 'wrong'}"]


def _typed(action: Action, what: str) -> str:
    text = action.value if isinstance(action.value, str) else ""
    if len(text) > LONGEST_TEXT:
        raise IllegalError(f"Keep {what} to {LONGEST_TEXT} characters.")
    if not (line := one_line(text)):
        raise IllegalError(f"Type {what} first.")
    return line
