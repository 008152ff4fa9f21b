"""What a reader is told to type must work in their language."""

import pytest

from bot.host.people.time_zones import find_place
from bot.wording import Language
from bot.wording.languages import NAMES
from cogs.commands.settings import A_CITY

NOW = 1_800_000_000


@pytest.mark.parametrize("language", [Language(code) for code in NAMES], ids=list(NAMES))
def test_the_city_can_be_read(language):
    assert find_place(language(A_CITY), NOW).zone == "Europe/London"
