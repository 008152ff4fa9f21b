"""The presets of release 2 are still known, and its Standard can be had again."""

import re
from pathlib import Path

import pytest

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.house_rules.former import FORMER_PRESETS, former_rules, is_former
from bot.host.house_rules.reading import read


@pytest.mark.parametrize("key", GAMES)
def test_every_earlier_preset_is_still_there_and_known_by_its_earlier_rules(key):
    game = GAMES[key]
    for preset in FORMER_PRESETS[key]:
        name, then, now = game.presets[preset].name, former_rules(game, preset), preset_rules(game, preset)
        assert is_former(game, name, then) == (then != now)
        assert not is_former(game, name, now)
        assert not is_former(game, "House", then)


def test_the_published_lines_bring_the_earlier_standard_back():
    text = (Path(__file__).parents[3] / "CHANGELOG.md").read_text(encoding="utf-8")
    lines = re.search(r"Standard of 2\.0\.0:\s+```toml\n(.*?)```", text, re.DOTALL)[1]

    assert read(lines.encode()) == {key: former_rules(game, "standard") for key, game in GAMES.items()}
