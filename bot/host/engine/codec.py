"""A game's records to and from the JSON that the store keeps."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec import Raw, Struct

from bot.games.protocol import Announce, AnyGame
from bot.games.registry import GAMES

# What reading a damaged record can raise. The error's own words could quote a hand.
UNREADABLE = (msgspec.DecodeError, ValueError, KeyError, TypeError)

encode = msgspec.json.Encoder().encode


def raw(record: Any) -> Raw:
    return Raw(encode(record))


class Deal(Struct, frozen=True):
    """The move of log row 0."""

    seats: int
    rules: Raw
    seed: int


class Stop(Struct, frozen=True, tag=True):
    """The move of a last log row that no seat made: the game was scored as it stood."""


class TakenBack(Struct, frozen=True, tag=True):
    """The move of a log row that undoes so many rows before it. They stay in the log."""

    rows: int


class LoggedBeat(Struct, frozen=True, array_like=True):
    """The public view after a row's next `events` events."""

    announce: Announce
    events: int
    view: Raw


def _upgrading(shape: Any, upgrade: Callable[[Any], Any]) -> Callable[[Any], Any]:
    decoder = msgspec.json.Decoder(shape)

    def decode(stored: Any) -> Any:
        try:
            return decoder.decode(stored)
        except msgspec.ValidationError:
            return msgspec.convert(upgrade(msgspec.json.decode(stored, type=dict)), shape)

    return decode


class Codec:
    def __init__(self, game: AnyGame) -> None:
        shapes, decoder = game.shapes, msgspec.json.Decoder
        self.state = _upgrading(shapes.state, shapes.upgrade)
        self.view = _upgrading(shapes.view, shapes.upgrade)
        self.rules = decoder(shapes.rules).decode
        self.move = decoder(shapes.move).decode
        self.event_list = decoder(list[shapes.event]).decode  # type: ignore[name-defined]

    def events(self, events: Iterable[Raw]) -> list[Any]:
        return self.event_list(b"[" + b",".join(events) + b"]")


CODECS = {key: Codec(game) for key, game in GAMES.items()}
