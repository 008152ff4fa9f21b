"""The joint that every tile shares."""

from dataclasses import dataclass

from bot.games.abominations.tiles import SIDES
from render.kit.ink import Fabric, Pen, Region
from render.kit.shapes import Shape, box, moved

JOINT = 32  # Of the 100 units across a tile. All other art stays 3 units clear of the edge.


@dataclass(frozen=True)
class Flesh:
    """What a design draws with: a pen on a tile that runs from -50 to 50, its skin and its ends."""

    pen: Pen
    skin: Fabric
    ends: str

    def body(self, shape: Shape, melt: float = 2.2, cut: Shape | None = None) -> Region:
        """Melts a shape into the joints, which run on past the edge so that no outline closes them."""
        for side in self.ends:
            shape = shape + moved(box(-JOINT / 2, -72, JOINT / 2, -34, 7), 0, 0, turn=90 * SIDES.index(side))
        return self.pen.form(shape, self.skin, melt=melt, cut=cut, depth=4.6, gloss=True)
