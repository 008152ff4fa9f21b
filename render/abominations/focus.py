"""What the private panel's picture points at."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.games.tuples import put

DIG_PAGE = 10

Step = Literal["hand", "gather", "dig", "place", "discard", "steal", "bolt"]


class Focus(Struct, frozen=True, kw_only=True):
    """The hand is numbered, or in a Dig each page of `view.digging.rest`. Piles are A, B and C."""

    on: Seat  # Whose creature is shown.
    step: Step = "hand"
    tile: Tile | None = None  # Lifted out of the hand: to be played or discarded.
    spots: tuple[Cell, ...] = ()  # At most 25, lettered in this order: to play in, steal or bolt.
    chosen: tuple[Cell, ...] = ()  # The tile about to be stolen, or those about to be bolted.
    ghost: Placed | None = None
    page: int = 0
    new: int = 0  # How many tiles, at the end of the hand, came this turn.
    misfits: tuple[Tile, ...] = ()  # The tiles in hand that cannot be played.


def outcome(view: View, focus: Focus) -> View:
    """The table as it would be after the choice in hand."""
    creature = view.creatures[focus.on]
    if focus.ghost:
        creature = creature.with_tile(focus.ghost)
    elif focus.step == "bolt":
        creature = creature.with_bolts(focus.chosen)
    elif focus.chosen:
        creature = creature.without(focus.chosen[0])
    return replace(view, creatures=put(view.creatures, focus.on, creature))


def dig_page(view: View, page: int) -> tuple[Tile, ...]:
    return view.digging.rest[page * DIG_PAGE :][:DIG_PAGE] if view.digging else ()
