"""The terminal in each language, at 80 × 24."""

import pytest

from clew.i18n import languages, say, speaking
from tests.terminal.keyboard import enigma, running_app


@pytest.mark.anyio
@pytest.mark.parametrize("lang", languages())
async def test_the_board_keeps_its_shape_and_the_menu_and_the_way_out_are_whole(lang):
    with speaking(lang):
        async with running_app(enigma(bots=1)) as keyboard:
            assert {strip.cell_length for strip in keyboard.strips} == {80}
            for key in "enigma.door", "menu.roll", "enigma.menu.ask", "hint.quit":
                assert say(f"terminal.{key}") in keyboard.screen, keyboard.screen
            assert "…" not in keyboard.strips[-1].text
