"""A panel's question and its buttons are on a phone's screen together."""

import re

import pytest

from bot.wording import ENGLISH, Language
from tests.browser.heights import panel_heights
from tests.wording.made_up import MADE_UP

TALLEST = 620
TABLES = range(2, 7)
ROUNDS = {"monster": 5, "abominations": 3}  # The monsters' five take in a Night and a dawn, even in turn.


@pytest.mark.parametrize("language", [ENGLISH, MADE_UP, Language("fr")], ids=lambda language: language.code)
@pytest.mark.parametrize("game", ROUNDS)
async def test_every_panel_fits_a_phone(game, language):
    panels = await panel_heights(game, TABLES, ROUNDS[game], language)

    assert {panel.players for panel in panels if panel.has_picture} == set(TABLES)
    assert any("Refresh" in row for panel in panels for row in panel.rows) == (language == ENGLISH)
    too_tall = [panel for panel in panels if panel.px > TALLEST]
    assert not too_tall, "\n".join(map(str, too_tall))


@pytest.mark.parametrize("language", [ENGLISH, Language("fr")], ids=lambda language: language.code)
async def test_every_panel_fits_a_phone_in_turn_with_the_lights_on(fixed_presets, language):
    panels = await panel_heights("monster", TABLES, ROUNDS["monster"], language)

    assert any(re.search(r"\d/[+-]\d", label) for panel in panels for row in panel.rows for label in row)
    too_tall = [panel for panel in panels if panel.px > TALLEST]
    assert not too_tall, "\n".join(map(str, too_tall))
