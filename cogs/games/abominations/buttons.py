"""Codes for tiles and cells, and rows of buttons that keep to a phone's width."""

from collections.abc import Sequence
from zlib import crc32

from bot.games.abominations.creature import Cell
from bot.games.abominations.tiles import Tile
from bot.wording import ENGLISH, Language
from cogs.ui.screens import Choice, Menu, Row
from cogs.ui.widths import button_width, wrapped
from render.marks import NUMBER_EMOJI

WHOLE_CODES = ","  # The code of a menu whose options carry whole codes. The empty one is Back's.


def tile_code(tile: Tile) -> str:
    """Names the tile and not its place in a list, so that a code never comes to mean another."""
    return f"{crc32(f'{tile.color} {tile.design}'.encode()):x}"


def numbered(tiles: Sequence[Tile]) -> dict[Tile, str]:
    """Each tile's number in the picture. Copies of a tile are one choice, under the first one's number."""
    return {tile: NUMBER_EMOJI[tiles.index(tile)] for tile in tiles}


def cell_code(cell: Cell) -> str:
    return f"{cell.x}_{cell.y}"


def in_lines(buttons: Sequence[Choice], language: Language = ENGLISH) -> list[list[Choice]]:
    """Rows that a phone need not wrap."""
    return wrapped((each, button_width(language(each.label), bool(each.emoji))) for each in buttons)


def buttons_or_menu(placeholder: str, choices: Sequence[Choice], most_lines: int) -> list[Row]:
    """Buttons, unless they would push the question off the screen."""
    lines = in_lines(choices)
    if len(lines) <= most_lines:
        return [*lines]
    return [Menu(placeholder, WHOLE_CODES, [choice for choice in choices if not choice.disabled])]
