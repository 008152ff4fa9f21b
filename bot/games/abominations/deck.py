"""The tiles and Awards that a table plays with."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from bot.games.abominations.tiles import SIDES, Feature, Tile, full_deck, shape_of
from bot.games.protocol import MOST_SEATS
from bot.wording import say

if TYPE_CHECKING:
    from bot.games.abominations.rules import Rules

PILES = 3
TILES_A_TURN = 2


@lru_cache(maxsize=256)
def deck_of(rules: "Rules") -> tuple[Tile, ...]:
    """Copies of a tile are equal, so a hand or a pile may hold the same tile twice."""
    return tuple(
        tile
        for tile in full_deck(rules.colors)
        if tile.design not in rules.designs_left_out
        for _ in range(getattr(rules.copies, shape_of(tile.ends)))
    )


def awards_of(rules: "Rules") -> tuple[Feature, ...]:
    return tuple([award for award in Feature if award not in rules.awards_left_out])


def check_deck(rules: "Rules") -> None:
    """Raise ValueError unless a table of any size could play until a creature is complete."""
    deck, awards = deck_of(rules), len(awards_of(rules))
    if awards < (needed := MOST_SEATS + 1 + rules.extra_awards):
        raise ValueError(
            say(
                "A game of {players} players needs {needed} Awards to end, and this one has {awards}. "
                "Leave fewer Awards out, or ask for fewer extra ones.",
                players=MOST_SEATS,
                needed=needed,
                awards=awards,
            )
        )
    if not _can_complete_a_creature(deck, rules.least_tiles):
        raise ValueError(
            say(
                "This deck cannot complete a creature. It needs a cap (a tile with one end) "
                "for every loose end, and enough other tiles to reach the least size."
            )
        )
    # It takes a turn for each of the Torso's ends to complete a creature.
    if len(deck) < (needed := PILES + MOST_SEATS * (rules.hand_limit + len(SIDES) * TILES_A_TURN)):
        raise ValueError(
            say(
                "A game of {players} players needs at least {needed} tiles, and this deck has {size}. "
                "Add copies or colors, or leave fewer designs out.",
                players=MOST_SEATS,
                needed=needed,
                size=len(deck),
            )
        )


def _can_complete_a_creature(deck: Sequence[Tile], least_tiles: int) -> bool:
    """Grow one from the tiles that branch least, until it is big enough once its ends are capped."""
    ends = sorted(len(tile.ends) for tile in deck)
    caps, grown, loose_ends = ends.count(1), 0, len(SIDES)
    for count in ends[caps:]:
        if grown + loose_ends >= least_tiles:
            break
        grown, loose_ends = grown + 1, loose_ends + count - 2
    return loose_ends <= caps and grown + loose_ends >= least_tiles
