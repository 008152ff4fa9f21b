"""Text from a file, however an editor saved it."""

import codecs
import re

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Never fails. Lines end in `\\n`, and no byte order mark is left, even where files were joined."""
    try:
        text = data.decode(encoding := _encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    return re.sub("\r+\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", "").removeprefix("ï»¿"))


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside each Latin letter.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 8 > len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
