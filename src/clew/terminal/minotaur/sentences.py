"""The text of Minotaur's log, result and rules page."""

from clew.game import Outcome, StoryLine
from clew.i18n import say
from clew.minotaur.classic.view import View
from clew.terminal.scene import Scene

#: The keys of the messages that say how a run ended, by its last stage.
_RUN_ENDINGS = {
    "finished": "terminal.minotaur.log.finished",
    "knocked-out": "terminal.minotaur.log.knocked-out",
    "out-of-turns": "terminal.minotaur.log.out-of-turns",
    "resigned": "result.resigned",
}
#: The keys of the log's messages, by the kind of story line. Their arguments are the line's details.
_STORY_LINES = {
    "walked": "terminal.minotaur.log.walked",
    "met": "terminal.minotaur.log.met",
    "got-by": "terminal.minotaur.log.got-by",
    "knocked-back": "terminal.minotaur.log.knocked-back",
    **_RUN_ENDINGS,
}
#: The keys of the messages that explain an outcome, by its reason. Other reasons need no explaining.
_OUTCOME_REASONS = {
    "fewer-turns": "terminal.minotaur.result.fewer-turns",
    "only-finisher": "terminal.minotaur.result.only-finisher",
    "equal-turns": "terminal.minotaur.result.equal-turns",
    "nobody-finished": "terminal.minotaur.result.nobody-finished",
}


def log_sentence(scene: Scene[View], line: StoryLine) -> str:
    """A line of the story as text, or "" if the log leaves it out."""
    key = _STORY_LINES.get(line.kind)
    return say(key, **scene.player_params(line.seat), **line.details) if key else ""


def result_sentences(scene: Scene[View], outcome: Outcome) -> list[str]:
    """Says how each run ended, and why that decides the game."""
    sentences = [
        say(_RUN_ENDINGS[known.stage], **scene.player_params(seat), turns=known.turns)
        for seat, known in enumerate(scene.view.maps)
        if known.stage in _RUN_ENDINGS
    ]
    if outcome.reason in _OUTCOME_REASONS:
        sentences.append(say(_OUTCOME_REASONS[outcome.reason]))
    return sentences


def rules_paragraphs(view: View) -> list[str]:
    """The paragraphs of the rules page, for this table's mode and house rules."""
    house = view.rules
    this_table = [say("terminal.minotaur.rules.winning", mode=view.mode)]
    if house.treasure_shown:
        this_table.append(say("terminal.minotaur.rules.treasure-shown"))
    if house.turn_limit:
        this_table.append(say("terminal.minotaur.rules.turn-limit", turns=house.turn_limit))
    if house.survivor_must_finish:
        this_table.append(say("terminal.minotaur.rules.survivor-must-finish"))
    if house.pencil:
        this_table.append(say("terminal.minotaur.rules.pencil"))
    if house.glint:
        this_table.append(say("terminal.minotaur.rules.glint"))
    return [
        say("terminal.minotaur.rules.exploring"),
        say("terminal.minotaur.rules.fighting", stay=house.minotaurs_stay, limit=house.knockback_limit),
        " ".join(this_table),
        say("terminal.minotaur.rules.symbols"),
        say("terminal.minotaur.rules.keys"),
    ]
