"""The typefaces, and which of them can write a given text."""

from functools import cache, lru_cache

import fontpkg  # type: ignore[import-untyped]
from PIL import ImageFont

TITLE = "Fredoka"  # Round and heavy: headings, names, numbers.
BODY = "Nunito"  # Narrower: captions.

# In order of preference: between them Latin, Cyrillic, Greek, Hebrew, Arabic, Devanagari and Thai.
_WEIGHTS = {TITLE: 600, BODY: 800, "Rubik": 600, "Noto Sans": 700, "Noto Sans Thai": 700}
# Chinese, Japanese and Korean fonts are too big to ship, so the host's are used if it has any.
_HOST_FONTS = (
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
    "msyhbd.ttc",
    "malgunbd.ttf",
)


@cache
def _file_of(face: str) -> str | None:
    if face in _WEIGHTS:
        return str(fontpkg.path(face, _WEIGHTS[face]))
    try:
        return str(ImageFont.truetype(face).path)
    except OSError:
        return None


@lru_cache(maxsize=32)  # Each takes about 400 kB.
def font(size: int, face: str = TITLE) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(_file_of(face) or face, size)
    if face in _WEIGHTS:
        # These are variable fonts, and some open at their thinnest weight.
        axes = loaded.get_variation_axes()
        loaded.set_variation_by_axes(
            [_WEIGHTS[face] if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes]
        )
    return loaded


@cache
def _probe(face: str) -> ImageFont.FreeTypeFont | None:
    """Unshaped, so that a character is looked up exactly as given."""
    try:
        file = _file_of(face)
        return ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC) if file else None
    except (OSError, fontpkg.FontpkgError):
        return None


@lru_cache(maxsize=4096)
def _has_glyph(face: str, character: str) -> bool:
    """Pillow cannot list a font's characters, so compare with the box it draws for one that cannot exist."""
    probe = _probe(face)
    if probe is None:
        return False
    drawn, missing = (probe.getmask(text) for text in (character, "\uffff"))
    return character == " " or (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))


def face_for(text: str, preferred: str = TITLE) -> str | None:
    """The first face with every character of the text."""
    if text.isascii():
        return preferred
    faces = (preferred, *_WEIGHTS, *_HOST_FONTS)
    return next((face for face in faces if all(_has_glyph(face, character) for character in text)), None)


def writable(text: str) -> str:
    """The text without the characters that no face has, so that no box is ever drawn."""
    return text if text.isascii() else "".join(character for character in text if face_for(character))


@lru_cache(maxsize=2048)
def runs(text: str, preferred: str = TITLE) -> tuple[tuple[str, str], ...]:
    """Writable text in stretches, each as long as one face can write, with that face."""
    found: list[str] = [""]
    for character in text:
        if face_for(found[-1] + character, preferred):
            found[-1] += character
        else:
            found.append(character)
    return tuple((run, face_for(run, preferred) or preferred) for run in found)


def missing_fonts() -> list[str]:
    """The faces that Igor is installed with but cannot open."""
    missing = []
    for face in _WEIGHTS:
        try:
            font(24, face)
        except (OSError, fontpkg.FontpkgError):
            missing.append(face)
    return missing
