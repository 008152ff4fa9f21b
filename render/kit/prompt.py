"""The question at the foot of a panel's picture. On a phone, the words above it are out of sight."""

from typing import NamedTuple

from PIL import Image

from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, INK, WHITE, darker

HEIGHT = 92
LETTERS_HIGH = 58
MARGIN = 24
_RULE = 5


class Prompt(NamedTuple):
    words: str
    is_warning: bool = False


def with_prompt(picture: Image.Image, prompt: Prompt | None) -> Image.Image:
    if prompt is None:
        return picture
    paper, ink = (darker(CHERRY, 0.2), WHITE) if prompt.is_warning else (CREAM, INK)
    width, foot = picture.size
    taller = Image.new("RGB", (width, foot + HEIGHT), paper)
    taller.paste(picture)
    taller.paste(INK, (0, foot, width, foot + _RULE))
    label(taller, prompt.words, width / 2, foot + HEIGHT / 2, LETTERS_HIGH, ink, width=width - 2 * MARGIN)
    return taller
