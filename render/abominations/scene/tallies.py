"""What is written on a jar: the name and score on its lid, the counters on its foot."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.scoring import GrandPrize, consistency
from bot.games.abominations.tiles import Color
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language, say, say_as, say_count
from render.abominations.scene.icons import icon, swatch
from render.abominations.scene.jar import FOOT, IRON, SIDEBAR, is_squat, lid_height
from render.abominations.scene.lab import draw_number, plaque
from render.abominations.scene.rect import Rect
from render.kit.badges import crown, turn_frame
from render.kit.cache import remembered, sprite
from render.kit.ink import place, premultiplied, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import WHITE
from render.kit.seats import name_plate
from render.protocol import Sitter, leading

_ICON, _TYPE, _SPACE = 38, 32, 14
_LINE = 44
_FRAME_EDGE = 30

Row = tuple[tuple[str | Color, str], ...]  # Each symbol, and what is written beside it.


class Counter(NamedTuple):
    symbol: str | Color
    number: int | None
    words: str


def draw_lid(
    picture: Image.Image,
    jar: Rect,
    seat: Seat,
    sitters: Sequence[Sitter],
    totals: Sequence[int],
    language: Language,
) -> None:
    lid = lid_height(jar)
    place(
        picture,
        name_plate(seat, sitters[seat], jar.width, lid, totals[seat], language=language),
        jar.left,
        jar.top,
    )
    if seat in leading(totals, sitters):  # On the lid's top edge, where it takes no room from the name.
        stamp(picture, crown(36), jar.right - lid * 1.48, jar.top - 3)


def draw_counters(
    picture: Image.Image, jar: Rect, view: View, seat: Seat, language: Language = ENGLISH
) -> None:
    """Printed, because nobody can count bones in a small jar on a phone."""
    counters = _counters(view, seat) + _extras(view, seat)
    if is_squat(jar):
        _draw_sidebar(picture, jar, counters)
    else:
        _draw_foot(picture, jar, counters, language)


def _draw_sidebar(picture: Image.Image, jar: Rect, counters: Sequence[Counter]) -> None:
    lid, left = lid_height(jar), jar.right - SIDEBAR - 4
    shown = counters[: (jar.height - lid - 16) // _LINE]
    place(picture, plaque(SIDEBAR, len(shown) * _LINE + 12, IRON, 16), left, jar.top + lid - 2)
    for index, counter in enumerate(shown):
        y = jar.top + lid + 3 + (index + 0.5) * _LINE
        if counter.number is None:
            stamp(picture, _symbol(counter.symbol), left + SIDEBAR / 2, y)
        else:
            stamp(picture, _symbol(counter.symbol), left + 27, y)
            draw_number(picture, counter.number, left + 66, y - 1, _TYPE, 38, WHITE)


def _draw_foot(picture: Image.Image, jar: Rect, counters: Sequence[Counter], language: Language) -> None:
    row = _fitted(tuple(counters), jar.width - 32, language)
    _draw_row(picture, row, jar.x - _width(row) / 2, jar.bottom - FOOT / 2 - 1)


def counter_plate(view: View, seat: Seat, most_width: int, language: Language) -> Image.Image:
    """The chief counters, for a jar that has no foot."""
    return _plate(_fitted(tuple(_counters(view, seat)), most_width - 24, language))


@remembered
def _plate(row: Row) -> Image.Image:
    plate = plaque(-(-round(_width(row) + 24) // 12) * 12, _LINE + 2, IRON, 16).copy()
    _draw_row(plate, row, (plate.width - _width(row)) / 2 - 2, _LINE / 2)
    return premultiplied(plate)


@lru_cache(maxsize=256)
def _fitted(counters: tuple[Counter, ...], room: int, language: Language) -> Row:
    """A narrow jar drops the words, and then the counters that matter least."""
    full = tuple((each.symbol, language(each.words)) for each in counters)
    brief = tuple((each.symbol, "" if each.number is None else str(each.number)) for each in counters)
    rows = [full, full[:1] + brief[1:], *(brief[:count] for count in range(len(brief), 0, -1))]
    return next((row for row in rows if _width(row) <= room), rows[-1])


def _draw_row(picture: Image.Image, row: Row, x: float, y: float) -> None:
    for symbol, text in row:
        stamp(picture, _symbol(symbol), x + _ICON / 2, y)
        x += _ICON + 3 + label(picture, text, x + _ICON + 3, y - 1, _TYPE, WHITE, anchor="lm") + _SPACE


def _symbol(name: str | Color) -> Image.Image:
    return swatch(name, _ICON) if isinstance(name, Color) else icon(name, _ICON)


def _width(row: Row) -> float:
    return sum(_ICON + 3 + text_width(text, _TYPE) + _SPACE for _, text in row) - _SPACE


def _counters(view: View, seat: Seat) -> list[Counter]:
    """What matters most comes first."""
    creature, bolts, least = view.creatures[seat], view.bolts[seat], view.rules.least_tiles
    counters, tiles = [], len(creature.scoring_tiles)
    if loose := len(creature.loose_ends):
        counters.append(
            Counter("loose end", loose, say_count("{count} loose end", "{count} loose ends", loose))
        )
    elif view.is_complete(seat):
        counters.append(Counter(GrandPrize.COMPLETED, None, say_as("said of a creature", "Complete")))
    if seat in view.guarded:
        counters.append(Counter("guard", bolts, say_as("safe from theft", "Guarded")))
    elif bolts:
        counters.append(Counter("bolt", bolts, say_count("{count} bolt", "{count} bolts", bolts)))
    if tiles < least:
        counters.append(
            Counter(
                "tiles",
                tiles,
                say_count("{tiles} of {count} tile", "{tiles} of {count} tiles", least, tiles=tiles),
            )
        )
    return counters


def _extras(view: View, seat: Seat) -> list[Counter]:
    best, held = consistency(view.creatures[seat], view.rules.points), view.hand_sizes[seat]
    colors = [Counter(best.color, best.tiles, str(best.tiles))] if best.color else []
    return [*colors, Counter("hand", held, say("{tiles} in hand", tiles=held))]


@sprite
def _frame_piece(width: int, height: int, piece: Rect) -> Image.Image:
    return premultiplied(turn_frame(width, height).crop(piece.corners))


def draw_turn_frame(picture: Image.Image, jar: Rect) -> None:
    """In four pieces, because blending its hollow middle would cost as much as a whole creature."""
    frame, edge = jar.inset(-9), _FRAME_EDGE
    width, height = frame.width, frame.height
    pieces = [Rect(0, top, width, edge) for top in (0, height - edge)]
    pieces += [Rect(left, edge, edge, height - 2 * edge) for left in (0, width - edge)]
    for piece in pieces:
        place(picture, _frame_piece(width, height, piece), frame.left + piece.left, frame.top + piece.top)
