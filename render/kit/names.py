"""Players' names, made fit to draw and to read aloud."""

import unicodedata
from functools import lru_cache

from PIL import features

from bot.wording import layout
from render.kit.fonts import writable
from render.marks import SEAT_MARKS

_LONGEST_DRAWN, _LONGEST_SPOKEN = 40, 20
_MOST_EMOJI, _BLANK_BRAILLE = 3, "\u2800"
_MARKS_PER_LETTER = 2  # Enough for Vietnamese; taller stacks would spill into the art.
_SCRIPTS = {
    "Cyrillic": "Дима",
    "Greek": "Αλέξης",
    "Hebrew": "נועה",
    "Arabic": "ليلى",
    "Devanagari": "प्रिया",
    "Thai": "สมชาย",
    "Chinese": "张伟",
    "Japanese": "さくら",
    "Korean": "민준",
}
_BOXED_LETTERS = ("NEGATIVE SQUARED LATIN", "NEGATIVE CIRCLED LATIN")


def _unboxed(character: str) -> str:
    """Letters in dark squares and circles are the fancy ones that normalizing leaves alone."""
    name = unicodedata.name(character, "")
    return name[-1] if name.startswith(_BOXED_LETTERS) and name[-2] == " " else character


def _is_decoration(character: str) -> bool:
    """Emoji with their joiners, skin tones and keycaps, and control or private characters."""
    category, code = unicodedata.category(character), ord(character)
    selector = 0xFE00 <= code <= 0xFE0F or 0xE0100 <= code <= 0xE01EF
    blank = "FILLER" in unicodedata.name(character, "")
    return category[0] == "C" or category in ("So", "Me") or selector or blank or 0x1F000 <= code <= 0x1FAFF


def _plain(name: str) -> str:
    kept, marks = [], 0
    for character in map(_unboxed, " ".join(unicodedata.normalize("NFKC", name).split())):
        if _is_decoration(character):
            continue
        marks = marks + 1 if unicodedata.category(character) == "Mn" else 0
        if marks <= _MARKS_PER_LETTER:
            kept.append(character)
    return " ".join("".join(kept).split())


def _cut(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"


def _needs_shaping(character: str) -> bool:
    """Without Raqm, Pillow would write these backward, or with their vowels adrift."""
    return unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.category(character) == "Mc"


@lru_cache(maxsize=1024)
def drawable_name(name: str, seat: int, longest: int = _LONGEST_DRAWN) -> str:
    """As much of a name as the fonts can draw, or the seat's label if that leaves no letter."""
    kept = writable(_plain(name))
    if not features.check("raqm"):
        kept = " ".join(word for word in kept.split() if not any(map(_needs_shaping, word)))
    kept = _cut(" ".join(kept.split()), longest)
    return kept if any(character.isalnum() for character in kept) else SEAT_MARKS[seat].label


def spoken_name(name: str, seat: int) -> str:
    """For alt text, which needs no font."""
    plain = _plain(name)
    if any(character.isalnum() for character in plain):
        return _cut(plain, _LONGEST_SPOKEN)
    # The picture shows the label, and a screen reader can name the emoji.
    emoji = "".join(c for c in name if unicodedata.category(c) == "So" and c != _BLANK_BRAILLE)
    return layout("{} {}", SEAT_MARKS[seat].label, emoji[:_MOST_EMOJI]) if emoji else SEAT_MARKS[seat].label


def undrawable_scripts() -> list[str]:
    """The scripts whose names get a seat's label on this machine, for want of a font or of Raqm."""
    return [script for script, name in _SCRIPTS.items() if drawable_name(name, 0) != name]
