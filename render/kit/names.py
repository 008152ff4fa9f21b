"""Players' names, made fit to draw and to read aloud."""

import unicodedata
from functools import lru_cache

from PIL import features

from bot.wording import layout
from render.kit.fonts import JOINERS, is_right_to_left, script_of, writable
from render.marks import SEAT_MARKS

_LONGEST_DRAWN, _LONGEST_SPOKEN = 40, 20
_MOST_EMOJI, _BLANK_BRAILLE = 3, "\u2800"
_ACCENTS_PER_LETTER = 2  # Enough for Vietnamese; taller stacks would spill into the art.
_MARKS_PER_LETTER = 5  # Of a script's own, which spell its vowels and stacked consonants.
_VIRAMA = 9  # The combining class of the marks that join two consonants into one shape.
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
    emoji = 0x1F000 <= code <= 0x1FAFF
    return category in ("Cc", "Cf", "Co", "Cs", "So", "Me") or selector or blank or emoji


def _letters(text: str) -> str:
    """With marks and digits, and whatever is newer than this Python's Unicode."""
    return "".join(each for each in text if unicodedata.category(each).startswith(("L", "M", "N", "Cn")))


def _fits_on(stack: str, mark: str) -> bool:
    """Whether a mark is spelling, and no ornament, after a letter and the marks that it has."""
    if not stack[:1].isalpha() or mark == stack[-1]:
        return False
    if unicodedata.name(mark, "").startswith("COMBINING"):
        return len(stack) <= _ACCENTS_PER_LETTER and bool(writable("a" + mark))
    is_foreign = stack[0].isascii() or script_of(mark) != script_of(stack[0])
    return len(stack) <= _MARKS_PER_LETTER and not is_foreign


def _plain(name: str) -> str:
    """The name without its decoration."""
    stacks = [""]
    for character in map(_unboxed, " ".join(unicodedata.normalize("NFKC", name).split())):
        if character in JOINERS and stacks[-1] and script_of(stacks[-1][-1]):
            stacks[-1] += character
        elif _is_decoration(character):
            continue
        elif unicodedata.category(character)[0] != "M":
            stacks.append(character)
        elif _fits_on(stacks[-1], character):
            stacks[-1] += character
    # Normalizing splits the vowel "am" of Thai and Lao, whose ring would then sit on top of a tone mark.
    return (
        " ".join("".join(stacks).split()).replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
    )


def _cut(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"


def _needs_shaping(character: str) -> bool:
    """Without Raqm, Pillow would write these backward, or with their vowels adrift."""
    is_moved = unicodedata.category(character) == "Mc" or unicodedata.combining(character) == _VIRAMA
    return is_moved or is_right_to_left(character)


def can_shape() -> bool:
    """Pillow's Raqm works only where the host has FriBiDi."""
    return bool(features.check("raqm"))


def has_fonts_for(name: str) -> bool:
    plain = _plain(name)
    return _letters(writable(plain)) == _letters(plain)


@lru_cache(maxsize=1024)
def drawable_name(name: str, seat: int, longest: int = _LONGEST_DRAWN) -> str:
    """The name with all of its letters, or else the seat's label: with one missing it is another word."""
    kept = " ".join(writable(_plain(name)).split())
    is_whole = has_fonts_for(name) and (can_shape() or not any(map(_needs_shaping, _letters(kept))))
    return _cut(kept, longest) if is_whole and any(map(str.isalnum, kept)) else SEAT_MARKS[seat].label


def spoken_name(name: str, seat: int) -> str:
    """For alt text, which needs no font."""
    plain = _plain(name)
    if any(character.isalnum() for character in plain):
        return _cut(plain, _LONGEST_SPOKEN)
    # The picture shows the label, and a screen reader can name the emoji.
    emoji = "".join(c for c in name if unicodedata.category(c) == "So" and c != _BLANK_BRAILLE)
    return layout("{} {}", SEAT_MARKS[seat].label, emoji[:_MOST_EMOJI]) if emoji else SEAT_MARKS[seat].label
