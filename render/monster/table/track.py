"""The score track: sixty flagstones, clockwise from the top left."""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from render.kit.cache import backdrop
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.screen import SMALLEST
from render.kit.shapes import box, moved
from render.monster.scene.room import ground, wash
from render.monster.scene.scenery import Hour

SQUARES = 60
BORDER = 52  # From the picture's edge to what the track runs round.
_DEPTH, _MARGIN = 44, 4


@dataclass(frozen=True)
class Track:
    width: int
    height: int

    @cached_property
    def across(self) -> int:
        """Steps along the top, chosen so that the stones stay nearly square."""
        return round(SQUARES / 2 * self.width / (self.width + self.height))

    @cached_property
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


_PAINTS = {
    Hour.NIGHT: ("#30327a", "#434799", "#8f9be6"),
    Hour.DAWN: ("#f58f78", "#ffb27a", "#ffe9a8"),
}


def _paint(square: int, hour: Hour) -> str:
    plain, fives, tens = _PAINTS.get(hour, ("#7d66a8", "#957fc0", "#d6c4f3"))
    return tens if square % 10 == 0 else plain if square % 5 else fives


@backdrop
def paving(track: Track, hour: Hour) -> Image.Image:
    """Stones stay dull so that pawns stand out; only the tens are numbered."""
    mortar = ground(hour)
    picture = Image.new("RGB", (track.width, track.height), mortar)
    x, y = (min(pitch, _DEPTH + 4) / 2 - 2 for pitch in track.pitch)
    for square in range(SQUARES):
        spot, stone = track.center(square), Image.new("RGB", (round(2 * x) + 6, round(2 * y) + 6), mortar)
        # A slight wobble makes the stones look laid by hand.
        wobble = (square * 7 % 5 - 2) * 1.1
        laid = moved(box(-x, -y, x, y, 10), stone.width / 2, stone.height / 2, turn=wobble)
        wash(stone, laid, _paint(square, hour), 1)
        stamp(picture, stone, spot.real, spot.imag)
        if square % 10 == 0:
            label(picture, str(square), spot.real, spot.imag - 1, SMALLEST)
    return picture


def rub_out(picture: Image.Image, track: Track, square: int, hour: Hour) -> None:
    """Takes a stone's number off, so that no half of it peeps out from under a pawn."""
    spot = track.center(square)
    x, y = round(spot.real), round(spot.imag)
    picture.paste(_paint(square, hour), (x - 18, y - 13, x + 18, y + 13))
