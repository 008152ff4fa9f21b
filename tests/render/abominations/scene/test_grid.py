from itertools import combinations

import pytest
from PIL import Image

from bot.games.abominations.creature import Cell, Creature, beside
from render.abominations.lessons.samples import SHOW_OFF, grown, snake, sprawl
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.rect import Rect

STAGE, SMALLEST = Rect(40, 40, 844, 436), Rect(40, 40, 173, 156)
CREATURES = {
    "bare": Creature(),
    "one tile": grown("N red Bunny*"),
    "show-off": grown(SHOW_OFF),
    "forty": sprawl(40, 1),
    "snake": snake(25),
    "snake going up": snake(25, Cell(0, -1)),
    "the whole deck": sprawl(192, 2),
    "the whole deck in a line": snake(192),
}


@pytest.mark.parametrize("room", [STAGE, SMALLEST], ids=["stage", "smallest jar"])
@pytest.mark.parametrize("name", CREATURES)
def test_a_creature_is_drawn_inside_its_room(name, room):
    sheet, creature = Image.new("RGBA", (room.right + 40, room.bottom + 40)), CREATURES[name]
    grid = fit(creature, room)
    draw_creature(sheet, creature, grid)
    left, top, right, bottom = sheet.getchannel("A").point(lambda alpha: alpha // 128).getbbox()
    # The rim and its shadow may touch the glass, which is further out.
    assert room.inset(-10).holds(Rect(left, top, right - left, bottom - top))


@pytest.mark.parametrize("name", CREATURES)
def test_tiles_never_overlap_and_joined_ones_touch_unless_a_tether_joins_them(name):
    creature = CREATURES[name]
    grid = fit(creature, STAGE)
    assert not any(a.overlaps(b) for a, b in combinations(map(grid.square, creature.at), 2))
    tethered = [{fold.first, fold.second} for fold in grid.folds]
    for placed in creature.tiles:
        for side in set(placed.ends) & set("ES"):
            neighbor = beside(placed.cell, side)
            if neighbor in creature.at and {placed.cell, neighbor} not in tethered:
                assert grid.edge(placed.cell, side) == grid.edge(neighbor, "W" if side == "E" else "N")


@pytest.mark.parametrize("name", ["snake", "snake going up"])
def test_a_snake_of_25_is_folded_rather_than_drawn_as_a_thread(name):
    grid = fit(CREATURES[name], STAGE)
    assert grid.folds
    assert grid.size >= 60


@pytest.mark.parametrize("stolen", range(1, 25))
def test_the_hole_in_a_folded_snake_is_beside_or_tethered_to_both_neighbors(stolen):
    hole = Cell(stolen, 0)
    grid = fit(CREATURES["snake"].without(hole), STAGE, [hole])
    tethered = [(fold.first, fold.second) for fold in grid.folds]
    for first, second in ((beside(hole, "W"), hole), (hole, beside(hole, "E"))):
        assert (first, second) in tethered or grid.edge(first, "E") == grid.edge(second, "W")


def test_the_seams_of_a_body_let_no_background_through():
    creature, sheet = CREATURES["show-off"], Image.new("RGBA", (STAGE.right, STAGE.bottom))
    grid = fit(creature, STAGE)
    draw_creature(sheet, creature, grid)
    for placed in creature.tiles:
        for side in placed.ends:
            seam = Rect.around(*grid.edge(placed.cell, side), grid.size // 4, grid.size // 4)
            assert sheet.crop(seam.corners).getchannel("A").getextrema() == (255, 255)
