"""Each game's artist, by the game's key."""

from render.abominations.artist import AbominationsArtist
from render.monster.artist import MonsterArtist
from render.protocol import AnyArtist

ARTISTS: dict[str, AnyArtist] = {"monster": MonsterArtist(), "abominations": AbominationsArtist()}
