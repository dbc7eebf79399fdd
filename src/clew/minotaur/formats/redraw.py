"""Redraws some forms of a maze as the usual one, with a dot at every corner and nothing in its doorways."""

import re
from collections import Counter
from math import gcd

_NOT_A_MARK = re.compile(r"[^\W\d_SFMGETOsfmgeto]")
_WALLS = re.compile(r"[|+#].*[|+#]")
_SHORTEST_ROUTE = 4  # Fewer of one letter may be slips, such as an "l" for a "|".
_WIDEST_LINE = 1_000


def without_route(texts: list[str]) -> list[str]:
    """The lines, with a route that is drawn in one letter, such as ``ccc``, turned into ``~``."""
    letters = [set(_NOT_A_MARK.findall(text)) if _WALLS.search(text) else set() for text in texts]
    counts = Counter[str]()
    for text, found in zip(texts, letters, strict=True):
        if len(found) == 1:
            counts.update(_NOT_A_MARK.findall(text))
    route = max(counts, key=counts.__getitem__, default="")
    if counts[route] < _SHORTEST_ROUTE:
        return texts
    return [
        text.replace(route, "~") if found == {route} else text
        for text, found in zip(texts, letters, strict=True)
    ]


def with_corner_dots(texts: list[str]) -> list[str]:
    """The lines, with a ``+`` at each corner of any drawing that has only ``-`` and ``|``."""
    texts = list(texts)
    for top in range(len(texts) - 2):
        bottom = top
        while bottom + 2 < len(texts) and _is_floor(texts[bottom]) and _is_row(texts[bottom + 1]):
            bottom += 2
        if bottom > top and all(_is_edge(texts[at]) for at in (top, bottom)):
            texts[top : bottom + 1 : 2] = _dotted(texts[top : bottom + 1 : 2], texts[top + 1 : bottom : 2])
    return texts


def _is_floor(text: str) -> bool:
    return not text.strip(" -_|~*>")


def _is_edge(text: str) -> bool:
    return not text.strip(" -_>") and text.count("-") + text.count("_") > 1


def _is_row(text: str) -> bool:
    return "|" in text and "_" not in text and len(text) < _WIDEST_LINE


def _dotted(floors: list[str], rows: list[str]) -> list[str]:
    left = min(row.find("|") for row in rows)
    span = Counter(row.rfind("|") for row in rows).most_common(1)[0][0] - left
    if len(floors[0].strip()) == span - 1:  # A paste often loses the first line's indent.
        floors[0] = " " * (left + 1) + floors[0].strip()
    strokes = [len(stroke) + 1 for stroke in re.findall("[-_]+", floors[0])]
    uprights = [column - left for row in rows for column, character in enumerate(row) if character == "|"]
    pitch = strokes[0] if len(strokes) > 1 and len(set(strokes)) == 1 else gcd(*uprights)
    if pitch < 2:
        return floors
    dotted = []
    for floor in floors:
        characters = list(floor.replace("_", "-").ljust(left + span + 1))
        for column in range(left, left + span + 1, pitch):
            characters[column] = "+"
        dotted.append("".join(characters))
    return dotted
