"""The referee of Enigma: rolls the die, draws the cards and has guesses judged."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from clew import game
from clew.enigma.boards.movement import FACES
from clew.enigma.cards import RiddleOptions
from clew.enigma.classic.facts import Aside, Clued, Drew, Fact, Guessed, Handed, Settled
from clew.enigma.classic.refusals import why_refused
from clew.enigma.classic.riddle import Riddle, Settler, SideGuess, reader_for
from clew.enigma.classic.rules import PLAYERS, Position
from clew.enigma.classic.story import story_after
from clew.enigma.classic.view import View, pieces_of, riddle_view
from clew.enigma.guesses import SOLVE_CHANCES, guess_in, is_in_other_languages, judge_at_table, typed_text
from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext, actions_for, offer
from clew.grid import locate
from clew.riddles import Verdict
from clew.riddles.card import CardLevel

_NOT_IN_PATCHES = frozenset({"story", "outcome", "rows", "boards", "hints"})


class TableSettings(Struct, frozen=True):
    """The table's options that the referee needs and the rules do not."""

    skill: float | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    hints: bool = False
    riddles: RiddleOptions = RiddleOptions()
    levels: tuple[CardLevel | None, ...] = (None,) * PLAYERS[-1]  #: By seat. None is as the table's.


class Match(game.Match, frozen=True, kw_only=True):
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
        if seat != position.turn:
            return ()
        if position.stage == "choose":
            return offer(seat, "roll", "ask")
        return offer(seat, "roll") if position.stage == "roll" else actions_for(position.legal())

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
            pieces=pieces_of(position.squares, position.holds, position.goals),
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
            return self._decide_riddle_action(self.riddle, action, context)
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
        """Passes the card on when its reader cannot read, and back to one who was only away."""
        riddle = self.riddle
        if self.outcome or not riddle or riddle.waits_for == "claim":
            return []
        if riddle.kept_for is not None and context.can_help(riddle.kept_for):
            return [Handed(riddle.kept_for)]
        if riddle.reader is None or context.can_help(riddle.reader):
            return []
        only_away = replace(context, away=frozenset()).can_help(riddle.reader)
        kept_for = riddle.reader if only_away and riddle.kept_for is None else riddle.kept_for
        reader = reader_for(riddle.asker, len(self.position.squares), context)
        facts: list[Fact] = [Handed(reader, kept_for)]
        if reader is None and riddle.waits_for == "verdict":
            if not riddle.guess:
                facts.append(Guessed(None, "guess"))
            elif kept_for is None:
                facts += _verdict_facts(riddle.asker, False, "judge")
        if reader is None and riddle.clue_wanted and riddle.clue is None and not riddle.guess:
            facts.append(_card_clue(riddle))
        return facts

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
        match fact:
            case Handed(reader, kept_for):
                past_readers = (*self.riddle.past_readers, self.riddle.reader)
                riddle = replace(self.riddle, reader=reader, kept_for=kept_for, past_readers=past_readers)
            case Aside(seat, text, right):
                riddle = replace(self.riddle, asides=(*self.riddle.asides, SideGuess(seat, text, right)))
            case Clued(text, index):
                riddle = replace(self.riddle, clue=text, clue_index=index)
            case Guessed(text, waits_for):
                riddle = replace(self.riddle, guess=text, waits_for=waits_for)
        return replace(self, riddle=riddle)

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
            return _verdict_facts(seat, context.dice.random() < chance, "chance")
        players = len(self.position.squares)
        drawn = self.terms.riddles.deal(self.terms.levels[seat], context, self.asked, players)
        return [Drew(reader=reader_for(seat, players, context), **asdict(drawn))]

    def _decide_riddle_action(self, riddle: Riddle, action: Action, context: RefereeContext) -> list[Fact]:
        asker = riddle.asker
        match action.verb:
            case "guess":
                return self._decide_guess(riddle, guess_in(action, riddle.card), context)
            case "guess-aside":
                guess = guess_in(action, riddle.card)
                return [Aside(action.seat, guess, self._judge(riddle, guess, action.seat).right)]
            case "say":
                return [Guessed("", "verdict")]
            case "clue":
                return [f"{asker} clue", *([_card_clue(riddle)] if riddle.reader is None else [])]
            case "give-clue" if action.value in riddle.as_asked.clues:  # Of any length.
                return [_card_clue(riddle, riddle.as_asked.clues.index(action.value))]
            case "give-clue":
                return [Clued(typed_text(action))]
            case "say-clue":
                return [Clued("")]
            case "right" | "wrong":
                return _verdict_facts(asker, action.verb == "right", "reader")
            case "claim":
                return _verdict_facts(asker, True, "claim")
            case _:  # "give-up"
                return _verdict_facts(asker, False, "gave-up" if riddle.waits_for == "guess" else "judge")

    def _decide_guess(self, riddle: Riddle, guess: str, context: RefereeContext) -> list[Fact]:
        """Judges a guess. A reader may overrule a refusal, or a lone player claim it, but not of a choice."""
        verdict = self._judge(riddle, guess, riddle.asker)
        disputable = not verdict.right and guess not in riddle.card.choices
        alone = len(context.bots) == len(self.position.squares) - 1
        if disputable and alone and not context.in_class:
            return [Guessed(guess, "claim")]
        if disputable and (riddle.reader is not None or riddle.kept_for is not None):
            return [Guessed(guess, "verdict")]
        return [
            Guessed(guess, "verdict"),
            *_verdict_facts(riddle.asker, verdict.right, "judge", verdict.match),
        ]

    def _judge(self, riddle: Riddle, guess: str, seat: int) -> Verdict:
        return judge_at_table(guess, riddle.drawn, seat, self.terms.riddles.judged_in)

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


def _card_clue(riddle: Riddle, index: int = -1) -> Clued:
    """One of the card's clues. Clew gives the easiest, since it costs the asker a roll."""
    return Clued(riddle.as_asked.clue(index), index)


def _verdict_facts(asker: int, right: bool, by: Settler, match: str | None = None) -> list[Fact]:
    """The facts that end a riddle: who decided, and the event `right` or `wrong`."""
    return [Settled(by, match), f"{asker} {'right' if right else 'wrong'}"]
