"""The score track: sixty flagstones, clockwise from the top left, and the pawns on them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.games.protocol import Seat
from render.kit.badges import tag
from render.kit.cache import sprite
from render.kit.ink import Pen, stamp
from render.kit.lettering import label
from render.kit.palette import INK, WHITE
from render.kit.seats import SEAT_COLORS, pawn
from render.kit.shapes import box, moved, oval
from render.monster.room import ground, wash
from render.monster.scenery import Hour

SQUARES = 60
BORDER = 75  # From the picture's edge to what the track runs round.
_DEPTH, _MARGIN = 62, 7
_PAWN, _SHARING_PAWN = 66, 56


@dataclass(frozen=True)
class Track:
    width: int
    height: int

    @property
    def across(self) -> int:
        """Steps along the top, chosen so that the stones stay nearly square."""
        return round(SQUARES / 2 * self.width / (self.width + self.height))

    @property
    def pitch(self) -> tuple[float, float]:
        ends = 2 * _MARGIN + _DEPTH
        return (self.width - ends) / self.across, (self.height - ends) / (SQUARES // 2 - self.across)

    def center(self, square: int) -> complex:
        far_side, step = divmod(square % SQUARES, SQUARES // 2)
        corner, (x, y) = _MARGIN + _DEPTH / 2, self.pitch
        spot = complex(corner + min(step, self.across) * x, corner + max(step - self.across, 0) * y)
        return complex(self.width, self.height) - spot if far_side else spot

    def along(self, square: float) -> complex:
        """A point on or between stones."""
        whole, part = divmod(square, 1)
        return self.center(int(whole)) * (1 - part) + self.center(int(whole) + 1) * part


@sprite
def paving(track: Track, night: bool) -> Image.Image:
    """Stones stay dull so that pawns stand out; only the tens are meant for a phone."""
    picture = Image.new("RGB", (track.width, track.height), ground(Hour.NIGHT if night else Hour.DAY))
    plain, fives, tens, numerals = (
        ("#30327a", "#434799", "#7784d8", "#a3adec")
        if night
        else ("#7d66a8", "#957fc0", "#d6c4f3", "#f3e9ff")
    )
    x, y = (min(pitch, _DEPTH + 6) / 2 - 3 for pitch in track.pitch)
    for square in range(SQUARES):
        spot, stone = (
            track.center(square),
            Image.new("RGB", (round(2 * x) + 6, round(2 * y) + 6), ground(Hour.NIGHT if night else Hour.DAY)),
        )
        # A slight wobble makes the stones look laid by hand.
        laid = moved(
            box(-x, -y, x, y, 13), stone.width / 2, stone.height / 2, turn=(square * 7 % 5 - 2) * 1.1
        )
        wash(stone, laid, tens if square % 10 == 0 else plain if square % 5 else fives, 1)
        stamp(picture, stone, spot.real, spot.imag)
        size, ink = (42, INK) if square % 10 == 0 else (29, numerals)
        label(picture, str(square), spot.real, spot.imag - 1, size, ink, width=2 * x - 6)
    return picture


@sprite
def _lit_stone() -> Image.Image:
    pen, half = Pen.sheet(_DEPTH + 12, _DEPTH + 12, 1), _DEPTH / 2
    pen.form(box(-half, -half, half, half, 14), WHITE, line=3, depth=0)
    return pen.finish()


@sprite
def _footprint(seat: Seat) -> Image.Image:
    pen = Pen.sheet(18, 18, 1)
    pen.form(oval(0, 0, 6), SEAT_COLORS[seat], line=1.6, depth=0)
    return pen.finish()


def draw_trails(picture: Image.Image, track: Track, totals: Sequence[int], gains: Sequence[int]) -> None:
    """A dot on each stone that a pawn has just hopped over, so that the points can be counted out."""
    for seat, (total, gain) in enumerate(zip(totals, gains, strict=True)):
        offset = complex((seat % 3 - 1) * 16, 21 if seat < 3 else -23)
        for square in range(total - min(gain, SQUARES), total):
            spot = track.center(square) + offset
            stamp(picture, _footprint(seat), spot.real, spot.imag)


def pawn_places(track: Track, totals: Sequence[int]) -> list[tuple[complex, int]]:
    """Each seat's spot and size. Pawns that share a stone, or crowd one, queue up along the track."""
    crowds: dict[int, list[Seat]] = defaultdict(list)
    for seat, total in enumerate(totals):
        crowds[total % SQUARES].append(seat)
    places = {}
    for square, seats in crowds.items():
        lonely = not {(square + step) % SQUARES for step in (-2, -1, 1, 2)} & crowds.keys()
        size = _PAWN if len(seats) == 1 else _SHARING_PAWN if lonely or len(seats) == 2 else 46
        step = min(0.66 if lonely else 0.42, (3.3 if lonely else 1) / len(seats))
        for order, seat in enumerate(seats):
            zigzag = 0 if lonely or len(seats) == 1 else (8 + 8j) * (-1) ** order
            places[seat] = track.along(square + (order - (len(seats) - 1) / 2) * step) + zigzag, size
    return [places[seat] for seat in range(len(totals))]


def draw_pawns(picture: Image.Image, track: Track, totals: Sequence[int]) -> None:
    for stone in map(track.center, totals):
        stamp(picture, _lit_stone(), stone.real, stone.imag)
    places = pawn_places(track, totals)
    for seat, (spot, size) in enumerate(places):
        stamp(picture, pawn(seat, size), spot.real, spot.imag)
    for total, (spot, _) in zip(totals, places, strict=True):
        if laps := total // SQUARES:
            lap = tag(f"+{laps * SQUARES}", 38, INK)
            x = min(max(spot.real, lap.width / 2), track.width - lap.width / 2)
            stamp(picture, lap, x, spot.imag + (38 if spot.imag < track.height / 2 else -40))
