"""Words a hint: the best choice, what each choice is worth, and the way out."""

from rich.text import Text

from clew.enigma.classic.view import View
from clew.game import Action
from clew.i18n import say
from clew.terminal.enigma.log import board_name
from clew.terminal.layout import heading
from clew.terminal.theme import FAINT


def hint_lines(view: View) -> list[Text]:
    """The hint for a view. Raises `IllegalError` if it has no choice on the boards."""
    from clew.enigma.analysis.hints import hint  # NumPy is slow to import.
    from clew.enigma.analysis.review import USUAL_WITH_CLUE

    def worded(action: Action) -> str:
        value = board_name(view, action.value) if action.verb == "swap" else action.value
        return say(f"enigma.hint.choice.{action.verb}", value=value)

    found = hint(view, with_clue=USUAL_WITH_CLUE)
    options = (
        say(f"enigma.hint.{found.measure}", choice=worded(option.action), value=option.value)
        for option in found.options
    )
    legs = (
        say("enigma.hint.leg", board=board_name(view, leg.board), square=leg.squares[-1])
        for leg in found.route
    )
    assuming = say(
        "enigma.hint.assuming", solve=found.solve, clues=found.with_clue > 0, clued=found.with_clue
    )
    return [
        Text(say("enigma.hint.best", choice=worded(found.action)), "bold"),
        *(Text(f"  {option}") for option in options),
        heading(say("enigma.hint.route")),
        *(Text(f"  {leg}") for leg in legs),
        Text(f"\n{assuming}", FAINT),
    ]
