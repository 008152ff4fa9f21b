"""Text from a file, however an editor saved it."""

import re
from math import inf

from charset_normalizer import from_bytes

# What a file may be taken for, and how it is then read. Latin-1 fits any bytes, so a comment in some other
# code page never spoils a file.
ENCODINGS = {name: name for name in ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")}
ENCODINGS["latin_1"] = "cp1252"


def decode(data: bytes) -> str:
    """Never fails. Lines end in `\\n`, and no byte order mark is left, even where files were joined."""
    padded = data + b" " * (len(data) % 2)  # UTF-16 that was cut off in mid-letter is still UTF-16.
    readings = from_bytes(padded, cp_isolation=[*ENCODINGS], threshold=inf, preemptive_behaviour=False)
    best = max(readings, key=lambda reading: _likeness_to_settings(str(reading)))
    text = data.decode(ENCODINGS[best.encoding], errors="replace").replace("\ufeff", "").removeprefix("ï»¿")
    return re.sub("\r+\n?|[\x85\u2028\u2029]", _line_ends, text)


def _likeness_to_settings(text: str) -> tuple[bool, int]:
    """The library ranks readings as prose. Misread settings either lose their signs or gain letters."""
    return any(sign in text for sign in "=[#\n"), -len(text)


def _line_ends(match: re.Match[str]) -> str:
    """Each conversion to Windows line ends may add one more carriage return before the line feed."""
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])
