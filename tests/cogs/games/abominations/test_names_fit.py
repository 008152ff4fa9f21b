"""A discard's button names its tile whole, in every language."""

import pytest

from bot.games.abominations.tiles import full_deck
from bot.wording.languages import NAMES, Language
from cogs.games.abominations.discarding import _short_name


@pytest.mark.parametrize("code", NAMES)
def test_no_name_of_a_tile_is_cut(code):
    names = {Language(code)(_short_name(tile)) for tile in full_deck(1)}

    assert len(names) == len({tile.design for tile in full_deck(1)})
    assert [name for name in names if "…" in name] == []
