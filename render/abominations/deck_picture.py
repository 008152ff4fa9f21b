"""A deck as the house rules make it: every design by its shape, the colors and the Awards."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.games.abominations.deck import tiles_needed
from bot.games.abominations.rules import Rules, awards_of, deck_of
from bot.games.abominations.tiles import BOX, Color, Feature, shape_of, tile_of
from bot.wording import ENGLISH, Language, joined, labeled, say, say_as, say_count, with_commas
from render.abominations.parts.sprites import grayed
from render.abominations.scene.cards import tile_card
from render.abominations.scene.icons import icon, swatch
from render.abominations.scene.lab import stack, wall
from render.abominations.scene.rect import Rect
from render.abominations.words import design_name, short_prize_name
from render.kit.captions import first_that_fits
from render.kit.encode import still
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, GOLD, INK, WHITE
from render.kit.screen import SMALLEST
from render.protocol import Picture

_CELL, _TILE, _TITLE, _LEFT, _GUTTER = 100, 90, 46, 8, 24
_BAND = _TITLE + _CELL
HEIGHT = 4 * _BAND + _CELL + 8


def _band(column: int, row: int, across: int, down: int = 1) -> Rect:
    top = row * _BAND + (_CELL if row else 0)
    return Rect(
        _LEFT + (column * _CELL + _GUTTER if column else 0), top, across * _CELL, _TITLE + down * _CELL
    )


_SHAPES = {
    "caps": (say("Cap copies"), _band(0, 0, 8, 2)),
    "straights": (say("Straight copies"), _band(0, 1, 5)),
    "corners": (say("Corner copies"), _band(0, 2, 5)),
    "forks": (say("Fork copies"), _band(0, 3, 5)),
    "crosses": (say("Cross copies"), _band(5, 1, 3)),
}
_COLORS, _AWARDS = _band(5, 2, 3), _band(5, 3, 3)


def size_told(rules: Rules) -> str:
    return say_count(
        "**{count} tile**, and a game needs {needed}.",
        "**{count} tiles**, and a game needs {needed}.",
        len(deck_of(rules)),
        needed=tiles_needed(rules.hand_limit),
    )


def deck_picture(rules: Rules, language: Language = ENGLISH) -> Picture:
    """Each design has its number in the list of designs. What stays in the box is crossed out."""
    picture, _ = stack(wall(HEIGHT))
    colors, awards = list(Color)[: rules.colors], awards_of(rules)
    in_play, told = {tile.design for tile in deck_of(rules)}, []

    def titled(band: Rect, name: str, count: str) -> None:
        told.append(labeled(name, count))
        words = first_that_fits([language(told[-1]), count], band.width - 12)
        y = band.top + _TITLE / 2
        label(picture, words, band.left + 6, y, 32, GOLD, anchor="lm", width=band.width - 12, outline=3)

    for shape, (name, band) in _SHAPES.items():
        titled(band, name, f"×{getattr(rules.copies, shape)}")
        designs = [each for each in enumerate(BOX.designs, 1) if shape_of(BOX.designs[each[1]].ends) == shape]
        for (number, design), cell in zip(designs, _cells(band, _CELL), strict=False):
            card = tile_card(tile_of(design, colors[number % len(colors)]), _TILE)
            _show(picture, card, cell, design in in_play)
            _number(picture, number, cell)
    titled(_COLORS, say("Colors"), str(len(colors)))
    for color, cell in zip(Color, _cells(_COLORS, _CELL // 2), strict=False):
        _show(picture, swatch(color, cell.width - 2), cell.lowered(_CELL // 4), color in colors)
    titled(_AWARDS, say("Awards"), str(len(awards)))
    for award, cell in zip(Feature, _cells(_AWARDS, _CELL // 2), strict=True):
        _plate(picture, cell.inset(2), CREAM)
        _show(picture, icon(award, cell.width - 6), cell, award in awards)
    return still(picture, language(joined("\n", [*told, *_left_out(rules)])))


def _cells(band: Rect, side: int) -> list[Rect]:
    return [
        Rect(band.left + column * side, band.top + _TITLE + row * side, side, side)
        for row in range((band.height - _TITLE) // side)
        for column in range(band.width // side)
    ]


def _show(picture: Image.Image, image: Image.Image, cell: Rect, is_in_play: bool) -> None:
    stamp(picture, image if is_in_play else grayed(image), cell.x, cell.y)
    if is_in_play:
        return
    cross, pen = cell.inset(cell.width // 5), ImageDraw.Draw(picture)
    for color, width in (INK, cell.width // 7), (CHERRY, cell.width // 11):
        pen.line((cross.left, cross.top, cross.right, cross.bottom), color, width)
        pen.line((cross.left, cross.bottom, cross.right, cross.top), color, width)


def _number(picture: Image.Image, number: int, cell: Rect) -> None:
    plate = Rect(cell.left, cell.top, 26 if number < 10 else 40, 30)
    _plate(picture, plate, INK)
    label(picture, str(number), plate.x, plate.y, SMALLEST, WHITE)


def _plate(picture: Image.Image, area: Rect, color: str) -> None:
    ImageDraw.Draw(picture).rounded_rectangle((area.left, area.top, area.right, area.bottom), 10, color)


def _left_out(rules: Rules) -> list[str]:
    def line(title: str, names: Sequence[str]) -> str:
        return labeled(title, with_commas(names) or say_as("a rule's value", "none"))

    designs = [design_name(tile_of(each, Color.RED)) for each in rules.designs_left_out]
    awards = [short_prize_name(Feature(each)) for each in rules.awards_left_out]
    return [line(say("Awards left out"), awards), line(say("Designs left out"), designs)]
