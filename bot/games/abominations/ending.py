"""When a complete creature ends the game."""

from collections.abc import Sequence

from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Rules
from bot.games.abominations.tiles import Feature


def counts_as_complete(creature: Creature, rules: Rules) -> bool:
    return creature.is_complete_with(rules.least_tiles)


def awards_to_end(seats: int, rules: Rules) -> int:
    """How many Awards must be face up before a complete creature ends the game."""
    return seats + 1 + rules.extra_awards


def ends_the_game(
    creatures: Sequence[Creature],
    awards: Sequence[Feature],
    rules: Rules,
    just_completed: bool = False,
) -> bool:
    """Checked after every Play step. `just_completed` is whether that step's tile completed a creature."""
    if len(awards) < awards_to_end(len(creatures), rules):
        return False
    complete = (counts_as_complete(creature, rules) for creature in creatures)
    return any(complete) if rules.ends_on == "any_complete" else just_completed or all(complete)
