"""Turns Minotaur's events into the story lines that everyone sees."""

from clew.game import Story, add_line
from clew.minotaur.die import WINNING_FACE
from clew.minotaur.run import UNDER_WAY, Run


def story_after(story: Story, seat: int, verb: str, value: object, run: Run) -> Story:
    """The story after an event, given the run that it led to. A roll is told with its last step."""
    if verb == "fight":
        kind = "got-by" if value == WINNING_FACE else "knocked-back"
        story = add_line(story, seat, kind, roll=value, to=run.square)
    elif run.stage == "step":
        return story
    elif run.stage == "fight":
        story = add_line(story, seat, "met", at=run.square)
    elif run.stage in ("roll", "out-of-turns"):
        story = add_line(story, seat, "walked", roll=run.roll, to=run.square)
    return story if run.stage in UNDER_WAY else add_line(story, seat, run.stage, turns=run.turns)
