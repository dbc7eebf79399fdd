import pytest

from tests.browser.people import SMALL_PHONE


@pytest.fixture
def designer(person):
    """Someone at the editor's own page, with a blank sheet."""
    jo = person("Jo", device=SMALL_PHONE)
    jo.stops_long_timers()
    jo.page.goto(jo.url + "editor")
    jo.sees("needs a start")
    return jo
