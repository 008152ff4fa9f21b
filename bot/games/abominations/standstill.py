"""A game in which no creature can ever change again."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.games.abominations.creature import Creature
from bot.games.abominations.legal import can_be_stolen
from bot.games.abominations.rules import Rules, deck_of
from bot.games.abominations.tiles import Ends, fitting_turns


def is_stuck(creatures: Sequence[Creature], bolts: Sequence[int], rules: Rules) -> bool:
    """Whether the game ends because no tile can ever be played or stolen. Everyone can see that."""
    return (
        rules.ends_when_stuck
        and not any(_can_be_robbed(*each, rules) for each in zip(creatures, bolts, strict=True))
        and not _can_grow(creatures, rules)
    )


def _can_be_robbed(creature: Creature, bolts: int, rules: Rules) -> bool:
    is_guarded_for_good = rules.bolting == "guard" and bolts >= len(creature.unbolted)
    if is_guarded_for_good or not (rules.die.steal or rules.die.go_mad):
        return False
    return any(can_be_stolen(creature, cell, rules) for cell in creature.unbolted)


def _can_grow(creatures: Sequence[Creature], rules: Rules) -> bool:
    openings = {opening for creature in creatures for opening in creature.openings.values()}
    if not openings:
        return False
    played = Counter(placed.tile.ends for creature in creatures for placed in creature.tiles[1:])
    left = _ends_in_the_box(rules) - played
    return any(fitting_turns(ends, *opening) for ends in left for opening in openings)


@lru_cache(maxsize=64)
def _ends_in_the_box(rules: Rules) -> Counter[Ends]:
    return Counter(tile.ends for tile in deck_of(rules))
