"""What tiles, places and prizes are called."""

from collections.abc import Sequence

from bot.games.abominations.creature import Cell, Creature, beside
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import GrandPrize, Prize
from bot.games.abominations.tiles import Feature, Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.ui.phrases import caption, listed
from cogs.ui.screens import Cast
from render.abominations.words import feature_count, prize_name, tile_name
from render.marks import LETTER_EMOJI, LETTERS, NUMBER_EMOJI
from render.words import counted

FACE_EMOJI = {Face.DRAW: "🎴", Face.DIG: "⛏️", Face.AWARD: "🏆", Face.STEAL: "🧤", Face.GO_MAD: "🤪"}
_SIDE_OF = {"N": "above", "E": "right of", "S": "below", "W": "left of"}
_DIRECTION = {"N": "up", "E": "right", "S": "down", "W": "left"}


def prize_title(prize: Prize) -> str:
    """For the middle of a sentence, where "Completed" alone would not read as a prize."""
    return prize_name(prize) + " Abomination" * (prize is GrandPrize.COMPLETED)


def tile_facts(tile: Tile, awards: Sequence[Feature] = ()) -> str:
    """Its ends and features. A feature that counts toward one of `awards` gets a trophy."""
    features = [feature_count(each, count) + "🏆" * (each in awards) for each, count in tile.features]
    return ", ".join([counted(len(tile.ends), "end"), *features])


def tile_lines(tiles: Sequence[Tile], awards: Sequence[Feature]) -> list[str]:
    return [
        f"{NUMBER_EMOJI[n]} **{tile_name(tile)}**: {tile_facts(tile, awards)}" for n, tile in enumerate(tiles)
    ]


def numbered(tiles: Sequence[Tile]) -> str:
    return " · ".join(f"{NUMBER_EMOJI[n]} {tile_name(tile)}" for n, tile in enumerate(tiles))


def hand_line(hand: Sequence[Tile]) -> str:
    return caption("Your hand", map(tile_name, hand))


def pile_name(pile: int) -> str:
    return f"pile {LETTERS[pile]}"


def pile_lines(view: View) -> list[str]:
    lines = []
    for index, (top, size) in enumerate((pile.top, pile.size) for pile in view.piles):
        beneath = f" ({size - 1} more beneath)" if size > 1 else ""
        shown = f"**{tile_name(top)}**: {tile_facts(top, view.awards)}{beneath}" if top else "empty"
        lines.append(f"{LETTER_EMOJI[index]} {shown}")
    return lines


def spot_name(creature: Creature, cell: Cell) -> str:
    """An empty spot, by a tile whose loose end faces it."""
    origin, side = next(end for end in creature.loose_ends if beside(*end) == cell)
    return f"{_SIDE_OF[side]} the {tile_name(creature.at[origin].tile)}"


def directions(ends: str) -> str:
    pointing = listed([_DIRECTION[side] for side in ends])
    return f"its {'end' if len(ends) == 1 else 'ends'} pointing {pointing}"


def whose(owner: Seat, seat: Seat, cast: Cast) -> str:
    return "your" if owner == seat else f"{cast.names[owner]}'s"
