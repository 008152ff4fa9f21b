"""Whether pictures can be lettered, and whose names they cannot spell on this machine."""

from collections.abc import Iterator

from bot.cli.doctor.findings import Finding, fault, fine, note
from render.kit import fonts, names

_NAMES_IN_NOTO = {
    "Amharic": "አበበ",
    "Armenian": "Արամ",
    "Bengali": "রিয়া",
    "Burmese": "ကျော်",
    "Georgian": "ნინო",
    "Khmer": "សុខា",
    "Punjabi": "ਸਿਮਰਨ",
    "Tamil": "கவிதா",
    "Telugu": "లక్ష్మి",
    "Urdu": "ٹیپو",
}


def check_fonts() -> Iterator[Finding]:
    if missing := fonts.missing_fonts():
        yield fault("Fonts", f"Cannot load {', '.join(missing)}. Install Igor again.")
        return
    yield fine("Fonts", "Igor's own all load.")
    if not fonts.face_for("怪物"):
        yield _wanting(
            "Noto CJK is not installed, so pictures for Japanese tables are lettered in English, and none "
            "can spell a Chinese, Japanese or Korean name.",
            "fonts-noto-cjk",
        )
    if lost := [language for language, name in _NAMES_IN_NOTO.items() if not names.has_fonts_for(name)]:
        yield _wanting(
            f"Noto fonts are missing, so pictures cannot spell names in languages such as {', '.join(lost)}.",
            "fonts-noto-core",
        )
    if not names.can_shape():
        yield _wanting(
            "Pillow cannot find FriBiDi, so pictures cannot spell names in Arabic, Hebrew, Hindi or other "
            "scripts whose letters join or change places.",
            "libfribidi0",
        )


def _wanting(loss: str, package: str) -> Finding:
    return note("Fonts", f"{loss} On Debian or Ubuntu: apt install {package}")
