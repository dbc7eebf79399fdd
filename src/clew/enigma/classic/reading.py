"""Referees the riddle in play: its guesses, clues and verdicts, and a reader who is away."""

from msgspec.structs import replace

from clew.enigma.cards import RiddleOptions
from clew.enigma.classic.facts import Aside, Clued, Fact, Guessed, Handed, Settled
from clew.enigma.classic.riddle import Riddle, Settler, SideGuess, reader_for
from clew.enigma.guesses import guess_in, judge_at_table, typed_text
from clew.game import Action, RefereeContext
from clew.riddles import Verdict


def decide_on_riddle(
    riddle: Riddle, action: Action, options: RiddleOptions, players: int, context: RefereeContext
) -> list[Fact]:
    """The facts of an action that the riddle offers."""
    asker = riddle.asker
    match action.verb:
        case "guess" | "guess-aside":
            guess = guess_in(action, riddle.card)
            verdict = judge_at_table(guess, riddle.drawn, action.seat, options.judged_in)
            if action.verb == "guess-aside":
                return [Aside(action.seat, guess, verdict.right)]
            may_claim = len(context.bots) == players - 1 and not context.in_class
            return _guess_facts(riddle, guess, verdict, may_claim)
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
            return verdict_facts(asker, action.verb == "right", "reader")
        case "claim":
            return verdict_facts(asker, True, "claim")
        case _:  # "give-up"
            return verdict_facts(asker, False, "gave-up" if riddle.waits_for == "guess" else "judge")


def pass_card_on(riddle: Riddle, players: int, context: RefereeContext) -> list[Fact]:
    """The facts that pass the card on when its reader cannot read, and back to one who was only away."""
    if riddle.waits_for == "claim":
        return []
    if riddle.kept_for is not None and context.can_help(riddle.kept_for):
        return [Handed(riddle.kept_for)]
    if riddle.reader is None or context.can_help(riddle.reader):
        return []
    only_away = replace(context, away=frozenset()).can_help(riddle.reader)
    kept_for = riddle.reader if only_away and riddle.kept_for is None else riddle.kept_for
    reader = reader_for(riddle.asker, players, context)
    facts: list[Fact] = [Handed(reader, kept_for)]
    if reader is None and riddle.waits_for == "verdict":
        if not riddle.guess:
            facts.append(Guessed(None, "guess"))
        elif kept_for is None:
            facts += verdict_facts(riddle.asker, False, "judge")
    if reader is None and riddle.clue_wanted and riddle.clue is None and not riddle.guess:
        facts.append(_card_clue(riddle))
    return facts


def riddle_after(riddle: Riddle, fact: Handed | Aside | Clued | Guessed) -> Riddle:
    """The riddle after a fact that leaves it in play."""
    match fact:
        case Handed(reader, kept_for):
            past_readers = (*riddle.past_readers, riddle.reader)
            return replace(riddle, reader=reader, kept_for=kept_for, past_readers=past_readers)
        case Aside(seat, text, right):
            return replace(riddle, asides=(*riddle.asides, SideGuess(seat, text, right)))
        case Clued(text, index):
            return replace(riddle, clue=text, clue_index=index)
        case Guessed(text, waits_for):
            return replace(riddle, guess=text, waits_for=waits_for)


def verdict_facts(asker: int, right: bool, by: Settler, match: str | None = None) -> list[Fact]:
    """The facts that end a riddle: who decided, and the event `right` or `wrong`."""
    return [Settled(by, match), f"{asker} {'right' if right else 'wrong'}"]


def _guess_facts(riddle: Riddle, guess: str, verdict: Verdict, may_claim: bool) -> list[Fact]:
    """A reader may overrule the judge's refusal, or a lone player claim the guess, but not of a choice."""
    disputable = not verdict.right and guess not in riddle.card.choices
    if disputable and may_claim:
        return [Guessed(guess, "claim")]
    if disputable and (riddle.reader is not None or riddle.kept_for is not None):
        return [Guessed(guess, "verdict")]
    return [Guessed(guess, "verdict"), *verdict_facts(riddle.asker, verdict.right, "judge", verdict.match)]


def _card_clue(riddle: Riddle, index: int = -1) -> Clued:
    """One of the card's clues. Clew gives the easiest, since it costs the asker a roll."""
    return Clued(riddle.as_asked.clue(index), index)
