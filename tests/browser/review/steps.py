"""What the tests of the review page share."""

from playwright.sync_api import expect


def picks(person, data, name="game.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    person.page.get_by_label("Open a game record").set_input_files(file)


def assert_first_screen_has_it_all(person):
    """The remarks are further down, but the position and its controls need no scrolling."""
    for width, height in (844, 390), (360, 640):
        person.page.set_viewport_size({"width": width, "height": height})
        person.page.evaluate("scrollTo(0, 0)")
        assert person.page.evaluate("document.scrollingElement.scrollWidth") == width
        for part in person.page.locator(".replay-picture, .replay-buttons button, .replay-caption p").all():
            expect(part).to_be_in_viewport(ratio=0.99)
