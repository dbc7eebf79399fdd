"""A browser that an earlier release has used finds its work again."""

from pathlib import Path

import pytest

from tests.browser.people import SMALL_PHONE
from tests.released.browser import assert_work_is_there, storage_for

SAVED = sorted((Path(__file__).parents[2] / "released").glob("*/browser.json"))


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.parent.name)
def test_its_name_theme_and_drafts_are_there(person, server, saved):
    assert_work_is_there(person("Jo", device=SMALL_PHONE, storage_state=storage_for(server.url, saved)))
