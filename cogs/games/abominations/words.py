"""What tiles, places and prizes are called."""

from collections.abc import Sequence

from bot.games.abominations.creature import Cell, Creature, beside
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Feature, Tile
from cogs.ui.phrases import capital
from render.abominations.words import feature_count, tile_name
from render.words import counted

FACE_EMOJI = {Face.DRAW: "🎴", Face.DIG: "⛏️", Face.AWARD: "🏆", Face.STEAL: "🧤", Face.GO_MAD: "🤪"}
_SPOTS = {
    "N": "Above the {tile}",
    "E": "Right of the {tile}",
    "S": "Below the {tile}",
    "W": "Left of the {tile}",
}


def tile_title(tile: Tile) -> str:
    return capital(tile_name(tile))


def short_title(tile: Tile, among: Sequence[Tile]) -> str:
    """For a button. The picture shows the color, so it is named only to tell twins apart."""
    has_twin = any(other.design == tile.design and other.color != tile.color for other in among)
    return tile_title(tile) if has_twin else tile.design


def tile_facts(tile: Tile, awards: Sequence[Feature] = ()) -> str:
    """Its ends and features. A feature that counts toward one of `awards` gets a trophy."""
    features = [feature_count(each, count) + "🏆" * (each in awards) for each, count in tile.features]
    return ", ".join([counted(len(tile.ends), "end"), *features])


def spot_name(creature: Creature, cell: Cell) -> str:
    """An empty spot, by a tile whose loose end faces it."""
    origin, side = next(end for end in creature.loose_ends if beside(*end) == cell)
    return _SPOTS[side].format(tile=tile_name(creature.at[origin].tile))
