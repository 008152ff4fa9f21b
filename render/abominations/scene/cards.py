"""Tiles on their cardboard: one by one, and on the Buffet."""

from PIL import Image

from bot.games.abominations.creature import STEP
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Color, Tile, turned
from bot.games.abominations.views import View
from render.abominations.parts.skins import skin_of
from render.abominations.parts.sprites import part
from render.abominations.scene.icons import icon
from render.abominations.scene.overlays import hem, sized
from render.abominations.scene.rect import Rect
from render.kit.cache import sprite
from render.kit.ink import Pen, stamp
from render.kit.palette import CREAM, GOLD, LINEN, PLUM, WHITE, darker, lighter, mix
from render.kit.seats import pawn
from render.kit.shapes import blob, box, dashes, oval, star


def _cardboard(size: int, paper: str, rays: str) -> Pen:
    side = size + 2 * round(size * 0.06)
    pen = Pen.sheet(side, side, size / 100, oversample=2)
    pen.form(box(-50, -50, 50, 53.5, 9), darker(LINEN, 0.2), line=1.8, depth=0)
    face = pen.form(box(-50, -50, 50, 50, 9), paper, line=0.9, depth=0)
    pen.fill(star(0, 0, 140, 12, 12), rays, inside=face)
    return pen


@sprite
def _blank_card(color: Color | None, size: int) -> Image.Image:
    paper = mix(CREAM, skin_of(color).color, 0.1)
    return _cardboard(size, paper, mix(paper, "#ffffff", 0.5)).finish()


@sprite
def tile_card(tile: Tile, size: int, turns: int = 0) -> Image.Image:
    card = _blank_card(tile.color, size).copy()
    stamp(card, part(tile, turns, size), card.width / 2, card.height / 2)
    for side in turned(tile.ends, turns):
        x, y = (card.width / 2 + step * size * 0.475 for step in STEP[side])
        stamp(card, sized(hem, size, side), x, y)
    return card


@sprite
def card_back(size: int) -> Image.Image:
    pen, border = _cardboard(size, PLUM, lighter(PLUM, 0.14)), box(-42, -42, 42, 42, 6)[0]
    pen.fill(dashes([*border, border[0]], 5, 2), LINEN)
    pen.fill(oval(0, 0, 27), darker(PLUM, 0.6))
    pen.form(blob("12,-34! -20,6! -3,6! -11,34! 21,-8! 4,-8!"), GOLD, melt=0.5, depth=2)
    return pen.finish()


@sprite
def _empty_plate(size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 104, oversample=2)
    pen.form(oval(0, 0, 48), WHITE, depth=2)
    pen.fill(oval(0, 0, 35), "#dbe2f0")
    pen.fill(oval(-12, 8, 3) + oval(9, -10, 2.4) + oval(14, 13, 2), darker(LINEN))
    return pen.finish()


def draw_buffet(picture: Image.Image, area: Rect, view: View, size: int) -> None:
    """The top of each pile. One that is being dug has a spade and its digger's pawn instead."""
    diggers = view.diggers
    for index, (pile, spot) in enumerate(zip(view.piles, area.columns(len(view.piles), 0), strict=True)):
        stamp(picture, tile_card(pile.top, size) if pile.top else _empty_plate(size), spot.x, spot.y)
        if index in diggers:
            stamp(picture, icon(Face.DIG, size * 3 // 4), spot.x - size * 0.08, spot.y - size * 0.08)
            stamp(picture, pawn(diggers[index], size // 2), spot.x + size * 0.34, spot.y + size * 0.26)
