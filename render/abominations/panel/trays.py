"""The rows of tiles under the jar. Those to choose from are large; the buttons give their names."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.tiles import Feature, Tile
from bot.games.abominations.views import View
from bot.wording import Language, say_as
from render.abominations.focus import Focus, dig_page, outcome
from render.abominations.objectives import STRIP, draw_objective, wanted_features
from render.abominations.scene.cards import card_back, tile_card
from render.abominations.scene.icons import icon
from render.abominations.scene.lab import plaque, tablecloth, wall, workbench
from render.abominations.scene.overlays import FLASH
from render.abominations.scene.rect import Rect, even_rows
from render.kit.badges import letter_badge, number_badge, tag
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import BARK, GOLD, PLUM, WHITE, WOOD, darker
from render.kit.screen import SMALLEST, WIDTH

_LARGE_ROW, _SMALL_ROW = 250, 170
_ACROSS, _NAME = 5, 110
_BADGE, _TAG, _FEATURES = 52, 44, 54
_MISFIT = "#b8b2c4"
_NEW, _NO_FIT = (
    say_as("on a tile, at most 7 letters", "New"),
    say_as("on a tile, at most 9 letters", "No fit"),
)
_PLAYING = say_as("on the tile being tried, at most 7 letters", "Play")
_DECK = say_as("under a pile, at most 11 letters", "Deck")
_DUG, _EMPTY = (
    say_as("under a pile, at most 11 letters", "In use"),
    say_as("under a pile, at most 11 letters", "Empty"),
)


class Tray(NamedTuple):
    """A band of tiles: its bare surface, and what draws the tiles on it."""

    surface: Image.Image
    fill: Callable[[Image.Image, Rect], None]


class Card(NamedTuple):
    tile: Tile
    number: int | None
    paper: str = WHITE
    note: str = ""


def trays_for(view: View, focus: Focus, language: Language) -> list[Tray]:
    return [*_objective(view, focus, language), *_tiles(view, focus, language)]


def _objective(view: View, focus: Focus, language: Language) -> list[Tray]:
    """The seat's own, as the choice in hand would leave it."""
    objective = view.objective_of(view.seat)
    if view.seat is None or not objective:
        return []
    features = outcome(view, focus).creatures[view.seat].features

    def fill(picture: Image.Image, area: Rect) -> None:
        strip = Rect(area.left + 8, area.top, area.width - 16, area.height - 2)
        draw_objective(picture, strip, objective, features, language)

    return [Tray(wall(STRIP), fill)]


def _tiles(view: View, focus: Focus, language: Language) -> list[Tray]:
    hand = _hand(view, focus, language)
    unnumbered = [card._replace(number=None) for card in hand]
    match focus.step:
        case "hand":
            return _large(hand, wanted_features(view))
        case "gather":
            return [_buffet(view, _LARGE_ROW, language), _held(unnumbered)]
        case "discard":
            return [_buffet(view, _SMALL_ROW, language), *_large(hand, wanted_features(view))]
        case "dig":
            pile = [Card(tile, number) for number, tile in enumerate(dig_page(view, focus.page), 1)]
            return [*_large(pile, wanted_features(view), darker(BARK, 0.2)), _held(unnumbered)]
        case "place":
            return [_small(hand)]
    return []


def _hand(view: View, focus: Focus, language: Language) -> list[Card]:
    lifted = view.hand.index(focus.tile) if focus.tile in view.hand else None
    cards = []
    for index, tile in enumerate(view.hand):
        is_new, fits = index >= len(view.hand) - focus.new, tile not in focus.misfits
        paper = FLASH if index == lifted else WHITE if fits else _MISFIT
        note = _NO_FIT if not fits else _NEW if is_new else ""
        cards.append(
            Card(tile, index + 1, paper, _PLAYING if index == lifted and focus.step == "place" else note)
        )
    return [card._replace(note=language(card.note)) for card in cards]


def places(area: Rect, count: int, widest: int) -> list[Rect]:
    """A row of cards, centered."""
    step = min((area.width - 12) // max(count, 1), widest + 12)
    xs = (area.x + (index - (count - 1) / 2) * step for index in range(count))
    return [Rect.around(x, area.y + 6, step - 6, area.height - 28) for x in xs]


def _large(cards: Sequence[Card], wanted: Collection[Feature], wood: str = WOOD) -> list[Tray]:
    trays, done = [], 0
    for count in reversed(even_rows(len(cards), _ACROSS)):
        fill = partial(_draw_cards, cards=cards[done : done + count], wanted=wanted)
        trays.append(Tray(workbench(_LARGE_ROW, wood), fill))
        done += count
    return trays


def _small(cards: Sequence[Card]) -> Tray:
    return Tray(workbench(_SMALL_ROW), partial(_draw_cards, cards=cards, wanted=()))


def _held(cards: Sequence[Card]) -> Tray:
    """The hand under other tiles, where it needs its sign."""

    def fill(picture: Image.Image, area: Rect) -> None:
        stamp(picture, icon("hand", 84), area.left + _NAME // 2 + 4, area.y + 4)
        _draw_cards(picture, area._replace(left=area.left + _NAME, width=area.width - _NAME), cards, ())

    return Tray(workbench(_SMALL_ROW), fill)


def _draw_cards(picture: Image.Image, area: Rect, cards: Sequence[Card], wanted: Collection[Feature]) -> None:
    is_large = area.height == _LARGE_ROW
    for card, spot in zip(cards, places(area, len(cards), 166 if is_large else 140), strict=True):
        foot = _draw_mount(picture, spot, card.tile, card.paper, wanted)
        if card.number:
            stamp(picture, number_badge(card.number, _BADGE), spot.left + 22, spot.top + 8)
        if card.note:
            note = tag(card.note, _TAG) if card.paper != _MISFIT else tag(card.note, _TAG, PLUM)
            if is_large and card.paper != _MISFIT:
                place(picture, note, spot.right - note.width + 2, spot.top - 14)
            else:
                stamp(picture, note, spot.x, foot - 16)


def _draw_mount(
    picture: Image.Image, spot: Rect, tile: Tile | None, paper: str, wanted: Collection[Feature]
) -> int:
    """A tile, or with None the back of one, and under a large one its features. Returns the tile's foot."""
    has_features = spot.height > _SMALL_ROW
    height = spot.height - _FEATURES * has_features
    size = next(size for size in (144, 124, 108, 84, 68) if size <= min(spot.width, height) - 12)
    place(picture, plaque(spot.width, spot.height, paper), spot.left, spot.top)
    stamp(picture, tile_card(tile, size) if tile else card_back(size), spot.x, spot.top + height / 2)
    if tile and has_features:
        _draw_features(picture, spot, tile, wanted)
    return spot.top + height


def _draw_features(picture: Image.Image, spot: Rect, tile: Tile, wanted: Collection[Feature]) -> None:
    """Two at most: those that are wanted come first, on gold, and then the most plentiful."""
    features = sorted(tile.features, key=lambda each: (each[0] not in wanted, -each[1]))[:2]
    for index, (feature, count) in enumerate(features):
        x, y = spot.x + (index - (len(features) - 1) / 2) * 73, spot.bottom - 35
        if feature in wanted:
            stamp(picture, plaque(74, 52, GOLD, 12), x, y + 1)
        stamp(picture, icon(feature, 42), x + 11, y)
        label(picture, str(count), x - 20, y, 34)


def _buffet(view: View, height: int, language: Language) -> Tray:
    return Tray(tablecloth(WIDTH, height), partial(_draw_buffet, view=view, language=language))


def _draw_buffet(picture: Image.Image, area: Rect, view: View, language: Language) -> None:
    """The lettered piles, each with its size, and the deck where it is one of the choices."""
    is_large = area.height == _LARGE_ROW
    servings = [(pile.top, pile.size) for pile in view.piles] + [(None, view.deck_size)] * is_large
    for index, ((top, size), spot) in enumerate(zip(servings, places(area, len(servings), 190), strict=True)):
        is_pile = index < len(view.piles)
        if size:
            _draw_mount(picture, spot, top, WHITE, wanted_features(view))
        else:
            place(picture, plaque(spot.width, spot.height, _MISFIT), spot.left, spot.top)
        if is_large and not top:
            words = _DECK if not is_pile else _DUG if size else _EMPTY
            label(picture, language(words), spot.x, spot.bottom - 35, 34, PLUM, width=spot.width - 12)
        if is_pile:
            stamp(picture, letter_badge(index, _BADGE), spot.left + 22, spot.top + 8)
        count = plaque(44 + 17 * len(str(size)), _TAG, WHITE)
        stamp(picture, count, spot.right - count.width / 2 + 2, spot.top + 8)
        label(picture, f"×{size}", spot.right - count.width / 2 + 2, spot.top + 6, SMALLEST + 2)
