"""A shelf of the creatures that people made of one daily deal. It knows no game."""

from collections.abc import Callable, Sequence
from math import ceil

from msgspec import Struct
from PIL import Image

from bot.wording import ENGLISH, Language, joined, say
from render.kit.badges import crown
from render.kit.cache import sprite
from render.kit.encode import keepsake
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.names import drawable_name, spoken_name
from render.kit.palette import CREAM, GOLD, INK, PLUM, lighter, mix
from render.kit.screen import WIDTH
from render.kit.shapes import box
from render.marks import SEAT_MARKS
from render.protocol import Picture

_WALL = mix(PLUM, INK, 0.45)
_TOP, _PLANK, _MARGIN = 30, 112, 8


class Exhibit(Struct, frozen=True):
    rank: int
    name: str
    lead: int
    figure: Callable[[int, int], Image.Image | None] | None  # Draws the creature at this width and height.


def signed(lead: int) -> str:
    return f"{lead:+}".replace("-", "−") if lead else "0"


def draw_shelf(exhibits: Sequence[Exhibit], language: Language = ENGLISH) -> Picture:
    columns = 2 if len(exhibits) == 4 else min(3, len(exhibits))
    rows, width = ceil(len(exhibits) / columns), WIDTH // columns
    height = 500 if rows > 1 or columns > 2 else 660
    picture = Image.new("RGB", (WIDTH, _TOP + rows * height), _WALL)
    for index, each in enumerate(exhibits):
        row, column = divmod(index, columns)
        x, floor = (column + 0.5) * width, _TOP + (row + 1) * height - _PLANK - _MARGIN
        place(picture, _plank(width, each.rank == 1), x - width / 2, floor)
        if drawn := each.figure and each.figure(width - 2 * _MARGIN, height - _PLANK - 56):
            creature = drawn.convert("RGBA")
            place(picture, creature, x - creature.width / 2, floor + 8 - creature.height)
            if each.rank == 1:
                stamp(picture, crown(64), x, floor - creature.height + (creature.getbbox() or (0, 0))[1] - 18)
        label(picture, _name(each, language), x, floor + 34, 42, width=width - 40)
        label(picture, signed(each.lead), x, floor + 80, 46)
    lines = [
        say(
            "{rank}: {name}, with a lead of {lead}.",
            rank=each.rank,
            name=spoken_name(each.name, 0),
            lead=signed(each.lead),
        )
        for each in exhibits
    ]
    return keepsake(picture, language(joined(" ", [say("Creatures of the daily deal."), *lines])))


def _name(exhibit: Exhibit, language: Language) -> str:
    """The kit falls back on a seat's color, which would mean nothing here."""
    drawn = drawable_name(exhibit.name, 0)
    return (
        language(say("Number {rank}", rank=exhibit.rank))
        if drawn == SEAT_MARKS[0].label != exhibit.name
        else drawn
    )


@sprite
def _plank(width: int, is_first: bool) -> Image.Image:
    pen = Pen.page(width, _PLANK)
    pen.form(
        box(_MARGIN, 3, width - _MARGIN, _PLANK - 3, 18),
        lighter(GOLD, 0.5) if is_first else CREAM,
        line=1.8,
        depth=0,
    )
    return pen.finish()
