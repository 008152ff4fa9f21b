"""Follows each label from where it is written to the finished picture, to see that it can still be read."""

import sys
from contextlib import contextmanager
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.kit import disk_cache, fonts, ink, lettering, screen
from tests.render.sketching import sketching


def opened(picture):
    return Image.open(BytesIO(picture.data))


def overlap(one, other):
    """Whether two boxes share a pixel."""
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def solid(image):
    """A mask of the pixels that are quite opaque."""
    alpha = image.getchannel("A")
    return ImageChops.subtract(alpha, Image.new("L", alpha.size, 254), scale=1 / 256)


def solid_box(image, left, top):
    x0, y0, x1, y1 = solid(image).getbbox()
    return round(left) + x0, round(top) + y0, round(left) + x1, round(top) + y1


def within(box, width, height):
    return box[0] >= 0 and box[1] >= 0 and box[2] <= width and box[3] <= height


@dataclass(frozen=True)
class Writing:
    text: str
    size: int
    face: str
    image: Image.Image
    mask: Image.Image  # Its opaque pixels.
    left: int = 0
    top: int = 0

    @property
    def box(self):
        x0, y0, x1, y1 = self.mask.getbbox()
        return self.left + x0, self.top + y0, self.left + x1, self.top + y1

    def is_intact_on(self, surface):
        bounds = self.left, self.top, self.left + self.image.width, self.top + self.image.height
        there = surface.crop(bounds).convert("RGB")
        written_again = there.copy()
        written_again.paste(self.image, mask=self.mask)
        return written_again.tobytes() == there.tobytes()


class Proof:
    def __init__(self):
        self.on = {}  # By the id of a surface: the surface, and what is written on it.
        self.written = []
        self.cut = set()  # The texts that had to be cut short.
        self.sizes = set()  # Each text with its size, those within sprites too.

    @property
    def texts(self):
        return [writing.text for writing in self.written]

    def faults_on_screen(self, picture):
        """What is wrong with a picture, or an image, as Discord shows it: too tall, or lettered too small."""
        size = (picture if isinstance(picture, Image.Image) else opened(picture)).size
        found = [f"{size} is over 1.25 widths tall"] if size[1] > 1.25 * size[0] else []
        scale = screen.scale_on_screen(size)
        found += [
            f"{text!r} is {height * scale:.1f} px"
            for text, height in sorted(self.sizes)
            if height * scale < screen.LEGIBLE
        ]
        return found

    def faults(self):
        found = []
        for surface, writings in self.on.values():
            for each in writings:
                if not within(each.box, *surface.size):
                    found.append(f"{each.text!r} is clipped")
                elif not each.is_intact_on(surface):
                    found.append(f"{each.text!r} at {each.box} is covered")
            boxes = [(each.text, each.box) for each in writings]
            found += [f"{a!r} runs into {b!r}" for (a, x), (b, y) in combinations(boxes, 2) if overlap(x, y)]
        return found


@contextmanager
def proofreading():
    """The art is sketched. Words within a sprite count as part of it: only their size is checked.

    Lettering that is scaled after it is written is counted at the size at which it was written.
    """
    proof = Proof()

    def noting_lettered(line, *style):
        image = lettered(line, *style)
        writing = Writing(line.text, line.size, line.face, image, solid(image))
        proof.written.append(writing)
        proof.sizes.add((line.text, line.size))
        if writing.mask.getbbox():
            proof.on[id(image)] = image, [writing]
        return image

    def noting_fit(text, *room):
        line, length = fit(text, *room)
        if line.text != fonts.writable(text):
            proof.cut.add(text)
        return line, length

    def noting_place(picture, sprite, left, top):
        place(picture, sprite, left, top)
        for each in proof.on.get(id(sprite), (None, ()))[1]:
            moved = replace(each, left=each.left + round(left), top=each.top + round(top))
            proof.on.setdefault(id(picture), (picture, []))[1].append(moved)

    def noting_save(path, image):
        proof.on.pop(id(image), None)
        save(path, image)

    with sketching(), pytest.MonkeyPatch.context() as patch:
        lettered, fit, place, save = lettering._lettered, lettering._fit, ink.place, disk_cache.save
        patch.setattr(lettering, "_lettered", noting_lettered)
        patch.setattr(lettering, "_fit", noting_fit)
        patch.setattr(disk_cache, "save", noting_save)
        for name, module in list(sys.modules.items()):
            if name.startswith("render.") and getattr(module, "place", None) is place:
                patch.setattr(module, "place", noting_place)
        yield proof
