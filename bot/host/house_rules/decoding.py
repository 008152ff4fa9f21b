"""Text from a file, however an editor saved it."""

# Tried in this order, unless a byte order mark names another. Latin-1 fits any bytes, so a comment in some
# other code page never spoils a file.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit  # It takes 2 MB or more, and most bots never need it.

    return UnicodeDammit(data, user_encodings=ENCODINGS).unicode_markup or ""
