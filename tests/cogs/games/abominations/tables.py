"""Tables and helpers that the tests of this game's words share."""

from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.tiles import full_deck
from tests.cogs.games.panels import PRESENTERS

PRESENTER = PRESENTERS["abominations"]
HAND = "red Boot, blue Elbow, green Flapper, pink Hand"
ALMOST = """
    . ^ .
    < T >"""
ARM = "T -r -g >b"
PILES = ("red Bull, red Claw, red Knee", "blue Bull, blue Claw", "green Bull")


def focus(screen):
    return screen.picture.args[2]


def sprawling(state, seat, length):
    """`state` with a row of crosses as one seat's creature, far larger than the deck would allow."""
    crosses = [replace(each, ends="NESW") for each in full_deck(6)[:length]]
    creature = state.creatures[seat]
    for x, cross in enumerate(crosses, 1):
        creature = creature.with_tile(Placed(Cell(x, 0), cross))
    return replace(state, creatures=(*state.creatures[:seat], creature, *state.creatures[seat + 1 :]))
