"""What a kind's drawings have in common.

Every part has its joint at (0, 0), which the torso hides on a monster and a cuff hides on a card.
A head grows up, to y = -112. An arm grows right, to x = 100. A leg grows down to y = 76, toe to the right.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.games.monster.cards import Part
from render.kit.features import eye, grin
from render.kit.ink import Pen, Region
from render.kit.palette import BLUSH, INK, MOUTH, ORANGE, WHITE
from render.kit.shapes import oval, star

HEAD_OUTFITS, LIMB_OUTFITS = 3, 2


class Mood(StrEnum):
    HAPPY = "happy"
    STARTLED = "startled"
    STARRY = "starry"
    SHEEPISH = "sheepish"


@dataclass(frozen=True)
class Appearance:
    """An outfit is only a trinket: the kind's hue and outline never change. Only heads have a mood."""

    outfit: int = 0
    mood: Mood = Mood.HAPPY


@dataclass(frozen=True)
class Design:
    color: str  # Each kind owns one hue, because on a phone a limb is little more than a dab of color.
    head: Callable[[Pen, Appearance], None]
    arm: Callable[[Pen, Appearance], None]
    leg: Callable[[Pen, Appearance], None]

    def draw(self, pen: Pen, part: Part, look: Appearance) -> None:
        {Part.HEAD: self.head, Part.ARM: self.arm, Part.LEG: self.leg}[part](pen, look)


def gaze(pen: Pen, mood: Mood, size: float, toward: complex, iris: str, lid: str) -> None:
    if mood is Mood.HAPPY:
        eye(pen, size, toward, iris)
    elif mood is Mood.SHEEPISH:
        eye(pen, size, -0.6 + 0.6j, iris, lid, 0.42)
    else:
        pen.form(oval(0, 0, size * 1.06, size * 1.16), WHITE, line=1.7, depth=size * 0.17)
        if mood is Mood.STARRY:
            pen.form(star(0, 0.4, size * 0.85, size * 0.42), ORANGE, line=1, depth=0)
        else:
            pen.fill(oval(0, 0, size * 0.27), INK)


def smile(pen: Pen, mood: Mood, half_width: float, height: float) -> Region | None:
    """The mouth, with its top at y = 0. It is returned if it is open wide enough for teeth."""
    if mood is Mood.STARTLED:
        gape = pen.form(oval(0, height * 0.5, height * 0.56, height * 0.68), MOUTH, line=1.6, depth=0)
        pen.fill(oval(0, height * 1.1, height * 0.4), BLUSH, inside=gape)
    elif mood is Mood.SHEEPISH:
        w = half_width * 0.8
        pen.line(f"{-w},4 {-w / 2},7 0,4.5 {w / 2},7 {w},2", 3.2)
    else:
        wider = 1.18 if mood is Mood.STARRY else 1
        return grin(pen, half_width * wider, height * wider)
    return None
