"""Each game's artist, and what else it may register, by the game's key."""

from collections.abc import Callable, Iterable

from PIL import Image

from render.abominations import ahead as abominations_ahead
from render.abominations.artist import AbominationsArtist
from render.abominations.gallery import sheets as abominations_sheets
from render.monster import ahead as monster_ahead
from render.monster.artist import MonsterArtist
from render.monster.gallery import sheets as monster_sheets
from render.protocol import AnyArtist, Picture

Sheets = Callable[..., Iterable[tuple[str, Image.Image]]]  # Given the language, unless it is English.

ARTISTS: dict[str, AnyArtist] = {"monster": MonsterArtist(), "abominations": AbominationsArtist()}

# For the gallery: every part, and whatever is hardest to draw. A game that has none gets a sample game's.
SHEETS: dict[str, Sheets] = {
    "monster": monster_sheets,
    "abominations": abominations_sheets,
}

# Pictures to draw ahead for a number of seats, besides the posts of a sample game.
AHEAD: dict[str, Callable[[int], Iterable[Callable[[], Picture]]]] = {
    "monster": monster_ahead.drawings,
    "abominations": abominations_ahead.drawings,
}
