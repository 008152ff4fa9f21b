"""The typefaces, and which of them can write a given text."""

import unicodedata
from collections.abc import Sequence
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
# The host's Noto family for each script, by the first word of its letters' names in Unicode.
_NOTO_FAMILIES = {
    script.upper(): f"NotoSans{script}"
    for script in (
        *("Adlam", "Arabic", "Armenian", "Balinese", "Bengali", "Chakma", "Cherokee", "Coptic", "Devanagari"),
        *("Ethiopic", "Georgian", "Gujarati", "Gurmukhi", "Hebrew", "Javanese", "Kannada", "Khmer", "Lao"),
        *("Lisu", "Malayalam", "Mongolian", "Myanmar", "NKo", "Oriya", "Runic", "Sinhala", "Sundanese"),
        *("Syriac", "Tagalog", "Tamil", "Telugu", "Thaana", "Tifinagh", "Vai", "Yi"),
    )
} | {
    "CANADIAN": "NotoSansCanadianAboriginal",
    "MEETEI": "NotoSansMeeteiMayek",
    "OL": "NotoSansOlChiki",
    "TIBETAN": "NotoSerifTibetan",
}
_NOTO_STYLES: tuple[str, ...] = ("Bold", "Regular")
JOINERS = "\u200c\u200d"  # They part or join the letters beside them, and are not drawn.


@cache
def _file_of(face: str) -> str | None:
    if face in _WEIGHTS:
        return str(fontpkg.path(face, _WEIGHTS[face]))
    try:
        return str(ImageFont.truetype(face).path)
    except OSError:
        return None


@lru_cache(maxsize=6)  # Each takes about 270 kB.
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
    return character in " " + JOINERS or (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))


def script_of(character: str) -> str | None:
    """For a letter of a script that has a Noto family of its own."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if script in _NOTO_FAMILIES and unicodedata.category(character)[0] in "LMN" else None


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def _faces_for(text: str, preferred: str) -> list[str]:
    """Only the text's own scripts are tried, so that no font is opened in vain."""
    families = [_NOTO_FAMILIES[script] for script in dict.fromkeys(map(script_of, text)) if script]
    noto = [f"{family}-{style}.ttf" for family in families for style in _NOTO_STYLES]
    return [preferred, *_WEIGHTS, *noto, *_HOST_FONTS]


def _first_with(text: str, faces: Sequence[str]) -> str | None:
    if text.isascii():
        return faces[0]
    return next((face for face in faces if all(_has_glyph(face, character) for character in text)), None)


def face_for(text: str, preferred: str = TITLE) -> str | None:
    """The first face with every character of the text."""
    return _first_with(text, _faces_for(text, preferred))


def _pieces(text: str) -> list[str]:
    """What a change of face would spoil: a letter with its marks, a shaped word, a right-to-left phrase."""
    pieces: list[str] = []
    for character in text:
        script = script_of(character)
        start = len(pieces) - (2 if pieces[-1:] == [" "] and is_right_to_left(character) else 1)
        is_mark = character in JOINERS or unicodedata.category(character)[0] == "M"
        if start >= 0 and (is_mark or (script and script == script_of(pieces[start][0]))):
            pieces[start:] = ["".join(pieces[start:]) + character]
        else:
            pieces.append(character)
    return pieces


def writable(text: str) -> str:
    """The text without the pieces that no face has, so that no box is ever drawn."""
    if text.isascii():
        return text
    faces = _faces_for(text, TITLE)
    return "".join(piece for piece in _pieces(text) if _first_with(piece, faces))


@lru_cache(maxsize=2048)
def runs(text: str, preferred: str = TITLE) -> tuple[tuple[str, str], ...]:
    """Writable text in stretches, each as long as one face can write, with that face."""
    if text.isascii():
        return ((text, preferred),)
    found, faces = [""], _faces_for(text, preferred)
    for piece in _pieces(text):
        if _first_with(found[-1] + piece, faces):
            found[-1] += piece
        else:
            found.append(piece)
    return tuple((run, _first_with(run, faces) or preferred) for run in found)


def missing_fonts() -> list[str]:
    """The faces that Igor is installed with but cannot open."""
    missing = []
    for face in _WEIGHTS:
        try:
            font(24, face)
        except (OSError, fontpkg.FontpkgError):
            missing.append(face)
    return missing
