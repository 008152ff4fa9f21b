"""The score track: sixty flagstones, clockwise from the top left, and the pawns on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.games.protocol import Seat
from render.kit.cache import sprite
from render.kit.ink import Pen, stamp
from render.kit.lettering import label
from render.kit.palette import INK, WHITE
from render.kit.seats import SEAT_TINTS, pawn
from render.kit.shapes import box, moved
from render.monster.room import ground, wash
from render.monster.scenery import Hour

SQUARES = 60
BORDER = 75  # From the picture's edge to what the track runs round.
_DEPTH, _MARGIN = 62, 7
_PAWN, _SHARING_PAWN = 66, 58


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
def _lap_sign(seat: Seat, laps: int) -> Image.Image:
    pen = Pen.sheet(_DEPTH + 10, _DEPTH, 1)
    pen.form(box(-32, -23, 32, 23, 12), SEAT_TINTS[seat], line=3, depth=0)
    sign = pen.finish()
    label(sign, f"+{laps * SQUARES}", sign.width / 2, sign.height / 2 - 1, 38, width=61)
    return sign


def _queued(squares: Sequence[float], elbows: Sequence[float]) -> list[float]:
    """Things in order round the track shuffle along, nudging their neighbors, until each has elbow room."""
    places = list(squares)
    for _ in range(200):
        before = list(places)
        for ahead in range(len(places)):
            gap = places[ahead] - places[ahead - 1] + (0 if ahead else SQUARES)
            nudge = max(0, elbows[ahead] + elbows[ahead - 1] - gap) / 2
            places[ahead] += nudge
            places[ahead - 1] -= nudge
        if places == before:
            break
    return places


def pieces(track: Track, totals: Sequence[int]) -> list[tuple[Image.Image, complex]]:
    """Each pawn and where it stands. One that has been right round carries a sign for its laps."""
    squares = [total % SQUARES for total in totals]
    line: list[tuple[Image.Image, float, float]] = []
    for seat in sorted(range(len(totals)), key=squares.__getitem__):
        square, laps = squares[seat], totals[seat] // SQUARES
        line.append((pawn(seat, _PAWN if squares.count(square) == 1 else _SHARING_PAWN), square, 0.34))
        if laps:
            line.append((_lap_sign(seat, laps), square + 0.9, 0.56))
    images, wanted, elbows = zip(*line, strict=True)
    return list(zip(images, map(track.along, _queued(wanted, elbows)), strict=True))


def draw_pawns(picture: Image.Image, track: Track, totals: Sequence[int]) -> None:
    stones = [(_lit_stone(), track.center(total)) for total in totals]
    for image, spot in stones + pieces(track, totals):
        stamp(picture, image, spot.real, spot.imag)
