"""The top of the panel's picture: a creature in its jar, as the choice in hand would leave it."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.creature import STEP, Cell, Creature, beside
from bot.games.abominations.views import View
from bot.wording import Language
from render.abominations.focus import Focus, outcome
from render.abominations.parts.sprites import part
from render.abominations.scene import overlays
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.jar import creature_room, glass, lid_height
from render.abominations.scene.lab import plaque, wall
from render.abominations.scene.overlays import sized
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_counters
from render.kit.badges import letter_badge
from render.kit.cache import backdrop
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, INK, LEAF, WHITE, darker
from render.kit.screen import WIDTH
from render.kit.seats import name_plate, pawn
from render.protocol import Sitter

_SCORES, _SCORE_ROW, _EDGE = 180, 72, 8


@backdrop
def empty_jar(height: int, jar: Rect) -> Image.Image:
    band = wall(height, WIDTH).copy()
    place(band, glass(jar.width, jar.height), jar.left, jar.top)
    return band


def draw_stage(
    picture: Image.Image, height: int, view: View, sitters: Sequence[Sitter], focus: Focus, language: Language
) -> None:
    jar, after = Rect(_EDGE, _EDGE, WIDTH - _SCORES - 3 * _EDGE, height - 2 * _EDGE), outcome(view, focus)
    picture.paste(empty_jar(height, jar))
    _draw_focus(picture, creature_room(jar), view.creatures[focus.on], after.creatures[focus.on], focus)
    place(
        picture,
        name_plate(focus.on, sitters[focus.on], jar.width, lid_height(jar), language=language),
        jar.left,
        jar.top,
    )
    draw_counters(picture, jar, after, focus.on, language)
    _draw_scores(picture, jar._replace(left=jar.right + _EDGE, width=_SCORES), view.totals(), after.totals())


def _draw_scores(picture: Image.Image, column: Rect, before: Sequence[int], after: Sequence[int]) -> None:
    """Each seat's score, and what the choice in hand would add to it or take from it."""
    step = min(_SCORE_ROW, column.height // len(before))
    for seat, (was, now) in enumerate(zip(before, after, strict=True)):
        row = Rect(column.left, column.top + seat * step, column.width, step - 4)
        paper = darker(LEAF, 0.35) if now > was else darker(CHERRY, 0.2) if now < was else CREAM
        place(picture, plaque(row.width, row.height, paper), row.left, row.top)
        stamp(picture, pawn(seat, 36 if step < _SCORE_ROW else 44), row.left + 30, row.y - 1)
        words, ink = (str(was), INK) if now == was else (f"{was}{now - was:+}", WHITE)
        size = 28 if len(words) > 5 else 38 if len(words) > 4 or step < _SCORE_ROW else 48
        label(picture, words, row.x + 22, row.y - 3, size, ink)


def _draw_focus(picture: Image.Image, room: Rect, creature: Creature, after: Creature, focus: Focus) -> None:
    chosen = (focus.ghost.cell,) if focus.ghost else focus.chosen
    grid = fit(creature, room, [*focus.spots, *chosen])  # So the creature keeps still from spot to spot.
    for cell in focus.spots:
        if cell not in chosen and cell not in creature.at:
            stamp(picture, sized(overlays.open_cell, grid.size), *grid.centers[cell])
    marker = (
        overlays.chosen_cell if focus.ghost else overlays.glint if focus.step == "bolt" else overlays.hole
    )
    for cell in chosen:
        stamp(picture, sized(marker, grid.size), *grid.centers[cell])
    if focus.ghost:
        draw_creature(picture, after, grid, ghost=focus.ghost.cell, marked=focus.spots, seat=focus.on)
    elif chosen and chosen[0] not in after.at:
        draw_creature(picture, after, grid, covered=chosen[0], marked=chosen, seat=focus.on)
        loot = creature.at[chosen[0]]
        stamp(picture, part(loot.tile, loot.turns, grid.size * 7 // 8), *grid.centers[loot.cell])
    else:
        draw_creature(picture, after, grid, marked=focus.spots, seat=focus.on)
    for cell in chosen if grid.size < overlays.RINGED_BELOW or focus.step == "bolt" else ():
        stamp(picture, overlays.ring(grid.size, overlays.FLASH), *grid.centers[cell])
    lettered: list[Rect] = []
    for index, cell in enumerate(focus.spots):
        spot = letter_place(creature, cell, grid, room, filled=cell in creature.at)
        # A letter cannot shrink with the cells. Where two would collide, the menu's words must do.
        if (not focus.ghost or cell not in chosen) and not any(map(spot.inset(3).overlaps, lettered)):
            stamp(picture, letter_badge(index, spot.width), spot.x, spot.y)
            lettered.append(spot)


def letter_place(creature: Creature, cell: Cell, grid: Grid, room: Rect, filled: bool) -> Rect:
    """In the corner of a tile, or in the middle of an empty cell, clear of the bones that reach into it."""
    x, y = grid.centers[cell]
    if filled:
        size = 52 if grid.size >= 124 else 40
        reach = max(0, (grid.size - size) / 2 + (grid.size * 0.08 if grid.size >= 54 else 0))
        return Rect.around(x - reach, max(y - reach, room.top + size / 2), size, size)
    size = 56 if grid.size >= 82 else 40
    pushes = [STEP[side] for source, side in creature.loose_ends if beside(source, side) == cell]
    dx, dy = (sum(push[axis] for push in pushes) * grid.size * 0.1 for axis in (0, 1))
    return Rect.around(x + dx, y + dy, size, size)
