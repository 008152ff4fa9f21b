"""Records to and from the JSON that the store keeps."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec import Raw

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES

# What reading a damaged record can raise. The error's own words could quote a hand.
UNREADABLE = (msgspec.DecodeError, ValueError, KeyError, TypeError)

NOTHING = Raw(b"null")

encode = msgspec.json.Encoder().encode


def raw(record: Any) -> Raw:
    return Raw(encode(record))


def decoder(shape: Any) -> Callable[[bytes | Raw], Any]:
    """A class in `shape` that msgspec does not know has a method `read`, for what was stored of it."""
    return msgspec.json.Decoder(shape, dec_hook=_read_own).decode


def _read_own(kind: Any, stored: Any) -> Any:
    return kind.read(stored)


def loose_fields(stored: bytes | Raw) -> dict[str, Any]:
    """Each field of a record as it was stored, so that those of an older format can be rearranged."""
    return msgspec.json.decode(stored, type=dict[str, Raw])


def take_fields(fields: dict[str, Any], shape: Any) -> dict[str, Any]:
    return {name: fields.pop(name) for name in shape.__struct_fields__ if name in fields}


def _upgrading(shape: Any, upgrade: Callable[[Any], Any]) -> Callable[[Any], Any]:
    read = decoder(shape)

    def decode(stored: Any) -> Any:
        try:
            return read(stored)
        except msgspec.ValidationError:
            return msgspec.convert(upgrade(msgspec.json.decode(stored, type=dict)), shape)

    return decode


class Codec:
    def __init__(self, game: AnyGame) -> None:
        shapes = game.shapes
        self.state = _upgrading(shapes.state, shapes.upgrade)
        self.view = _upgrading(shapes.view, shapes.upgrade)
        self.rules = decoder(shapes.rules)
        self.move = decoder(shapes.move)
        self.event_list: Callable[[bytes], list[Any]] = decoder(list[shapes.event])  # type: ignore[name-defined]

    def events(self, events: Iterable[Raw]) -> list[Any]:
        return self.event_list(b"[" + b",".join(events) + b"]")


CODECS = {key: Codec(game) for key, game in GAMES.items()}
