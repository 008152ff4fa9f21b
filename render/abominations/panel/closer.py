"""Look closer: one creature as large as it will go, with everything about it counted."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.tiles import Color, Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.icons import icon, swatch
from render.abominations.scene.jar import room_in, shelf_of, standing_room
from render.abominations.scene.lab import draw_number, plaque, stack, workbench
from render.abominations.scene.prizes import draw_prizes, notice_board
from render.abominations.scene.tallies import draw_counters, draw_lid
from render.kit.ink import stamp
from render.kit.palette import CREAM, GOLD, LINEN
from render.protocol import Sitter

_JAR, _TALLY = 1020, 190


def closer_picture(view: View, seat: Seat, sitters: Sequence[Sitter]) -> Image.Image:
    jar, creature = standing_room(_JAR), view.creatures[seat]
    bands = shelf_of((jar,), _JAR), workbench(_TALLY), notice_board(view, with_blanks=False)
    picture, (_, bench, board) = stack(*bands)
    draw_creature(picture, creature, fit(creature, room_in(jar), largest=256))
    draw_lid(picture, jar, seat, sitters[seat], view.totals())
    draw_counters(picture, jar, view, seat)
    counts = [(icon(each, 58), creature.features.get(each, 0), each in view.awards) for each in Feature]
    counts += [(swatch(each, 54), creature.colors[each], False) for each in list(Color)[: view.rules.colors]]
    for (symbol, count, wanted), spot in zip(counts, bench.inset(10).shared(len(counts), 9, 4), strict=True):
        stamp(
            picture,
            plaque(spot.width, spot.height, GOLD if wanted else CREAM if count else LINEN),
            spot.x,
            spot.y,
        )
        stamp(picture, symbol, spot.x - 20, spot.y - 1)
        draw_number(picture, count, spot.x + 29, spot.y - 2, 44, 42)
    draw_prizes(picture, board, view, with_blanks=False, seat=seat)
    return picture
