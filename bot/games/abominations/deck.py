"""The tiles and Awards that a table plays with."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from bot.games.abominations.tiles import SIDES, Tile, full_deck, shape_of
from bot.games.house_rules import HouseRules, rule
from bot.games.protocol import MOST_SEATS
from bot.wording import say

PILES = 3
TILES_A_TURN = 2


class Copies(HouseRules, frozen=True):
    caps: Annotated[int, rule("Cap copies", "Copies of each tile with one end.", 0, 6)] = 1
    straights: Annotated[
        int, rule("Straight copies", "Copies of each tile with two opposite ends.", 0, 6)
    ] = 1
    corners: Annotated[int, rule("Corner copies", "Copies of each tile with two ends at a corner.", 0, 6)] = 1
    forks: Annotated[int, rule("Fork copies", "Copies of each tile with three ends.", 0, 6)] = 1
    crosses: Annotated[int, rule("Cross copies", "Copies of each tile with four ends.", 0, 6)] = 1


@lru_cache(maxsize=256)
def tiles_of(colors: int, copies: Copies, left_out: tuple[str, ...]) -> tuple[Tile, ...]:
    """Copies of a tile are equal, so a hand or a pile may hold the same tile twice."""
    return tuple(
        tile
        for tile in full_deck(colors)
        if tile.design not in left_out
        for _ in range(getattr(copies, shape_of(tile.ends)))
    )


def check_awards(awards: int, extra_awards: int) -> None:
    """Raise ValueError unless a table of any size could turn up enough of them to end."""
    if awards < (needed := MOST_SEATS + 1 + extra_awards):
        raise ValueError(
            say(
                "A game of {players} players needs {needed} Awards to end, and this one has {awards}. "
                "Leave fewer Awards out, or ask for fewer extra ones.",
                players=MOST_SEATS,
                needed=needed,
                awards=awards,
            )
        )


def tiles_needed(hand_limit: int) -> int:
    """By the biggest table. It takes a turn for each of the Torso's ends to complete a creature."""
    return PILES + MOST_SEATS * (hand_limit + len(SIDES) * TILES_A_TURN)


def check_deck(deck: Sequence[Tile], hand_limit: int, least_tiles: int) -> None:
    """Raise ValueError unless a table of any size could play until a creature is complete."""
    if not _can_complete_a_creature(deck, least_tiles):
        raise ValueError(
            say(
                "This deck cannot complete a creature. It needs a cap (a tile with one end) "
                "for every loose end, and enough other tiles to reach the least size."
            )
        )
    if len(deck) < (needed := tiles_needed(hand_limit)):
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
