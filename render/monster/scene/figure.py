"""A monster put together from cached sprites: one for each kind in each slot, so any mix costs six pastes."""

from collections.abc import Callable, Collection, Sequence

from PIL import Image

from bot.games.monster.cards import SLOTS, Kind, Monster, Part, Slot
from render.kit.badges import crown
from render.kit.cache import sprite
from render.kit.ink import Pen, faded, place, sticker
from render.kit.palette import GOLD, PLUM, WHITE, lighter
from render.kit.shapes import blob, box, heading, oval, star
from render.monster.parts.body import FLOOR, MIDDLE, SOCKETS, torso, vacancy
from render.monster.parts.kinds import DESIGNS
from render.monster.parts.kinds.design import HEAD_OUTFITS, LIMB_OUTFITS, Appearance, Mood
from render.monster.parts.pajamas import pajamas
from render.monster.scene.scenery import MOONLIGHT

BURST = "#4a2ab4"  # Dark enough to stand out in gray, and a hue that belongs to no kind.
_SHEET = 156
_BURST_SIZES = {Part.HEAD: 1.2, Part.ARM: 0.98, Part.LEG: 0.92}
_MIDDLES = tuple(socket.place(MIDDLE[socket.part]) for socket in SOCKETS)


def spot_of(slot: Slot, feet: complex, unit: float) -> complex:
    """The middle of a slot, for a monster that stands at `feet`."""
    return feet + (_MIDDLES[slot] - FLOOR * 1j) * unit


def _in_slot(draw: Callable[[Pen], None], slot: Slot, unit: float) -> Image.Image:
    side = 2 * round(_SHEET * unit / 2)
    pen = Pen.sheet(side, side, unit, oversample=3 if unit < 1 else 2)
    draw(SOCKETS[slot].pen(pen.at(-_MIDDLES[slot].real, -_MIDDLES[slot].imag)))
    return pen.finish()


@sprite
def part(kind: Kind, slot: Slot, unit: float, look: Appearance) -> Image.Image:
    return _in_slot(lambda pen: DESIGNS[kind].draw(pen, SOCKETS[slot].part, look), slot, unit)


@sprite
def _edged_part(kind: Kind, slot: Slot, unit: float, look: Appearance, ghostly: bool) -> Image.Image:
    edged = sticker(part(kind, slot, unit, look), 3.2 * unit)
    if ghostly:
        edged = Image.blend(
            edged,
            Image.merge("RGBA", (*Image.new("RGB", edged.size, WHITE).split(), edged.getchannel("A"))),
            0.25,
        )
        edged.putalpha(faded(edged.getchannel("A"), 0.9))
    return edged


@sprite
def _outlined_part(kind: Kind, slot: Slot, unit: float, look: Appearance, color: str) -> Image.Image:
    return sticker(part(kind, slot, unit, look), 6 * unit, color)


@sprite
def _vacancy(slot: Slot, unit: float, color: str) -> Image.Image:
    return _in_slot(lambda pen: vacancy(pen, SOCKETS[slot].part, color), slot, unit)


@sprite
def _tucked_in(slot: Slot, unit: float, awake: bool, edge: str | None) -> Image.Image:
    if edge:
        return sticker(_tucked_in(slot, unit, awake, None), 5 * unit, edge)
    return _in_slot(lambda pen: pajamas(pen, SOCKETS[slot].part, awake), slot, unit)


@sprite
def _torso(unit: float, night: bool) -> Image.Image:
    pen = Pen.sheet(round(96 * unit), round(96 * unit), unit, oversample=2)
    body = torso(pen)
    if night:
        pen.fill(box(-50, -50, 50, 50), "#3c3ca8", 0.38, inside=body)
    return pen.finish()


@sprite
def swap_badge(size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 50)
    pen.form(oval(0, 0, 21), BURST, line=3, depth=0, ink=WHITE)
    for turn in (0, 180):
        pen.at(turn=turn).fill(box(-12, -9, 5, -4, 1) + blob("3,-15! 15,-6.5! 3,2!"), WHITE)
    return pen.finish()


@sprite
def _burst(unit: float) -> Image.Image:
    pen = Pen.sheet(round(140 * unit), round(140 * unit), unit, oversample=2)
    pen.form(star(0, 0, 64, 50, 13), BURST, melt=0.6, line=2.4, depth=0, ink=WHITE)
    pen.fill(star(0, 0, 50, 39, 13), lighter(BURST, 0.16))
    for angle in range(20, 360, 51):
        way = heading(angle) * (43 if angle % 2 else 48)
        pen.fill(star(way.real, way.imag, 7.5, 2.6, 4), GOLD)
    return pen.finish()


def _put(picture: Image.Image, image: Image.Image, spot: complex) -> None:
    """Most of a part's sheet is clear, and blending costs by the pixel, so only what is drawn is laid on."""
    if "drawn" not in image.info:
        image.info["drawn"] = image.getbbox()
    if drawn := image.info["drawn"]:
        corner = spot - complex(*image.size) / 2
        place(picture, image.crop(drawn), round(corner.real) + drawn[0], round(corner.imag) + drawn[1])


def _assemble(
    picture: Image.Image, parts: Sequence[Image.Image], feet: complex, unit: float, night: bool
) -> None:
    """Limbs go under the torso and the head over it, which hides every join."""
    for slot in reversed(SLOTS):
        if slot is Slot.HEAD:
            _put(picture, _torso(unit, night), feet - FLOOR * unit * 1j)
        _put(picture, parts[slot], spot_of(slot, feet, unit))


def look_of(slot: Slot, seat: int, mood: Mood) -> Appearance:
    """Twins differ by their trinkets: from seat to seat, and from left to right."""
    return Appearance(seat % HEAD_OUTFITS, mood) if slot is Slot.HEAD else Appearance(slot % LIMB_OUTFITS)


def draw_monster(
    picture: Image.Image,
    monster: Monster,
    feet: complex,
    unit: float,
    *,
    seat: int = 0,
    mood: Mood = Mood.HAPPY,
    marked: Collection[Slot] = (),
    ghostly: bool = False,
    edges: Sequence[str | None] = (None,) * len(SLOTS),
) -> None:
    """`marked` slots stand out on a burst, and are pale if `ghostly`. `edges` are colors to outline in."""
    parts = []
    for slot, kind in zip(SLOTS, monster, strict=True):
        look = look_of(slot, seat, mood)
        if kind is None:
            parts.append(_vacancy(slot, unit, PLUM))
        elif edge := edges[slot]:
            parts.append(_outlined_part(kind, slot, unit, look, edge))
        elif slot in marked:
            _put(
                picture, _burst(round(unit * _BURST_SIZES[SOCKETS[slot].part], 2)), spot_of(slot, feet, unit)
            )
            parts.append(_edged_part(kind, slot, unit, look, ghostly))
        else:
            parts.append(part(kind, slot, unit, look))
    _assemble(picture, parts, feet, unit, night=False)


def draw_crown(picture: Image.Image, feet: complex, unit: float) -> None:
    tilted = crown(round(52 * unit)).rotate(-24, Image.Resampling.BICUBIC, expand=True)
    _put(picture, tilted, feet + (36 - 213j) * unit)


def draw_sleeper(
    picture: Image.Image,
    filled: Sequence[bool],
    feet: complex,
    unit: float,
    *,
    awake: bool,
    edges: Sequence[str | None] = (None,) * len(SLOTS),
) -> None:
    """`edges` gives the color, if any, that each slot is outlined in."""
    parts = [
        _tucked_in(slot, unit, awake and slot is Slot.HEAD, edges[slot])
        if filled[slot]
        else _vacancy(slot, unit, MOONLIGHT)
        for slot in SLOTS
    ]
    _assemble(picture, parts, feet, unit, night=True)
