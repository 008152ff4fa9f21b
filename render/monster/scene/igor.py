"""Igor himself, who fills a spare place at the table with a remark."""

from PIL import Image

from bot.wording import say_as
from render.kit.cache import sprite
from render.kit.faces import face
from render.kit.ink import Pen, stamp
from render.kit.lettering import block, wrapped
from render.kit.palette import INK, PLUM, SKY, WHITE, darker, lighter
from render.kit.screen import SMALLEST
from render.kit.shapes import blob, box, limb, moved, oval, paired
from render.monster.scene.room import encase, glow, gradient, wash
from render.monster.scene.scenery import Hour, flask


@sprite
def igor(height: int) -> Image.Image:
    """Standing, in a square."""
    pen, skin = Pen.sheet(height, height, height / 200, oversample=2), "#f3d2a6"
    pen.form(paired(oval(20, 89, 19, 8)), darker(PLUM), depth=2)
    pen.form(limb("-28,0,11 -52,18,10 -40,38,9"), WHITE, depth=2.4)
    pen.form(limb("26,0,11 52,12,10 68,-6,9"), WHITE, depth=2.4)
    coat = pen.form(blob("0,-26 30,-14 40,30 44,84! 0,87 -44,84! -44,30 -38,-18"), WHITE, melt=1, depth=4.4)
    pen.form(blob("-16,-20! 16,-20! 0,30!"), PLUM, line=1.6, depth=0, inside=coat)
    pen.line("0,30 0,86", 1.8)
    pen.fill(oval(7, 44, 3) + oval(7, 62, 3), INK)
    pen.form(box(-33, 42, -13, 62, 3), lighter(SKY), line=1.4, depth=0)
    flask(pen.at(72, -18, 0.85), "#7dffb0", glow=False)
    pen.form(oval(71, -12, 10, 8), skin, depth=1.6)
    figure = pen.finish()
    stamp(figure, face("normal", round(height * 0.52)), height * 0.49, height * 0.27)
    return figure


# True under any house rules.
REMARKS = {
    Hour.DAY: say_as("Igor's remark, at most 40 letters", "It's coming along nicely!"),
    Hour.DUSK: say_as("Igor's remark, at most 40 letters", "Bedtime, monsters!"),
    Hour.NIGHT: say_as("Igor's remark, at most 40 letters", "Shh! What was that noise?"),
    Hour.DAWN: say_as("Igor's remark, at most 40 letters", "It wasn't me, I promise!"),
}


@sprite
def corner(width: int, height: int, hour: Hour, remark: str) -> Image.Image:
    top, bottom = ("#23246a", "#34357f") if hour is Hour.NIGHT else ("#6c4b9a", "#8d6cbc")
    nook, middle = gradient(width, height, top, bottom), width / 2
    size = max(SMALLEST, round(width * 0.1))
    reach = min(middle - 12, size * 4)
    foot = 20 + size * (1 + max(2, len(wrapped(remark, size, 2 * reach - 16))))
    tall = round(min(height - foot - 28, width * 0.95))
    glow(nook, complex(middle, height - tall / 2), tall * 0.7, WHITE, 0.35)
    stamp(nook, igor(tall), middle, height - 10 - tall / 2)
    for color, edge in ((INK, 4), (WHITE, 0)):
        tail = moved(blob(f"{-20 - edge},-4! {20 + edge},-4! 4,{26 + 2 * edge}!"), middle - 56, foot)
        wash(
            nook,
            box(middle - reach - edge, 20 - edge, middle + reach + edge, foot + edge, 26) + tail,
            color,
            1,
        )
    block(nook, remark, middle, (20 + foot) / 2, size, (2 * reach - 16, foot - 20))
    encase(nook, hour)
    return nook
