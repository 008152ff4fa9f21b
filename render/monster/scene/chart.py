"""What each kind is worth, and who leads the two kinds that go by most."""

from collections.abc import Sequence

from PIL import Image

from bot.games.monster.cards import Kind, Monster
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, leaders_in, table_for
from render.kit.cache import sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import INK, PLUM, WHITE, mix
from render.kit.seats import pawn
from render.kit.shapes import box
from render.monster.parts.cards import marble
from render.monster.parts.kinds import DESIGNS
from render.monster.scene.room import ground, wash
from render.monster.scene.scenery import MOONLIGHT, Hour

HEIGHT = 122
_ROW, _GAP = 58, 6


def _inks(hour: Hour) -> tuple[str, str]:
    """For points, and for what earns them."""
    return (WHITE, MOONLIGHT) if hour is Hour.NIGHT else (INK, PLUM)


def _tile(kind: Kind, width: int, hour: Hour) -> Image.Image:
    tile = Image.new("RGB", (width, _ROW), ground(hour))
    paper = "#34357f" if hour is Hour.NIGHT else mix(DESIGNS[kind].color, WHITE, 0.6)
    wash(tile, box(0, 0, width, _ROW, 20), INK, 1)
    wash(tile, box(3, 3, width - 3, _ROW - 3, 17), paper, 1)
    stamp(tile, marble(kind, 46), 31, _ROW / 2)
    return tile


@sprite
def _by_amount(kind: Kind, points: tuple[int, ...], width: int, hour: Hour) -> Image.Image:
    tile, step = _tile(kind, width, hour), (width - 68) / len(points)
    pips, (ink, pale) = [], _inks(hour)
    for index, worth in enumerate(points):
        x = 58 + step * (index + 0.5)
        label(tile, str(worth), x, 23, 35, ink, width=step - 8)
        pips += [
            box(left, 43, left + 6.5, 49.5, 3)[0]
            for pip in range(index + 1)
            for left in [x - 4.2 * index - 3.2 + 8.4 * pip]
        ]
    wash(tile, pips, pale, 1)
    return tile


@sprite
def _by_most(kind: Kind, points: tuple[int, ...], width: int, hour: Hour) -> Image.Image:
    tile, x = _tile(kind, width, hour), 62.0
    ink, pale = _inks(hour)
    for word, worth in zip(("Most", "2nd"), points, strict=True):
        x += label(tile, word, x, 30, 30, pale, anchor="lm") + 7
        x += label(tile, str(worth), x, 28, 38, ink, anchor="lm") + 16
    return tile


def draw_chart(
    picture: Image.Image,
    origin: complex,
    width: int,
    rules: Rules,
    hour: Hour,
    monsters: Sequence[Monster] = (),
) -> None:
    """Leaders are shown if `monsters` are given."""
    third, half = (width - 2 * _GAP) // 3, (width - _GAP) // 2
    for index, kind in enumerate(BY_AMOUNT):
        place(
            picture,
            _by_amount(kind, table_for(kind, rules), third, hour),
            origin.real + index * (third + _GAP),
            origin.imag,
        )
    for index, kind in enumerate(BY_MOST):
        left, top = origin.real + index * (half + _GAP), origin.imag + _ROW + _GAP
        place(picture, _by_most(kind, table_for(kind, rules), half, hour), left, top)
        leaders = leaders_in(kind, monsters)
        step = min(52, (half - 372) / max(1, len(leaders) - 1))
        for order, seat in enumerate(reversed(leaders)):
            stamp(picture, pawn(seat, 52), left + half - 36 - order * step, top + _ROW / 2)
