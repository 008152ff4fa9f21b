"""Each game's artist, and what else it may register, by the game's key."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import Any, NamedTuple

from PIL import Image

from render.abominations import ahead as abominations_ahead
from render.abominations import deck_picture as abominations_deck
from render.abominations.artist import AbominationsArtist
from render.abominations.gallery import sheets as abominations_sheets
from render.kit.screen import BOX, WIDTH
from render.monster import ahead as monster_ahead
from render.monster import deck_picture as monster_deck
from render.monster.artist import MonsterArtist
from render.monster.gallery import sheets as monster_sheets
from render.protocol import AnyArtist, Picture

Sheets = Callable[..., Iterable[tuple[str, Image.Image]]]  # Given the language, unless it is English.


class DeckPicture(NamedTuple):
    """For the house rules' page about a game's deck."""

    draw: Callable[..., Picture]  # Given the rules and the language.
    size_told: Callable[[Any], str]
    drawn_height: int
    numbered: str | None = None  # The key of a list whose names the picture numbers, from 1.

    @property
    def height(self) -> int:
        """On a phone."""
        return ceil(self.drawn_height * BOX[0] / WIDTH)


ARTISTS: dict[str, AnyArtist] = {"monster": MonsterArtist(), "abominations": AbominationsArtist()}

DECKS = {
    "monster": DeckPicture(monster_deck.deck_picture, monster_deck.size_told, monster_deck.HEIGHT),
    "abominations": DeckPicture(
        abominations_deck.deck_picture,
        abominations_deck.size_told,
        abominations_deck.HEIGHT,
        "designs_left_out",
    ),
}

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
