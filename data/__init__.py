"""Decks, presets and score tables as TOML, and their loader."""

from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def load(name: str, shape: type[T]) -> T:
    """Read `name`.toml from this package, checked against `shape`."""
    return msgspec.toml.decode(files(__name__).joinpath(f"{name}.toml").read_bytes(), type=shape)
