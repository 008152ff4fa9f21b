"""No house rule is a dead letter: each one, changed alone, changes how some game goes."""

from functools import cache
from itertools import islice

import pytest

from bot.games.registry import GAMES
from bot.host.house_rules.declaration import changed
from bot.host.house_rules.kinds import Names, Numbers
from bot.host.house_rules.reading import RULES
from bot.players.matches import play
from bot.players.strengths import Strength

MOST_DEALS = 200
SEATS = {"monster": 5, "abominations": 2}
# What a rule needs beside it before it can matter.
NEEDS = {"monster.whole_points": (("whole_monster", "points"),)}
# Where the first other value is refused, or changes nothing: no complete creature has under four tiles.
TELLING = {"copies.caps": [2], "least_tiles": [6]}
# None touches a card: monster/test_day.py and abominations/test_any_order.py show what they do.
ABOUT_PEOPLE = ("monster.lights_out", "monster.day_order", "abominations.turn_order")


@cache
def outcome(game_key, values, seats, seed):
    game = GAMES[game_key]
    rules = changed(game.shapes.rules(), dict(values))
    return play(game, rules, [Strength.NORMAL] * seats, seed).result


def other_values(rule, usual):
    if isinstance(rule.kind, Numbers):
        return [(0,) * rule.kind.count]
    if isinstance(rule.kind, Names):
        return [tuple(rule.kind.names)[:2]]
    values = [each for each in rule.kind.every_value if each != rule.value_in(usual)]
    values = TELLING.get(rule.key, values)
    return islice(values, 1 if isinstance(rule.kind.every_value, range) else None)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        (key, value)
        for key, rule in RULES.items()
        if key.partition(".")[0] in GAMES and key not in ABOUT_PEOPLE
        for value in other_values(rule, GAMES[key.partition(".")[0]].shapes.rules())
    ],
    ids=str,
)
def test_a_house_rule_changes_the_outcome_of_play(key, value):
    game_key, _, name = key.partition(".")
    usual, seats = NEEDS.get(key, ()), 4 if name == "teams" else SEATS[game_key]
    assert any(
        outcome(game_key, (*usual, (name, value)), seats, seed) != outcome(game_key, usual, seats, seed)
        for seed in range(MOST_DEALS)
    )
