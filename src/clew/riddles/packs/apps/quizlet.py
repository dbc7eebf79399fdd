"""Quizlet's export: a term and its definition, with separators of the author's own between them and cards."""

import re
from collections import Counter
from collections.abc import Iterator

from clew.riddles.packs.markup import html_text
from clew.riddles.packs.result import Columns
from clew.riddles.packs.sentences import QUESTION_MARK, is_question
from clew.riddles.packs.tables.rows import RowCollector, Table, is_heading_row

_SAMPLE_CHARACTERS = 2**14
_SIGNS = re.compile(r"\t|[^\w\s]{1,12}")
_PUNCTUATION = ".?!…\"'“”‘’«»()[]¿¡。？！，、（）「」؟"
#: Other readers know these, as separators or as what comes before an answer.
_COMMON = re.compile(r"[-–—=]{1,2}>?|[\t|｜*`~^;,:：/+<>→⇒×÷]|::|\*\*|\|\|")
#: What may stand between a word and its meaning in a list, surest first.
_WORD_LIST_SEPARATORS = (
    *(" - ", " – ", " — ", " -- ", " = ", "->", "=>", "→"),
    *(" : ", ": ", "：", " / ", "--", "=", ":", "-", "/", ">"),
)


def read_quizlet(text: str) -> Table | None:
    """The cards in a text whose separators are seen nowhere else, or None."""
    sample = html_text(text[:_SAMPLE_CHARACTERS]).strip()
    counts = Counter(
        signs.strip(_PUNCTUATION) for signs in _SIGNS.findall(re.sub(QUESTION_MARK, "?", sample))
    )
    signs = [sign for sign, _ in counts.most_common(8) if sign]
    for end in signs:
        whole = sample if len(text) <= _SAMPLE_CHARACTERS else sample.rpartition(end)[0]
        if between := _between_sides(whole, end, signs):
            return _table(text, between, end)
    for end in "\n", "\n\n":
        cards = _cards(sample, end)
        for between in signs:
            if not _COMMON.fullmatch(between) and _divides(cards, between):
                return _table(text, between, end)
    return None


def read_word_list(text: str) -> Table | None:
    """The cards in a text with a dash or the like in every line. Only the host can say that it is a pack."""
    cards = _cards(text[:_SAMPLE_CHARACTERS], "\n")
    for between in _WORD_LIST_SEPARATORS if len(cards) > 2 else ():
        if sum(between in card[1:-1] for card in cards) >= 0.9 * len(cards):
            table = _table(text, between, "\n")
            if between.strip() == between or ":" in between:
                table.usual_columns = None
            return table
    return None


def _between_sides(sample: str, end: str, signs: list[str]) -> str | None:
    """The sign that is inside every card, if `end` is what ends a card."""
    cards = [card.strip() for card in sample.split(end) if card.strip()]
    lines = len(re.split(r"\n\s*", sample)) - sample.count(f"{end}\n")
    if len(cards) < 3 or (3 * lines > len(cards) and _COMMON.fullmatch(end)):
        return None
    for sign in signs:
        if sign in end or (sign in "-/" and f" {sign} " not in cards[0] and lines > 1):
            continue
        inside = re.compile(rf".{re.escape(sign)}" + (r"\S" if sign in ",;:" else "."))  # Not as punctuation.
        if all(map(inside.search, cards)):
            return sign
    return None


def _cards(text: str, end: str) -> list[str]:
    """The cards of a sample, less a first line that may be a title."""
    cards = [card.strip() for card in text.split(end) if card.strip()]
    return cards[1:] if len(cards) > 3 else cards


def _divides(cards: list[str], between: str) -> bool:
    """Whether a sign parts nearly every card in two, and not as "%" does in "What is 10% of 50? 5"."""
    pairs = [sides for card in cards if len(sides := card.split(between)) == 2 and all(sides)]
    parted = sum(
        term.endswith(" ") == definition.startswith(" ") or len(between) > 1
        for term, definition in pairs
        if "\n" not in term and (is_question(term) or not re.search(f"{QUESTION_MARK}.", definition))
    )
    return len(cards) > 1 and parted >= 0.75 * len(cards)


def _table(text: str, between: str, end: str) -> Table:
    rows = RowCollector().collect(_split(text, between, end))
    titles = 1 if len(rows) > 1 and len(rows[0].cells) == 1 and not is_question(rows[0].text(0)) else 0
    table = Table(rows[titles:], above=rows[:titles])
    first = table.rows[0]
    if is_heading_row(first) or [cell.lower() for cell in first.filled()] == ["term", "definition"]:
        table.headings = tuple(table.rows.pop(0).filled())
    table.drop_list_markers()
    terms, definitions = ([row.text(at) for row in table.rows] for at in (0, 1))
    # Nobody can type a long definition word for word, so it is asked, and the term is its answer.
    is_glossary = sum(map(len, definitions)) > 2 * sum(map(len, terms)) and not any(map(is_question, terms))
    table.usual_columns = Columns(1, 0) if is_glossary else Columns(0, 1)
    return table


def _split(text: str, between: str, end: str) -> Iterator[tuple[int, list[str]]]:
    line = 1
    for card in text.split(end):
        yield line + card.count("\n", 0, len(card) - len(card.lstrip())), card.split(between, 1)
        line += card.count("\n") + end.count("\n")
