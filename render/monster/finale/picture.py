"""The winners' portrait, and the lobby's cover."""

from collections.abc import Sequence

from more_itertools import divide
from PIL import Image

from bot.games.monster.cards import Kind, Monster, is_whole
from bot.games.monster.views import DayView
from bot.games.protocol import Result, Seat
from render.kit.badges import tag
from render.kit.encode import keepsake
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import GOLD, INK, WHITE
from render.kit.seats import name_plate
from render.monster import words
from render.monster.naming import name_of
from render.monster.parts.kinds.design import Mood
from render.monster.scene.figure import draw_crown, draw_monster, draw_sleeper
from render.monster.scene.igor import igor
from render.monster.scene.room import coil
from render.monster.scene.stage import WIDTH, draw_banner, spotlight, stage
from render.protocol import Picture, Sitter

_WINNER_UNITS, _OTHER_UNITS = (2.4, 1.9, 1.36), (1.1, 1.1, 1.1, 0.9, 0.76)  # By how many there are.
_HEADLINE = 130


def _stand(
    picture: Image.Image, monster: Monster, feet: complex, unit: float, seat: Seat, mood: Mood
) -> None:
    stamp(picture, spotlight(round(250 * unit)), feet.real, feet.imag - 3 * unit)
    draw_monster(picture, monster, feet, unit, seat=seat, mood=mood)


def _winner(
    picture: Image.Image, view: DayView, seat: Seat, sitter: Sitter, feet: complex, unit: float
) -> None:
    _stand(picture, view.monsters[seat], feet, unit, seat, Mood.STARRY)
    draw_crown(picture, feet, unit)
    if is_whole(view.monsters[seat]):
        # It may have won with fewer points than the others, so the picture says why.
        stamp(picture, tag("Whole!", round(18 + 22 * unit), GOLD, INK), feet.real, feet.imag - 84 * unit)
    width, tall = (900, 116) if unit == _WINNER_UNITS[0] else (round(290 * unit), 76)
    name = name_of(view.monsters[seat])
    draw_banner(
        picture,
        name if width > 500 or is_whole(view.monsters[seat]) else name.split()[-1],
        feet.real,
        feet.imag + 16 + tall / 2,
        width,
        tall,
    )
    plate = name_plate(seat, sitter, round(min(width * 0.85, 560)), round(tall * 0.3 + 50), view.totals[seat])
    stamp(picture, plate, feet.real, feet.imag + 12 + tall + plate.height / 2)


def _runner_up(
    picture: Image.Image, view: DayView, seat: Seat, sitter: Sitter, feet: complex, unit: float
) -> None:
    _stand(
        picture, view.monsters[seat], feet, unit, seat, (Mood.SHEEPISH, Mood.HAPPY, Mood.STARTLED)[seat % 3]
    )
    width = round(300 * unit)
    stamp(
        picture,
        name_plate(seat, sitter, width, round(12 + 44 * unit), view.totals[seat]),
        feet.real,
        feet.imag + 44,
    )


def _spread(count: int) -> list[float]:
    return [WIDTH * (index + 0.5) / count for index in range(count)]


def verdict(result: Result, sitters: Sequence[Sitter]) -> str:
    first, *others = result.winners
    return "A shared win!" if others else f"{drawable_name(sitters[first].name, first, 16)} wins!"


def draw_finale(view: DayView, result: Result, sitters: Sequence[Sitter]) -> Picture:
    others = sorted(set(range(len(sitters))) - set(result.winners), key=lambda seat: -view.totals[seat])
    rows = [list(row) for row in divide(1 if len(result.winners) <= 3 else 2, result.winners)]
    unit, small = _WINNER_UNITS[min(3, len(result.winners)) - 1], _OTHER_UNITS[len(others) - 1]
    alone = len(result.winners) == 1
    beside = alone and len(others) <= 2
    first, caption = _HEADLINE + round(250 * unit), 230 if alone else 180
    pitch = round(250 * unit) + caption
    bottom = first + pitch * (len(rows) - 1) + caption
    front = round(245 * small) + 90 if others and not beside else 0
    picture = stage(bottom + front, first - (130 if beside else 50)).copy()
    label(picture, verdict(result, sitters), WIDTH / 2, 66, 96, GOLD, width=WIDTH - 80, outline=8)
    if beside:
        for x, seat in zip((WIDTH - 156.0, 156.0), others, strict=False):
            _runner_up(picture, view, seat, sitters[seat], complex(x, first - 60), 0.94)
    else:
        for x, seat in zip(_spread(len(others)), others, strict=True):
            _runner_up(picture, view, seat, sitters[seat], complex(x, bottom + front - 90), small)
    if alone and len(others) != 2:
        stamp(picture, igor(260), 120, first - (180 if beside else 130))
    if alone and not beside:
        stamp(picture, coil(1.5), WIDTH - 160, first - 180)
    for index, row in enumerate(rows):
        for x, seat in zip(_spread(len(row)), row, strict=True):
            _winner(picture, view, seat, sitters[seat], complex(x, first + index * pitch), unit)
    names = words.names_of(sitters)
    winners = [f"{names[seat]} wins with {name_of(view.monsters[seat])}." for seat in result.winners]
    return keepsake(
        picture, words.alt_text([*winners, *words.boards(view, names, [*result.winners, *others])])
    )


def draw_cover() -> Picture:
    picture, (frankenstein, mummy, tentacles, dryad, robot) = stage(720, 610).copy(), Kind
    draw_sleeper(picture, (True,) * 5, 990 + 670j, 1.36, awake=True)
    _stand(picture, (tentacles, mummy, robot, frankenstein, dryad), 215 + 670j, 1.36, 1, Mood.HAPPY)
    _stand(picture, (frankenstein, dryad, tentacles, robot, mummy), 600 + 690j, 1.9, 0, Mood.STARTLED)
    label(picture, "That's not", WIDTH / 2, 62, 88, WHITE, outline=8)
    label(picture, "my monster!", WIDTH / 2, 160, 124, GOLD, outline=9)
    return keepsake(
        picture, "That's not my monster! Two mixed-up monsters on a stage, and a third in starry pajamas."
    )
