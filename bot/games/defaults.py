"""Protocols grow by members that have defaults, which a class written before them does not inherit."""

from types import MethodType
from typing import Any, TypeVar, cast

T = TypeVar("T")


class _WithDefaults:
    def __init__(self, plugin: object, protocol: type) -> None:
        self._plugin, self._protocol = plugin, protocol

    def __getattr__(self, name: str) -> Any:
        if hasattr(self._plugin, name):
            return getattr(self._plugin, name)
        default = getattr(self._protocol, name)
        return MethodType(default, self) if callable(default) else default

    def __reduce__(self) -> tuple[Any, ...]:
        return _WithDefaults, (self._plugin, self._protocol)


def with_defaults(plugin: T, protocol: type) -> T:
    """A game, presenter or artist that answers all of `protocol`. One that subclasses it already does."""
    return plugin if protocol in type(plugin).__mro__ else cast(T, _WithDefaults(plugin, protocol))
