"""Made-to-order creatures and tables, for the cover, the lessons and the gallery."""

from collections.abc import Sequence
from functools import reduce
from itertools import cycle
from random import Random

from msgspec.structs import replace

from bot.games.abominations.creature import FACING, TORSO_CELL, Cell, Creature, Placed, beside
from bot.games.abominations.ending import counts_as_complete
from bot.games.abominations.game import Abominations
from bot.games.abominations.rules import Rules, deck_of
from bot.games.abominations.tiles import BOX, Color, Feature, fitting_turns, full_deck, shape_of, tile_of
from bot.games.abominations.views import View

_DECK = full_deck(len(Color))
_EAST = Cell(1, 0)
_ROOM_TO_GROW = 8
SHOW_OFF = """N green Cyclops, W purple Flapper, WW red Claw, E yellow Elbow, EN pink Hand,
    S blue Hips, SW red Knee, SWS purple Boot, SE green Noodle, SES yellow Chicken Legs"""


def grown(recipe: str, colors: int = len(Color)) -> Creature:
    """As in "E red Elbow, EN blue Hand*": the way from the Torso, then the tile, and a star for a bolt.

    Each tile is turned to meet its neighbors. A color beyond the first `colors` becomes one of them.
    """
    steps = [step.split(maxsplit=2) for step in recipe.split(",")]
    creature = Creature()
    for way, color, design in steps:
        tile = tile_of(design.rstrip("*"), list(Color)[list(Color).index(Color(color)) % colors])
        onward = "".join(other[-1] for other, _, _ in steps if other[:-1] == way)
        turns = fitting_turns(tile.ends, FACING[way[-1]] + onward, "")[0]
        creature = creature.with_tile(
            Placed(reduce(beside, way, TORSO_CELL), tile, turns, design.endswith("*"))
        )
    return creature


def specimen(recipe: str, rules: Rules) -> Creature:
    """A recipe grown from a table's own deck.

    A design that the deck lacks gives way to another of its shape, or else to a cap that ends the limb.
    """
    shapes = {tile.design: shape_of(tile.ends) for tile in deck_of(rules)}
    caps = [design for design in shapes if len(BOX.designs[design].ends) == 1]
    steps: list[str] = []
    capped: tuple[str, ...] = ()
    for index, (way, color, design) in enumerate(step.split(maxsplit=2) for step in recipe.split(",")):
        if way.startswith(capped):
            continue
        if design not in shapes:
            alike = [each for each in shapes if shapes[each] == shape_of(BOX.designs[design].ends)]
            capped += () if alike else (way,)
            design = (alike or caps)[index % len(alike or caps)]
        steps.append(f"{way} {color} {design}")
    return grown(",".join(steps), rules.colors)


def completed(rules: Rules) -> Creature:
    """A creature that counts as complete at this table."""
    if counts_as_complete(creature := specimen(SHOW_OFF, rules), rules):
        return creature
    creature, deck = Creature(), list(deck_of(rules))
    Random(1).shuffle(deck)
    while creature.openings:
        is_short = len(creature.scoring_tiles) + len(creature.openings) < rules.least_tiles
        caps = [tile for tile in deck if len(tile.ends) == 1]
        links = [tile for tile in deck if len(tile.ends) > 1]
        # Every end will need a cap, so where those are scarce it branches as little as it can.
        if len(caps) < len(creature.openings) + 2 * rules.least_tiles:
            links.sort(key=lambda tile: len(tile.ends))
        tile = (links if is_short else caps)[0]
        deck.remove(tile)
        options = (creature.with_tile(Placed(cell, tile, turns)) for cell, turns in creature.fits(tile))
        creature = min(options, key=_tangle)
    return creature


def _tangle(creature: Creature) -> tuple[int, int, int]:
    """Ends that face one cell cannot be capped, and crowded ones soon would."""
    cells = creature.openings
    crowding = sum(beside(cell, side) in creature.at for cell in cells for side in FACING) - len(cells)
    return len(creature.loose_ends) - len(cells), crowding, max(map(abs, creature.tiles[-1].cell))


def table_of(creatures: Sequence[Creature], rules: Rules, awards: Sequence[Feature] = ()) -> View:
    """An onlooker's view of a new game, but for these creatures and Awards."""
    game = Abominations()
    view = game.view(game.setup(len(creatures), rules, seed=7).state, None)
    return replace(view, creatures=tuple(creatures), awards=tuple(awards))


def snake(length: int, way: Cell = _EAST) -> Creature:
    creature, straights = Creature(), cycle(tile for tile in _DECK if tile.ends in ("NS", "EW"))
    for index, tile in zip(range(1, length + 1), straights, strict=False):
        cell = Cell(way.x * index, way.y * index)
        creature = creature.with_tile(Placed(cell, tile, dict(creature.fits(tile))[cell]))
    return creature


def sprawl(tiles: int, seed: int) -> Creature:
    """A thicket of so many tiles, with a bolt on every seventh. Tiles may repeat."""
    chance, creature = Random(seed), Creature()
    while len(creature.tiles) <= tiles:
        cell = min(creature.openings, key=lambda cell: max(map(abs, cell)) + chance.random())
        fitting = [
            (tile, turns) for tile in _DECK for turns in fitting_turns(tile.ends, *creature.openings[cell])
        ]
        if len(creature.openings) < _ROOM_TO_GROW:
            most = max(len(tile.ends) for tile, _ in fitting)
            fitting = [each for each in fitting if len(each[0].ends) >= min(most, 3)]
        creature = creature.with_tile(
            Placed(cell, *chance.choice(fitting), bolted=len(creature.tiles) % 7 == 0)
        )
    return creature
