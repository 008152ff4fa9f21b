"""Names as people type them, with only those invisible characters that spelling and emoji need."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
_TAGS = "\U000e0020-\U000e007f"
# Tags spell the flags of Scotland and others. Persian and Indic scripts keep letters apart with U+200C.
_NEEDED = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|\u200d|(?<=[^\0-\u05ff])\u200c)")


def legible(typed: str) -> str:
    """One line, with single spaces and no control characters."""
    pieces = _NEEDED.split(typed)
    pieces[::2] = ["".join(filter(_shows, piece)) for piece in pieces[::2]]
    return " ".join("".join(pieces).split())


def cut(line: str, limit: int) -> str:
    """Never ends in half a flag or a loose joiner."""
    if len(line) <= limit:
        return line
    return re.sub(f"(?:\U0001f3f4[{_TAGS}]+(?<!\U000e007f)|[\\s{JOINERS}]+)$", "", line[: limit - 1]) + "…"


def _shows(char: str) -> bool:
    return char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
