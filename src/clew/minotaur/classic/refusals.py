"""Why Minotaur's referee refuses an action: the cause, and the rule behind it."""

from clew.game import Action, Event
from clew.i18n import Message, excerpt, message
from clew.minotaur.classic.rules import Position


def why_refused(
    action: Action, position: Position | None, offered: tuple[Action, ...], players: int, dealt: bool
) -> Message:
    """Why an action is not among those `offered` to its seat, in a game that is still going on."""
    seat, verb = action.seat, action.verb
    if seat not in range(players):
        return message("minotaur.no-such-seat", seat=seat)
    if verb == "design":
        return message("minotaur.mazes-dealt") if dealt else message("minotaur.maze-handed-in")
    if verb == "take-back":
        return message("minotaur.too-late-to-take-back")
    if verb not in ("roll", "step", "fight"):
        return message("minotaur.no-such-action", verb=excerpt(verb))
    if position is None:
        return message("minotaur.still-drawing")
    if Action(seat, verb) in offered:  # Only its value is at fault.
        return message("minotaur.die-decides")
    return position.why_illegal(Event(seat, verb, action.value))
