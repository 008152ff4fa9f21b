"""The drawing vocabulary: a pen that turns shapes into outlined, shaded, glossy forms.

Shapes are moved, turned and mirrored before they become pixels, so light always comes from the top left.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit.cache import remembered
from render.kit.palette import INK, SHADE, WHITE
from render.kit.shapes import Shape, heading, stroke, trace

LINE = 2.1
_HAIR = 0.0005  # Pillow rounds corners down, and 4.9999999 means 5.
_BAND = 256  # Rows washed at a time, since compositing makes three copies of all that it covers.


@dataclass(frozen=True)
class Fabric:
    """A color with a print on it. The print stays upright however the part is turned."""

    color: str
    print_on: Callable[[Pen, str], None]


@dataclass(frozen=True)
class Region:
    """Pixels that a form covers, kept so that later marks can stay inside it."""

    mask: Image.Image
    left: int
    top: int

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.mask.width, self.top + self.mask.height

    def clip(self, mask: Image.Image, frame: Region) -> Image.Image:
        x, y = frame.left - self.left, frame.top - self.top
        return ImageChops.darker(mask, self.mask.crop((x, y, x + mask.width, y + mask.height)))


@cache
def _ramp(start: int, end: int, strength: float = 1) -> list[int]:
    return [round(255 * strength * min(1, max(0, (v - start) / (end - start)))) for v in range(256)]


def blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius))


def grown(mask: Image.Image, distance: float) -> Image.Image:
    return blurred(mask, distance / 1.4).point(_ramp(14, 28))


def faded(mask: Image.Image, strength: float) -> Image.Image:
    return mask.point(_ramp(0, 255, strength))


def shifted(mask: Image.Image, x: float, y: float) -> Image.Image:
    dx, dy = round(x), round(y)
    return mask.crop((-dx, -dy, mask.width - dx, mask.height - dy))


@cache
def _grain_tile() -> Image.Image:
    specks = Image.frombytes("L", (160, 160), random.Random(7).randbytes(160 * 160))
    return faded(specks.resize((480, 480), Image.Resampling.BICUBIC), 0.25)


def _grain(size: tuple[int, int]) -> Image.Image:
    sheet = Image.new("L", size)
    for x in range(0, size[0], 480):
        for y in range(0, size[1], 480):
            sheet.paste(_grain_tile(), (x, y))
    return sheet


@remembered
def _swatch(fabric: Fabric, size: tuple[int, int], unit: float) -> Image.Image:
    cloth = Image.new("RGBA", size, fabric.color)
    fabric.print_on(Pen(cloth, complex(*size) / 2, unit, unit, 1), fabric.color)
    return cloth


@dataclass(frozen=True)
class Pen:
    """Draws in design units on an oversampled canvas. Line weight does not change with `at`."""

    canvas: Image.Image
    origin: complex
    basis: complex
    unit: float
    oversample: int
    mirror: bool = False

    @classmethod
    def sheet(cls, width: int, height: int, unit: float, oversample: int = 3) -> Pen:
        """A clear sheet, in finished pixels, with (0, 0) at its center and `unit` pixels to a unit."""
        canvas = Image.new("RGBA", (width * oversample, height * oversample))
        return cls(canvas, complex(*canvas.size) / 2, unit * oversample, unit * oversample, oversample)

    @classmethod
    def page(cls, width: int, height: int, weight: float = 2, oversample: int = 2) -> Pen:
        """A clear sheet addressed in finished pixels from the top left, for scenery."""
        canvas = Image.new("RGBA", (width * oversample, height * oversample))
        return cls(canvas, 0j, oversample, weight * oversample, oversample)

    def finish(self) -> Image.Image:
        return self.canvas.reduce(self.oversample)

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> Pen:
        basis = self.basis * scale * heading(-turn if self.mirror else turn)
        return replace(self, origin=self._pixel(complex(x, y)), basis=basis, mirror=self.mirror != flip)

    def upright(self) -> Pen:
        """The same spot with all turning undone, for glints that must face the light."""
        return replace(self, basis=abs(self.basis), mirror=False)

    def both_sides(self) -> tuple[Pen, Pen]:
        return self, self.at(flip=True)

    def fill(
        self, shape: Shape, color: str, opacity: float = 1, *, inside: Region | None = None, blur: float = 0
    ) -> None:
        """Flat color with no outline."""
        area = self.region(shape, margin=3 * blur)
        mask = blurred(area.mask, blur * self.unit) if blur else area.mask
        self._wash(area, inside.clip(mask, area) if inside else mask, color, opacity)

    def line(
        self,
        path: str,
        width: float = 1.8,
        color: str = INK,
        opacity: float = 1,
        inside: Region | None = None,
    ) -> None:
        """Brush lines; several may be given, parted by "|"."""
        shape = [outline for part in path.split("|") for outline in stroke(trace(part), width)]
        self.fill(shape, color, opacity, inside=inside)

    def form(
        self,
        shape: Shape,
        paint: str | Fabric,
        *,
        melt: float = 0,
        cut: Shape | None = None,
        line: float = LINE,
        depth: float = 3,
        gloss: bool = False,
        inside: Region | None = None,
        ink: str = INK,
    ) -> Region:
        """A solid thing. `melt` rounds its pieces into one; `depth` is how plump it looks."""
        area = self.region(shape, margin=2 * line + 2 * depth + melt + 2, cut=cut, melt=melt)
        mask = inside.clip(area.mask, area) if inside else area.mask
        area = replace(area, mask=mask)
        if line:
            heavy_side = 0.16 * line * self.unit
            contour = shifted(grown(mask, line * self.unit), heavy_side, heavy_side)
            if depth and not inside:
                self._cast_shadow(area, contour)
            self._wash(area, inside.clip(contour, area) if inside else contour, ink)
        if isinstance(paint, Fabric):
            self.canvas.paste(
                _swatch(paint, self.canvas.size, self.unit).crop(area.bounds), area.bounds, mask
            )
        else:
            self._wash(area, mask, paint)
        if depth:
            self._model(area, depth * self.unit, gloss)
        return area

    def region(self, shape: Shape, margin: float = 0, cut: Shape | None = None, melt: float = 0) -> Region:
        outlines = self._pixels(shape)
        xs = [point.real for outline in outlines for point in outline]
        ys = [point.imag for outline in outlines for point in outline]
        pad = round(margin * self.unit) + 2
        left, top = int(min(xs)) - pad, int(min(ys)) - pad
        mask = Image.new("L", (int(max(xs)) + pad - left, int(max(ys)) + pad - top))
        draw, x, y = ImageDraw.Draw(mask), left - _HAIR, top - _HAIR
        for value, group in ((255, outlines), (0, self._pixels(cut or []))):
            for outline in group:
                draw.polygon([(point.real - x, point.imag - y) for point in outline], fill=value)
        if melt:
            mask = blurred(mask, melt * self.unit).point(_ramp(120, 136))
        return Region(mask, left, top)

    def _pixel(self, point: complex) -> complex:
        return self.origin + self.basis * (-point.conjugate() if self.mirror else point)

    def _pixels(self, shape: Shape) -> Shape:
        origin, basis = self.origin, self.basis
        if self.mirror:
            return [[origin - basis * point.conjugate() for point in outline] for outline in shape]
        return [[origin + basis * point for point in outline] for outline in shape]

    def _wash(self, area: Region, mask: Image.Image, color: str, opacity: float = 1) -> None:
        for top in range(0, mask.height, _BAND):
            band = mask.crop((0, top, mask.width, min(top + _BAND, mask.height)))
            layer = Image.new("RGBA", band.size, color)
            layer.putalpha(band if opacity == 1 else faded(band, opacity))
            self.canvas.alpha_composite(layer, (area.left, area.top + top))

    def _cast_shadow(self, area: Region, contour: Image.Image) -> None:
        drawn = self.canvas.crop(area.bounds).getchannel("A")
        self._wash(area, ImageChops.darker(shifted(contour, self.unit, 1.8 * self.unit), drawn), SHADE, 0.2)

    def _model(self, area: Region, depth: float, gloss: bool) -> None:
        """A grainy shadow towards the bottom right, a warm rim and a glint towards the top left."""
        mask = area.mask
        soft = blurred(mask, depth * 0.8)
        grainy = ImageChops.subtract(soft, _grain(mask.size))
        shadow = shifted(grainy, -depth * 0.75, -depth).point(_ramp(150, 105))
        self._wash(area, ImageChops.darker(shadow, mask), SHADE, 0.25)
        rim = shifted(grainy, depth * 0.7, depth * 0.9).point(_ramp(170, 40))
        self._wash(area, ImageChops.darker(rim, mask), "#fff6c8", 0.3)
        if gloss:
            core = soft.point(_ramp(205, 212))
            faces_left = ImageChops.subtract(core, shifted(core, depth * 0.9, 0))
            faces_up = ImageChops.subtract(core, shifted(core, 0, depth * 0.9))
            glint = blurred(ImageChops.darker(faces_left, faces_up), depth * 0.3).point(_ramp(165, 180))
            self._wash(area, glint, WHITE, 0.7)


def solid_within(sprite: Image.Image, margin: int, rim: int) -> Image.Image:
    """Notes that a finished sprite is opaque but for a `margin` at each end and a `rim` above and below."""
    sprite.info["solid"] = sprite.size, (margin, rim, sprite.width - margin, sprite.height - rim)
    return sprite


def premultiplied(sprite: Image.Image) -> Image.Image:
    """For what is laid many times over and seldom read: it blends in under half the time."""
    return sprite.convert("RGBa")


def _blend(picture: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    """Past `Image.paste`, whose checks take as long as a small sprite does. Copying is quicker still."""
    (width, height), pixels, target = sprite.size, sprite.im, picture.im
    if sprite.mode == "RGB":
        target.paste(pixels, (x, y, x + width, y + height))
        return
    noted_at, solid = sprite.info.get("solid", (None, None))
    if noted_at != (width, height):
        target.paste(pixels, (x, y, x + width, y + height), pixels)
        return
    left, top, right, bottom = solid
    target.paste(pixels.crop(solid), (x + left, y + top, x + right, y + bottom))
    for x0, y0, x1, y1 in (
        (0, 0, width, top),
        (0, bottom, width, height),
        (0, top, left, bottom),
        (right, top, width, bottom),
    ):
        edge = pixels.crop((x0, y0, x1, y1))
        target.paste(edge, (x + x0, y + y0, x + x1, y + y1), edge)


def place(picture: Image.Image, sprite: Image.Image, left: float, top: float) -> None:
    """Lays a finished sprite on a picture by its corner. RGB is quickest, for either."""
    x, y = corner = round(left), round(top)
    if picture.mode == "RGB":
        _blend(picture, sprite, x, y)
    elif sprite.mode == "RGB":
        picture.paste(sprite, corner)
    else:
        picture.alpha_composite(sprite.convert("RGBA") if sprite.mode == "RGBa" else sprite, corner)


def tint(picture: Image.Image, mask: Image.Image, color: str, corner: tuple[int, int] = (0, 0)) -> None:
    """Lays a color through a mask onto a finished picture."""
    layer = Image.new("RGBA", mask.size, color)
    layer.putalpha(mask)
    place(picture, layer, *corner)


def stamp(picture: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Lays a finished sprite on a picture, centered on a point."""
    width, height = sprite.size
    place(picture, sprite, x - width / 2, y - height / 2)


def sticker(sprite: Image.Image, rim: float, color: str = WHITE) -> Image.Image:
    """The sprite with a pale die-cut edge and a drop shadow, so that it reads on any ground."""
    pad = round(rim * 3)
    padded = sprite.crop((-pad, -pad, sprite.width + pad, sprite.height + pad))
    halo = blurred(padded.getchannel("A"), rim / 1.3).point(_ramp(12, 48))
    result = Image.new("RGBA", padded.size)
    tint(result, faded(shifted(halo, rim * 0.8, rim * 1.5), 0.35), "#140a26")
    tint(result, halo, color)
    result.alpha_composite(padded)
    return result
