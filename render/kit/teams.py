"""Each team's badge: one dark and one light, so that no color need be told from another."""

from PIL import Image

from render.kit.cache import sprite
from render.kit.ink import Pen
from render.kit.palette import CREAM, INK, PLUM, WHITE
from render.kit.shapes import blob, limb, moved, oval, paired

TEAM_COLORS = (PLUM, CREAM)  # What a team's badge and its sum lie on.
TEAM_INKS = (WHITE, INK)

_BAT = paired(blob("0,-6! 14,-14 40,-20! 36,6! 25,1! 19,14! 10,9! 0,24!") + blob("0,-10! 9,-28! 11,-6!"))
_BONE = moved(limb("-22,0,7 22,0,7") + paired(oval(26, -8, 10) + oval(26, 8, 10)), 0, 0, turn=-35)


@sprite
def team_badge(team: int, size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 100)
    pen.form(oval(0, 0, 46), TEAM_COLORS[team], line=3, depth=0)
    pen.fill((_BAT, _BONE)[team], TEAM_INKS[team])
    return pen.finish()
