"""A monster's score as a sum that a child can follow: marbles above, points below."""

from dataclasses import dataclass

from PIL import Image

from bot.games.monster.scoring import Line, Score
from render.kit.badges import crown, tag
from render.kit.ink import stamp
from render.kit.lettering import label, text_width
from render.kit.palette import GOLD, INK, PLUM, STEEL
from render.monster.cards import marble
from render.monster.room import Size

GAIN = "#23863f"
_PLACES = {1: "1st", 2: "2nd"}


@dataclass(frozen=True)
class _Term:
    icons: list[Image.Image]
    points: int
    line: Line | None = None


def _terms(score: Score, size: int) -> list[_Term]:
    terms = [_Term([marble(line.kind, size)] * line.count, line.points, line) for line in score.lines]
    return [*terms, _Term([crown(size)], score.whole_points)] if score.whole_points else terms


def _rosette(line: Line, height: int) -> Image.Image | None:
    if line.place not in _PLACES:
        return None
    return tag("tie" if line.tied else _PLACES[line.place], height, GOLD if line.place == 1 else STEEL, INK)


def draw_tally(board: Image.Image, size: Size, score: Score) -> None:
    top, height = size.scene, size.strip
    total_room = min(height * 1.3, size.width * 0.24)
    room = size.width - total_room - 24
    icon = round(min(height * 0.54, room / 5.9))
    terms, step = _terms(score, icon), icon * 0.86
    widths = [icon + step * (len(term.icons) - 1) for term in terms]
    gap = min(icon * 0.8, (room - sum(widths)) / max(1, len(terms) - 1))
    left = 14 + (room - sum(widths) - gap * (len(terms) - 1)) / 2
    figures, row = round(icon * 0.86), top + height * 0.8
    for term, width in zip(terms, widths, strict=True):
        for index, image in enumerate(term.icons):
            stamp(board, image, left + icon / 2 + index * step, top + height * 0.36)
        label(board, str(term.points), left + width / 2, row, figures, width=icon * 0.95)
        if term.line and (rosette := _rosette(term.line, round(icon * 0.68))):
            stamp(board, rosette, left + width / 2, top + height * 0.36 - icon * 0.7)
        left += width + gap
        if term is not terms[-1] and gap >= text_width("+", figures) * 0.4:
            label(board, "+", left - gap / 2, row, round(figures * 0.7), PLUM)
    gain = f"+{score.points}"
    label(
        board,
        gain,
        size.width - 14 - total_room / 2,
        top + height * 0.54,
        round(height * 0.68),
        GAIN,
        width=total_room,
    )
