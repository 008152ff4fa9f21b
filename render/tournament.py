"""An event's standings and its podium. They know no game: each game's artist draws its own creatures."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from PIL import Image, ImageDraw

from bot.wording import (
    ENGLISH,
    Language,
    joined,
    layout,
    say,
    say_count,
    with_commas,
)
from render.kit.badges import crown
from render.kit.cache import sprite
from render.kit.encode import keepsake, still
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.names import drawable_name, spoken_name
from render.kit.palette import CHERRY, CREAM, GOLD, INK, LEAF, PLUM, ROSE, SKY, STEEL, WHITE, lighter, mix
from render.kit.screen import WIDTH
from render.kit.shapes import blob, box, oval, star
from render.marks import SEAT_MARKS
from render.protocol import Picture

ROWS = 6
_NIGHT = mix(PLUM, INK, 0.45)
_METALS = (GOLD, STEEL, "#e09a5a")
_HEAD, _ROW, _MARGIN = 116, 104, 22
_PODIUM_HEIGHT = 900
_STEPS = ((WIDTH // 2, 304, 304), (138, 260, 256), (WIDTH - 138, 260, 216))  # Middle, width and height.

Figure = Callable[[int, int], Image.Image | None]  # Draws a creature of this width and height.


class Placing(Struct, frozen=True):
    name: str
    points: float
    wins: int
    absence: str = ""  # Why they are out, if they are.
    tie_break: str = ""  # What put them above the next, if their points are equal.

    @property
    def notes(self) -> list[str]:
        return [each for each in (self.absence, self.tie_break) if each]


def points_in_figures(points: float) -> str:
    return f"{points:g}".replace(".5", "½")


def points_in_words(points: float, figures: str | None = None) -> str:
    return say_count("{points} point", "{points} points", points, points=figures or points_in_figures(points))


def draw_standings(
    caption: str, leaders: Sequence[Placing], players: int, language: Language = ENGLISH
) -> Picture:
    """`leaders` are the first `ROWS` of all the `players`."""
    rest = players - len(leaders)
    picture = Image.new("RGB", (WIDTH, _HEAD + _ROW * len(leaders) + (70 if rest else _MARGIN)), _NIGHT)
    label(picture, language(caption), WIDTH / 2, _HEAD / 2, 68, GOLD, outline=6, width=WIDTH - 2 * _MARGIN)
    for index, each in enumerate(leaders):
        _draw_row(picture, index, each, _HEAD + _ROW * (index + 0.5), language)
    if rest:
        label(
            picture,
            language(say_count("and {count} more", "and {count} more", rest)),
            WIDTH / 2,
            picture.height - 38,
            38,
            CREAM,
        )
    return still(picture, _alt(layout("{}.", caption), leaders, language))


def draw_podium(
    winners: Sequence[Placing], figures: Sequence[Figure | None], language: Language = ENGLISH
) -> Picture:
    picture = _hall().convert("RGB")
    champion = language(say("We have a champion!"))
    label(picture, champion, WIDTH / 2, 66, 68, GOLD, outline=6, width=WIDTH - 2 * _MARGIN)
    for index in reversed(range(len(winners))):
        _draw_winner(picture, index, winners[index], figures[index], language)
    return keepsake(picture, _alt(say("The podium, with the winners' creatures."), winners, language))


def _draw_row(picture: Image.Image, index: int, placing: Placing, y: float, language: Language) -> None:
    metal = _METALS[index] if index < len(_METALS) and placing.points else None
    stamp(picture, _plank(lighter(metal, 0.62) if metal else CREAM), WIDTH / 2, y)
    if metal:
        stamp(picture, _medal(metal), 74, y)
    ink = mix(INK, CREAM, 0.4) if placing.absence else INK
    label(picture, str(index + 1), 74, y - 2, 42, ink)
    crowns = placing.wins if placing.wins <= 3 else 1
    room = 520 - (50 * crowns + (56 if crowns < placing.wins else 0))
    name, top = _name(placing, index, language), y - (20 if placing.notes else 2)
    label(picture, name, 124, top, 46, ink, anchor="lm", width=room)
    if placing.notes:
        label(picture, language(joined(" · ", placing.notes)), 124, y + 22, 34, PLUM, anchor="lm", width=550)
    for count in range(crowns):
        stamp(picture, crown(50), 124 + room + 34 + 50 * count, top)
    if crowns < placing.wins:
        label(picture, f"×{placing.wins}", 124 + room + 62, top, 38, ink, anchor="lm")
    label(picture, points_in_figures(placing.points), WIDTH - 46, y - 2, 48, ink, anchor="rm", width=130)


def _draw_winner(
    picture: Image.Image, index: int, placing: Placing, figure: Figure | None, language: Language
) -> None:
    (x, width, height), metal = _STEPS[index], _METALS[index]
    top = _PODIUM_HEIGHT - height
    place(picture, _step(width, height, metal), x - width / 2, top)
    drawn = figure(width + (26 if index == 0 else 0), 380 if index == 0 else 310) if figure else None
    creature = drawn.convert("RGBA") if drawn else _cup(metal)
    place(picture, creature, x - creature.width / 2, top + 10 - creature.height)
    if index == 0:
        head = top + 10 - creature.height + (creature.getbbox() or (0, 0))[1]
        stamp(picture, crown(96), x, head - 36)
    label(picture, str(index + 1), x, top + 50, 64 if index else 80, WHITE, outline=5)
    label(picture, _name(placing, index, language), x, top + 132, 46, width=width - 30)
    points = language(points_in_words(placing.points))
    label(picture, points, x, top + 180, 34, width=width - 30)


def _name(placing: Placing, index: int, language: Language) -> str:
    """The kit falls back on a seat's color, which would mean nothing here."""
    drawn = drawable_name(name := language(placing.name), 0)
    return language(say("Number {rank}", rank=index + 1)) if drawn == SEAT_MARKS[0].label != name else drawn


def _alt(opening: str, placings: Sequence[Placing], language: Language) -> str:
    lines = [
        say_count(
            "{rank}: {name}, {points}, {count} win.",
            "{rank}: {name}, {points}, {count} wins.",
            each.wins,
            rank=rank,
            name=with_commas([spoken_name(language(each.name), 0), *each.notes]),
            points=points_in_words(each.points, layout("{:g}", each.points)),
        )
        for rank, each in enumerate(placings, 1)
    ]
    return language(joined(" ", [opening, *lines]))


@sprite
def _plank(color: str) -> Image.Image:
    pen = Pen.page(WIDTH, _ROW)
    pen.form(box(_MARGIN, 6, WIDTH - _MARGIN, _ROW - 6, 24), color, line=1.8, depth=0)
    return pen.finish()


@sprite
def _medal(metal: str) -> Image.Image:
    pen = Pen.sheet(76, 76, 0.76)
    pen.form(star(0, 0, 46, 38, 12), metal, melt=1, line=3.4, depth=4)
    return pen.finish()


@sprite
def _step(width: int, height: int, metal: str) -> Image.Image:
    pen = Pen.page(width, height, weight=2.4)
    pen.form(box(10, 10, width - 10, height + 30, 14), lighter(metal, 0.4), line=2, depth=0)
    pen.form(box(3, 3, width - 3, 92, 16), metal, line=2, depth=3)
    return pen.finish()


@sprite
def _cup(metal: str) -> Image.Image:
    """For a winner whose creature cannot be drawn."""
    pen = Pen.sheet(220, 220, 2.2)
    for side in pen.both_sides():
        side.form(oval(30, -22, 16), metal, cut=oval(30, -22, 9), depth=1)
    bowl = blob("-30,-44! 30,-44! 24,-4 6,10! 6,32! 24,38! 24,47! -24,47! -24,38! -6,32! -6,10! -24,-4")
    pen.form(bowl, metal, melt=1, gloss=True)
    return pen.finish()


@sprite
def _hall() -> Image.Image:
    hall = Image.new("RGBA", (2 * WIDTH, 2 * _PODIUM_HEIGHT), _NIGHT)
    draw, luck = ImageDraw.Draw(hall), Random(1)
    glow = (-WIDTH, _PODIUM_HEIGHT - 2 * WIDTH, 3 * WIDTH, _PODIUM_HEIGHT + 2 * WIDTH)
    for angle in range(0, 360, 24):
        draw.pieslice(glow, angle, angle + 12, PLUM)
    for _ in range(70):
        x, y = luck.uniform(0, 2 * WIDTH), luck.uniform(240, 1300)
        color = luck.choice((GOLD, CHERRY, SKY, LEAF, ROSE))
        draw.regular_polygon((x, y, luck.uniform(11, 19)), luck.choice((3, 4)), luck.uniform(0, 90), color)
    return hall.reduce(2)
