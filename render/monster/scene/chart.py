"""What each kind is worth: a row a kind, on which one monster's points can be picked out."""

from PIL import Image

from bot.games.monster.cards import Kind
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, Line
from bot.wording import ENGLISH, Language, say_as
from render.kit.cache import sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import GOLD, INK, PLUM, WHITE, mix
from render.kit.screen import SMALLEST
from render.kit.shapes import box, oval
from render.monster.deck import charted, prizes
from render.monster.nouns import kind_name
from render.monster.parts.cards import portrait
from render.monster.parts.kinds import DESIGNS

_PLACES = say_as("a place, at most 6 letters", "Most"), say_as("a place, at most 6 letters", "2nd")
_TIED = say_as("a place, at most 6 letters", "Tied")


@sprite
def strip(width: int, height: int, color: str) -> Image.Image:
    pen = Pen.page(width, height)
    pen.form(box(3, 3, width - 3, height - 3, 15), color, line=1.4, depth=0)
    return pen.finish()


@sprite
def _pips(count: int, radius: float) -> Image.Image:
    pen = Pen.sheet(round(radius * 13), round(radius * 3), radius)
    pen.fill([oval((pip - (count - 1) / 2) * 2.5, 0, 1)[0] for pip in range(count)], PLUM)
    return pen.finish()


def room_for_names(least: int, language: Language, after: str = "") -> int:
    """Enough for the longest name of a kind, with `after` behind it."""
    widest = max(text_width(language(kind_name(kind)) + after, SMALLEST) for kind in Kind)
    return max(least, round(widest) + 12)


def kind_row(
    kind: Kind,
    rules: Rules,
    width: int,
    height: int,
    name_room: int = 0,
    line: Line | None = None,
    language: Language = ENGLISH,
) -> Image.Image:
    """With `name_room`, the kind is named. `line` is a monster's share of it, whose prize is lit."""
    row, middle = strip(width, height, mix(DESIGNS[kind].color, WHITE, 0.6)).copy(), height / 2
    stamp(row, portrait(kind, height - 4), height / 2 + 4, middle)
    if name_room:
        name = language(kind_name(kind)) + (f" ×{line.count}" if line else "")
        label(row, name, height + 10, middle - 1, 32, anchor="lm", width=name_room - 8)
    left, by_amount = height + 6 + name_room, kind in BY_AMOUNT
    step, size = (width - left - 6) / (5 if by_amount else 2), round(height * 0.6)
    earned = line and (line.count if by_amount else line.place)
    for number, points in enumerate(prizes(kind, rules), 1):
        x = left + step * (number - 0.5)
        if number == earned:
            stamp(row, strip(round(step), height, GOLD), x, middle)
        if by_amount:
            label(row, str(points), x, height * 0.39, size, width=step - 6)
            stamp(row, _pips(number, round(height / 16, 1)), x, height * 0.77)
        else:
            word = language(_TIED if line and line.tied and number == earned else _PLACES[number - 1])
            label(row, word, x + step * 0.06, middle, max(SMALLEST, size - 8), PLUM, anchor="rm")
            label(row, str(points), x + step * 0.11, middle - 1, size, INK, anchor="lm")
    return row


def draw_chart(
    picture: Image.Image, rules: Rules, left: float, top: float, width: int, height: int, language: Language
) -> None:
    """Too narrow for names: the portraits tell the kinds."""
    pitch = height // len(Kind)
    for index, kind in enumerate(charted(rules)):
        place(picture, kind_row(kind, rules, width, pitch, language=language), left, top + index * pitch)
