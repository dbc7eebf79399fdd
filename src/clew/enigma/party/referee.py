"""The referee of a party of Enigma: deals the cards, and holds every choice back until its step closes."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from clew.enigma.cards import RiddleOptions
from clew.enigma.guesses import (
    SOLVE_CHANCES,
    chance_with_clue,
    guess_in,
    is_in_other_languages,
    judge_at_table,
)
from clew.enigma.party.answers import Answers
from clew.enigma.party.closing import chosen_or_default, with_chance
from clew.enigma.party.facts import Chose, Dealt, Fact, Guessed, Hid, Overruled, TookClue
from clew.enigma.party.rules import Position
from clew.enigma.party.story import RoundSoFar
from clew.enigma.party.view import HostView, Phase, View, host_view_of, reveal_of, riddle_view
from clew.errors import IllegalError
from clew.game import Action, Event, RefereeContext, Step, actions_for, add_line, offer
from clew.i18n import Message, message
from clew.party import Entered, PartyMatch
from clew.riddles.card import CardLevel

#: How many of the table's clocks each step gets in which people act.
_CLOCKS = {"riddle": 1.0, "swap": 0.5, "move": 0.4}
#: The range of milliseconds that a bot says it took, which is about what people take.
_BOT_MS = range(5_000, 25_000)


class TableSettings(Struct, frozen=True):
    """The table's options that the referee needs and the rules do not."""

    skill: float | None = None  #: The chance that any bot solves a riddle. None goes by its level.
    riddles: RiddleOptions = RiddleOptions()
    levels: tuple[CardLevel | None, ...] = ()  #: By seat. None is as the table's.
    hide_wrong: bool = False


class Match(PartyMatch, frozen=True, kw_only=True, dict=True):
    """A party of Enigma with its referee."""

    position: Position
    terms: TableSettings = TableSettings()
    phase: Phase = "ready"
    answers: Answers = Answers()
    choices: Mapping[int, str] = {}  #: The secret swaps or moves of this step, as events.
    latest: RoundSoFar = RoundSoFar()
    asked: int = 0  #: The cards dealt to the whole table so far.
    solved: Mapping[int, int] = {}  #: By seat, the riddles that a person solved, with a clue or without.

    @property
    def players(self) -> int:
        return len(self.position.pieces)

    @property
    def step(self) -> Step | None:
        if self.outcome:
            return None
        number, phase, riddles = self.steps_closed, self.phase, self.terms.riddles
        if phase == "riddle":
            return Step(number, clocks=_CLOCKS[phase])
        may_deal = Step(number, documents=riddles.document_keys(), slow=riddles.pack is not None)
        if phase in _CLOCKS:
            return replace(may_deal, clocks=_CLOCKS[phase])
        return replace(may_deal, seconds=self._seconds_to_reveal() if phase == "reveal" else 5)

    def actions(self, seat: int) -> tuple[Action, ...]:
        if self.outcome or seat not in self.position.waiting or self._has_acted(seat):
            return ()
        if self.phase == "riddle":
            return offer(seat, "guess", "give-up", *["clue"] * self.answers.may_take_clue(seat))
        return actions_for(self.position.legal_for(seat)) if self.phase in _CLOCKS else ()

    def view(self, seats: Sequence[int]) -> View:
        """The game on one seat's device, or on a spectator's."""
        if not seats:
            return self._public_view
        seat = seats[0]
        return replace(
            self._public_view,
            seat=seat,
            actions=self.actions(seat),
            choice=Action(*Event.parse(self.choices[seat])) if seat in self.choices else None,
            riddle=riddle_view(self.answers, seat, self.phase != "riddle") if self.answers.cards else None,
            roll=self.position.rolls.get(seat, 0),
        )

    def figures(self, seat: int) -> Mapping[str, int]:
        return {"solved": self.solved.get(seat, 0)}

    def host_view(self) -> HostView | None:
        return host_view_of(self.answers) if self.phase == "reveal" and not self.outcome else None

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        seat, verb, offered = action.seat, action.verb, self.actions(action.seat)
        if (Action(seat, verb) if verb == "guess" else action) not in offered:
            raise IllegalError.of(self._why_refused(action))
        if verb == "guess":
            return [self._bot_guess(seat, context) if seat in context.bots else self._guess(action, context)]
        if self.phase == "riddle":
            return [TookClue(seat) if verb == "clue" else Guessed(seat)]
        return [Chose(seat, str(Event(seat, verb, offered[offered.index(action)].value)))]

    def is_slow(self, action: Action) -> bool:
        return action.verb == "guess" and any(map(is_in_other_languages, self.answers.cards.values()))

    def decide_for_host(self, verb: str, value: Any) -> list[Fact]:
        """`allow` or `reject` a guess by its id (P6), `hide-wrong` or `show-wrong`, or `call-time` (P10)."""
        if self.outcome:
            raise IllegalError("game.over")
        if verb == "call-time":
            return ["0 time"]
        if verb in ("hide-wrong", "show-wrong"):
            hidden = verb == "hide-wrong"
            return [] if hidden == self.terms.hide_wrong else [Hid(hidden)]
        if verb not in ("allow", "reject"):
            return super().decide_for_host(verb, value)
        if (shown := self.host_view()) is None:
            raise IllegalError("enigma.party.too-late-to-overrule")
        for guess in shown.guesses:
            if guess.id == value:
                return [] if guess.right == (verb == "allow") else [Overruled(guess.seats, verb == "allow")]
        raise IllegalError("enigma.party.no-such-guess")

    def close_step(self, context: RefereeContext) -> list[Fact]:
        position = self.position
        if self.phase == "riddle":
            return [Entered("reveal")]
        events: list[str] = []
        if self.phase == "reveal":
            events = self.answers.events(self.players)
        elif self.phase != "ready":
            events = chosen_or_default(position, self.choices)
        events, position = with_chance(position, events, context.dice)
        if position.outcome:
            return [*events]
        if position.stage != "riddle":
            return [*events, Entered(position.stage)]
        if self.terms.riddles.have_run_out(self.asked):
            return [*events, "0 time cards"]
        if context.time_is_up and self.asked:
            return [*events, "0 time minutes"]
        levels = [None, *sorted(set(filter(None, self.terms.levels)))]
        cards = [self._deal(level, context) for level in levels]
        return [*events, *self.joins(context), Entered("riddle"), *cards]

    def options_for_next_game(self) -> dict[str, Any]:
        return self.terms.riddles.for_next_game(self.asked)

    def note(self, fact: Fact) -> Self:
        answers = self.answers
        match fact:
            case str():
                event = Event.parse(fact)
                position = self.position.apply(event)
                latest, story = self.latest.after(
                    self.story, event, self.position, position, event.seat in self.choices
                )
                return replace(
                    self, position=position, latest=latest, story=story, solved=self._solved_after(event)
                )
            case Entered(phase):
                answers = Answers(self.terms.levels) if phase == "riddle" else answers
                latest = RoundSoFar() if phase == "reveal" else self.latest
                return replace(self.entered(phase), answers=answers, latest=latest, choices={})
            case Chose(seat, chosen):
                return replace(self, choices={**self.choices, seat: chosen})
            case Hid(hidden):
                return replace(self, terms=replace(self.terms, hide_wrong=hidden))
            case Overruled(seats, right):
                answers = replace(answers, rulings={**answers.rulings, **dict.fromkeys(seats, right)})
                story = add_line(self.story, seats[0], "overruled", seats=seats, right=right)
                return replace(self, answers=answers, story=story)
            case Dealt(level=level):
                answers = replace(answers, cards={**answers.cards, level: fact})
                return replace(self, answers=answers, asked=self.asked + (level is None))
            case TookClue(seat):
                answers = replace(answers, clued=answers.clued | {seat})
            case Guessed(seat):
                answers = replace(answers, guesses={**answers.guesses, seat: fact})
        return replace(self, answers=answers)

    @cached_property
    def _public_view(self) -> View:
        position, answers, seats = self.position, self.answers, range(self.players)
        revealed = bool(answers.cards) and self.phase != "riddle"
        return View(
            seat=None,
            actions=(),
            story=self.story,
            outcome=self.outcome,
            mode="party",
            rows=position.began.rows,
            boards=position.began.boards,
            round=position.round,
            rounds=None if position.began.play_on else position.began.rounds,
            stage=self.phase,
            pieces=position.pieces,
            places=position.places,
            acted=tuple(map(self._has_acted, seats)),
            choice=None,
            riddle=riddle_view(answers, None, revealed) if answers.cards else None,
            reveal=reveal_of(answers, self.terms.hide_wrong) if revealed else None,
            swaps=self.latest.swaps,
            rolls=tuple(position.rolls.get(seat, 0) for seat in seats),
            roll=0,
            hops=self.latest.hops,
            hides_wrong=self.terms.hide_wrong,
        )

    def _deal(self, level: CardLevel | None, context: RefereeContext) -> Dealt:
        drawn = self.terms.riddles.deal(level, context, self.asked, self.players + context.newcomers)
        return Dealt(level=level, **asdict(drawn))

    def _solved_after(self, event: Event) -> Mapping[int, int]:
        guess = self.answers.guesses.get(event.seat)
        if event.verb != "right" or not (guess and guess.text):  # A bot's guess has no text.
            return self.solved
        return {**self.solved, event.seat: self.solved.get(event.seat, 0) + 1}

    def _has_acted(self, seat: int) -> bool:
        return seat in (self.answers.guesses if self.phase == "riddle" else self.choices)

    def _seconds_to_reveal(self) -> float:
        """Longer for more guesses to read, and for close calls that the host may want to overrule."""
        groups = self.answers.groups()
        return 5 + 0.4 * min(len(groups), 10) + 3 * any(group.first.close for group in groups)

    def _guess(self, action: Action, context: RefereeContext) -> Guessed:
        drawn = self.answers.drawn_for(action.seat)
        text = guess_in(action, drawn.card)
        verdict = judge_at_table(text, drawn, action.seat, self.terms.riddles.judged_in)
        close = verdict.close or verdict.match == "typo"
        return Guessed(action.seat, text, context.elapsed, verdict.right, close)

    def _bot_guess(self, seat: int, context: RefereeContext) -> Guessed:
        chance = SOLVE_CHANCES[context.bots[seat]] if self.terms.skill is None else self.terms.skill
        if seat in self.answers.clued:
            chance = chance_with_clue(chance)
        return Guessed(seat, "", context.dice.choice(_BOT_MS), context.dice.random() < chance)

    def _why_refused(self, action: Action) -> Message:
        seat, verb = action.seat, action.verb
        if self.outcome:
            return message("game.over")
        if seat in range(self.players) and self.phase not in _CLOCKS:
            return message("party.nobody-acts")
        if self._has_acted(seat):
            return message("party.already-acted")
        if verb == "clue" and self.actions(seat) and not self.answers.drawn_for(seat).has_clue:
            return message("enigma.no-clue")
        return self.position.why_illegal(Event(seat, verb, action.value))
