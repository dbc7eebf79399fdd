"""Why Enigma's referee refuses an action: the cause, and the rule behind it."""

from clew.enigma.classic.riddle import Riddle
from clew.enigma.classic.rules import Position
from clew.game import Action, Event
from clew.i18n import Message, excerpt, message

_TURN_VERBS = ("roll", "ask", "move", "stay", "swap", "keep")
_ASKER_VERBS = ("guess", "say", "give-up", "clue", "claim")
_READER_VERBS = ("right", "wrong", "give-clue", "say-clue")


def why_refused(
    action: Action, position: Position, riddle: Riddle | None, offered: tuple[Action, ...]
) -> Message:
    """Why an action is not among those `offered` to its seat, in a game that is still going on."""
    seat, verb, value = action.seat, action.verb, action.value
    if seat not in range(len(position.squares)):
        return message("enigma.no-such-seat", seat=seat)
    if Action(seat, verb) in offered:  # Only its value is at fault.
        return (
            message("enigma.die-decides") if verb == "roll" else message("enigma.takes-no-value", verb=verb)
        )
    if verb in _TURN_VERBS:
        return position.why_illegal(Event(seat, verb, value))
    if verb not in (*_ASKER_VERBS, *_READER_VERBS, "guess-aside"):
        return message("enigma.no-such-action", verb=excerpt(verb))
    if riddle is None:
        return message("enigma.no-riddle")
    if verb in _ASKER_VERBS:
        return _why_not_as_asker(seat, verb, riddle)
    if verb in _READER_VERBS:
        return _why_not_as_reader(seat, verb, riddle)
    guessed = seat in riddle.guessers
    return message("enigma.one-side-guess") if guessed else message("enigma.no-side-guess")


def _why_not_as_asker(seat: int, verb: str, riddle: Riddle) -> Message:
    if seat != riddle.asker:
        return message("enigma.asker-only")
    if verb == "claim":
        return message("enigma.nothing-to-claim")
    if verb == "clue" and not riddle.drawn.has_clue:
        return message("enigma.no-clue")
    if verb == "clue":
        return message("enigma.one-clue") if riddle.clue_wanted else message("enigma.too-late-for-clue")
    if riddle.waits_for != "guess":
        return message("enigma.one-guess")
    return message("enigma.type-your-guess")  # All that is left is a spoken guess with no reader.


def _why_not_as_reader(seat: int, verb: str, riddle: Riddle) -> Message:
    if seat != riddle.reader:
        return message("enigma.reader-only")
    if verb in ("right", "wrong"):
        return message("enigma.no-guess-to-judge")
    if riddle.clue is not None:
        return message("enigma.clue-already-given")
    return message("enigma.too-late-for-clue") if riddle.clue_wanted else message("enigma.no-clue-wanted")
