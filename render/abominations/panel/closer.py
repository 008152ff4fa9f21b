"""Look closer: one creature as large as it will go, with everything about it counted."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.tiles import Color, Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
from render.abominations.panel.stage import empty_jar
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.icons import icon, swatch
from render.abominations.scene.jar import lid_height, room_in
from render.abominations.scene.lab import plaque, workbench
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_counters
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, LINEN
from render.kit.screen import WIDTH
from render.kit.seats import name_plate
from render.protocol import Sitter

_JAR, _TALLY = 700, 200


def closer_picture(
    view: View, seat: Seat, sitters: Sequence[Sitter], language: Language = ENGLISH
) -> Image.Image:
    """A count is on gold where a face-up Award is given for it."""
    jar, creature = Rect(0, 0, WIDTH, _JAR).inset(8), view.creatures[seat]
    picture = Image.new("RGB", (WIDTH, _JAR + _TALLY), None)
    picture.paste(empty_jar(_JAR, jar))
    picture.paste(workbench(_TALLY), (0, _JAR))
    draw_creature(picture, creature, fit(creature, room_in(jar), largest=200), seat=seat)
    plate = name_plate(
        seat, sitters[seat], jar.width, lid_height(jar), view.totals()[seat], language=language
    )
    place(picture, plate, jar.left, jar.top)
    draw_counters(picture, jar, view, seat, language)
    counts = [(icon(each, 48), creature.features.get(each, 0), each in view.awards) for each in Feature]
    counts += [(swatch(each, 44), creature.colors[each], False) for each in list(Color)[: view.rules.colors]]
    spots = Rect(0, _JAR, WIDTH, _TALLY).inset(8).shared(len(counts), 6, 4)
    for (symbol, count, wanted), spot in zip(counts, spots, strict=True):
        paper = GOLD if wanted else CREAM if count else LINEN
        place(picture, plaque(spot.width, spot.height, paper), spot.left, spot.top)
        stamp(picture, symbol, spot.x - 30, spot.y - 1)
        label(picture, str(count), spot.x + 26, spot.y - 2, 40 if count < 100 else 32)
    return picture
