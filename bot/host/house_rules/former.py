"""The built-in presets as formats 1 and 2 had them, so that what was stored then is still told truly."""

from typing import Any

import msgspec

from bot.games.house_rules import preset_rules
from bot.games.protocol import AnyGame

FORMER_FORMAT = 2

_BY_THE_BOOK = {"ends_on": "completing", "bolting": "guard"}
# Laid over the fields' defaults, which were Standard.
FORMER_PRESETS: dict[str, dict[str, dict[str, Any]]] = {
    "monster": {
        "standard": {},
        "original": {"whole_monster": "points", "amount": {"frankenstein": [0, 7, 9, 13, 15]}},
        "quick": {"rounds": 1},
        "workday": {"day_order": "any"},
        "memory": {"lights_out": True},
        "designer": {"start": "head", "lights_out": True, "whole_monster": "wins_at_once"},
    },
    "abominations": {
        "standard": {},
        "quick": {"starting_awards": 3},
        "gentle": {"steal": "off", "play_on": "own"},
        "cutthroat": {"die": {"steal": 2}, "bolts_per_steal": 1},
        "workday": {"turn_order": "any", "bolting": "guard"},
        "book": _BY_THE_BOOK,
        "epic": {
            **_BY_THE_BOOK,
            "extra_awards": 2,
            "least_tiles": 12,
            "copies": {"straights": 2, "corners": 2, "forks": 2, "crosses": 2},
        },
    },
}


def former_rules(game: AnyGame, preset: str) -> Any:
    return msgspec.convert(FORMER_PRESETS[game.key][preset], game.shapes.rules)


def is_former(game: AnyGame, name: str, rules: Any) -> bool:
    """Whether these are the rules that the preset of this name once had, and has no longer."""

    def fits(preset: Any) -> bool:
        return rules in (preset, game.for_one_day(preset))

    return any(
        fits(former_rules(game, key)) and not fits(preset_rules(game, key))
        for key in FORMER_PRESETS.get(game.key, ())
        if game.presets[key].name == name
    )
