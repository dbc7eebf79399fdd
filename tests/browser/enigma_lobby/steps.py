"""Using the editor of boards."""

import json
from pathlib import Path

from tests.browser.editor.drawing import touch

_ON_SCREEN = """(svg, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
}"""


def drags_a_finger(person, *squares):
    """On a board of 13 rows."""
    board = person.page.locator(".drawing-board svg").first
    middles = [(10 * int(square[1:]) - 5, 125 - 10 * (ord(square[0]) - ord("A"))) for square in squares]
    touch(person, *([board.evaluate(_ON_SCREEN, middle)] for middle in middles))


def exported(person):
    with person.page.expect_download() as download:
        person.press("Save as a file")
    return json.loads(Path(download.value.path()).read_bytes())
