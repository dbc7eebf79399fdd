"""Drawing on the editor's sheet with the mouse. A dot is counted across and up from the bottom left."""

from clew.grid import locate
from tests.serving import eventually

_TO_SCREEN = """(sheet, [across, up]) => {
    const rows = sheet.querySelectorAll(".sheet-labels svg:first-child text").length;
    const world = sheet.querySelector(".sheet-world").getScreenCTM();
    const {x, y} = new DOMPoint(across * 10, (rows - up) * 10).matrixTransform(world);
    return [x, y];
}"""


def on_screen(person, dot):
    return person.page.locator(".drawing-sheet").evaluate(_TO_SCREEN, list(dot))


def drag(person, first, *dots):
    mouse = person.page.mouse
    mouse.move(*on_screen(person, first))
    mouse.down()
    for dot in dots:
        mouse.move(*on_screen(person, dot), steps=4)
    mouse.up()


def place(person, tool, square):
    row, column = locate(square)
    person.press(tool)
    person.page.mouse.click(*on_screen(person, (column + 0.5, row + 0.5)))


def has_walls(person, count):
    """Waits until the draft on screen has so many inner walls."""
    walls = person.page.locator(".drawing-sheet .wall-top")
    eventually(lambda: walls.get_attribute("d").count("M") - 1 == count)


def touch(person, *moments):
    """Fingers on the screen. Each moment lists where every finger is."""
    screen = person.context.new_cdp_session(person.page)
    for number, fingers in enumerate(moments):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if number else "touchStart", "touchPoints": points},
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def from_more(person, name):
    """Presses one of the buttons that a small screen keeps under More."""
    person.page.locator(".editor-actions").wait_for()
    if person.button("More").count():
        person.press("More")
    person.press(name)


def pastes(person, drawing):
    from_more(person, "Import or export")
    person.page.get_by_label("The maze as text").fill(drawing)
    person.press("Use this drawing")


def keeps(person, name):
    """In My mazes."""
    person.type("A name for this one", name)
    person.button(f"Remove {name}").wait_for()
