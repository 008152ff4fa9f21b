"""Every tile in every turn, at the sizes of a post, for drawing their sprites ahead."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from bot.games.abominations.tiles import BOX, SIDES, Color, tile_of
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from render.abominations.parts.sprites import KEPT_SIZES, halo, part
from render.abominations.scene.cards import tile_card
from render.kit.encode import still
from render.protocol import Picture


def drawings(seats: int) -> Iterator[Callable[[], Picture]]:
    """Each table size takes a share of the designs. A sample game meets only some of them."""
    share = list(BOX.designs)[seats - FEWEST_SEATS :: MOST_SEATS - FEWEST_SEATS + 1]
    for design, turns in product(share, range(len(SIDES))):
        yield partial(_draw, design, turns)


def _draw(design: str, turns: int) -> Picture:
    tiles = [tile_of(design, color) for color in Color]
    for size in KEPT_SIZES:
        halo(design, turns, size)
        for tile in tiles:
            part(tile, turns, size)
    cards = [tile_card(tile, KEPT_SIZES[0]) for tile in tiles]
    return still(cards[0], design)
