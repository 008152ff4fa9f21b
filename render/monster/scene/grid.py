"""Boards side by side, with Igor in any place that is left over."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL import Image

from bot.wording import Language
from render.kit.ink import place
from render.monster.scene.igor import REMARKS, corner
from render.monster.scene.room import Size
from render.monster.scene.scenery import Hour

GAP = 10


@dataclass(frozen=True)
class Grid:
    size: Size
    columns: int
    count: int

    @property
    def rows(self) -> int:
        return ceil(self.count / self.columns)

    @property
    def width(self) -> int:
        return self.columns * (self.size.width + GAP) - GAP

    @property
    def height(self) -> int:
        return self.rows * (self.size.height + GAP) - GAP

    def corner_of(self, index: int) -> complex:
        row, column = divmod(index, self.columns)
        return complex(column * (self.size.width + GAP), row * (self.size.height + GAP))

    def draw(
        self,
        picture: Image.Image,
        origin: complex,
        boards: Sequence[Image.Image],
        hour: Hour,
        language: Language,
    ) -> None:
        for index in range(self.rows * self.columns):
            spot = origin + self.corner_of(index)
            if index < len(boards):
                image = boards[index]
            else:
                image = corner(self.size.width, self.size.height, hour, language(REMARKS[hour]))
            place(picture, image, spot.real, spot.imag)
