"""Tiles on their cardboard: in a hand, in a Dig, and on the Buffet."""

from collections.abc import Collection, Sequence

from PIL import Image

from bot.games.abominations.creature import STEP
from bot.games.abominations.tiles import Color, Feature, Tile, turned
from bot.games.abominations.views import View
from render.abominations.parts.skins import skin_of
from render.abominations.parts.sprites import part
from render.abominations.scene.icons import icon
from render.abominations.scene.lab import plaque
from render.abominations.scene.overlays import FLASH, hem, sized
from render.abominations.scene.rect import Rect
from render.kit.badges import letter_badge, number_badge, tag
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, LINEN, PLUM, WHITE, darker, lighter, mix
from render.kit.shapes import blob, box, dashes, oval, star

CARD_HEIGHT = 284
_BADGE = 64
_MISFIT = "#b8b2c4"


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


@remembered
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


def _pile_face(top: Tile | None, count: int, size: int) -> Image.Image:
    return tile_card(top, size) if top else card_back(size) if count else _empty_plate(size)


def _servings(view: View) -> list[tuple[Tile | None, int]]:
    return [*((pile.top, pile.size) for pile in view.piles), (None, view.deck_size)]


def _draw_count(picture: Image.Image, count: int, x: float, y: float) -> None:
    stamp(picture, plaque(32 + 22 * len(str(count)), 54, WHITE, 22), x, y)
    label(picture, str(count), x, y - 3, 44)


def draw_buffet_column(picture: Image.Image, area: Rect, view: View) -> None:
    """The three piles and the deck, small, each with how many tiles it has."""
    stamp(picture, tag("Buffet", 52), area.x, area.top + 32)
    places = Rect(area.left, area.top + 62, area.width, area.height - 68).shared(4, 1, 0)
    size = 124 if places[0].height >= 134 else 108
    for index, (spot, (top, count)) in enumerate(zip(places, _servings(view), strict=True)):
        stamp(picture, _pile_face(top, count, size), spot.x, spot.y)
        is_pile = index < len(view.piles)
        _draw_count(picture, count, spot.x + size * (0.48 if is_pile else 0.32), spot.y + size * 0.38)
        if is_pile:
            stamp(picture, letter_badge(index, 44), spot.x - size * 0.5, spot.y - size * 0.38)


def draw_buffet_strip(picture: Image.Image, area: Rect, view: View) -> None:
    """The same along a table, each with its name beside it."""
    for index, (spot, (top, count)) in enumerate(
        zip(area.inset(10).columns(4, 0), _servings(view), strict=True)
    ):
        stamp(picture, _pile_face(top, count, 144), spot.left + 82, spot.y)
        name = letter_badge(index, _BADGE) if index < len(view.piles) else tag("Deck", 48, PLUM)
        stamp(picture, name, spot.left + 164 + name.width / 2, spot.y - 36)
        _draw_count(picture, count, spot.left + 164 + name.width / 2, spot.y + 34)


def draw_buffet_row(picture: Image.Image, area: Rect, view: View) -> None:
    """The piles to choose from, lettered, and the deck."""
    places = card_places(area, len(view.piles) + 1)
    for index, (spot, (top, count)) in enumerate(zip(places, _servings(view), strict=True)):
        is_pile = index < len(view.piles)
        title = top.design if top else "Deck" if not is_pile else "Being dug" if count else "Empty"
        _draw_mount(picture, spot, _pile_face(top, count, 168), title, WHITE)
        if top:
            _draw_features(picture, spot, top, view.awards)
        elif count and not is_pile:
            label(picture, "a surprise", spot.x, spot.bottom - 38, 32, PLUM)
        _draw_count(picture, count, spot.right - 16, spot.top + 16)
        if is_pile:
            stamp(picture, letter_badge(index, _BADGE), spot.left + 16, spot.top + 16)


def card_places(area: Rect, count: int) -> list[Rect]:
    """A row of cards, centered."""
    step = min((area.width - 36) // count, 244)
    width = min(step - 6, 204)
    xs = (area.x + 4 + (index - (count - 1) / 2) * step for index in range(count))
    return [Rect.around(x, area.bottom - CARD_HEIGHT / 2 - 8, width, CARD_HEIGHT) for x in xs]


def draw_numbered(
    picture: Image.Image,
    area: Rect,
    tiles: Sequence[Tile],
    first: int,
    view: View,
    lifted: Tile | None,
    misfits: Collection[Tile],
) -> None:
    for number, (tile, spot) in enumerate(zip(tiles, card_places(area, len(tiles)), strict=True), first):
        spot = spot.lowered(-12) if tile == lifted else spot
        face = tile_card(tile, 168 if spot.width >= 190 else 144)
        paper = FLASH if tile == lifted else _MISFIT if tile in misfits else WHITE
        _draw_mount(picture, spot, face, tile.design, paper)
        _draw_features(picture, spot, tile, view.awards)
        stamp(picture, number_badge(number, _BADGE), spot.left + 16, spot.top + 12)
        if tile in misfits:
            stamp(picture, tag("No fit", 52, PLUM), spot.x, spot.top + 160)


def draw_plain_row(picture: Image.Image, area: Rect, heading: str, tiles: Sequence[Tile]) -> None:
    """Tiles to look at, not to choose from. Those that do not fit are counted."""
    label(picture, heading, area.left + 116, area.y, 38, WHITE, outline=4)
    shown = tiles if len(tiles) <= 7 else tiles[:6]
    for index, tile in enumerate(shown):
        stamp(picture, tile_card(tile, 108), area.left + 290 + 120 * index, area.y)
    if len(shown) < len(tiles):
        label(picture, f"+{len(tiles) - len(shown)}", area.right - 70, area.y, 54, WHITE, outline=4)


def _draw_mount(picture: Image.Image, spot: Rect, face: Image.Image, title: str, paper: str) -> None:
    stamp(picture, plaque(spot.width, spot.height, paper, 24), spot.x, spot.y)
    stamp(picture, face, spot.x, spot.top + 98)
    label(picture, title, spot.x, spot.top + 208, 32, width=spot.width - 20)


def _draw_features(picture: Image.Image, spot: Rect, tile: Tile, awards: Collection[Feature]) -> None:
    """The same icons as on the Awards. Those that a face-up Award counts come first, on gold."""
    features = sorted(tile.features, key=lambda each: each[0] not in awards)
    step, y = min((spot.width - 16) / len(features), 88), spot.bottom - 36
    for index, (feature, count) in enumerate(features):
        x = spot.x + (index - (len(features) - 1) / 2) * step
        if feature in awards:
            stamp(picture, _highlight(round(step) - 2, 48 if step > 70 else 54), x, y)
        if step > 70:
            stamp(picture, icon(feature, 46), x + 13, y)
            label(picture, str(count), x - 23, y, 38)
        else:
            stamp(picture, icon(feature, 32), x, y - 11)
            label(picture, str(count), x, y + 14, 28)


@sprite
def _highlight(width: int, height: int) -> Image.Image:
    pen = Pen.page(width, height)
    pen.fill(box(0, 0, width, height, 12), GOLD)
    return pen.finish()
