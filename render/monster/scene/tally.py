"""A monster's score as a sum that a child can follow: marbles above, points below."""

from dataclasses import dataclass

from PIL import Image

from bot.games.monster.scoring import Line, Score
from render.kit.badges import crown, tag
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, INK, PLUM, STEEL, WHITE
from render.monster.parts.cards import marble
from render.monster.scene.room import Size

GAIN = "#27864a"
_PLACES = {1: "1st", 2: "2nd"}


@dataclass(frozen=True)
class _Term:
    icons: list[Image.Image]
    points: int
    line: Line | None = None


def _terms(score: Score, size: int) -> list[_Term]:
    terms = [_Term([marble(line.kind, size)] * line.count, line.points, line) for line in score.lines]
    return [*terms, _Term([crown(size)], score.whole_points)] if score.whole_points else terms


def _rosette(line: Line, icon: int, spelled_out: bool) -> Image.Image | None:
    if not spelled_out:
        return crown(round(icon * 0.66)) if line.place == 1 else None
    if line.place not in _PLACES:
        return None
    word = "tie" if line.tied else _PLACES[line.place]
    return tag(word, round(icon * 0.7), GOLD if line.place == 1 else STEEL, INK)


def draw_tally(board: Image.Image, size: Size, score: Score, scored: bool) -> None:
    """Whoever has the most of a kind gets a crown, and at a Score each place gets a rosette."""
    top, height = size.scene, size.strip
    total_room = round(min(height * 1.2, size.width * 0.27))
    room = size.width - total_room - 18
    icon = round(min(height * 0.46, room / 5.9))
    terms, step = _terms(score, icon), icon * 0.78
    widths = [icon + step * (len(term.icons) - 1) for term in terms]
    gap = min(icon * 0.8, (room - sum(widths)) / max(1, len(terms) - 1))
    left = 12 + (room - sum(widths) - gap * (len(terms) - 1)) / 2
    figures, upper, lower = round(icon * 0.9), top + height * 0.33, top + height * 0.77
    for term, width in zip(terms, widths, strict=True):
        for index, image in enumerate(term.icons):
            stamp(board, image, left + icon / 2 + index * step, upper)
        label(
            board,
            str(term.points),
            left + width / 2,
            lower,
            figures,
            width=min(width * 0.9, width + gap - 16),
        )
        if term.line and (rosette := _rosette(term.line, icon, scored)):
            stamp(board, rosette, left + width / 2, upper - icon * 0.66)
        left += width + gap
        if term is not terms[-1]:
            label(board, "+", left - gap / 2, lower, round(figures * 0.72), PLUM)
    board.paste(GAIN, (size.width - total_room, top + 2, size.width, size.height - size.plate // 2))
    middle = size.width - total_room / 2 - 3
    if not scored:
        label(board, "worth", middle, top + height * 0.18, round(height * 0.26), CREAM, width=total_room - 22)
    y, tall = top + height * (0.46 if scored else 0.58), height * (0.64 if scored else 0.58)
    total, room = f"+{score.points}" if scored else str(score.points), total_room - 18
    label(board, total, middle, y, round(min(tall, 2.2 * room / len(total))), WHITE, width=room)
