"""Words on pictures: labels that fit their space.

Everything here works in finished pixels on a finished picture, because type is sharpest unscaled.
"""

from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

from render.kit.cache import remembered
from render.kit.fonts import BODY, FALLBACK, TITLE, face_for, font
from render.kit.ink import place
from render.kit.palette import INK

__all__ = ["BODY", "TITLE", "fitted", "font", "label", "text_width"]

_SHRINK_TO = 0.62  # Any smaller and a label is lost on a phone, so it is cut short instead.


@lru_cache(maxsize=512)
def fitted(
    text: str, size: int, width: float | None = None, face: str = TITLE
) -> tuple[str, ImageFont.FreeTypeFont]:
    """The text and font that fit a width: shrunk a little first, then cut short with an ellipsis."""
    face, smallest = face_for(text, face) or FALLBACK, round(size * _SHRINK_TO)
    if width is None:
        return text, font(size, face)
    while size > smallest and (length := font(size, face).getlength(text)) > width:
        size = max(smallest, int(size * width / length))
    chosen, shown = font(size, face), text
    while text and chosen.getlength(shown) > width:
        text = text[:-1].rstrip()
        shown = text + "…"
    return shown, chosen


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, face: str = TITLE, width: float | None = None) -> float:
    shown, chosen = fitted(text, size, width, face)
    return chosen.getlength(shown)


@lru_cache(maxsize=4096)
def _bounds(text: str, chosen: ImageFont.FreeTypeFont, anchor: str, outline: int) -> tuple[int, ...]:
    return tuple(round(edge) for edge in chosen.getbbox(text, anchor=anchor, stroke_width=outline))


@remembered
def _lettered(
    text: str, chosen: ImageFont.FreeTypeFont, color: str, anchor: str, outline: int, outline_color: str
) -> Image.Image:
    """Shaping and stroking cost more than pasting."""
    left, top, right, bottom = _bounds(text, chosen, anchor, outline)
    words = Image.new(
        "RGBA",
        (max(1, right - left), max(1, bottom - top)),
        (*ImageColor.getrgb(outline_color if outline else color)[:3], 0),
    )
    ImageDraw.Draw(words).text(
        (-left, -top), text, color, chosen, anchor, stroke_width=outline, stroke_fill=outline_color
    )
    return words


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
) -> float:
    """Writes one line, no wider than `width`, and returns how wide it came out."""
    width = None if width is None else width - 2 * outline
    shown, chosen = fitted(text, size, width, face)
    left, top, _, _ = _bounds(shown, chosen, anchor, outline)
    place(
        picture,
        _lettered(shown, chosen, color, anchor, outline, outline_color),
        round(x) + left,
        round(y) + top,
    )
    return text_width(text, size, face, width) + 2 * outline
