"""Turns Enigma's events into the story lines that everyone sees. Answers and guesses show once settled."""

from msgspec import to_builtins

from clew.enigma.classic.facts import Settled
from clew.enigma.classic.riddle import Riddle
from clew.enigma.classic.rules import Position
from clew.game import Event, Story, add_line


def story_after(
    story: Story, event: Event, before: Position, riddle: Riddle | None, settled: Settled
) -> Story:
    """The story after an event. A roll has no line of its own, and is told with its move."""
    seat, verb, value = event
    details: dict[str, object] = {}
    match verb:
        case "roll":
            return story
        case "move" | "stay":
            square = before.squares[seat]
            details = {"roll": before.roll, "from": square, "to": value or square}
            if before.blocked():
                details["blocked_by"] = before.partner(seat)
        case "swap":
            losers = [other for other, board in enumerate(before.holds) if board == value]
            details = {"gave": before.holds[seat], "took": value, "from": losers}
            details["partners"] = [other for other in [before.partner(seat)] if other is not None]
        case "keep":
            details = {"board": before.holds[seat]}
        case "right" | "wrong":
            details = {"by": settled.by, "match": settled.match}
            if riddle:
                card = riddle.card
                details |= {"question": card.question, "answer": card.answer, "guess": riddle.guess}
                if riddle.asides:
                    details["asides"] = to_builtins(list(riddle.asides))
    return add_line(story, seat, verb, **details)
