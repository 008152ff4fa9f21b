"""The five slots and the torso that they hang on. The torso's center is (0, 0) and the floor is y = FLOOR."""

from dataclasses import dataclass

from bot.games.monster.cards import Part
from render.kit.ink import Pen, Region
from render.kit.palette import CHERRY, CREAM, INK, darker, lighter
from render.kit.props import scar
from render.kit.shapes import Shape, blob, dashes, heading, heart, oval

FLOOR = 100
SACKING = "#c9b2ae"  # Grayed on purpose: cream is the Mummy's and brown is the Dryad's.


@dataclass(frozen=True)
class Socket:
    part: Part
    joint: complex
    flip: bool = False
    turn: float = 0

    def pen(self, body: Pen) -> Pen:
        return body.at(self.joint.real, self.joint.imag, turn=self.turn, flip=self.flip)

    def place(self, point: complex) -> complex:
        """Where a point of the part's own drawing lies on the body."""
        return self.joint + (-point.conjugate() if self.flip else point) * heading(self.turn)


# The arms hang at different angles, so that one drawing serves both and the pose still looks alive.
SOCKETS = (
    Socket(Part.HEAD, -27j),
    Socket(Part.ARM, -31 - 12j, flip=True, turn=-20),
    Socket(Part.ARM, 31 - 12j, turn=4),
    Socket(Part.LEG, -19 + 24j, flip=True),
    Socket(Part.LEG, 19 + 24j),
)

# One plain outline for each part, which belongs to no kind: for empty slots, card corners and Night.
PLAIN: dict[Part, Shape] = {
    Part.HEAD: blob("0,-82 31,-72 43,-42 35,-11 0,2 -35,-11 -43,-42 -31,-72"),
    Part.ARM: blob(
        "-9,0 -3,-12 20,-10 43,-15 46,-25 46,-39 56,-43 63,-35 78,-38 94,-28 96,-9 83,6 63,12 32,17 1,13"
    ),
    Part.LEG: blob("0,-11 14,-2 18,22 21,40 40,42 54,55 50,72 30,76 0,76 -13,68 -12,40 -13,2"),
}
MIDDLE: dict[Part, complex] = {Part.HEAD: -6 - 50j, Part.ARM: 54 - 8j, Part.LEG: 18 + 38j}


def torso(pen: Pen) -> Region:
    sack = blob("0,-33 26,-29 36,-10 39,14 30,33 0,39 -30,33 -39,14 -36,-10 -26,-29")
    body = pen.form(sack, SACKING, depth=4.4)
    pen.fill(blob("12,-40! 50,-40! 50,4! 26,0 15,-14"), darker(SACKING, 0.35), 0.4, inside=body)
    scar(pen, "12,-29 15,-14 26,0 37,3", reach=2.6)
    tummy = oval(-1, 16, 21, 16)
    pen.fill(tummy, lighter(SACKING, 0.55))
    pen.fill(dashes([*tummy[0], tummy[0][0]], 3.6, 1.4), darker(SACKING, 0.65))
    pen.form(oval(-1, 17, 6), CREAM, line=1.4, depth=1)
    pen.line("-3.4,14.6 1.4,19.4 | 1.4,14.6 -3.4,19.4", 1.3, INK)
    pen.form(heart(-16, -11, 8.4, -12), CHERRY, line=1.5, depth=1.3)
    return body


def vacancy(pen: Pen, part: Part, color: str) -> None:
    """An empty slot: a sewing pattern that is still to be cut out."""
    outline = PLAIN[part][0]
    pen.fill(PLAIN[part], color, 0.13)
    pen.fill(dashes([*outline, outline[0]], 6.5, 3), color, 0.75)
