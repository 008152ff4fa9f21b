"""The winners' portrait, one monster's for the album, and the lobby's cover."""

from collections.abc import Sequence
from math import floor

from more_itertools import divide
from PIL import Image

from bot.games.monster.cards import Kind, Monster, is_whole
from bot.games.monster.views import DayView
from bot.games.protocol import Result, Seat
from bot.wording import ENGLISH, Language, say, say_as
from render.kit.badges import tag
from render.kit.banner import bannered
from render.kit.encode import keepsake
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import GOLD, INK, WHITE
from render.kit.screen import WIDTH
from render.kit.seats import name_plate
from render.monster import words
from render.monster.naming import name_of, short_name_of
from render.monster.parts.kinds.design import Mood
from render.monster.scene.figure import draw_crown, draw_monster, draw_sleeper
from render.monster.scene.igor import igor
from render.monster.scene.room import coil
from render.monster.scene.stage import draw_banner, spotlight, stage
from render.monster.scene.tally import total_tab
from render.protocol import Picture, Sitter, in_order
from render.teams import teams_of

_WINNER_UNITS, _OTHER_UNITS = (1.7, 1.2, 0.8), (0.8, 0.8, 0.8, 0.52, 0.52)  # By how many there are.
_HEADLINE, _PLATE = 96, 48


def _stand(
    picture: Image.Image, monster: Monster, feet: complex, unit: float, seat: Seat, mood: Mood
) -> None:
    stamp(picture, spotlight(round(250 * unit)), feet.real, feet.imag - 3 * unit)
    draw_monster(picture, monster, feet, unit, seat=seat, mood=mood)


def _sign(
    picture: Image.Image,
    seat: Seat,
    sitter: Sitter,
    total: int | None,
    top: complex,
    width: int,
    language: Language,
) -> None:
    """A narrow plate leaves the total to a tab above it, and the name all the room."""
    wide = width >= 340
    height = _PLATE + 12 * wide
    plate = name_plate(seat, sitter, width, height, total if wide else None, language=language)
    place(picture, plate, top.real - width / 2, top.imag)
    if not wide and total is not None:
        tab = total_tab(total, height)
        place(picture, tab, top.real + width / 2 - tab.width, top.imag - tab.height + 8)


def _winner(
    picture: Image.Image,
    view: DayView,
    seat: Seat,
    sitter: Sitter,
    total: int | None,
    feet: complex,
    unit: float,
    language: Language,
) -> None:
    monster, below = view.monsters[seat], 16
    _stand(picture, monster, feet, unit, seat, Mood.STARRY)
    draw_crown(picture, feet, unit)
    if is_whole(monster):
        # It may have won with fewer points than the others, so the picture says why.
        stamp(
            picture,
            tag(language(words.WHOLE), round(26 + 20 * unit), GOLD, INK),
            feet.real,
            feet.imag - 84 * unit,
        )
    if unit in _WINNER_UNITS[:2]:
        alone = unit == _WINNER_UNITS[0]
        shown = language(name_of(monster) if alone else short_name_of(monster))
        draw_banner(picture, shown, feet.real, feet.imag + 52, 740 if alone else 404, 84 if alone else 72)
        below = 86
    _sign(picture, seat, sitter, total, feet + below * 1j, min(440, round(320 * unit)), language)


def _runner_up(
    picture: Image.Image,
    view: DayView,
    seat: Seat,
    sitter: Sitter,
    total: int | None,
    feet: complex,
    unit: float,
    width: int,
    language: Language,
) -> None:
    mood = (Mood.SHEEPISH, Mood.HAPPY, Mood.STARTLED)[seat % 3]
    _stand(picture, view.monsters[seat], feet, unit, seat, mood)
    _sign(picture, seat, sitter, total, feet + 10j, width, language)


def _spread(count: int) -> list[float]:
    return [WIDTH * (index + 0.5) / count for index in range(count)]


def verdict(result: Result, sitters: Sequence[Sitter]) -> str:
    if not result.winners:
        return say("Nobody played!")
    if len(teams := teams_of(result.winners, sitters)) == 1:
        return say("{name} wins!", name=teams[0].name)
    first, *others = result.winners
    name = drawable_name(sitters[first].name, first, 16)
    return say("A shared win!") if others else say("{name} wins!", name=name)


def draw_finale(
    view: DayView,
    result: Result,
    sitters: Sequence[Sitter],
    language: Language = ENGLISH,
    *,
    has_totals: bool = True,
) -> Picture:
    totals = [total if has_totals else None for total in view.totals]
    others = in_order(set(range(len(sitters))) - set(result.winners), view.totals, sitters)
    rows = [list(row) for row in divide(1 if len(result.winners) <= 3 else 2, result.winners)]
    unit, small = _WINNER_UNITS[min(3, len(result.winners)) - 1], _OTHER_UNITS[len(others) - 1]
    if len(rows) > 1:
        small = _OTHER_UNITS[-1]
    late = result.ending == "time"
    first, caption = _HEADLINE + 40 * late + round(250 * unit), 150 if len(result.winners) <= 2 else 76
    pitch = round(250 * unit) + caption
    bottom = first + pitch * (len(rows) - 1) + caption
    front = round(240 * small) + _PLATE + 18 if others else 8
    picture = stage(bottom + front, first - 40).copy()
    label(picture, language(verdict(result, sitters)), WIDTH / 2, 50, 72, GOLD, width=WIDTH - 40, outline=6)
    if late:
        stamp(picture, tag(language(words.TIME_IS_UP), 46), WIDTH / 2, 124)
    for x, seat in zip(_spread(len(others)), others, strict=True):
        feet, width = complex(x, bottom + front - _PLATE - 18), min(270, WIDTH // len(others) - 6)
        _runner_up(picture, view, seat, sitters[seat], totals[seat], feet, small, width, language)
    if len(result.winners) == 1:
        stamp(picture, igor(190), 96, first - 100)
        stamp(picture, coil(1.1), WIDTH - 116, first - 136)
    for index, row in enumerate(rows):
        for x, seat in zip(_spread(len(row)), row, strict=True):
            feet = complex(x, first + index * pitch)
            _winner(picture, view, seat, sitters[seat], totals[seat], feet, unit, language)
    names = words.names_of(sitters)
    winners = [
        say("{name} wins with {monster}.", name=names[seat], monster=name_of(view.monsters[seat]))
        for seat in result.winners
    ]
    boards = words.boards(view, names, [*result.winners, *others])
    alt = language(words.alt_text([say("Time ran out.") if late else "", *winners, *boards]))
    if has_totals:
        picture, alt = bannered(picture, alt, view.totals, sitters, language)
    return keepsake(picture, alt)


def draw_portrait(
    view: DayView, seat: Seat, sitters: Sequence[Sitter], name_number: int, language: Language = ENGLISH
) -> Picture:
    monster, unit, feet = view.monsters[seat], 2.3, complex(WIDTH / 2, 650)
    name, has_won = name_of(monster, name_number), bool(view.result and seat in view.result.winners)
    picture = stage(820, 600).copy()
    _stand(picture, monster, feet, unit, seat, Mood.STARRY if has_won else Mood.HAPPY)
    if has_won:
        draw_crown(picture, feet, unit)
    draw_banner(picture, language(name), feet.real, feet.imag + 56, 800, 92)
    _sign(picture, seat, sitters[seat], view.totals[seat], feet + 98j, 440, language)
    alt = [
        say("A portrait of {creature}.", creature=name),
        *words.boards(view, words.names_of(sitters), [seat]),
    ]
    return keepsake(picture, language(words.alt_text(alt)))


def draw_figure(monster: Monster, seat: Seat, width: int, height: int) -> Image.Image:
    figure, unit = Image.new("RGBA", (width, height)), floor(10 * min(width / 290, height / 250)) / 10
    draw_monster(figure, monster, complex(width / 2, height - 5 * unit), unit, seat=seat, mood=Mood.STARRY)
    return figure


def draw_cover(language: Language = ENGLISH) -> Picture:
    picture, (frankenstein, mummy, tentacles, dryad, robot) = stage(500, 420).copy(), Kind
    draw_sleeper(picture, (True,) * 5, 700 + 462j, 0.8, awake=True)
    _stand(picture, (tentacles, mummy, robot, frankenstein, dryad), 140 + 462j, 0.8, 1, Mood.HAPPY)
    _stand(picture, (frankenstein, dryad, tentacles, robot, mummy), 420 + 478j, 1.2, 0, Mood.STARTLED)
    title = language(say_as("the game's title on its cover, in two lines", "That's not\nmy monster!"))
    small, _, large = title.rpartition("\n")
    label(picture, small, WIDTH / 2, 46, 64, WHITE, width=WIDTH - 40, outline=6)
    label(picture, large, WIDTH / 2, 118, 92, GOLD, width=WIDTH - 40, outline=7)
    alt = say("That's not my monster! Two mixed-up monsters on a stage, and a third in starry pajamas.")
    return keepsake(picture, language(alt))
