"""Turns Enigma's events into the story lines that everyone sees. Answers and guesses show once settled."""

from msgspec import to_builtins

from clew.enigma.classic.facts import Settled
from clew.enigma.classic.riddle import Riddle
from clew.enigma.classic.rules import Position
from clew.game import Event, Story, add_line
from clew.i18n import ENGLISH
from clew.riddles.drawn_card import DrawnCard, Version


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
                details |= {**_card_details(riddle.drawn), "guess": riddle.guess}
                if riddle.asides:
                    details["asides"] = to_builtins(list(riddle.asides))
    return add_line(story, seat, verb, details)


def _card_details(drawn: DrawnCard) -> dict[str, object]:
    """A card in every language at the table. A client that knows of no others has it in English."""
    plain = drawn.in_language(ENGLISH)
    details: dict[str, object] = {"question": plain.card.question, "answer": plain.card.answer}
    if plain.lang:
        details["lang"] = plain.lang
    if drawn.versions:
        versions = drawn.in_each_language()
        details["versions"] = to_builtins(
            [Version(each.lang, each.card.question, answer=each.card.answer) for each in versions]
        )
    return details
