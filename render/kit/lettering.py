"""Words on pictures: labels that fit their space.

Everything here works in finished pixels on a finished picture, because type is sharpest unscaled.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from render.kit.cache import remembered, sprite
from render.kit.fonts import BODY, TITLE, font, runs, writable
from render.kit.ink import place
from render.kit.palette import INK
from render.kit.screen import SMALLEST

__all__ = [
    "BODY",
    "TITLE",
    "block",
    "fitted",
    "font",
    "kept_between",
    "label",
    "phrase",
    "text_width",
    "wrapped",
]

_LEADING = 1.2
_UNBROKEN = re.compile(r"(?:[^\s\u3000-\u9fff]+|\S)[、。！？ーゃゅょっャュョッ」）]*(?: [!?:;])? *")


class _Type(NamedTuple):
    """Text as it will be set. It names its font without holding it, so that caches keep no font alive."""

    text: str
    size: int
    face: str
    way: Literal["ltr", "rtl"] | None = None  # Of the line that this is a stretch of.
    is_score: bool = False

    @property
    def font(self) -> ImageFont.FreeTypeFont:
        return font(self.size, self.face)

    @property
    def direction(self) -> Literal["ltr", "rtl"] | None:
        return self.way if self.font.layout_engine == ImageFont.Layout.RAQM else None

    @property
    def stretches(self) -> list["_Type"]:
        """From left to right, each in a face that has all of its letters.

        An English sentence stays in order even if it begins with a right-to-left name.
        """
        ways = set(map(unicodedata.bidirectional, self.text))
        way = self.way or ("rtl" if "L" not in ways and ways & {"R", "AL"} else "ltr")
        found = [_Type(text, self.size, face, way) for text, face in runs(self.text, self.face)]
        return found[::-1] if way == "rtl" else found

    @property
    def length(self) -> float:
        return sum(each.font.getlength(each.text, direction=each.direction) for each in self.stretches)

    def laid(self, anchor: str) -> list[tuple["_Type", tuple[float, float], str]]:
        """Each stretch, with its place from the line's anchor and an anchor of its own."""
        first, *others = stretches = self.stretches
        if not others:
            return [(first, (0, 0), anchor)]
        x, laid = -self.length * "lmr".index(anchor[0]) / 2, []
        baseline = (
            first.font.getbbox("x", anchor=f"l{anchor[1]}")[1] - first.font.getbbox("x", anchor="ls")[1]
        )
        for each in stretches:
            laid.append((each, (float(round(x)), baseline), "ls"))
            x += each.length
        return laid


@lru_cache(maxsize=2048)
def _fit(text: str, size: int, width: float | None, face: str) -> tuple[_Type, float]:
    text = writable(text)
    line = _Type(text, size, face)
    while (length := line.length) and width is not None and length > width and text:
        if line.size > SMALLEST:
            line = line._replace(size=max(SMALLEST, int(line.size * width / length)))
        else:
            text = text[:-1].rstrip()
            line = line._replace(text=text + "…")
    return line, length


def fitted(
    text: str, size: int, width: float | None = None, face: str = TITLE
) -> tuple[str, ImageFont.FreeTypeFont]:
    """The text and font that fit a width: shrunk as far as can be read, then cut short with an ellipsis."""
    line, _ = _fit(text, size, width, face)
    return line.text, line.stretches[0].font


def text_width(text: str, size: int) -> float:
    return _fit(text, size, None, TITLE)[1]


@lru_cache(maxsize=2048)
def _bounds(line: _Type, anchor: str, outline: int) -> tuple[int, ...]:
    boxes = [
        (x + box[0], y + box[1], x + box[2], y + box[3])
        for each, (x, y), own in line.laid(anchor)
        for box in [each.font.getbbox(each.text, anchor=own, stroke_width=outline, direction=each.direction)]
    ]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return tuple(map(round, (min(lefts), min(tops), max(rights), max(bottoms))))


def kept_between(text: str, y: float, size: int, width: float, top: int, bottom: int) -> tuple[float, int]:
    """The middle and size, as near as can be to those given, at which a label's tallest stacks still fit."""
    for smaller in range(size, min(size, SMALLEST) - 1, -1):
        _, above, _, below = _bounds(_fit(text, smaller, width, TITLE)[0], "lm", 0)
        if below - above <= bottom - top:
            break
    return min(max(y, top - above), bottom - below), smaller


def _lettered(line: _Type, color: str, anchor: str, outline: int, outline_color: str) -> Image.Image:
    """Shaping and stroking cost more than pasting. Only scores go on disk, since words may be a name."""
    return (_typeset_score if line.is_score else _typeset_words)(line, color, anchor, outline, outline_color)


def _typeset(line: _Type, color: str, anchor: str, outline: int, outline_color: str) -> Image.Image:
    left, top, right, bottom = _bounds(line, anchor, outline)
    words = Image.new(
        "RGBA",
        (max(1, right - left), max(1, bottom - top)),
        (*ImageColor.getrgb(outline_color if outline else color)[:3], 0),
    )
    for each, (x, y), own in line.laid(anchor):
        ImageDraw.Draw(words).text(
            (x - left, y - top),
            each.text,
            color,
            each.font,
            own,
            direction=each.direction,
            stroke_width=outline,
            stroke_fill=outline_color,
        )
    return words


_typeset_score, _typeset_words = sprite(_typeset), remembered(_typeset)


def label(
    picture: Image.Image,
    text: str,
    x: float,
    y: float,
    size: int,
    color: str = INK,
    *,
    anchor: str = "mm",
    width: float | None = None,
    face: str = TITLE,
    outline: int = 0,
    outline_color: str = INK,
    is_score: bool = False,
) -> float:
    """Writes one line, no wider than `width`, and returns how wide it came out."""
    line, length = _fit(text, size, None if width is None else width - 2 * outline, face)
    left, top, _, _ = _bounds(line, anchor, outline)
    words = _lettered(line._replace(is_score=is_score), color, anchor, outline, outline_color)
    place(picture, words, round(x) + left, round(y) + top)
    return length + 2 * outline


def _broken_to_fit(word: str, width: float) -> list[str]:
    """A word that no shrinking would fit is halved, with a hyphen."""
    if len(bare := word.rstrip()) < 4 or text_width(bare, SMALLEST) <= width:
        return [word]
    cut = bare.find("-", 1, -1) + 1 or len(bare) // 2
    return [*_broken_to_fit(word[:cut].removesuffix("-") + "-", width), *_broken_to_fit(word[cut:], width)]


def wrapped(text: str, size: int, width: float) -> list[str]:
    """Lines break at spaces, and between the letters of Japanese, bar before its stops and small kana."""
    lines = [""]
    for word in (piece for whole in _UNBROKEN.findall(text) for piece in _broken_to_fit(whole, width)):
        if lines[-1] and text_width((lines[-1] + word).rstrip(), size) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def block(
    picture: Image.Image,
    text: str,
    x: float,
    y: float,
    size: int,
    room: tuple[float, float],
    color: str = INK,
    anchor: str = "mm",
) -> None:
    """Writes in as many lines as the room holds, round `y`, and smaller only if those are too few."""
    width, height = room
    for smaller in (*range(size, SMALLEST, -4), SMALLEST):
        size, lines = smaller, wrapped(text, smaller, width)
        if len(lines) * size * _LEADING <= height and max(text_width(line, size) for line in lines) <= width:
            break
    for index, line in enumerate(lines):
        middle = y + (index - (len(lines) - 1) / 2) * size * _LEADING
        label(picture, line, x, middle, size, color, anchor=anchor, width=width)


def phrase(
    picture: Image.Image,
    pieces: Sequence[Image.Image | tuple[str, str]],
    x: float,
    y: float,
    size: int,
    width: float,
) -> None:
    """A centered row of icons and of (text, color).

    All the lettering shrinks together until the row fits `width`, or is as small as can be read.
    """
    gap = size * 0.16
    texts = [piece[0] for piece in pieces if isinstance(piece, tuple)]
    fixed = sum(piece.width for piece in pieces if isinstance(piece, Image.Image)) + gap * (len(pieces) - 1)
    while (length := fixed + sum(text_width(text, size) for text in texts)) > width and size > SMALLEST:
        size = max(SMALLEST, int(size * (width - fixed) / (length - fixed)))
    left = x - length / 2
    for piece in pieces:
        if isinstance(piece, tuple):
            left += label(picture, piece[0], left, y, size, piece[1], anchor="lm") + gap
        else:
            place(picture, piece, left, y - piece.height / 2)
            left += piece.width + gap
