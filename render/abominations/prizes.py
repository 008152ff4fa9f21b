"""The notice board: every prize with whoever leads it, and how near the end is."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import GrandPrize, Prize, Standing
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.icons import ICONS, icon
from render.abominations.lab import MARGIN, WIDTH, draw_number, plaque, wall
from render.abominations.rect import Rect, even_rows
from render.abominations.words import awards_to_come, outlook, prize_name, short_prize_name
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, GOLD, PLUM, WHITE, darker, lighter
from render.kit.seats import SEAT_TINTS, pawn
from render.kit.shapes import blob, box, dashes, fluff, oval, paired

_ROW, _GAP, _NOTE = 112, 6, 62
_ACROSS = 5
_ROOMY = 300  # A card this wide has its prize's full name.
_DIM = "#b9a6dc"


def notice_board(view: View, with_blanks: bool) -> Image.Image:
    """The bare band. `with_blanks` leaves a place for each Award that the end is waiting for."""
    return wall(len(even_rows(_count(view, with_blanks), _ACROSS)) * _ROW + _NOTE + 8)


def _count(view: View, with_blanks: bool) -> int:
    return len(GrandPrize) + len(view.awards) + (awards_to_come(view) if with_blanks else 0)


def draw_prizes(
    picture: Image.Image,
    area: Rect,
    view: View,
    with_blanks: bool,
    seat: Seat | None = None,
    fresh: Sequence[Prize] = (),
) -> None:
    """A prize that `seat` does not lead shows its count too. `fresh` Awards were just turned up."""
    board = Rect(MARGIN, area.top + 8, WIDTH - 2 * MARGIN, area.height - _NOTE - 8 - _GAP)
    standings = view.standings()
    for index, spot in enumerate(board.shared(_count(view, with_blanks), _ACROSS, _GAP)):
        if index >= len(standings):
            place(picture, _blank(spot.width, spot.height), spot.left, spot.top)
            continue
        standing = standings[index]
        if standing.prize in fresh:
            stamp(picture, plaque(spot.width + 16, spot.height + 16, "#fff06a", 24), spot.x, spot.y)
        _draw_prize(picture, spot, standing, seat)
    _draw_outlook(picture, Rect(MARGIN, area.bottom - _NOTE, WIDTH - 2 * MARGIN, _NOTE - 6), view)


@sprite
def _blank(width: int, height: int) -> Image.Image:
    pen, frame = Pen.page(width, height), box(5, 5, width - 5, height - 5, 16)
    pen.fill(frame, darker(PLUM, 0.9), 0.8)
    pen.fill(dashes([*frame[0], *frame[0][:2]], 11, 3.4), _DIM)
    blank = pen.finish()
    stamp(blank, icon(Face.AWARD, 64), width / 2 - 22, height / 2)
    label(blank, "?", width / 2 + 30, height / 2, 54, _DIM)
    return blank


@remembered
def _card(prize: Prize, points: int, paper: str, width: int, height: int) -> Image.Image:
    card = plaque(width, height, paper).copy()
    room = width - 30 - label(card, f"+{points}", width - 12, 26, 36, PLUM, anchor="rm")
    title = prize_name(prize) if width >= _ROOMY else short_prize_name(prize)
    label(card, title, 13, 26, 36, anchor="lm", width=room)
    stamp(card, icon(prize, 58), 39, height - 35)
    return card


def _draw_prize(picture: Image.Image, spot: Rect, standing: Standing, seat: Seat | None) -> None:
    """A card takes its leader's color, which reads on a phone before anything else does."""
    leaders, y = standing.leaders, spot.bottom - 36
    paper = SEAT_TINTS[leaders[0]] if len(leaders) == 1 else CREAM
    place(
        picture, _card(standing.prize, standing.points, paper, spot.width, spot.height), spot.left, spot.top
    )
    left, right = spot.left + 70.0, spot.right - 12.0
    if not leaders:
        label(picture, "nobody", left + 4, y, 32, PLUM, anchor="lm")
        return
    if standing.prize is not GrandPrize.COMPLETED:
        if seat is not None and seat not in leaders:
            stamp(picture, _own_count(seat, standing.counts[seat]), right - 21, y + 2)
            right -= 50
        left += (
            draw_number(picture, standing.counts[leaders[0]], left, y, 54, (right - left) / 2, anchor="lm")
            + 2
        )
    if len(leaders) == len(standing.counts) and len(leaders) * 30 > right - left:
        label(picture, "all", left + 6, y + 2, 36, PLUM, anchor="lm")
        return
    size = 50 if len(leaders) * 48 <= right - left else 36
    step = min(size, max(0, right - left - size) / max(len(leaders) - 1, 1))
    for index, leader in enumerate(leaders):
        stamp(picture, pawn(leader, size), left + size / 2 + index * step, y)


@remembered
def _own_count(seat: Seat, count: int) -> Image.Image:
    chip = plaque(54, 60, SEAT_TINTS[seat], 14).copy()
    draw_number(chip, count, 27, 30, 36, 40)
    signed = Image.new("RGBA", (54, 68))
    place(signed, chip, 0, 0)
    stamp(signed, pawn(seat, 20), 27, 56)
    return signed


def _draw_outlook(picture: Image.Image, strip: Rect, view: View) -> None:
    words, is_near = outlook(view)
    place(picture, plaque(strip.width, strip.height, CHERRY if is_near else PLUM), strip.left, strip.top)
    turn = f"Turn {view.round}/{view.rules.max_turns}"
    used = label(picture, turn, strip.right - 18, strip.y - 2, 36, CREAM, anchor="rm")
    label(picture, words, strip.left + 18, strip.y - 2, 38, WHITE, anchor="lm", width=strip.width - used - 60)


@sprite
def rosette(prize: Prize, size: int) -> Image.Image:
    """Gold for a Grand Prize, red for an Award."""
    color = GOLD if isinstance(prize, GrandPrize) else CHERRY
    pen = Pen.sheet(size, round(size * 1.3), size / 100)
    pen.form(paired(blob("3,20! 24,14! 35,55! 22,50! 13,61!")), darker(color, 0.15), line=2.6, depth=0)
    pen.form(fluff(0, -4, 38, 38, 14, 8.6), color, line=2.6, depth=2)
    pen.form(oval(0, -4, 33), lighter(color, 0.8), line=1.6, depth=0)
    ICONS[prize](pen.at(0, -4, 0.98))
    return pen.finish()
