"""The referee of Enigma: rolls the die, draws the cards and has guesses judged."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from clew import game
from clew.enigma.boards.movement import FACES
from clew.enigma.cards import RiddleOptions
from clew.enigma.classic.facts import Drew, Fact, Settled
from clew.enigma.classic.reading import decide_on_riddle, pass_card_on, riddle_after, verdict_facts
from clew.enigma.classic.refusals import why_refused
from clew.enigma.classic.riddle import Riddle, reader_for
from clew.enigma.classic.rules import PLAYERS, Position
from clew.enigma.classic.story import story_after
from clew.enigma.classic.view import Piece, View, riddle_view
from clew.enigma.guesses import SOLVE_CHANCES, is_in_other_languages
from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext
from clew.grid import locate
from clew.riddles.card import CardLevel

_NOT_IN_PATCHES = frozenset({"story", "outcome", "rows", "boards", "hints"})


class TableSettings(Struct, frozen=True):
    """The table's options that the referee needs and the rules do not."""

    skill: float | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    hints: bool = False
    riddles: RiddleOptions = RiddleOptions()
    levels: tuple[CardLevel | None, ...] = (None,) * PLAYERS[-1]  #: By seat. None is as the table's.


class Match(game.Match, frozen=True, kw_only=True, gc=False):
    """A game of Enigma with its referee."""

    position: Position
    terms: TableSettings = TableSettings()
    riddle: Riddle | None = None
    settled: Settled = Settled("chance")
    side_scores: Mapping[int, tuple[int, int]] = {}  #: Right and tried, of the riddles that are over.
    asked: int = 0  #: The cards drawn so far, but for those of a seat's own level.
    solvers: tuple[int, ...] = ()  #: The seat of each riddle that a person solved on their own turn.

    def figures(self, seat: int) -> Mapping[str, int]:
        """The riddles that a person solved in this seat, side guesses among them."""
        return {"solved": self.solvers.count(seat) + self.side_scores.get(seat, (0, 0))[0]}

    def rank(self, seat: int) -> int:
        """The winner comes first, and the others by the rows left to their own door.

        Only a game of two can be resigned, so a resigner is last. A stopped game leaves everyone level.
        """
        if not self.outcome or not self.outcome.winners or seat in self.outcome.winners:
            return 0
        (row, _), (goal_row, _) = locate(self.position.squares[seat]), locate(self.position.goals[seat])
        return 1 + abs(goal_row - row)

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""
        position = self.position
        if self.cut_short or position.outcome:
            return ()
        if self.riddle:
            return self.riddle.actions(seat)
        return position.choices().actions if seat == position.turn else ()

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """A side guess, or the reader's way to accept an answer that was called out."""
        return self.riddle.optional_actions([seat]) if self.riddle and not self.outcome else ()

    def view(self, seats: Sequence[int]) -> View:
        """The game on a screen that these seats share, as the next of them to play sees it."""
        position, outcome = self.position, self.cut_short or self.position.outcome
        seat, actions = (
            (seats[0], self.actions(seats[0])) if len(seats) == 1 else self._next_seat_and_actions(seats)
        )
        return View(
            seat=seat,
            actions=actions,
            story=self.story,
            outcome=outcome,
            rows=position.began.rows,
            boards=position.began.boards,
            pieces=tuple(map(Piece, position.squares, position.holds, position.goals)),
            turn=position.turn,
            stage=position.stage,
            clued=position.clued,
            roll=position.roll,
            riddle=riddle_view(self.riddle, seats) if self.riddle and not outcome else None,
            hints=self.terms.hints,
            side_scores=self._side_scores() if self.side_scores else (),
            blocked=position.blocked(),
        )

    def next_in_rotation(self, seats: Sequence[int]) -> int | None:
        if self.riddle or self.cut_short or self.position.outcome:
            return super().next_in_rotation(seats)
        return self.position.turn

    def changes_since(self, before: Self, seats: Sequence[int]) -> dict[str, Any]:
        """The current value of every field of a view that a move can change, whatever `before` was."""
        return {
            name: value for name, value in asdict(self.view(seats)).items() if name not in _NOT_IN_PATCHES
        }

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        """The facts that an action leads to. Raises `IllegalError`, with the cause, if it is not on offer."""
        seat, verb = action.seat, action.verb
        offered = self.actions(seat)
        if self.riddle and Action(seat, verb) in (*offered, *self.optional_actions(seat)):
            players = len(self.position.squares)
            return decide_on_riddle(self.riddle, action, self.terms.riddles, players, context)
        if action not in offered:
            if self.outcome:
                raise IllegalError("game.over")
            raise IllegalError.of(why_refused(action, self.position, self.riddle, offered))
        if verb == "roll":
            return [f"{seat} roll {context.dice.choice(FACES)}"]
        if verb == "ask":
            return [f"{seat} ask", *self._start_riddle(seat, context)]
        value = offered[offered.index(action)].value
        return [f"{seat} {verb}" if value is None else f"{seat} {verb} {value}"]

    def is_slow(self, action: Action) -> bool:
        judged = action.verb in ("guess", "guess-aside")
        return judged and self.riddle is not None and is_in_other_languages(self.riddle.drawn)

    def may_resign(self, seat: int) -> bool:
        """Only in a game of two (B1)."""
        return not self.outcome and len(self.position.squares) == 2 and seat in (0, 1)

    def skip_absent(self, context: RefereeContext) -> list[Fact]:
        if self.outcome or not self.riddle:
            return []
        return pass_card_on(self.riddle, len(self.position.squares), context)

    def options_for_next_game(self) -> dict[str, Any]:
        return self.terms.riddles.for_next_game(self.asked)

    def note(self, fact: Fact) -> Self:
        """The match after a fact."""
        if isinstance(fact, str):
            event = Event.parse(fact)
            position = self.position.apply(event)
            story = story_after(self.story, event, self.position, self.riddle, self.settled)
            match = replace(self, position=position, story=story)
            return match._after_riddle_event(self.riddle, event) if self.riddle else match
        if isinstance(fact, Settled):
            return replace(self, settled=fact)
        if isinstance(fact, Drew):
            asked = self.asked + (self.terms.levels[self.position.turn] is None)
            return replace(self, riddle=Riddle(fact, self.position.turn, fact.reader), asked=asked)
        assert self.riddle is not None
        return replace(self, riddle=riddle_after(self.riddle, fact))

    def _next_seat_and_actions(self, seats: Sequence[int]) -> tuple[int | None, tuple[Action, ...]]:
        """For a screen with several seats or none: the next of them to play, and all their actions."""
        turn, players = self.position.turn, len(self.position.squares)
        following = min(seats, key=lambda seat: (seat - turn) % players, default=None)
        return following, tuple(action for seat in seats for action in self.actions(seat))

    def _side_scores(self) -> tuple[tuple[int, int] | None, ...]:
        return tuple(map(self.side_scores.get, range(len(self.position.squares))))

    def _start_riddle(self, seat: int, context: RefereeContext) -> list[Fact]:
        """Draws a card and picks its reader. A bot's riddle is settled at once, by chance."""
        if seat in context.bots:
            chance = SOLVE_CHANCES[context.bots[seat]] if self.terms.skill is None else self.terms.skill
            return verdict_facts(seat, context.dice.random() < chance, "chance")
        players = len(self.position.squares)
        drawn = self.terms.riddles.deal(self.terms.levels[seat], context, self.asked, players)
        return [Drew(reader=reader_for(seat, players, context), **asdict(drawn))]

    def _after_riddle_event(self, riddle: Riddle, event: Event) -> Self:
        """Notes that a clue is wanted, or scores the riddle and puts it away."""
        if event.verb == "clue":
            return replace(self, riddle=replace(riddle, clue_wanted=True))
        if event.verb == "resign":
            return self
        scores = dict(self.side_scores)
        for aside in riddle.asides:
            solved, tried = scores.get(aside.seat, (0, 0))
            scores[aside.seat] = solved + aside.right, tried + 1
        solvers = (*self.solvers, event.seat) if event.verb == "right" else self.solvers
        return replace(self, riddle=None, side_scores=scores, solvers=solvers)
