"""A picture that is still to be drawn, in a language that is still to be chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.wording import ENGLISH, Language
from render.kit.fonts import face_for
from render.protocol import AnyArtist, Picture


def lettering_for(language: Language) -> Language:
    """English, for a language that no font here can write."""
    return language if face_for(language.name) else ENGLISH


class Lettered:
    """Like `functools.partial`, for a function that also takes the keyword `language`."""

    def __init__(self, draw: Callable[..., Picture], /, *args: Any, **kwargs: Any) -> None:
        self.func, self.args, self.keywords = draw, args, kwargs

    def __call__(self, language: Language = ENGLISH) -> Picture:
        return self.in_language(language)()

    def in_language(self, language: Language) -> Callable[[], Picture]:
        draw = self.func if lettering_for(language) == language else partial(_lettered_in_english, self.func)
        return partial(draw, *self.args, **self.keywords, language=language)


def _lettered_in_english(
    draw: Callable[..., Picture], /, *args: Any, language: Language, **kwargs: Any
) -> Picture:
    """The alt text needs no font, so it stays in the language."""
    alt = draw(*args, **kwargs, language=language).alt
    return replace(draw(*args, **kwargs, language=ENGLISH), alt=alt)


def by_artist(artist: AnyArtist, draw: Callable[..., Picture], *args: Any) -> Lettered:
    """Such as `by_artist(artist, Artist.post, moment, sitters)`."""
    return Lettered(_draw_in, artist, draw.__name__, *args)


def _draw_in(artist: AnyArtist, method: str, *args: Any, language: Language) -> Picture:
    picture: Picture = getattr(artist.in_language(language), method)(*args)
    return picture
