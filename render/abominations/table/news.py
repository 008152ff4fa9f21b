"""The strip under the banner: who just did what. It reads on a phone however small the creatures are."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.events import AnyEvent, AwardTurned, Bolted, Passed, Played, Stole
from bot.games.protocol import Seat
from render.abominations.scene.cards import tile_card
from render.abominations.scene.changes import TAG_COLORS
from render.abominations.scene.icons import icon
from render.abominations.scene.lab import MARGIN, WIDTH, plaque, wall
from render.abominations.scene.prizes import rosette
from render.abominations.scene.rect import Rect
from render.abominations.words import prize_name
from render.kit.badges import tag
from render.kit.cache import sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import CREAM, INK, PLUM, WHITE
from render.kit.seats import pawn
from render.protocol import Sitter
from render.words import counted

News = Played | Stole | Bolted | AwardTurned | Passed

_HEIGHT = 112
_MOST_ITEMS = 3
_SYMBOL = 84
_SHORTEST_WORDS = 120
_QUIET = PLUM, WHITE


class Item(NamedTuple):
    """`what` is said after the verb, unless that is where `to` is named."""

    symbol: Image.Image
    by: Seat
    verb: str
    colors: tuple[str, str]
    what: str = ""
    to: Seat | None = None


def headlines(events: Sequence[AnyEvent]) -> list[Item]:
    """In the order they happened. If there are too many, tiles that came or went are kept, latest first."""
    told = [event for event in events if isinstance(event, News)]
    ranked = sorted(range(len(told)), key=lambda index: (isinstance(told[index], Played | Stole), index))
    return [_item(told[index]) for index in sorted(ranked[-_MOST_ITEMS:])]


def _item(event: News) -> Item:
    match event:
        case Played(seat=seat, on=on, placed=placed):
            card = tile_card(placed.tile, _SYMBOL, placed.turns)
            if on == seat:
                return Item(card, seat, "played", TAG_COLORS["played"], placed.tile.design)
            return Item(card, seat, "played on", TAG_COLORS["played"], to=on)
        case Stole(placed=placed):
            card = tile_card(placed.tile, _SYMBOL, placed.turns)
            return Item(card, event.seat, "stole from", TAG_COLORS["stolen"], to=event.victim)
        case Bolted(cells=cells):
            tiles = counted(len(cells), "tile")
            return Item(icon("bolt", _SYMBOL), event.seat, "bolted", TAG_COLORS["bolted"], tiles)
        case AwardTurned(award=award):
            return Item(rosette(award, 72), event.seat, "new Award", _QUIET, prize_name(award))
        case Passed():
            return Item(icon("pass", _SYMBOL), event.seat, "passed", _QUIET)


def _places(count: int) -> tuple[Rect, ...]:
    return Rect(MARGIN, 2, WIDTH - 2 * MARGIN, _HEIGHT - 4).columns(count, 6)


@sprite
def news_board(count: int) -> Image.Image:
    band = wall(_HEIGHT).copy()
    for spot in _places(count):
        place(band, plaque(spot.width, spot.height, CREAM, 22), spot.left, spot.top)
    return band


def draw_news(picture: Image.Image, area: Rect, items: Sequence[Item], sitters: Sequence[Sitter]) -> None:
    for item, spot in zip(items, (each.lowered(area.top) for each in _places(len(items))), strict=True):
        stamp(picture, item.symbol, spot.left + 56, spot.y - 2)
        left, right = spot.left + 108, spot.right - 14
        if len(items) == 1:
            left += _draw_player(picture, item.by, sitters, left + 6, spot.y - 2, 64, 370) + 24
            _draw_deed(picture, item, sitters, left, spot.y - 2, 64, right - left)
        else:
            _draw_player(picture, item.by, sitters, left, spot.y - 25, 46, right - left)
            _draw_deed(picture, item, sitters, left, spot.y + 22, 46, right - left)


def _draw_player(
    picture: Image.Image, seat: Seat, sitters: Sequence[Sitter], left: int, y: int, height: int, room: int
) -> int:
    """A pawn, and its name if there is room. Returns the width used."""
    stamp(picture, pawn(seat, height * 7 // 8), left + height / 2, y)
    name = drawable_name(sitters[seat].name, seat)
    return height + 4 + _draw_words(picture, name, left + height + 4, y, height, room - height - 4)


def _draw_deed(
    picture: Image.Image, item: Item, sitters: Sequence[Sitter], left: int, y: int, height: int, room: int
) -> None:
    verb = tag(item.verb, height, *item.colors)
    stamp(picture, verb, left + verb.width / 2, y)
    used = verb.width + height // 6
    if item.to is not None:
        _draw_player(picture, item.to, sitters, left + used, y, height, room - used)
    elif item.what:
        _draw_words(picture, item.what, left + used, y, height, room - used)


def _draw_words(picture: Image.Image, words: str, left: int, y: int, height: int, room: int) -> int:
    if room < _SHORTEST_WORDS:
        return 0
    return round(label(picture, words, left, y - 1, height * 5 // 6, INK, anchor="lm", width=room))
