"""The notice board: every prize with whoever leads it, and how near the end is."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import GrandPrize, Prize, Standing
from bot.games.abominations.tiles import Color, Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.parts.skins import SKINS
from render.abominations.scene.icons import ICONS, icon
from render.abominations.scene.lab import MARGIN, WIDTH, plaque, wall
from render.abominations.scene.overlays import FLASH
from render.abominations.scene.rect import Rect, even_rows
from render.abominations.words import awards_to_come, outlook, prize_name, short_prize_name
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label, text_width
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
            stamp(picture, plaque(spot.width + 20, spot.height + 20, FLASH, 26), spot.x, spot.y)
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


def _draw_card(picture: Image.Image, spot: Rect, prize: Prize, points: int, paper: str) -> None:
    place(picture, plaque(spot.width, spot.height, paper), spot.left, spot.top)
    used = label(picture, f"+{points}", spot.right - 12, spot.top + 26, 36, PLUM, anchor="rm")
    title = prize_name(prize) if spot.width >= _ROOMY else short_prize_name(prize)
    label(picture, title, spot.left + 13, spot.top + 26, 36, anchor="lm", width=spot.width - 30 - used)


class Lineup(NamedTuple):
    """The sizes of what stands in a card's lower row. An icon of size 0 is left out."""

    icon: int
    digits: int
    pawn: int


# Who leads matters most, so the icon, which only repeats the title, is the first to go.
_LINEUPS = (
    Lineup(58, 54, 50),
    Lineup(50, 46, 42),
    Lineup(42, 42, 36),
    Lineup(0, 46, 42),
    Lineup(0, 42, 36),
    Lineup(0, 38, 29),
    Lineup(0, 30, 22),
    Lineup(0, 26, 15),
)


def lineup_for(count: str, leaders: int, room: float) -> Lineup:
    fitting = (
        each for each in _LINEUPS if each.icon + text_width(count, each.digits) + leaders * each.pawn <= room
    )
    return next(fitting, _LINEUPS[-1])


def _draw_prize(picture: Image.Image, spot: Rect, standing: Standing, seat: Seat | None) -> None:
    """A card takes its leader's color, which reads on a phone before anything else does."""
    prize, leaders, y = standing.prize, standing.leaders, spot.bottom - 36
    paper = SEAT_TINTS[leaders[0]] if len(leaders) == 1 else CREAM
    _draw_card(picture, spot, prize, standing.points, paper)
    left, right = spot.left + 12.0, spot.right - 12.0
    if not leaders:
        stamp(picture, icon(prize, 58), left + 27, y)
        label(picture, "nobody", left + 62, y, 32, PLUM, anchor="lm")
        return
    count = "" if prize is GrandPrize.COMPLETED else str(standing.counts[leaders[0]])
    if count and seat is not None and seat not in leaders:
        chip = _own_count(seat, standing.counts[seat])
        place(picture, chip, right + 4 - chip.width, y - 21)
        right -= chip.width - 2
    sizes = lineup_for(count, len(leaders), right - left)
    if sizes.icon:
        stamp(picture, icon(prize, sizes.icon), left + sizes.icon / 2 - 2, y)
    left += sizes.icon
    left += label(picture, count, left, y, sizes.digits, anchor="lm")
    for index, leader in enumerate(leaders):
        stamp(picture, pawn(leader, sizes.pawn), left + (index + 0.5) * sizes.pawn + 2, y)


@remembered
def _own_count(seat: Seat, count: int) -> Image.Image:
    """Dark, so that it is never taken for the leader's."""
    chip = plaque(40 + round(text_width(str(count), 32)), 48, darker(PLUM, 0.8), 16).copy()
    stamp(chip, pawn(seat, 22), 19, 23)
    label(chip, str(count), 32, 22, 32, WHITE, anchor="lm")
    return chip


@sprite
def _note_board(is_near: bool) -> Image.Image:
    band = wall(_NOTE).copy()
    place(band, plaque(WIDTH - 2 * MARGIN, _NOTE - 6, CHERRY if is_near else PLUM), MARGIN, 0)
    return band


def _draw_outlook(picture: Image.Image, strip: Rect, view: View) -> None:
    words, is_near = outlook(view)
    place(picture, _note_board(is_near), 0, strip.top)
    turn = f"Turn {view.round}/{view.rules.max_turns}"
    used = label(picture, turn, strip.right - 18, strip.y - 2, 36, CREAM, anchor="rm")
    label(picture, words, strip.left + 18, strip.y - 2, 38, WHITE, anchor="lm", width=strip.width - used - 60)


@sprite
def rosette(prize: Prize | Color, size: int) -> Image.Image:
    """Red for an Award; gold for a Grand Prize, or for the commonest color."""
    color = CHERRY if isinstance(prize, Feature) else GOLD
    pen = Pen.sheet(size, round(size * 1.3), size / 100)
    pen.form(paired(blob("3,20! 24,14! 35,55! 22,50! 13,61!")), darker(color, 0.15), line=2.6, depth=0)
    pen.form(fluff(0, -4, 38, 38, 14, 8.6), color, line=2.6, depth=2)
    pen.form(oval(0, -4, 33), lighter(color, 0.8), line=1.6, depth=0)
    if isinstance(prize, Color):
        pen.form(box(-21, -25, 21, 17, 8), SKINS[prize], depth=0)
    else:
        ICONS[prize](pen.at(0, -4, 0.98))
    return pen.finish()
