"""Every tile in every turn, at the sizes of a post, for drawing their sprites ahead."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.games.abominations.tiles import BOX, Color, fitting_turns, tile_of
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from render.abominations.parts.sprites import USUAL_MASTER, halo, part
from render.abominations.scene.body import FINEST_TRIM
from render.abominations.scene.cards import tile_card
from render.abominations.scene.grid import CELL_SIZES
from render.abominations.table.picture import BUFFET_CARD
from render.kit.encode import still
from render.protocol import Picture

_SIZES = [size for size in CELL_SIZES if 18 <= size <= USUAL_MASTER]  # Others are seldom on a post.


def drawings(seats: int) -> Iterator[Callable[[], Picture]]:
    """Each table size takes a share of the designs. A sample game meets only some of them."""
    share = list(BOX.designs)[seats - FEWEST_SEATS :: MOST_SEATS - FEWEST_SEATS + 1]
    for design in share:
        for turns in fitting_turns(BOX.designs[design].ends, "", ""):
            yield partial(_draw, design, turns)


def _draw(design: str, turns: int) -> Picture:
    tiles = [tile_of(design, color) for color in Color]
    for size in _SIZES:
        if size >= FINEST_TRIM:
            halo(design, turns, size)
        for tile in tiles:
            part(tile, turns, size)
    cards = [tile_card(tile, BUFFET_CARD) for tile in tiles]
    return still(cards[0], design)
