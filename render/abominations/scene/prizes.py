"""The notice board: every prize, with whoever leads it. The counts and points are for Look closer."""

from collections.abc import Sequence
from typing import Literal

from PIL import Image, ImageDraw

from bot.games.abominations.scoring import Prize, Standing
from bot.games.abominations.tiles import Color, Feature
from bot.games.protocol import Seat
from bot.wording import Language, say_as
from render.abominations.parts.skins import SKINS
from render.abominations.scene.icons import ICONS, icon
from render.abominations.scene.lab import MARGIN, plaque
from render.abominations.scene.rect import Rect
from render.abominations.words import short_prize_name
from render.kit.cache import remembered, sprite
from render.kit.captions import fits
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, GOLD, PLUM, WHITE, darker, lighter
from render.kit.screen import SMALLEST, WIDTH
from render.kit.seats import SEAT_TINTS, pawn
from render.kit.shapes import blob, box, fluff, oval, paired

Winning = Prize | Color | Literal["objective"]

_ROW, _GAP = 88, 4
_ACROSS = 5
_NAMED_FROM = 150  # A narrower card has its icon alone.
_PAWN = 34
_NOBODY = say_as("who leads a prize", "nobody")
_FELT, _UNCLAIMED = "#3a2659", "#d9cfea"


def notice_board(prizes: int) -> Image.Image:
    """The bare band. It never has more than two rows: the cards narrow instead."""
    return _felt(_ROW * (1 if prizes <= _ACROSS else 2) + _GAP)


@sprite
def _felt(height: int) -> Image.Image:
    """Flat, so that cards can be opaque: a paste that need not blend is many times quicker."""
    return Image.new("RGB", (WIDTH, height), _FELT)


def draw_prizes(
    picture: Image.Image,
    area: Rect,
    standings: Sequence[Standing],
    fresh: Sequence[Prize],
    language: Language,
) -> None:
    """`fresh` Awards were just turned up. They are ringed in red, since yellow marks a play."""
    board = Rect(MARGIN, area.top + _GAP, area.width - 2 * MARGIN, area.height - 2 * _GAP)
    spots = board.shared(len(standings), max(_ACROSS, -(-len(standings) // 2)), _GAP)
    nobody = language(_NOBODY)
    for standing, spot in zip(standings, spots, strict=True):
        words = language(short_prize_name(standing.prize)), nobody
        card = _card(
            standing.prize, standing.leaders, spot.width, spot.height, standing.prize in fresh, *words
        )
        place(picture, card, spot.left, spot.top)


@sprite
def _blank_card(width: int, height: int, paper: str, is_ringed: bool) -> Image.Image:
    card = Image.new("RGB", (width, height), _FELT)
    if is_ringed:
        ImageDraw.Draw(card).rounded_rectangle((0, 0, width - 1, height - 1), 18, paper, CHERRY, 7)
    else:
        place(card, plaque(width, height, paper), 0, 0)
    return card


@remembered
def _card(
    prize: Prize, leaders: tuple[Seat, ...], width: int, height: int, is_fresh: bool, name: str, nobody: str
) -> Image.Image:
    """A card takes its leader's color, which reads on a phone before anything else does."""
    paper = SEAT_TINTS[leaders[0]] if len(leaders) == 1 else CREAM if leaders else _UNCLAIMED
    card, y = _blank_card(width, height, WHITE if is_fresh else paper, is_fresh).copy(), height - 27
    named = width >= _NAMED_FROM and fits(name, width - 12)
    if named:
        label(card, name, width / 2, 20, SMALLEST, width=width - 16)
    else:
        stamp(card, icon(prize, 50), width / 2, 28 if leaders else height / 2)
    if leaders:
        beside = 44 if named else 0
        step = min(_PAWN + 2, (width - beside - _PAWN - 20) / max(1, len(leaders) - 1))
        left = (width + beside - step * (len(leaders) - 1)) / 2
        if named:
            stamp(card, icon(prize, 42), left - _PAWN / 2 - 24, y - 1)
        for index, leader in enumerate(leaders):
            stamp(card, pawn(leader, _PAWN), left + index * step, y if named else y + 3)
    elif named and fits(nobody, width - 12):
        label(card, nobody, width / 2, y + 2, SMALLEST, PLUM)
    return card


@sprite
def rosette(prize: Winning, size: int) -> Image.Image:
    """Red for an Award; gold for a Grand Prize, the commonest color or an objective."""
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
