"""Players' names, made drawable."""

import unicodedata

from PIL import features

from render.kit.lettering import face_for
from render.marks import SEAT_MARKS

_LONGEST_NAME = 40
_MARKS_PER_LETTER = 2  # Enough for Vietnamese; taller stacks would spill into the art.


def _is_decoration(character: str) -> bool:
    """Emoji with their joiners, skin tones and keycaps, and control or private characters."""
    category, code = unicodedata.category(character), ord(character)
    selector = 0xFE00 <= code <= 0xFE0F or 0xE0100 <= code <= 0xE01EF
    return category[0] == "C" or category in ("So", "Me") or selector or 0x1F000 <= code <= 0x1FAFF


def _plain(name: str) -> str:
    kept, marks = [], 0
    for character in " ".join(unicodedata.normalize("NFKC", name).split()):
        if _is_decoration(character):
            continue
        marks = marks + 1 if unicodedata.category(character) == "Mn" else 0
        if marks <= _MARKS_PER_LETTER:
            kept.append(character)
    return " ".join("".join(kept).split())[:_LONGEST_NAME].strip()


def drawable_name(name: str, seat: int) -> str:
    """A name that `label` can draw with no empty boxes, or else the seat's label."""
    plain = _plain(name)
    # Without Raqm, Pillow would write a right-to-left name backwards.
    backwards = not features.check("raqm") and any(unicodedata.bidirectional(c) in ("R", "AL") for c in plain)
    readable = any(character.isalnum() for character in plain) and face_for(plain) and not backwards
    return plain if readable else SEAT_MARKS[seat].label
