"""Changed copies of tuples, since states are never changed in place."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """All but the first item equal to `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
