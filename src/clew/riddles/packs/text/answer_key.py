"""Reading text that lists numbered questions first, and all the answers at the end."""

from clew.riddles.packs import limits
from clew.riddles.packs.choices import set_choices
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, role_of
from clew.riddles.packs.text.lines import Line


def read_with_answer_key(lines: list[Line]) -> DraftPack | None:
    """The riddles in numbered questions, then a heading such as "Answers", then the same numbers again."""
    headings = [
        at
        for at, line in enumerate(lines[:-1])
        if lines[at + 1].number == 1 and line.number is None and role_of(line.text) in ANSWERS
    ]
    if len(headings) != 1:
        return None
    found = DraftPack()
    questions, answers = (
        _numbered_items(lines[: headings[0]], found),
        _numbered_items(lines[headings[0] + 1 :], found),
    )
    if not questions or not answers:
        return None
    for number, question in questions.items():
        answer = answers.pop(number, None)
        draft = Draft(question.at, question.text, [answer.text] if answer else [])
        set_choices(draft, question.choices)
        found.add(draft)
    for answer in answers.values():
        found.add(Draft(answer.at, answers=[answer.text]))
    return found


def _numbered_items(lines: list[Line], found: DraftPack) -> dict[int, Line]:
    """The text of each numbered item, with its continuation lines. Empty if a number comes twice."""
    items: dict[int, Line] = {}
    item = None
    for line in lines:
        if line.number in items:
            return {}
        if line.number is not None:
            item = items[line.number] = Line(line.at, line.text, choices=line.choices)
        elif item and not line.gap and not line.heading:
            item.text = f"{item.text} {line.text}"[: limits.LONGEST_RAW]
            item.choices = line.choices
        else:
            found.note_title(line.at, line.text)
            item = None
    return items
