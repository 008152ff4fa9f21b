"""Each seat's color and token, shaped like its emoji, and the name plate that both games hang up."""

from PIL import Image

from bot.wording import ENGLISH, Language
from render.kit.badges import crown
from render.kit.cache import briefly_remembered, remembered, sprite
from render.kit.faces import face
from render.kit.ink import Pen, solid_within, stamp, sticker
from render.kit.lettering import fitted, kept_between, label, text_width
from render.kit.names import drawable_name
from render.kit.palette import WHITE, darker, lighter
from render.kit.screen import SMALLEST
from render.kit.shapes import Shape, blob, box, heart, limb, moved, oval, star
from render.kit.teams import team_badge
from render.protocol import Sitter

SEAT_COLORS = ("#f0435a", "#3aa5f5", "#4cbb4a", "#ffd23a", "#ff8a2a", "#ff9fd0")
SEAT_TINTS = tuple(lighter(color, 0.42) for color in SEAT_COLORS)  # Pale enough for dark lettering.
_RIM = 4
_LEGIBLE = 0.8  # How far a name may shrink before something else gives way.


def _round_about(petal: Shape, count: int, start: float = 0) -> Shape:
    return [
        outline for step in range(count) for outline in moved(petal, 0, 0, turn=start + 360 * step / count)
    ]


SEAT_SHAPES = (
    heart(0, -1, 43),
    blob("0,-45! 16,-20 32,9 25,34 0,44 -25,34 -32,9 -16,-20"),
    _round_about(blob("0,0! -17,-19 -15,-43 0,-41! 15,-43 17,-19"), 4, 45)
    + oval(0, 0, 23)
    + limb("0,20,3 1,34,3 5,43,2.6"),
    star(0, 4, 50, 27),
    star(0, 0, 47, 47 / 2**0.5, 4),
    _round_about(blob("0,0! -14,-26 -8,-44! 0,-38! 8,-44! 14,-26"), 5) + oval(0, 0, 22),
)


@sprite
def token(seat: int, size: int) -> Image.Image:
    """The seat's pawn, `size` pixels square. It has no face, so that nobody takes it for a monster."""
    pen = Pen.sheet(size, size, size / 100)
    pen.form(SEAT_SHAPES[seat], SEAT_COLORS[seat], melt=0.7, line=3.4, depth=4.5, gloss=True)
    return pen.finish()


@sprite
def pawn(seat: int, size: int) -> Image.Image:
    """The token with a white edge, for dark or busy ground. The edge adds to `size`."""
    return sticker(token(seat, size), max(2, size / 22))


@sprite
def _blank_plate(seat: int, width: int, height: int, scored: bool) -> Image.Image:
    pen, edge = Pen.page(width, height, weight=height / 40), height / 16
    plate = pen.form(
        box(edge, edge, width - edge, height - edge, height * 0.3), SEAT_TINTS[seat], line=1.8, depth=0
    )
    pen.fill(box(0, height * 0.8, width, height), darker(SEAT_COLORS[seat], 0.05), 0.6, inside=plate)
    if scored:
        pen.form(
            box(width - height * 1.45, edge, width - edge, height - edge, height * 0.3),
            WHITE,
            line=1.8,
            depth=0,
        )
    image = pen.finish()
    stamp(image, pawn(seat, round(height * 0.8)), height * 0.58, height * 0.48)
    return image


@briefly_remembered
def name_plate(
    seat: int,
    sitter: Sitter,
    width: int,
    height: int,
    score: int | None = None,
    leading: bool = False,
    language: Language = ENGLISH,
) -> Image.Image:
    """Token, a computer's face, name, a crown if `leading`, and score, in exactly `width` by `height`."""
    plate = _named_plate(seat, sitter, width, height, score is not None, leading, language).copy()
    if score is not None:
        x, y = width - height * 0.76, height * 0.48
        label(plate, str(score), x, y, round(height * 0.8), width=height * 1.2, is_score=True)
    return solid_within(plate, height // 3, height // 12)


@remembered
def _named_plate(
    seat: int, sitter: Sitter, width: int, height: int, scored: bool, leading: bool, language: Language
) -> Image.Image:
    plate = _blank_plate(seat, width, height, scored).copy()
    left, right, middle = height * 1.1, width - height * (1.55 if scored else 0.25), height * 0.48
    if sitter.team is not None:  # On the token's corner, where it takes little room from the name.
        stamp(plate, team_badge(sitter.team, round(height * 0.62)), height * 1.08, height * 0.56)
        left += height * 0.36
    if leading:
        stamp(plate, crown(round(height * 0.66)), right - height * 0.3, middle)
        right -= height * 0.66
    name, size = language(drawable_name(sitter.name, seat)), round(height * 0.62)
    small = max(SMALLEST, round(size * _LEGIBLE))
    if sitter.computer and text_width(name, small) <= right - left - height * 0.86:
        stamp(plate, face(sitter.computer, round(height * 0.84)), left + height * 0.38, middle)
        left += height * 0.86
    if fitted(name, size, right - left)[0] != name:
        # Fewer letters, larger.
        name, _ = fitted(name, size, (right - left) * max(_LEGIBLE, SMALLEST / small))
    middle, size = kept_between(name, middle, size, right - left, _RIM, height - _RIM)
    label(plate, name, left, middle, size, anchor="lm", width=right - left)
    return plate
