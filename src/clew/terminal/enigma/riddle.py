"""A riddle as one keyboard shares it: the asker's guess, and the reader's clue and last word."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from rich.text import Text

from clew.enigma.classic.referee import LONGEST_TEXT
from clew.enigma.classic.view import RiddleView, View
from clew.game import Action
from clew.terminal.look import FAINT, GOLD
from clew.terminal.scene import Card, Choice, Scene
from clew.text import one_line


def riddle_card(scene: Scene[View], riddle: RiddleView) -> Card:
    """The card in play. While someone else reads, its back shows only once they uncover it."""
    return Card(
        f"{scene.whose(scene.view.turn)} riddle",
        list(_lines(scene, riddle)),
        list(_choices(scene, riddle)),
        careful=riddle.waits_for != "guess",
        tall=True,
        news_last=scene.view.clued or scene.gaze.uncovered or riddle.guess is not None,
    )


def _lines(scene: Scene[View], riddle: RiddleView) -> Iterator[Text]:
    asker = scene.names[scene.view.turn]
    reader = "" if riddle.reader is None else scene.names[riddle.reader]
    back = riddle.solution if scene.gaze.uncovered or riddle.waits_for == "claim" else None
    yield Text(one_line(riddle.question), "bold")
    if riddle.clue is not None:
        yield _labelled("Clue", riddle.clue) if riddle.clue else Text("The clue was said aloud.")
    if riddle.guess is not None:
        yield _labelled("Guess", riddle.guess) if riddle.guess else Text(f"{asker} answered aloud.")
    if back:
        yield _labelled("Answer", back.answer)
        if back.also:
            yield _labelled("Also right", ", ".join(back.also))
        if riddle.clue_owed:
            yield from (_labelled(f"Clue {number}", clue) for number, clue in enumerate(back.clues, 1))
    yield Text()
    if riddle.waits_for == "claim":
        yield Text("Clew refused your guess. Was it right after all?", FAINT)
    elif riddle.waits_for == "verdict":
        yield Text(f"{reader} has the last word.", FAINT)
    elif riddle.clue_owed:
        yield Text(f"{reader}, give {asker} a clue. You may want one back.", FAINT)
    else:
        cost = "" if scene.view.clued else " A clue costs this turn’s roll."
        yield Text(f"{reader or 'Clew'} reads. One guess.{cost}", FAINT)


def _choices(scene: Scene[View], riddle: RiddleView) -> Iterator[Choice]:
    offered = {action.verb: action for action in scene.view.actions}
    if riddle.clue_owed and riddle.solution:
        yield Choice("Make up a clue", offered["give-clue"], typed=True)
        yield from _clues(offered["give-clue"], riddle.solution.clues)
        yield Choice("I said it aloud", offered["say-clue"])
    elif riddle.waits_for == "claim":
        yield Choice("Yes, mine is right too", offered["claim"], ("y",))
        yield Choice("No, fair enough", offered["give-up"], ("n",))
    elif riddle.waits_for == "verdict":
        yield Choice("Yes, that is right", offered["right"], ("y",))
        yield Choice("No, that is wrong", offered["wrong"], ("n",))
    else:
        yield Choice("Type your answer", offered["guess"], typed=True)
        labels = {"clue": "Ask for a clue", "say": "Say it aloud", "give-up": "Give up"}
        yield from (Choice(label, offered[verb]) for verb, label in labels.items() if verb in offered)
    if riddle.reader is not None and riddle.solution:
        label = "Cover the answer" if scene.gaze.uncovered else f"Uncover ({scene.names[riddle.reader]} only)"
        yield Choice(label, "uncover", ("u",) if riddle.waits_for == "verdict" else ())


def _clues(give: Action, clues: Sequence[str]) -> Iterator[Choice]:
    """The card's hardest clue and its easiest, which a reader can give without looking."""
    labels = (
        ["Give the card’s hard clue", "Give the card’s easy clue"] if clues[1:] else ["Give the card’s clue"]
    )
    for label, clue in zip(labels, (clues[0], clues[-1]), strict=False):
        yield Choice(
            label, replace(give, value=clue if len(clue) <= LONGEST_TEXT else clue[: LONGEST_TEXT - 1] + "…")
        )


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", GOLD), one_line(text))
