"""Builds the panel for a riddle, which the asker and the reader share at one keyboard."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.cells import cell_len
from rich.text import Text

from clew.enigma.classic.view import RiddleView, Solution, View
from clew.enigma.guesses import LONGEST_TEXT
from clew.game import Action
from clew.i18n import say
from clew.riddles.choices import clue_by_letters, lettered
from clew.terminal.scene import Choice, Panel, Scene
from clew.terminal.theme import FAINT, GOLD
from clew.text import one_line

#: The keys of the labels of what the asker may do besides typing a guess, by verb.
_ASKER_LABELS = {
    "clue": "terminal.enigma.menu.ask-for-clue",
    "say": "terminal.enigma.menu.say-aloud",
    "give-up": "terminal.enigma.menu.give-up",
}
#: More choices than this are typed out, since the menu has no room for them.
_MOST_IN_THE_MENU = 10
#: The menu cuts a longer choice short, so the card lists it too.
_LONGEST_IN_THE_MENU = 26


def riddle_panel(scene: Scene[View], riddle: RiddleView) -> Panel:
    """The panel for the riddle in play. The answer is hidden until its reader reveals it."""
    return Panel(
        say("terminal.enigma.riddle.title", **scene.player_params(scene.view.turn)),
        [*_card_lines(scene, riddle), Text(), Text(_instruction(scene, riddle), FAINT)],
        list(_choices(scene, riddle)),
        no_default=riddle.waits_for != "guess" or _is_picked(riddle),
        hides_roster=True,
        scroll_to_end=scene.view.clued or scene.ui.revealed or riddle.guess is not None,
    )


def _card_lines(scene: Scene[View], riddle: RiddleView) -> Iterator[Text]:
    """The question, any clue and guess so far, and the solution if it may be shown."""
    solution = riddle.solution if scene.ui.revealed or riddle.waits_for == "claim" else None
    yield Text(one_line(riddle.question), "bold")
    if not _is_picked(riddle) or any(cell_len(each) > _LONGEST_IN_THE_MENU for each in riddle.choices):
        for index in range(len(riddle.choices)):
            yield Text(lettered(riddle.choices, index), f"strike {FAINT}" if index in riddle.struck else "")
    if riddle.clue:
        yield _labelled(say("terminal.enigma.label.clue"), _clue(riddle))
    elif riddle.clue is not None:
        yield Text(say("terminal.enigma.riddle.clue-aloud"))
    if riddle.guess:
        yield _labelled(say("terminal.enigma.label.guess"), riddle.guess)
    elif riddle.guess is not None:
        yield Text(say("terminal.enigma.riddle.answered-aloud", **scene.player_params(scene.view.turn)))
    if solution:
        yield _labelled(say("terminal.enigma.label.answer"), solution.answer)
        if solution.also:
            yield _labelled(say("terminal.enigma.label.also-right"), ", ".join(solution.also))
        if riddle.clue_owed:
            for number, clue in enumerate(solution.clues, 1):
                yield _labelled(say("terminal.enigma.label.numbered-clue", number=number), clue)


def _is_picked(riddle: RiddleView) -> bool:
    """Whether the asker is now to pick one of the card's choices from the menu."""
    asking = riddle.waits_for == "guess" and not riddle.clue_owed
    return asking and 0 < len(riddle.choices) <= _MOST_IN_THE_MENU


def _clue(riddle: RiddleView) -> str:
    return clue_by_letters(riddle.struck) if riddle.struck else str(riddle.clue_message or riddle.clue)


def _instruction(scene: Scene[View], riddle: RiddleView) -> str:
    """Says who must do what next."""
    no_clue_left = all(action.verb != "clue" for action in scene.view.actions)
    if riddle.waits_for == "claim":
        return say("terminal.enigma.riddle.refused")
    if riddle.reader is None:
        return say("terminal.enigma.riddle.clew-reads", clued=no_clue_left)
    reader = scene.names[riddle.reader]
    if riddle.waits_for == "verdict":
        return say("terminal.enigma.riddle.last-word", reader=reader)
    if riddle.clue_owed:
        return say("terminal.enigma.riddle.give-clue", reader=reader, asker=scene.names[scene.view.turn])
    return say("terminal.enigma.riddle.reader-reads", reader=reader, clued=no_clue_left)


def _choices(scene: Scene[View], riddle: RiddleView) -> Iterator[Choice]:
    offered = {action.verb: action for action in scene.view.actions}
    if riddle.clue_owed and riddle.solution:
        yield Choice(say("terminal.enigma.menu.type-clue"), offered["give-clue"], text_limit=LONGEST_TEXT)
        yield from _card_clue_choices(offered["give-clue"], riddle.solution)
        yield Choice(say("terminal.enigma.menu.said-aloud"), offered["say-clue"])
    elif riddle.waits_for == "claim":
        yield Choice(say("terminal.enigma.menu.claim"), offered["claim"], ("y",))
        yield Choice(say("terminal.enigma.menu.accept-refusal"), offered["give-up"], ("n",))
    elif riddle.waits_for == "verdict":
        yield Choice(say("terminal.enigma.menu.right"), offered["right"], ("y",))
        yield Choice(say("terminal.enigma.menu.wrong"), offered["wrong"], ("n",))
    else:
        yield from _guess_choices(offered["guess"], riddle)
        yield from (Choice(say(key), offered[verb]) for verb, key in _ASKER_LABELS.items() if verb in offered)
    if riddle.reader is not None and riddle.solution:
        if scene.ui.revealed:
            label = say("terminal.enigma.menu.cover")
        else:
            label = say("terminal.enigma.menu.uncover", reader=scene.names[riddle.reader])
        yield Choice(label, "reveal", ("u",) if riddle.waits_for == "verdict" else ())


def _guess_choices(guess: Action, riddle: RiddleView) -> Iterator[Choice]:
    """The card's choices that are not struck out, each with a digit as its key, or else a field."""
    if not _is_picked(riddle):
        yield Choice(say("terminal.enigma.menu.type-answer"), guess, text_limit=LONGEST_TEXT)
        return
    for index, choice in enumerate(riddle.choices):
        if index not in riddle.struck:
            yield Choice(
                lettered(riddle.choices, index), replace(guess, value=choice), (str((index + 1) % 10),)
            )


def _card_clue_choices(give_clue: Action, solution: Solution) -> Iterator[Choice]:
    """Choices that give the card's hardest clue or its easiest, so that the reader need not look."""
    clues = solution.clues
    if len(clues) > 1:
        labels = [say("terminal.enigma.menu.hard-clue"), say("terminal.enigma.menu.easy-clue")]
    else:
        labels = [say("terminal.enigma.menu.only-clue")]
    for label, clue in zip(labels, (clues[0], clues[-1]), strict=False):
        whole = len(clue) <= LONGEST_TEXT or solution.clue_message
        yield Choice(label, replace(give_clue, value=clue if whole else clue[: LONGEST_TEXT - 1] + "…"))


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label} ", GOLD), one_line(text))
