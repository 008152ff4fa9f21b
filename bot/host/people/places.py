"""Looking up towns, states and countries in data/places.tsv, which is searched as bytes and never kept."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from importlib.resources import files

from msgspec import Struct

_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


class Place(Struct, frozen=True):
    """`country` is a code. `people` is in thousands, and only ranks places of one name."""

    zone: str
    name: str = ""
    state: str = ""
    country: str = ""
    people: int = 0

    @property
    def is_area(self) -> bool:
        """A whole state or country, or as much of it as lies in the zone."""
        return not self.name


class Mark(StrEnum):
    """The sign before each of the keys that end a row."""

    NAME = "="
    ALIAS = "~"  # Any name that a town has or once had, so less sure: Toronto was York.
    CODE = "@"  # Of a state or a country.
    BIGGEST_IN_ZONE = "^"


def called(key: Mark, name: str = "") -> list[Place]:
    """Biggest first."""
    return list(_rows_with(f"{key}{name}|"))


def beginning(key: Mark, letters: str) -> Iterator[Place]:
    """Biggest first."""
    return _rows_with(f"{key}{letters}")


def folded(text: str) -> str:
    """The same for every spelling of a name."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    plain = re.sub("[.'’‘ʻ]", "", "".join(letters).casefold().translate(_PLAIN_LETTERS))
    return " ".join("saint" if word == "st" else word for word in re.findall(r"[^\W_]+", plain))


def _rows_with(key: str) -> Iterator[Place]:
    rows, wanted, end = files("data").joinpath("places.tsv").read_bytes(), key.encode(), 0
    while (found := rows.find(wanted, end)) >= 0:
        start, end = rows.rfind(b"\n", 0, found) + 1, rows.index(b"\n", found)
        zone, name, state, country, people, _ = rows[start:end].decode().split("\t")
        yield Place(zone, name, state, country, int(people))
