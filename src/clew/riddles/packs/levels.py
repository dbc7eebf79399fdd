"""Mapping a pack's difficulty words and numbers to Clew's three card levels."""

from collections.abc import Collection

from clew.riddles.card import CARD_LEVELS, CardLevel

_NAMES: dict[CardLevel, str] = {
    "children": """children, child, kids, kid, junior, easy, very easy, simple, beginner, low, facile,
        enfants, leicht, einfach, kinder, fácil, facil, niños, makkelijk, łatwy, лёгкий, легкий, легко,
        简单, 簡単, 쉬움""",
    "family": """family, medium, normal, moderate, average, intermediate, moyen, moyenne, famille, mittel,
        familie, medio, media, médio, familia, gemiddeld, średni, средний, средне, 中等, 普通, 보통""",
    "tough": """tough, hard, very hard, difficult, tricky, expert, advanced, high, adult, adults, difficile,
        schwer, schwierig, difícil, dificil, moeilijk, trudny, сложный, трудный, сложно,
        困难, 難しい, 어려움""",
}
_LEVELS = {name.strip(): level for level, names in _NAMES.items() for name in names.split(",")}
_MARKS = {str(mark): mark for mark in range(1, 11)}


def levels_by_name(names: Collection[str]) -> dict[str, CardLevel]:
    """The level that each name stands for, if any. Numbers are marks out of 3, 5 or 10, whichever holds them.

    >>> levels_by_name(["Easy.", "odd"]), levels_by_name(["3"]), levels_by_name(["3", "5"])
    ({'Easy.': 'children'}, {'3': 'tough'}, {'3': 'family', '5': 'tough'})
    """
    words = {name: name[:30].strip(" .,;:!*()[]。").casefold() for name in names}
    marks = {name: _MARKS[word] for name, word in words.items() if word in _MARKS}
    top = next(top for top in (3, 5, 10) if top >= max(marks.values(), default=0))
    by_mark = {name: CARD_LEVELS[round(2 * (mark - 1) / (top - 1))] for name, mark in marks.items()}
    return by_mark | {name: _LEVELS[word] for name, word in words.items() if word in _LEVELS}
