"""What is written on a jar: the name and score on its lid, the counters on its foot."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.scoring import GrandPrize, consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.icons import icon, swatch
from render.abominations.scene.jar import FOOT, IRON, SIDEBAR, is_squat, lid_height
from render.abominations.scene.lab import draw_number, plaque
from render.abominations.scene.rect import Rect
from render.kit.badges import crown, turn_frame
from render.kit.cache import sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import WHITE
from render.kit.seats import name_plate
from render.protocol import Sitter
from render.words import counted

_ICON, _TYPE, _SPACE = 42, 38, 16
_LINE = 44
_FRAME_EDGE = 30


class Counter(NamedTuple):
    symbol: Image.Image
    number: int | None
    words: str


def draw_lid(picture: Image.Image, jar: Rect, seat: Seat, sitter: Sitter, totals: Sequence[int]) -> None:
    lid = lid_height(jar)
    place(picture, name_plate(seat, sitter, jar.width, lid, totals[seat]), jar.left, jar.top)
    draw_crown(picture, jar.right - lid * 1.48, jar, seat, totals)


def draw_crown(picture: Image.Image, x: float, jar: Rect, seat: Seat, totals: Sequence[int]) -> None:
    """On the lid's top edge, where it takes no room from the name."""
    if totals[seat] == max(totals) > min(totals):
        stamp(picture, crown(44), x, jar.top + 1)


def draw_counters(picture: Image.Image, jar: Rect, view: View, seat: Seat) -> None:
    """Printed, because nobody can count bones in a small jar on a phone."""
    (_draw_sidebar if is_squat(jar) else _draw_foot)(picture, jar, _counters(view, seat))


def _draw_sidebar(picture: Image.Image, jar: Rect, counters: Sequence[Counter]) -> None:
    lid, left = lid_height(jar), jar.right - SIDEBAR - 4
    shown = counters[: (jar.height - lid - 16) // _LINE]
    place(picture, plaque(SIDEBAR, len(shown) * _LINE + 12, IRON, 16), left, jar.top + lid - 2)
    for index, counter in enumerate(shown):
        y = jar.top + lid + 3 + (index + 0.5) * _LINE
        if counter.number is None:
            stamp(picture, counter.symbol, left + SIDEBAR / 2, y)
        else:
            stamp(picture, counter.symbol, left + 27, y)
            draw_number(picture, counter.number, left + 66, y - 1, _TYPE, 38, WHITE)


def _draw_foot(picture: Image.Image, jar: Rect, counters: Sequence[Counter]) -> None:
    """A narrow jar drops the words, and then the counters that matter least."""
    room = jar.width - 32
    numbers = ["" if each.number is None else str(each.number) for each in counters]
    wordings = [[each.words for each in counters], [counters[0].words, *numbers[1:]], numbers]
    texts = next((texts for texts in wordings if _width(texts) <= room), wordings[-1])
    while _width(texts) > room:
        texts.pop()
    spare = min((room - _width(texts)) / len(texts), 24)
    x, y = jar.x - (_width(texts) + spare * (len(texts) - 1)) / 2, jar.bottom - FOOT / 2 - 1
    for (symbol, _, _), text in zip(counters, texts, strict=False):
        stamp(picture, symbol, x + _ICON / 2, y)
        x += (
            _ICON + 3 + label(picture, text, x + _ICON + 3, y - 1, _TYPE, WHITE, anchor="lm") + _SPACE + spare
        )


def _width(texts: Sequence[str]) -> float:
    return sum(_ICON + 3 + text_width(text, _TYPE) + _SPACE for text in texts) - _SPACE


def _counters(view: View, seat: Seat) -> list[Counter]:
    """What matters most comes first."""
    creature, bolts, held = view.creatures[seat], view.bolts[seat], view.hand_sizes[seat]
    if loose := len(creature.loose_ends):
        counters = [Counter(icon("loose end", _ICON), loose, counted(loose, "loose end"))]
    else:
        counters = [Counter(icon(GrandPrize.COMPLETED, _ICON), None, "Complete")]
    if bolts:
        counters.append(Counter(icon("bolt", _ICON), bolts, counted(bolts, "bolt")))
    best = consistency(creature, view.rules.points)
    if best.color:
        counters.append(Counter(swatch(best.color, _ICON), best.tiles, f"{best.tiles} {best.color}"))
    return [*counters, Counter(icon("hand", _ICON), held, f"{held} in hand")]


@sprite
def _frame_piece(width: int, height: int, piece: Rect) -> Image.Image:
    return turn_frame(width, height).crop(piece.corners)


def draw_turn_frame(picture: Image.Image, jar: Rect) -> None:
    """In four pieces, because blending its hollow middle would cost as much as a whole creature."""
    frame, edge = jar.inset(-9), _FRAME_EDGE
    width, height = frame.width, frame.height
    pieces = [Rect(0, top, width, edge) for top in (0, height - edge)]
    pieces += [Rect(left, edge, edge, height - 2 * edge) for left in (0, width - edge)]
    for piece in pieces:
        place(picture, _frame_piece(width, height, piece), frame.left + piece.left, frame.top + piece.top)
