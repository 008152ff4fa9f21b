"""Rectangles in whole pixels."""

from typing import NamedTuple


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, x: float, y: float, width: int, height: int) -> "Rect":
        return cls(round(x - width / 2), round(y - height / 2), width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right, self.bottom

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.left + across, self.top + down, self.width, self.height)

    def lowered(self, drop: int) -> "Rect":
        return self.moved(0, drop)

    def within(self, other: "Rect") -> "Rect":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Rect(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)

    def inset(self, by: int) -> "Rect":
        return Rect(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Rect") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def columns(self, count: int, gap: int) -> tuple["Rect", ...]:
        step = (self.width + gap) // count
        return tuple(Rect(self.left + i * step, self.top, step - gap, self.height) for i in range(count))

    def shared(self, count: int, most_across: int, gap: int) -> tuple["Rect", ...]:
        """`count` places in reading order. Each row is filled from side to side, so none is left bare."""
        rows = even_rows(count, most_across)
        step = (self.height + gap) // len(rows)
        strips = (Rect(self.left, self.top + i * step, self.width, step - gap) for i in range(len(rows)))
        return tuple(each for strip, n in zip(strips, rows, strict=True) for each in strip.columns(n, gap))


def even_rows(count: int, most_across: int) -> list[int]:
    """How many things go in each row: as few rows as will do, the shorter ones first."""
    rows = -(-count // most_across)
    return [(count + row) // rows for row in range(rows)]
