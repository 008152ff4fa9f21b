"""A table on which a secret objective decides the game."""

from msgspec.structs import replace

from bot.games.abominations.moves import Play
from bot.games.abominations.objectives import OBJECTIVES
from bot.games.abominations.state import Phase
from tests.games.abominations.boards import ANN, SOUTH, creature, table, tile

NAMED = {each.name: each for each in OBJECTIVES}
OWL = NAMED["Owl"]
WINGS = Play(tile("blue Moth Wings"), ANN, SOUTH, 2)
_OWN = (
    """
    . ^r .
    <g T >y""",
    "Eye Stalks, Honker, Honker",
)
_RIVAL = "T -r -r -r -r -r", ""


def nearly_an_owl(objectives=("Owl", "Crab"), awards=3, rival=_RIVAL, hand="blue Moth Wings", consistency=3):
    """Ann has three eyes and one loose end, so wings there complete her creature and make it an Owl.

    Objectives aside, she then has 11 points and `consistency` once, and Ben has it five times.
    """
    rules = {"objectives": bool(objectives), "points": {"consistency": consistency, "award": 0}}
    state = table("T", "T", phase=Phase.PLAY, hand=hand, awards=awards, **rules)
    return replace(
        state,
        creatures=(creature(*_OWN), creature(*rival)),
        objectives=tuple(NAMED[name] for name in objectives),
    )
