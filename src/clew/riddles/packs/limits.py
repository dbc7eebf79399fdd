"""The size limits of a pack, and the checks that enforce them."""

from clew.errors import MalformedError

LARGEST_PACK = 20 * 2**20  #: In bytes.
#: A workbook's bytes once unzipped, or a file's text once aliases and shared strings are expanded.
LARGEST_UNPACKED = 64 * 2**20
MOST_CARDS = 50_000  #: Counting those that are skipped.
MOST_LINES = 1_000_000
MOST_TEXT_LINES = 250_000  #: In plain text, not counting blank ones.
MOST_VALUES = 1_000_000  #: Cells, or the keys, values and lists of JSON and YAML.
MOST_KEYS = 60_000  #: In one mapping.
DEEPEST = 32
MOST_COLUMNS = 100  #: Any further to the right are not read.

LONGEST_QUESTION = 1_000
LONGEST_ANSWER = 500
LONGEST_CLUE = 500
MOST_ALSO = 30
MOST_CLUES = 10
MOST_CHOICES = 10
LONGEST_RAW = 5_000  #: A cell or a line with its markup. A longer one is rejected before it is cleaned.


class LimitError(MalformedError):
    """The file is past a limit. No other format is tried after this error."""


def check_count(limit: int, count: int, code: str) -> None:
    """Raises `LimitError` with the message `code` if a count is over its limit."""
    if count > limit:
        raise LimitError(code, limit=limit)


def check_riddles(count: int) -> None:
    """Refuses a pack with too many riddles."""
    check_count(MOST_CARDS, count, "pack.too-many.riddles")


def check_values(count: int) -> None:
    """Refuses JSON or YAML with too many keys, values and lists."""
    check_count(MOST_VALUES, count, "pack.too-many.values")


def check_rows(count: int) -> None:
    """Refuses a pack with more rows than the limit on riddles, plus a margin for titles and headings."""
    check_riddles(count - 500)


def check_text_lines(text: str) -> None:
    """Refuses a text that has too many lines that are not blank."""
    if text.count("\n") >= MOST_TEXT_LINES:
        filled = sum(bool(line.strip()) for line in text.split("\n"))
        check_count(MOST_TEXT_LINES, filled, "pack.too-many.text-lines")


def check_depth(depth: int) -> None:
    """Refuses a pack that is nested too deeply."""
    if depth > DEEPEST:
        raise LimitError("pack.too-deep", limit=DEEPEST)
