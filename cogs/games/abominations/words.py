"""What tiles, places and prizes are called."""

from collections.abc import Sequence

from bot.games.abominations.creature import Cell, Creature, beside
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Feature, Tile
from bot.wording import say, with_commas
from cogs.ui.phrases import capital
from render.abominations.words import design_name, end_count, feature_count, tile_name

FACE_EMOJI = {Face.DRAW: "🎴", Face.DIG: "⛏️", Face.AWARD: "🏆", Face.STEAL: "🧤", Face.GO_MAD: "🤪"}


def tile_title(tile: Tile) -> str:
    return capital(tile_name(tile))


def short_title(tile: Tile, among: Sequence[Tile]) -> str:
    """For a button. The picture shows the color, so it is named only to tell twins apart."""
    has_twin = any(other.design == tile.design and other.color != tile.color for other in among)
    return tile_title(tile) if has_twin else design_name(tile)


def tile_facts(tile: Tile, awards: Sequence[Feature] = ()) -> str:
    """Its ends and features. A feature that counts toward one of `awards` gets a trophy."""
    features = [feature_count(each, count) + "🏆" * (each in awards) for each, count in tile.features]
    return with_commas([end_count(tile), *features])


def spot_name(creature: Creature, cell: Cell) -> str:
    """An empty spot, by a tile whose loose end faces it."""
    origin, side = next(end for end in creature.loose_ends if beside(*end) == cell)
    tile = tile_name(creature.at[origin].tile)
    match side:
        case "N":
            return say("Above the {tile}", tile=tile)
        case "E":
            return say("Right of the {tile}", tile=tile)
        case "S":
            return say("Below the {tile}", tile=tile)
    return say("Left of the {tile}", tile=tile)


def signed(points: int) -> str:
    return f"{points:+}"
