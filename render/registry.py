"""Each game's artist and contact sheets, by the game's key."""

from collections.abc import Callable, Iterable

from PIL import Image

from render.abominations.artist import AbominationsArtist
from render.abominations.gallery import sheets as abominations_sheets
from render.monster.artist import MonsterArtist
from render.monster.gallery import sheets as monster_sheets
from render.protocol import AnyArtist

ARTISTS: dict[str, AnyArtist] = {"monster": MonsterArtist(), "abominations": AbominationsArtist()}

# For the gallery: every part, and whatever is hardest to draw. A game that has none gets a sample game's.
SHEETS: dict[str, Callable[[], Iterable[tuple[str, Image.Image]]]] = {
    "monster": monster_sheets,
    "abominations": abominations_sheets,
}
