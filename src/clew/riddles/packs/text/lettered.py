"""Finding lettered choices under a question in plain text."""

import re

from clew.riddles.packs.choices import LABELLED_CHOICE, are_in_order
from clew.riddles.packs.headings import Role, role_of
from clew.riddles.packs.text.lines import Line

_MARK = re.compile(r"^[*✓✔✅]\ufe0f? ?|(?: ?[✓✔✅]\ufe0f?| \*| \(correct\))$", re.IGNORECASE)


def with_choices(lines: list[Line]) -> list[Line]:
    """Moves each run of lines "A.", "B." and so on into the `choices` of the line above it.

    A choice with a star or a tick becomes a labelled answer.
    """
    kept: list[Line] = []
    at = 0
    while at < len(lines):
        run = _run_of_choices(lines, at) if kept else []
        if len(run) < 2:
            kept.append(lines[at])
            at += 1
            continue
        if len(kept) > 1 and role_of(kept[-1].text) is Role.CHOICE:
            kept.pop()  # "Choices:"
        kept[-1].choices = tuple(_MARK.sub("", line.text) for line in run)
        marked = [_MARK.sub("", line.text).lstrip("(（")[0] for line in run if _MARK.search(line.text)]
        if marked:
            kept.append(Line(run[-1].at, f"Answer: {', '.join(marked)}"))
        at += len(run)
    return kept


def _run_of_choices(lines: list[Line], start: int) -> list[Line]:
    labels = ""
    for line in lines[start : start + 26]:
        choice = LABELLED_CHOICE.fullmatch(line.text.lstrip("*✓✔✅\ufe0f "))
        if not choice or not are_in_order(labels + choice[1]) or "? " in choice[2]:
            break
        labels += choice[1]
    return lines[start : start + len(labels)]
