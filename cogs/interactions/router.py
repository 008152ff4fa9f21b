"""Finding the handler of a button, select or modal from its id alone, so that a restart changes nothing.

discord.py's own `DynamicItem` would do this too, but it leaves an unknown id, and any error, unanswered.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from msgspec import Struct

from cogs.interactions.reply import Ack
from cogs.ui.ids import number_in

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Route(Struct, frozen=True):
    handle: Callable[..., Awaitable[None]]
    shapes: tuple[type, ...]
    ack: Ack
    is_play: bool


def on(name: str, ack: Ack = Ack.PRIVATE, *, is_play: bool = False) -> Callable[[Handler], Handler]:
    """Mark a cog's method `(self, reply, *arguments)` as the handler of ids with this name.

    Arguments are `int`, `bool` or `str`; a last `str` takes the rest of the id, colons and all.
    Steps of a turn are `is_play`, and may come faster than anything else.
    """

    def mark(handler: Handler) -> Handler:
        handler.__dict__.setdefault("routes", []).append((name, ack, is_play))
        return handler

    return mark


class Router:
    """Maps a component id to its handler and arguments."""

    def __init__(self) -> None:
        self._routes: dict[str, Route] = {}

    def add(self, cog: object) -> None:
        for attribute, function in inspect.getmembers(type(cog), inspect.isfunction):
            for name, ack, is_play in getattr(function, "routes", ()):
                if name in self._routes:
                    raise ValueError(f"Two handlers claim the component id {name!r}")
                handle = getattr(cog, attribute)
                shapes = [
                    each.annotation for each in inspect.signature(handle, eval_str=True).parameters.values()
                ]
                self._routes[name] = Route(handle, tuple(shapes[1:]), ack, is_play)

    def find(self, component_id: str) -> tuple[Route, list[Any]] | None:
        """An id is input: None if it is not one of ours."""
        name, colon, rest = component_id.partition(":")
        if (route := self._routes.get(name)) is None:
            return None
        words = rest.split(":", max(0, len(route.shapes) - 1)) if colon else []
        if len(words) != len(route.shapes):
            return None
        arguments = [_read(word, shape) for word, shape in zip(words, route.shapes, strict=True)]
        return None if None in arguments else (route, arguments)


def _read(word: str, shape: type) -> int | str | None:
    if shape is str:
        return word
    if shape is bool:
        return {"0": False, "1": True}.get(word)
    return number_in(word)
